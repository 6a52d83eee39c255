package service

func apiModels() map[string]model {
	return map[string]model{
		"AWS::ApiGateway::RestApi":    {id: "${lower:10}", attributes: map[string]string{"RootResourceId": "${lower:10:root}"}},
		"AWS::ApiGateway::Resource":   {id: "${lower:6}"},
		"AWS::ApiGateway::Deployment": {id: "${lower:6}"},
		"AWS::ApiGateway::Authorizer": {id: "${lower:6}"},
		"AWS::ApiGateway::Model":      {unique: "${RestApiId}|${name}"},
		"AWS::ApiGatewayV2::Api": {id: "${lower:10}", attributes: map[string]string{
			"ApiEndpoint":   "https://${id}.execute-api.${region}.${domain}",
			"ExecuteApiArn": "${in:execute-api}:${id}",
		}},
		"AWS::AppSync::GraphQLApi": {id: "${in:appsync}:apis/${lower:26}", attributes: map[string]string{
			"ApiId":       "${lower:26}",
			"GraphQLDns":  "${lower:26:host}.appsync-api.${region}.${domain}",
			"GraphQLUrl":  "https://${lower:26:host}.appsync-api.${region}.${domain}/graphql",
			"RealtimeUrl": "wss://${lower:26:host}.appsync-realtime-api.${region}.${domain}/graphql",
		}},
		"AWS::AppSync::ApiKey": {id: "${in:appsync}:apis/${ApiId}/apikeys/da2-${lower:26}", attributes: map[string]string{"ApiKey": "da2-${lower:26}"}},
		"AWS::AppSync::DataSource": {
			id: "${in:appsync}:apis/${ApiId}/datasources/${name}", unique: "${id}",
		},
		"AWS::AppSync::FunctionConfiguration": {
			id: "${in:appsync}:apis/${ApiId}/functions/${lower:26}", attributes: map[string]string{"FunctionId": "${lower:26}"},
		},
		"AWS::AppSync::Resolver": {id: "${in:appsync}:apis/${ApiId}/types/${TypeName}/resolvers/${FieldName}", unique: "${id}"},
	}
}
