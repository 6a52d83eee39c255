package schema_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/schema/tagging"
)

func TestTagging(t *testing.T) {
	for typeName, want := range map[string][2]string{
		"AWS::S3::Bucket":                    {"Tags", tagging.List},
		"AWS::Cognito::UserPool":             {"UserPoolTags", tagging.Map},
		"AWS::AutoScaling::AutoScalingGroup": {"Tags", tagging.AutoScalingList},
		"AWS::IoTEvents::Input":              {"Tags", tagging.List},
		"AWS::CloudFront::AnycastIpList":     {},
		"AWS::S3::BucketPolicy":              {},
		"Custom::Seed":                       {},
	} {
		property, format, ok := tagging.Lookup(typeName)
		if got := [2]string{property, format}; got != want || ok != (property != "") {
			t.Errorf("Lookup(%s) = %v, %v; want %v", typeName, got, ok, want)
		}
	}
}

func TestTagPropertiesExist(t *testing.T) {
	for _, name := range schema.TypeNames() {
		r := lookup(t, name)
		if _, ok := r.Properties[r.TagProperty]; !ok && r.TagProperty != "" {
			t.Errorf("%s has no property %s for its tags", name, r.TagProperty)
		}
	}
}
