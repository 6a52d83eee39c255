package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

func init() {
	register("core-dynamic-references", coreDynamicReferences)
	register("core-fn", coreFn)
	register("core-json-string", coreJSONString)
	register("core-lazy", coreLazy)
	register("core-pseudo-and-arns", corePseudoAndARNs)
	register("core-tokens", coreTokens)
}

func coreDynamicReferences(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Dynamic", cdk.StackProps{})
	secret := cfnsecretsmanager.NewSecret(stack, "Login", cfnsecretsmanager.SecretProps{
		GenerateSecretString: &cfnsecretsmanager.Secret_GenerateSecretString{SecretStringTemplate: `{"user":"app"}`, GenerateStringKey: "password"},
	})
	database := func(id string, password cdk.SecretValue) {
		cfnrds.NewDBCluster(stack, id, cfnrds.DBClusterProps{
			Engine: "aurora-postgresql", MasterUsername: "app", MasterUserPassword: password.UnsafeUnwrap(), StorageEncrypted: new(true),
		})
	}
	database("ByName", cdk.SecretFromSecretsManager("prod/db", cdk.SecretsManagerOptions{}))
	database("ByField", cdk.SecretFromSecretsManager("prod/db", cdk.SecretsManagerOptions{JSONField: "password", VersionStage: "AWSPREVIOUS"}))
	database("ByToken", cdk.SecretFromSecretsManager(secret.Ref(), cdk.SecretsManagerOptions{JSONField: "password"}))
	database("SecureString", cdk.SecretFromSSM("/prod/db/password", "3"))
	database("FromParameter", cdk.SecretFromParameter(cdk.NewParameter(stack, "Password", cdk.ParameterProps{NoEcho: true})))
	cfnsns.NewTopic(stack, "Topic", cfnsns.TopicProps{DisplayName: "team " + cdk.DynamicReference(cdk.DynamicReferenceSSM, "/team/name:2")})
}

func coreFn(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Functions", cdk.StackProps{})
	text := cdk.NewParameter(stack, "Text", cdk.ParameterProps{Default: "a,b,c"}).ValueAsString()
	list := cdk.NewParameter(stack, "List", cdk.ParameterProps{Type: "CommaDelimitedList", Default: "x,y"}).ValueAsList()
	wide := cdk.NewCondition(stack, "Wide", cdk.ConditionProps{Expression: cdk.FnEquals(text, "all")})
	queue := cfnsqs.NewQueue(stack, "Queue", cfnsqs.QueueProps{
		DelaySeconds:      new(cdk.FnLength(stack, list)),
		VisibilityTimeout: new(cdk.FnLength(stack, []string{"p", "q", "r"})),
	})
	out := func(id, value string) { putOutput(stack, id, value) }
	out("Ref", cdk.FnRef("Queue"))
	out("GetAtt", cdk.FnGetAtt("Queue", "Arn"))
	out("JoinLiterals", cdk.FnJoin("-", []string{"a", "b", "c"}))
	out("JoinMergesNeighbours", cdk.FnJoin("-", []string{"a", "b", text, "c", "d"}))
	out("JoinOfOne", cdk.FnJoin("-", []string{text}))
	out("JoinSameDelimiter", cdk.FnJoin("-", []string{"a", cdk.FnJoin("-", []string{"b", text})}))
	out("JoinOtherDelimiter", cdk.FnJoin("-", []string{"a", cdk.FnJoin(":", []string{"b", text})}))
	out("JoinList", cdk.FnJoin("|", list))
	out("SplitLiteral", cdk.FnSelect(1, cdk.FnSplit(",", "a,b,c")))
	out("SplitToken", cdk.FnSelect(1, cdk.FnSplit(",", text)))
	parts := cdk.FnSplitN(",", text, 3)
	slices.Reverse(parts)
	out("SplitAssumedLength", strings.Join(parts, "/"))
	out("SelectAmongTokens", cdk.FnSelect(0, []string{"first", text}))
	out("Sub", cdk.FnSub("${AWS::StackName}-${Queue.QueueName}", nil))
	out("SubVariables", cdk.FnSub("${who} at ${where}", map[string]string{"who": "me", "where": queue.Ref()}))
	out("Base64", cdk.FnBase64("echo "+text))
	out("Cidr", cdk.FnSelect(2, cdk.FnCIDR("10.0.0.0/16", 4, "8")))
	out("Azs", cdk.FnSelect(0, cdk.FnGetAZs("")))
	out("DomainName", cdk.FnParseDomainName(queue.Ref()))
	out("Import", cdk.FnImportValue(text+"-shared"))
	out("ImportList", strings.Join(cdk.FnImportListValue("shared-subnets", 2), "+"))
	out("StackOutput", cdk.FnGetStackOutput(cdk.StackOutput{StackName: "network", OutputName: "VpcId", Region: "eu-west-1"}))
	out("JsonLiteral", cdk.FnToJSONString(stack, map[string]any{"a": 1}))
	out("JsonDeferred", cdk.FnToJSONString(stack, cdk.FnIf(wide, map[string]any{"names": list}, map[string]any{"names": []string{}})))
	queue.AddPropertyOverride("RedriveAllowPolicy", cdk.FnTransform(stack, "AWS::Include", map[string]any{"Location": "s3://example-snippets/redrive.yaml"}))
}

