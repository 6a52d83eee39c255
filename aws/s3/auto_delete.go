package s3

import (
	"embed"
	"io/fs"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

//go:embed handlers/auto-delete
var autoDeleteFiles embed.FS

func (b *Bucket) autoDeleteObjects(policy cdk.RemovalPolicy) {
	const resourceType = "Custom::S3AutoDeleteObjects"
	if policy != cdk.RemovalPolicyDestroy {
		l2.Fail(b, "AutoDeleteObjects is set on a bucket that is kept", "Set RemovalPolicy to cdk.RemovalPolicyDestroy too.")
		return
	}
	code, _ := fs.Sub(autoDeleteFiles, "handlers/auto-delete") // it fails only for a malformed path
	provider := cdk.CustomResourceProviderOf(b, resourceType, cdk.CustomResourceProviderProps{
		Code: code, BypassEntrypoint: true, Description: "Lambda function for auto-deleting objects in " + b.name + " S3 bucket.",
	})
	b.AddToResourcePolicy(iam.PolicyStatement{
		Actions:    []string{"s3:PutBucketPolicy", "s3:GetBucket*", "s3:List*", "s3:DeleteObject*"},
		Resources:  b.bucketAndObjects(nil),
		Principals: []iam.Principal{iam.ARNPrincipal(provider.RoleARN())},
	})
	resource := cdk.NewCustomResource(b, "AutoDeleteObjectsCustomResource", cdk.CustomResourceProps{
		ResourceType: resourceType, ServiceToken: provider.ServiceToken(), Properties: map[string]any{"BucketName": b.name},
	})
	resource.Node().AddDependency(b.policy)

	// The handler empties only a bucket with this tag. When the prop is turned off, the
	// tag goes before the custom resource does, so the objects stay.
	cdk.TagsOf(b.l1).Add("aws-cdk:auto-delete-objects", "true")
}
