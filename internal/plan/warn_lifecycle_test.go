package plan_test

import "testing"

func warnTable(id, key, more string, attributes ...string) string {
	return warnResource(id, "AWS::DynamoDB::Table", "BillingMode: PAY_PER_REQUEST, KeySchema: [{AttributeName: "+key+", KeyType: HASH}], "+
		"AttributeDefinitions: [{AttributeName: "+key+", AttributeType: S}]"+more, attributes...)
}

func TestWarnDataLoss(t *testing.T) {
	table := warnApp(warnTable("T", "id", ""))
	checkWarnCases(t, "data-loss", map[string]warnCase{
		"moved":              {before: table, after: warnApp(warnTable("U", "id", "")), want: "App/T"},
		"replaced":           {before: table, after: warnApp(warnTable("T", "key", "")), want: "App/T"},
		"orphaned":           {before: warnApp(warnTable("T", "id", "", "DeletionPolicy: Retain")), after: warnApp(), want: "App/T"},
		"log group deleted":  {before: warnApp(warnResource("L", "AWS::Logs::LogGroup", "")), after: warnApp(), want: "App/L"},
		"updated in place":   {before: table, after: warnApp(warnTable("T", "id", ", TableClass: STANDARD"))},
		"no data":            {before: warnApp(warnFunction("F", "")), after: warnApp()},
		"log group retained": {before: warnApp(warnResource("L", "AWS::Logs::LogGroup", "", "DeletionPolicy: Retain")), after: warnApp()},
		"cluster instance": {
			before: warnApp(warnResource("I", "AWS::RDS::DBInstance", "DBClusterIdentifier: c, Engine: aurora-mysql, DBInstanceClass: db.t4g.medium")),
			after:  warnApp(),
		},
	})
}

func TestWarnLeftBehind(t *testing.T) {
	const protected = ", DeletionProtectionEnabled: true"
	bucket := func(attributes ...string) string {
		return warnResource("B", "AWS::S3::Bucket", "BucketName: results", attributes...)
	}
	failing := warnResource("P", "AWS::SSM::Parameter", "Type: String, Value: v, Name: /taken")
	holder := warnStack{name: "Holder", template: warnResources(failing)}
	beside := func(resources ...string) []warnStack { return append([]warnStack{holder}, warnApp(resources...)...) }
	checkWarnCases(t, "left-behind", map[string]warnCase{
		"dropped stack":       {before: beside(), after: warnApp(), want: "Holder"},
		"protected, removed":  {before: warnApp(warnTable("T", "id", protected)), after: warnApp(), want: "App/T"},
		"protected, replaced": {before: warnApp(warnTable("T", "id", protected)), after: warnApp(warnTable("T", "key", "")), want: "App/T"},
		"retained on purpose": {before: warnApp(warnTable("T", "id", protected, "DeletionPolicy: Retain")), after: warnApp()},
		"stranded":            {after: beside(bucket("DeletionPolicy: Retain"), failing), want: "App/B", fails: true},
		"rolled back":         {after: beside(bucket("DeletionPolicy: RetainExceptOnCreate"), failing), fails: true},
		"never begun":         {after: beside(bucket("DeletionPolicy: Retain", "DependsOn: P"), failing), fails: true},
		"template refused":    {after: warnApp(bucket("DeletionPolicy: Retain"), warnFunction("F", "A: {Ref: Nothing}")), fails: true},
		"no failure":          {after: warnApp(bucket("DeletionPolicy: Retain"))},
	})
}

func TestWarnImageRollback(t *testing.T) {
	const repository = "111111111111.dkr.ecr.eu-west-1.amazonaws.com/web"
	service := warnResource("S", "AWS::ECS::Service", "TaskDefinition: {Ref: T}")
	app := func(memory, image, parameters string, more ...string) []warnStack {
		task := warnResource("T", "AWS::ECS::TaskDefinition", "Memory: "+memory+", ContainerDefinitions: [{Name: web, Image: "+image+"}, "+
			"{Name: agent, Image: 'public.ecr.aws/xray/aws-xray-daemon:latest'}]")
		return []warnStack{
			{name: "Tags", template: warnResources(warnResource("P", "AWS::SSM::Parameter", "Type: String, Name: /tag, Value: latest"))},
			{name: "App", after: []string{"Tags"}, template: warnResources(append(more, task)...) + parameters},
		}
	}
	grow := func(image, parameters, want string) warnCase {
		return warnCase{before: app("512", image, parameters, service), after: app("1024", image, parameters, service), want: want}
	}
	tag := func(tag string) string { return "'" + repository + tag + "'" }
	fromParameter := "{'Fn::Sub': " + tag(":${Tag}") + "}"
	checkWarnCases(t, "image-rollback", map[string]warnCase{
		"placeholder":        grow(tag(":dummy"), "", "App/T"),
		"no tag":             grow(tag(""), "", "App/T"),
		"floating parameter": grow(fromParameter, "Parameters: {Tag: {Type: String, Default: latest}}", "App/T"),
		"version":            grow(tag(":1.4.2"), "", ""),
		"digest":             grow(tag("@sha256:abc"), "", ""),
		"version parameter":  grow(fromParameter, "Parameters: {Tag: {Type: String, Default: v7}}", ""),
		"SSM parameter":      grow(fromParameter, "Parameters: {Tag: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /tag}}", ""),
		"dynamic reference":  grow(tag(":{{resolve:ssm:/tag}}"), "", ""),
		"new image":          {before: app("512", tag(":blue"), "", service), after: app("512", tag(":green"), "", service)},
		"no service":         {before: app("512", tag(":latest"), ""), after: app("1024", tag(":latest"), "")},
	})
}