func coreJSONString(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Json", cdk.StackProps{})
	queue := cfnsqs.NewQueue(stack, "Queue", cfnsqs.QueueProps{})
	port := cdk.NewParameter(stack, "Port", cdk.ParameterProps{Type: "Number", Default: 8080})
	put := func(id string, value any) { putParameter(stack, id, stack.ToJSONString(value)) }
	put("Plain", cdk.Object{}.With("zebra", 1).With("apple", []any{true, nil, 1.5}).With("text", "a \"quoted\" <b> & é\n").With("skipped", nil))
	put("WithTokens", struct {
		URL  string   `json:"url"`
		Note string   `json:"note"`
		Port int      `json:"port"`
		List []string `json:"list"`
	}{queue.Ref(), fmt.Sprintf("arn is %q", queue.AttrArn()), port.ValueAsInt(), []string{"a", cdk.AWSRegion}})
	putParameter(stack, "Indented", stack.ToIndentedJSONString(map[string]any{"outer": map[string]any{"name": queue.AttrQueueName(), "sizes": []int{1, 2}}}, 2))
	put("LazyParts", cdk.Object{}.
		With("text", cdk.LazyString(stack, func() string { return `say "hi"` })).
		With("object", cdk.Lazy(stack, func() any { return map[string]int{"n": 3} })).
		With("gone", cdk.Lazy(stack, func() any { return nil })))
	put("JoinInside", map[string]any{"joined": cdk.FnJoin(`"`, []string{queue.Ref(), `tail\`})})
	put("JsonInJson", map[string]any{"body": stack.ToJSONString(map[string]any{"url": queue.Ref()})})
	put("OnlyAToken", queue.Ref())
}

type stackLabel struct{ suffix string }

func (l stackLabel) Resolve(ctx *cdk.ResolveContext) any { return ctx.Stack().Name() + "-" + l.suffix }

func coreLazy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Late", cdk.StackProps{})
	var origins []string
	var rules []cfns3.Bucket_Rule
	days, owner := 1, "nobody"
	bucket := cfns3.NewBucket(stack, "Files", cfns3.BucketProps{
		CorsConfiguration: &cfns3.Bucket_CorsConfiguration{CorsRules: []cfns3.Bucket_CorsRule{{
			AllowedMethods: []string{"GET"},
			AllowedOrigins: cdk.LazyList(stack, func() []string { return origins }),
			ExposedHeaders: cdk.LazyList(stack, func() []string { return nil }),
		}}},
		BucketName: cdk.LazyString(stack, func() string { return "" }),
	})
	bucket.AddPropertyOverride("LifecycleConfiguration", cdk.Lazy(stack, func() any { return cfns3.Bucket_LifecycleConfiguration{Rules: rules} }))
	ownerToken := cdk.LazyString(stack, func() string { return owner })
	putOutput(stack, "FoldsToLiteral", "owner="+ownerToken+";")
	putOutput(stack, "YieldsToken", "at "+cdk.LazyString(stack, func() string { return bucket.Ref() + "/" + ownerToken })+"!")
	putOutput(stack, "JoinOfLazyList", cdk.FnJoin(" ", cdk.LazyList(stack, func() []string { return origins })))
	putOutput(stack, "Custom", cdk.AsString(stack, stackLabel{"label"}))

	rules = append(rules, cfns3.Bucket_Rule{Status: "Enabled", ExpirationInDays: new(cdk.LazyInt(stack, func() int { return days }))})
	origins = append(origins, "https://example.com", "https://"+cdk.AWSRegion+".example.com")
	days, owner = 30, "platform"
}

func corePseudoAndARNs(app *cdk.App, _ string) {
	for _, stack := range []*cdk.Stack{cdk.NewStack(app, "Anywhere", cdk.StackProps{}), stackIn(app, "Tokyo", "111122223333", "ap-northeast-1")} {
		out := func(id string, values ...string) { putOutput(stack, id, strings.Join(values, " ")) }
		queue := cfnsqs.NewQueue(stack, "Queue", cfnsqs.QueueProps{})
		given := cdk.NewParameter(stack, "GivenArn", cdk.ParameterProps{}).ValueAsString()
		out("FromStack", stack.Account(), stack.Region(), stack.Partition(), stack.URLSuffix(), stack.Name(), stack.StackID())
		out("FromAws", cdk.AWSAccountID, cdk.AWSRegion, cdk.AWSPartition, cdk.AWSURLSuffix, cdk.AWSStackName, cdk.AWSStackID)
		out("Notifications", cdk.FnJoin(",", stack.NotificationARNs()))
		out("Slash", stack.FormatARN(cdk.ARN{Service: "dynamodb", Resource: "table", ResourceName: "orders"}))
		out("Colon", stack.FormatARN(cdk.ARN{Service: "logs", Resource: "log-group", ResourceName: "/app/api:*", Format: cdk.ARNFormatColonResourceName}))
		out("Global", stack.FormatARN(cdk.ARN{Service: "s3", Region: cdk.Empty, Account: cdk.Empty, Resource: "assets"}))
		out("LeadingSlash", stack.FormatARN(cdk.ARN{
			Service: "apigateway", Account: cdk.Empty, Resource: "restapis", ResourceName: "abc", Format: cdk.ARNFormatSlashResourceSlashResourceName,
		}))
		role := stack.SplitARN("arn:aws:iam::444455556666:role/team/deploy", cdk.ARNFormatSlashResourceName)
		out("SplitLiteral", role.Account, role.Resource, role.ResourceName)
		out("SplitTokenRegion", stack.SplitARN(queue.AttrArn(), cdk.ARNFormatNoResourceName).Region)
		out("SplitTokenSlash", stack.SplitARN(given, cdk.ARNFormatSlashResourceName).ResourceName)
		out("SplitTokenColon", stack.SplitARN(given, cdk.ARNFormatColonResourceName).ResourceName)
		out("Extracted", stack.ExtractResourceName(given, "role"))
	}
}

func coreTokens(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Tokens", cdk.StackProps{})
	bucket := cfns3.NewBucket(stack, "Files", cfns3.BucketProps{})
	vpc := cfnec2.NewVPC(stack, "Vpc", cfnec2.VPCProps{CidrBlock: "10.0.0.0/16"})
	delay := cdk.NewParameter(stack, "Delay", cdk.ParameterProps{Type: "Number", Default: 5})
	subnets := cdk.NewParameter(stack, "Subnets", cdk.ParameterProps{Type: "List<AWS::EC2::Subnet::Id>"})
	fifo := cdk.NewParameter(stack, "Fifo", cdk.ParameterProps{Default: "false", AllowedValues: []string{"true", "false"}})
	queue := cfnsqs.NewQueue(stack, "Queue", cfnsqs.QueueProps{DelaySeconds: new(delay.ValueAsInt()), VisibilityTimeout: new(cdk.AsInt(stack, 45))})
	queue.AddPropertyOverride("FifoQueue", fifo.Value())
	cfnrds.NewDBSubnetGroup(stack, "Group", cfnrds.DBSubnetGroupProps{DBSubnetGroupDescription: "in " + vpc.Ref(), SubnetIds: subnets.ValueAsList()})

	out := func(id, value string) { putOutput(stack, id, value) }
	out("Whole", bucket.Ref())
	out("Attribute", bucket.AttrArn())
	out("Sentence", fmt.Sprintf("The bucket is called %s.", bucket.Ref()))
	out("Adjacent", bucket.Ref()+vpc.Ref())
	prefix := "s3://" + bucket.Ref() + "/"
	out("JoinedTwice", prefix+"logs/"+cdk.AWSRegion+"/")
	out("NumberInString", fmt.Sprintf("%d seconds", delay.ValueAsInt()))
	out("NumberAsString", cdk.AsString(stack, delay.ValueAsInt()))
	out("RawIntrinsic", "id="+cdk.AsString(stack, map[string]any{"Ref": "Files"}))
	out("RawList", cdk.FnJoin(",", cdk.AsList(cdk.AsString(stack, map[string]any{"Ref": "Subnets"}))))
	out("ListAttribute", cdk.FnSelect(0, vpc.AttrCidrBlockAssociations()))
	var unresolved []string
	for _, value := range []any{bucket.Ref(), prefix, "plain", delay.ValueAsInt(), 7, subnets.ValueAsList()} {
		unresolved = append(unresolved, strconv.FormatBool(cdk.IsUnresolved(value)))
	}
	out("Unresolved", strings.Join(unresolved, " "))
	byHand, err := json.Marshal(stack.Resolve(bucket.AttrArn()))
	if err != nil {
		panic(err)
	}
	out("ResolvedByHand", string(byHand))
}
