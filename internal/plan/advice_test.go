package plan_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/plan"
)

func TestAdvice(t *testing.T) {
	const (
		topic   = "Resources: {Pager: {Type: AWS::SNS::Topic}}\n"
		exports = topic + "Outputs: {O: {Value: !Ref Pager, Export: {Name: pager}}}"
		imports = "Resources: {R: {Type: AWS::SNS::Topic, Properties: {DisplayName: !ImportValue pager}}}\n"
		parent  = "Resources: {N: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: 'https://s3.amazonaws.com/b/N.json'}}}\n"
		queue   = "Resources: {Pager: {Type: AWS::SNS::Topic}, Q: {Type: AWS::SQS::Queue}}"
	)
	const named = "Resources: {Pager: {Type: AWS::SNS::Topic}, Q: {Type: AWS::SQS::Queue, Properties: {QueueName: jobs}}}"
	retained := strings.Replace(named, "Properties", "DeletionPolicy: Retain, Properties", 1)
	renamedParent := strings.ReplaceAll(parent, "N", "M")
	publishes := func(id string) string {
		return fmt.Sprintf("Resources: {%s: {Type: AWS::SNS::Topic}}\nOutputs: {PublishOutputRefPager: {Value: !Ref %[1]s}}", id)
	}
	readsWeakly := strings.Replace(imports, "!ImportValue pager", "{Fn::GetStackOutput: {StackName: A, OutputName: PublishOutputRefPager}}", 1)
	one := func(template string) []string { return []string{"A", template} }
	typed := func(typeName string) []string {
		return one("Resources: {Private: {Type: Acme::Big::Thing}, X: {Type: '" + typeName + "'}}")
	}
	table := func(key, view string) []string {
		return []string{"A", fmt.Sprintf(`Resources: {T: {Type: AWS::DynamoDB::Table, Properties: {TableName: docs, BillingMode: PAY_PER_REQUEST,
  KeySchema: [{AttributeName: %s, KeyType: HASH}], AttributeDefinitions: [{AttributeName: %[1]s, AttributeType: S}], StreamSpecification: {StreamViewType: %s}}}}
Outputs: {O: {Value: !GetAtt T.StreamArn, Export: {Name: pager}}}`, key, view), "B", imports}
	}
	for name, c := range map[string]struct {
		before, after []string
		rule, says    string
	}{
		"a misspelt type after a private one": {nil, typed("AWS::SQS::Quue"), "unknown-type", "Did you mean AWS::SQS::Queue?"},
		"a type in the wrong case":            {nil, typed("AWS::DynamoDb::table"), "unknown-type", "Did you mean AWS::DynamoDB::Table?"},
		"a type that lacks a colon":           {nil, typed("AWS::S3:Bucket"), "unknown-type", "Did you mean AWS::S3::Bucket?"},
		"a type of two words":                 {nil, typed("AWS::Queue"), "unknown-type", "Organization::Service::Resource"},
		"a type without its transform":        {nil, typed("AWS::Serverless::Function"), "unknown-type", "Add AWS::Serverless-2016-10-31"},
		"a misspelt property":                 {nil, one("Resources: {Q: {Type: AWS::SQS::Queue, Properties: {DelaySecond: 1}}}"), "invalid-property", "Did you mean DelaySeconds?"},
		"a misspelt attribute":                {nil, one(topic + "Outputs: {O: {Value: !GetAtt Pager.TopicARN}}"), "unresolved-reference", "Did you mean TopicArn?"},
		"a misspelt logical ID":               {nil, one(topic + "Outputs: {O: {Value: !Ref Pagre}}"), "unresolved-reference", "Did you mean Pager?"},
		"a misspelt condition":                {nil, one(topic + "Conditions: {IsProd: !Equals [a, a]}\nOutputs: {O: {Value: a, Condition: isProd}}"), "unresolved-reference", "Did you mean IsProd?"},
		"a misspelt export":                   {nil, []string{"A", exports, "B", strings.Replace(imports, "pager", "pagers", 1)}, "export-missing", "Did you mean pager?"},
		"a nested importer": {
			[]string{"A", exports, "B", parent, "B/N", imports}, []string{"A", topic, "B", parent, "B/N", imports},
			"export-in-use", "in use by B/N. It is the Ref of Pager.",
		},
		"a renamed exporter": {
			[]string{"A", exports, "B", imports}, []string{"A", strings.Replace(topic, "Pager", "Alerts", 1), "B", imports},
			"export-in-use", "pin its logical ID to Pager",
		},
		"a fixed name and a replacement":   {table("id", "KEYS_ONLY"), table("pk", "KEYS_ONLY"), "name-collision", "The change to KeySchema replaces it"},
		"another view is another stream":   {table("id", "KEYS_ONLY"), table("id", "NEW_IMAGE"), "export-in-use", "It is the StreamArn of T."},
		"a renamed stack":                  {one(named), []string{"B", named}, "name-collision", `set its StackName to "A"`},
		"a retained holder":                {[]string{"A", retained}, []string{"A", topic, "B", retained}, "name-collision", "Q is retained when it leaves"},
		"a holder that stays":              {one(named), []string{"A", named, "B", named}, "name-collision", "does not remove it"},
		"a renamed nested stack":           {[]string{"A", parent, "A/N", named}, []string{"A", renamedParent, "A/M", named}, "name-collision", `OverrideLogicalID("N")`},
		"a renamed nested stack with data": {[]string{"A", parent, "A/N", queue}, []string{"A", renamedParent, "A/M", queue}, "data-loss", `OverrideLogicalID("N")`},
		"a dropped importer":               {[]string{"A", exports, "B", imports}, one(topic), "export-in-use", "cairn destroy B"},
		"a generated output":               {[]string{"A", publishes("Pager"), "B", readsWeakly}, []string{"A", publishes("Alerts"), "B", readsWeakly}, "stale-reference", "reads the Ref of Pager"},
		"a move between stacks":            {[]string{"A", queue, "B", topic}, []string{"A", topic, "B", queue}, "data-loss", "moves to another stack"},
	} {
		t.Run(name, func(t *testing.T) {
			p := rehearsalOf(t, c.before, c.after)
			for _, f := range p.Findings {
				if f.Rule == c.rule && strings.Contains(f.Message+" "+f.Fix, c.says) {
					return
				}
			}
			t.Errorf("findings = %+v, want %s with %q", p.Findings, c.rule, c.says)
		})
	}
}

func TestTypesThatMayExistStayAssumptions(t *testing.T) {
	for _, typeName := range []string{"AWS::SQS::QueueV2", "AWS::WAFv3::WebACL", "AWS::EXS::Cluster", "AWSQS::EKS::Cluster", "Acme::S3::Bucket::MODULE"} {
		p := rehearsalOf(t, nil, []string{"A", "Resources: {X: {Type: '" + typeName + "'}}"})
		if p.Verdict != plan.OK || !strings.Contains(strings.Join(p.Assumptions, "\n"), typeName) {
			t.Errorf("%s: findings = %+v and assumptions = %q, want only an assumption", typeName, p.Findings, p.Assumptions)
		}
	}
}
