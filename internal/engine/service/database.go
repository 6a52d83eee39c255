package service

import "strings"

func databaseModels() map[string]model {
	const secret = "${in:secretsmanager}:secret:rds!db-${uuid}-${upper:6}"
	table := model{generated: "255", arn: "${in:dynamodb}:table/${name}", attribute: streamARN}
	return map[string]model{
		"AWS::DynamoDB::Table":       table,
		"AWS::DynamoDB::GlobalTable": table,
		"AWS::RDS::DBInstance": {generated: "lower63", attribute: databasePort, attributes: map[string]string{
			"DbiResourceId":              "db-${upper:26}",
			"Endpoint.Address":           "${name}.${lower:12}.${region}.rds.${domain}",
			"MasterUserSecret.SecretArn": secret,
		}},
		"AWS::RDS::DBCluster": {generated: "lower63", attribute: databasePort, attributes: map[string]string{
			"DBClusterResourceId":        "cluster-${upper:26}",
			"Endpoint.Address":           "${name}.cluster-${lower:12}.${region}.rds.${domain}",
			"ReadEndpoint.Address":       "${name}.cluster-ro-${lower:12}.${region}.rds.${domain}",
			"MasterUserSecret.SecretArn": secret,
		}},
		"AWS::RDS::DBSubnetGroup":           {generated: "lower255"},
		"AWS::RDS::DBParameterGroup":        {generated: "lower255"},
		"AWS::RDS::DBClusterParameterGroup": {generated: "lower255"},
	}
}

func databasePort(r *Resource, attribute string) any {
	if attribute != "Endpoint.Port" {
		return nil
	}
	port := "3306"
	switch engine := strings.ToLower(r.text("Engine")); {
	case strings.Contains(engine, "postgres"):
		port = "5432"
	case strings.Contains(engine, "sqlserver"):
		port = "1433"
	case strings.Contains(engine, "oracle"):
		port = "1521"
	}
	return r.expand("${Port|=" + port + "}")
}

// DefaultDeletionPolicy is the policy of a resource whose template gives none.
func DefaultDeletionPolicy(typeName string, properties map[string]any) string {
	if typeName == "AWS::RDS::DBCluster" || typeName == "AWS::RDS::DBInstance" && properties["DBClusterIdentifier"] == nil {
		return "Snapshot"
	}
	return "Delete"
}

// DynamoDB cannot edit a stream, so another view type is another stream.
func streamARN(r *Resource, name string) any {
	if name != "StreamArn" {
		return nil
	}
	label := madeUp(r.Seed+r.text("StreamSpecification/StreamViewType"), alphabets["digits"], 4)
	return r.arn() + "/stream/2024-01-01T00:00:0" + label[:1] + "." + label[1:]
}
