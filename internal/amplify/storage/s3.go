package storage

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const (
	bucketID  = "S3Bucket"
	arnPrefix = "arn:aws:s3:::"
	allow     = "ALLOW"
	disallow  = "DISALLOW"
)

// S3 is the category of storage resources whose service is S3.
type S3 struct{}

// bucketStack is a bucket's stack while it is being generated.
type bucketStack struct {
	stack  *cdk.Stack
	in     bucketInputs
	bucket *cfns3.Bucket
	// refs are the parameters declared so far, and values what parameters.json gives them.
	refs    map[string]string
	values  cdk.Object
	members []category.Member
}

// Build generates the stack of a bucket, with its policies and triggers.
func (S3) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	var in bucketInputs
	if err := request.Resource.DecodeInputs(&in); err != nil {
		return nil, err
	}
	if err := in.check(request); err != nil {
		return nil, err
	}
	b := &bucketStack{in: in, refs: map[string]string{}}
	props := cdk.StackProps{Description: "S3 Resource for AWS Amplify CLI", TemplateFormatVersion: formatVersion}
	template, err := category.SynthWith(props, func(stack *cdk.Stack) {
		b.stack = stack
		b.addBucket(request.Project)
		b.addRolePolicies()
		b.addGroupPolicies(userPoolResource(request.Project))
		b.addTriggers()
	})
	if err != nil {
		return nil, err
	}
	parameters, err := json.Marshal(b.values)
	if err != nil {
		return nil, err
	}
	return &category.Stack{File: "cloudformation-template.json", Template: template, Parameters: parameters, Members: b.members}, nil
}

func (b *bucketStack) addBucket(project category.Project) {
	env, name := stringParameter(b.stack, "env"), b.parameter("bucketName", nil, b.in.BucketName)
	inEnvironment := name + "-" + env
	// Since root stacks are called amplify-PROJECT-ENV-NUMBER, the number keeps buckets apart.
	if strings.HasPrefix(project.StackName, "amplify-") {
		inEnvironment = name + cdk.FnSelect(3, cdk.FnSplit("-", cdk.AWSStackName)) + "-" + env
	}
	b.bucket = cfns3.NewBucket(b.stack, bucketID, cfns3.BucketProps{
		BucketName: cdk.FnIf(withoutEnvironment(b.stack, env), name, inEnvironment),
		CorsConfiguration: &cfns3.Bucket_CorsConfiguration{CorsRules: []cfns3.Bucket_CorsRule{{
			Id:             "S3CORSRuleId1",
			AllowedHeaders: []string{"*"},
			AllowedMethods: []string{"GET", "HEAD", "PUT", "POST", "DELETE"},
			AllowedOrigins: []string{"*"},
			ExposedHeaders: []string{"x-amz-server-side-encryption", "x-amz-request-id", "x-amz-id-2", "ETag"},
			MaxAge:         new(3000),
		}}},
	})
	b.bucket.ApplyRemovalPolicy(cdk.RemovalPolicyRetain)
	b.expose("s3Bucket", bucketID)
	cdk.NewOutput(b.stack, "BucketName", cdk.OutputProps{Value: b.bucket.Ref(), Description: "Bucket name for the S3 bucket"})
	cdk.NewOutput(b.stack, "Region", cdk.OutputProps{Value: cdk.AWSRegion})
}

// parameter declares a parameter once and returns a reference to it. If value is nil,
// parameters.json leaves it to the root stack.
func (b *bucketStack) parameter(name string, fallback, value any) string {
	if _, declared := b.refs[name]; !declared {
		b.refs[name] = cdk.NewParameter(b.stack, name, cdk.ParameterProps{Default: fallback}).ValueAsString()
		if value != nil {
			b.values = b.values.With(name, value)
		}
	}
	return b.refs[name]
}

// outputOf declares the parameter through which the root stack passes another resource's output.
func (b *bucketStack) outputOf(category, resource, attribute string) string {
	name := category + resource + attribute
	return b.parameter(name, name, nil)
}

// expose puts a resource within an override's reach.
func (b *bucketStack) expose(member, logicalID string) {
	b.members = append(b.members, category.Member{Path: []string{member}, LogicalID: logicalID})
}

func (b *bucketStack) arn(suffix string) string { return arnPrefix + b.bucket.Ref() + suffix }

// unique drops the repeats from a list.
func unique[T comparable](list []T) []T {
	kept := []T{}
	for _, item := range list {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
