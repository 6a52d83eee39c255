package cfn_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
	"github.com/cairn-cdk/cairn/cfn/cfnssm"
	"github.com/cairn-cdk/cairn/cfn/cfnwafv2"
)

// Each case adds a resource called R, whose properties are compared.
func TestFieldsReachTheTemplate(t *testing.T) {
	for name, c := range map[string]struct {
		build func(*cdk.Stack)
		want  string
	}{
		"zero differs from unset": {func(s *cdk.Stack) {
			cfnsqs.NewQueue(s, "R", cfnsqs.QueueProps{DelaySeconds: new(0), FifoQueue: new(false), KmsMasterKeyId: cdk.Empty})
		}, `{"DelaySeconds": 0, "FifoQueue": false, "KmsMasterKeyId": ""}`},

		"empty struct and list": {func(s *cdk.Stack) {
			cfnwafv2.NewWebACL(s, "R", cfnwafv2.WebACLProps{
				DefaultAction: &cfnwafv2.WebACL_DefaultAction{Allow: &cfnwafv2.WebACL_AllowAction{}},
				Scope:         "REGIONAL",
				TokenDomains:  []string{},
				VisibilityConfig: &cfnwafv2.WebACL_VisibilityConfig{
					CloudWatchMetricsEnabled: new(false), MetricName: "m", SampledRequestsEnabled: new(true),
				},
			})
		}, `{"DefaultAction": {"Allow": {}}, "Scope": "REGIONAL", "TokenDomains": [], "VisibilityConfig":
			{"CloudWatchMetricsEnabled": false, "MetricName": "m", "SampledRequestsEnabled": true}}`},

		"props changed later": {func(s *cdk.Stack) {
			cfns3.NewBucket(s, "R", cfns3.BucketProps{}).Props.BucketName = "uploads"
		}, `{"BucketName": "uploads"}`},

		"attributes": {func(s *cdk.Stack) {
			db := cfnrds.NewDBInstance(s, "Db", cfnrds.DBInstanceProps{})
			snapshot := cfnrds.NewDBSnapshot(s, "Snapshot", cfnrds.DBSnapshotProps{DBInstanceIdentifier: db.Ref(), DBSnapshotIdentifier: "s"})
			cfnsqs.NewQueue(s, "R", cfnsqs.QueueProps{QueueName: db.AttrEndpointAddress(), DelaySeconds: new(snapshot.AttrPort())})
		}, `{"DelaySeconds": {"Fn::GetAtt": ["Snapshot", "Port"]}, "QueueName": {"Fn::GetAtt": ["Db", "Endpoint.Address"]}}`},

		"tags in the type's format": {func(s *cdk.Stack) {
			cfnssm.NewParameter(s, "R", cfnssm.ParameterProps{Type: "String", Value: "v"})
			cdk.TagsOf(s).Add("team", "shop")
		}, `{"Tags": {"team": "shop"}, "Type": "String", "Value": "v"}`},
	} {
		t.Run(name, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			stack := cdk.NewStack(app, "Stack", cdk.StackProps{})
			c.build(stack)
			assembly, err := app.Synth(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			var got struct {
				Resources struct{ R struct{ Properties any } }
			}
			var want any
			if err := errors.Join(json.Unmarshal(assembly.Template(stack).JSON, &got), json.Unmarshal([]byte(c.want), &want)); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(got.Resources.R.Properties, want); diff != "" {
				t.Errorf("properties (-got +want):\n%s", diff)
			}
		})
	}
}

func TestMissingRequiredFieldIsReported(t *testing.T) {
	app := cdk.NewApp(cdk.AppProps{})
	cfns3.NewBucket(cdk.NewStack(app, "Stack", cdk.StackProps{}), "R", cfns3.BucketProps{
		VersioningConfiguration: &cfns3.Bucket_VersioningConfiguration{},
	})
	if _, err := app.Synth(t.Context()); err == nil || !strings.Contains(err.Error(), "VersioningConfiguration.Status") {
		t.Errorf("error = %v, want one that names VersioningConfiguration.Status", err)
	}
}
