package schema_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/schema"
)

func lookup(t *testing.T, typeName string) *schema.Resource {
	t.Helper()
	r, ok := schema.Lookup(typeName)
	if !ok {
		t.Fatalf("Lookup(%q) found nothing", typeName)
	}
	return r
}

func TestFacts(t *testing.T) {
	queue := lookup(t, "AWS::SQS::Queue")
	rule := lookup(t, "AWS::S3::Bucket").Properties["LifecycleConfiguration"].Type.
		Definition.Properties["Rules"].Type.Element.Definition
	for name, c := range map[string]struct{ got, want any }{
		"type":             {queue.Type, "AWS::SQS::Queue"},
		"kind":             {queue.Properties["DelaySeconds"].Type.Kind, schema.Integer},
		"replacement":      {queue.Properties["QueueName"].Replacement, schema.ReplacementYes},
		"no replacement":   {queue.Properties["DelaySeconds"].Replacement, schema.ReplacementNo},
		"Ref":              {queue.RefIdentifier, []string{"QueueUrl"}},
		"ARN":              {queue.ARNTemplate, "arn:${Partition}:sqs:${Region}:${Account}:${QueueName}"},
		"stateful":         {queue.Stateful, true},
		"also stateful":    {lookup(t, "AWS::ECR::Repository").Stateful, true},
		"tags":             {[]any{queue.TagProperty, queue.TagFormat}, []any{"Tags", schema.TagList}},
		"nested required":  {rule.Properties["Status"].Required, true},
		"allowed values":   {rule.Properties["Status"].Type.AllowedValues, []string{"Enabled", "Disabled"}},
		"Ref is not key":   {lookup(t, "AWS::ApiGateway::Authorizer").RefIdentifier, []string{"AuthorizerId"}},
		"transform":        {lookup(t, "AWS::Serverless::Function").Transform, "AWS::Serverless-2016-10-31"},
		"paths, once each": {len(lookup(t, "AWS::EFS::AccessPoint").ReplacementPaths), 3},
		"custom type":      {lookup(t, "Custom::Seed").Type, "Custom::Seed"},
		"custom is open":   {lookup(t, "Custom::Seed").OpenProperties, true},
		"custom token":     {lookup(t, "Custom::Seed").Properties["ServiceToken"].Required, true},
		"metadata is open": {lookup(t, "AWS::CDK::Metadata").OpenProperties, true},
	} {
		if diff := cmp.Diff(c.got, c.want); diff != "" {
			t.Errorf("%s (-got +want):\n%s", name, diff)
		}
	}
}

func TestAttribute(t *testing.T) {
	for _, c := range []struct {
		typeName, name string
		want           bool
	}{
		{"AWS::RDS::DBInstance", "Endpoint.Address", true},
		{"AWS::SNS::Topic", "DisplayName", true},
		{"AWS::SNS::Topic", "Nonsense", false},
		{"AWS::CloudFormation::Stack", "Outputs.Url", true},
		{"AWS::CloudFormation::Stack", "Url", false},
		{"Custom::Seed", "Anything", true},
	} {
		if _, got := lookup(t, c.typeName).Attribute(c.name); got != c.want {
			t.Errorf("%s has attribute %s = %v, want %v", c.typeName, c.name, got, c.want)
		}
	}
}

func TestUnknownTypes(t *testing.T) {
	for _, name := range []string{"", "#", "AWS::S3", "AWS::S3::Buck", "AWS::S3::Bucket ", "aws::s3::bucket", "Custom::", "Custom::a b", "Zzz"} {
		if _, ok := schema.Lookup(name); ok {
			t.Errorf("Lookup(%q) found a type", name)
		}
	}
}

func TestEveryTypeIsFoundAndLinked(t *testing.T) {
	names := schema.TypeNames()
	if len(names) < 1975 || !slices.IsSorted(names) {
		t.Errorf("got %d names, sorted = %v; want 1975 or more, sorted", len(names), slices.IsSorted(names))
	}
	for _, name := range names {
		seen := map[*schema.Definition]bool{}
		var walk func(...schema.Type)
		visit := func(properties map[string]schema.Property) {
			for _, p := range properties {
				walk(p.Type)
				walk(p.PreviousTypes...)
			}
		}
		walk = func(types ...schema.Type) {
			for _, typ := range types {
				walk(typ.Members...)
				if typ.Element != nil {
					walk(*typ.Element)
				}
				if typ.Kind == schema.Struct && !seen[typ.Definition] {
					seen[typ.Definition] = true
					visit(typ.Definition.Properties)
				}
			}
		}
		r := lookup(t, name)
		visit(r.Properties)
		visit(r.Attributes)
		if got, want := len(seen), len(r.Definitions); got != want {
			t.Errorf("%s reaches %d definitions, want %d", name, got, want)
		}
	}
}

func TestConcurrentLookupsShareOneResource(t *testing.T) {
	found := make([]*schema.Resource, 8)
	var wg sync.WaitGroup
	for i := range found {
		wg.Go(func() { found[i], _ = schema.Lookup("AWS::WAFv2::WebACL") })
	}
	wg.Wait()
	if distinct := slices.Compact(found); len(distinct) != 1 || distinct[0] == nil {
		t.Errorf("got %v, want one resource", distinct)
	}
}
