package iam_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestResourcesRefuseIncompleteStatements(t *testing.T) {
	type resource interface {
		AddToResourcePolicy(iam.PolicyStatement) iam.AddResult
	}
	all, anyone := []string{"*"}, []iam.Principal{iam.AnyPrincipal{}}
	for name, build := range map[string]func(cdk.Scope) resource{
		"bucket": func(s cdk.Scope) resource { return s3.NewBucket(s, "R", s3.BucketProps{}) },
		"queue":  func(s cdk.Scope) resource { return sqs.NewQueue(s, "R", sqs.QueueProps{}) },
		"topic":  func(s cdk.Scope) resource { return sns.NewTopic(s, "R", sns.TopicProps{}) },
		"stream": func(s cdk.Scope) resource { return kinesis.NewStream(s, "R", kinesis.StreamProps{}) },
		"key":    func(s cdk.Scope) resource { return kms.NewKey(s, "R", kms.KeyProps{}) },
		"key with a given policy": func(s cdk.Scope) resource {
			return kms.NewKey(s, "R", kms.KeyProps{Policy: &iam.PolicyDocument{}})
		},
	} {
		for words, statement := range map[string]iam.PolicyStatement{
			"no action":    {Resources: all, Principals: anyone},
			"no principal": {Actions: all, Resources: all},
			"no resource":  {Actions: all, Principals: anyone},
		} {
			t.Run(name+"/"+words, func(t *testing.T) {
				app := cdk.NewApp(cdk.AppProps{})
				build(cdk.NewStack(app, "S", cdk.StackProps{})).AddToResourcePolicy(statement)
				cdktest.ExpectError(t, app, words)
			})
		}
	}
}
