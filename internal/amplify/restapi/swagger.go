package restapi

import "github.com/cairn-cdk/cairn/cdk"

// object is a part of a Swagger or policy document.
type object = map[string]any

const (
	corsHeaders = "Content-Type,X-Amz-Date,Authorization,X-Api-Key,X-Amz-Security-Token"
	corsMethods = "DELETE,GET,HEAD,OPTIONS,PATCH,POST,PUT"

	jsonType       = "application/json"
	anyMethodKey   = "x-amazon-apigateway-any-method"
	integrationKey = "x-amazon-apigateway-integration"
)

// swagger describes an API in which each path, and all below it, goes to a function.
func (b *builder) swagger() object {
	paths := cdk.Object{}
	for _, r := range b.routes {
		integration := b.proxyTo(r.Function)
		integration["responses"] = object{"default": object{"statusCode": "200"}}
		method := object{
			"consumes":     []string{jsonType},
			"produces":     []string{jsonType},
			"parameters":   []object{{"in": "body", "name": "RequestSchema", "required": false, "schema": definition("RequestSchema")}},
			"responses":    object{"200": object{"description": "200 response", "schema": definition("ResponseSchema")}},
			integrationKey: integration,
		}
		if r.Permissions.Setting != open {
			method["security"] = []object{{"sigv4": []string{}}}
		}
		item := object{"options": preflight(corsHeaders+",X-Amz-User-Agent", object{}), anyMethodKey: method}
		paths = paths.With(r.Path, item).With(below(r.Path, "{proxy+}"), item)
	}
	document := b.document(paths)
	document["securityDefinitions"] = object{"sigv4": authorization("awsSigv4")}
	document["definitions"] = object{
		"RequestSchema":  schemaWith("request", "Request Schema"),
		"ResponseSchema": schemaWith("response", "Response Schema"),
	}
	return document
}

// adminSwagger describes AdminQueries, which takes a token of the user pool on every path.
func (b *builder) adminSwagger() object {
	const validator = "Validate query string parameters and headers"
	paths := cdk.Object{}
	for _, function := range b.functions() {
		integration := b.proxyTo(function)
		integration["cacheNamespace"] = "n40eb9"
		integration["cacheKeyParameters"] = []string{"method.request.path.proxy"}
		integration["contentHandling"] = "CONVERT_TO_TEXT"
		paths = paths.With("/{proxy+}", object{
			"options": preflight(corsHeaders, object{"schema": definition("Empty")}),
			anyMethodKey: object{
				"produces": []string{jsonType},
				"parameters": []object{
					{"name": "proxy", "in": "path", "required": true, "type": "string"},
					{"name": "Authorization", "in": "header", "required": false, "type": "string"},
				},
				"responses":                             object{},
				"security":                              []object{{"Cognito": []string{"aws.cognito.signin.user.admin"}}},
				"x-amazon-apigateway-request-validator": validator,
				integrationKey:                          integration,
			},
		})
	}
	cognito := authorization("cognito_user_pools")
	cognito["x-amazon-apigateway-authorizer"] = object{
		"type":         "cognito_user_pools",
		"providerARNs": []string{"arn:aws:cognito-idp:" + region() + ":" + account() + ":userpool/" + b.userPoolID()},
	}
	document := b.document(paths)
	document["securityDefinitions"] = object{"Cognito": cognito}
	document["definitions"] = object{"Empty": object{"type": "object", "title": "Empty Schema"}}
	document["x-amazon-apigateway-request-validators"] = object{validator: object{"validateRequestParameters": true, "validateRequestBody": false}}
	return document
}

func (b *builder) document(paths cdk.Object) object {
	return object{
		"swagger":  "2.0",
		"info":     object{"version": "2018-05-24T17:52:00Z", "title": b.name},
		"host":     "apigateway." + region() + ".amazonaws.com",
		"basePath": b.env.basePath(),
		"schemes":  []string{"https"},
		"paths":    paths,
	}
}

func (b *builder) proxyTo(function string) object {
	return object{
		"type":                "aws_proxy",
		"httpMethod":          "POST",
		"passthroughBehavior": "when_no_match",
		"uri":                 "arn:aws:apigateway:" + region() + ":lambda:path/2015-03-31/functions/" + b.attribute("function", function, "Arn") + "/invocations",
	}
}

// preflight is the OPTIONS method, which the gateway answers itself. It completes response.
func preflight(allowedHeaders string, response object) object {
	declared, values := object{}, object{}
	for name, value := range map[string]string{"Origin": "*", "Methods": corsMethods, "Headers": allowedHeaders} {
		declared["Access-Control-Allow-"+name] = object{"type": "string"}
		values["method.response.header.Access-Control-Allow-"+name] = "'" + value + "'"
	}
	response["description"], response["headers"] = "200 response", declared
	return object{
		"consumes":  []string{jsonType},
		"produces":  []string{jsonType},
		"responses": object{"200": response},
		integrationKey: object{
			"type":                "mock",
			"passthroughBehavior": "when_no_match",
			"requestTemplates":    object{jsonType: `{"statusCode": 200}`},
			"responses":           object{"default": object{"statusCode": "200", "responseParameters": values}},
		},
	}
}

func authorization(kind string) object {
	return object{"type": "apiKey", "name": "Authorization", "in": "header", "x-amazon-apigateway-authtype": kind}
}

func definition(name string) object { return object{"$ref": "#/definitions/" + name} }

func schemaWith(property, title string) object {
	return object{
		"type":       "object",
		"title":      title,
		"required":   []string{property},
		"properties": object{property: object{"type": "string"}},
	}
}