func TestWarnExternalWait(t *testing.T) {
	certificate := func(more string) string {
		return warnResource("C", "AWS::CertificateManager::Certificate", "DomainName: a.example.com"+more)
	}
	inZone := func(id string) string {
		return ", ValidationMethod: DNS, DomainValidationOptions: [{DomainName: a.example.com, HostedZoneId: " + id + "}]"
	}
	zone := warnResource("Z", "AWS::Route53::HostedZone", "Name: a.example.com.")
	delegation := warnResource("N", "AWS::Route53::RecordSet", "Name: a.example.com., Type: NS, TTL: 60, HostedZoneId: Z1, ResourceRecords: {'Fn::GetAtt': [Z, NameServers]}")
	handle, wait := warnResource("H", "AWS::CloudFormation::WaitConditionHandle", ""), warnResource("W", "AWS::CloudFormation::WaitCondition", "Handle: {Ref: H}, Timeout: 60")
	checkWarnCases(t, "external-wait", map[string]warnCase{
		"email by default":  {after: warnApp(certificate("")), want: "App/C"},
		"no zone":           {after: warnApp(certificate(", ValidationMethod: DNS")), want: "App/C"},
		"a name lacks one":  {after: warnApp(certificate(inZone("Z1") + ", SubjectAlternativeNames: [b.example.org]")), want: "App/C"},
		"new zone":          {after: warnApp(zone, certificate(inZone("{Ref: Z}"))), want: "App/C"},
		"nobody signals":    {after: warnApp(handle, wait), want: "App/W"},
		"wildcard":          {after: warnApp(certificate(inZone("Z1") + ", SubjectAlternativeNames: ['*.a.example.com']"))},
		"deployed zone":     {before: warnApp(zone), after: warnApp(zone, certificate(inZone("{Ref: Z}")))},
		"delegated zone":    {after: warnApp(zone, delegation, certificate(inZone("{Ref: Z}")))},
		"private authority": {after: warnApp(certificate(", CertificateAuthorityArn: 'arn:aws:acm-pca:eu-west-1:111111111111:certificate-authority/a'"))},
		"issued already":    {before: warnApp(certificate("")), after: warnApp(certificate(""), zone)},
		"the stack signals": {after: warnApp(handle, wait, warnFunction("F", "URL: {Ref: H}"))},
	})
}

func TestWarnMixedFoundation(t *testing.T) {
	vpc := warnResource("V", "AWS::EC2::VPC", "CidrBlock: 10.0.0.0/16")
	custom := warnResource("C", "Custom::Thing", "ServiceToken: {'Fn::GetAtt': [F, Arn]}")
	checkWarnCases(t, "mixed-foundation", map[string]warnCase{
		"function":      {after: warnApp(vpc, warnFunction("F", "")), want: "App"},
		"service":       {after: warnApp(vpc, warnResource("S", "AWS::ECS::Service", "TaskDefinition: web")), want: "App"},
		"apart":         {after: append(warnApp(vpc), warnStack{name: "Api", template: warnResources(warnFunction("F", ""))})},
		"handler":       {after: warnApp(vpc, custom, warnFunction("F", ""))},
		"provider":      {after: warnApp(vpc, custom, warnFunction("F", "USER_ON_EVENT_FUNCTION_ARN: {'Fn::GetAtt': [G, Arn]}"), warnFunction("G", ""))},
		"CDK singleton": {after: warnApp(vpc, warnFunction("AWS679f53fac002430cb0da5b7982bd22872D164C4C", ""))},
	})
}
