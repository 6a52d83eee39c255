package lambda

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// LayerVersionProps configures a [LayerVersion].
type LayerVersionProps struct {
	// Code is an asset or an object in a bucket. It is required.
	Code Code
	// LayerVersionName is the layer's name. If empty, CloudFormation chooses one.
	LayerVersionName string
	// Description says what the layer holds.
	Description string
	// License is an SPDX identifier, a URL or the licence's text.
	License string
	// CompatibleRuntimes are the only ones whose functions may use the layer. If nil, all may.
	CompatibleRuntimes []Runtime
	// CompatibleArchitectures are those that the content works on.
	CompatibleArchitectures []Architecture
	// RemovalPolicy says what becomes of a version that is replaced. If empty, it is deleted.
	RemovalPolicy cdk.RemovalPolicy
}

// LayerVersion is an archive of files that functions share, of this app or imported.
type LayerVersion struct {
	cdk.Construct
	l1       *cfnlambda.LayerVersion
	arn      string
	runtimes []Runtime
	// anyRuntime marks an import by ARN alone, which is hashed as listing every runtime.
	anyRuntime bool
}

// NewLayerVersion adds a layer.
func NewLayerVersion(scope cdk.Scope, id string, props LayerVersionProps) *LayerVersion {
	l := &LayerVersion{}
	cdk.Register(l, scope, id)
	l.setRuntimes(props.CompatibleRuntimes)
	l.l1 = cfnlambda.NewLayerVersion(l, "Resource", cfnlambda.LayerVersionProps{
		LayerName:          props.LayerVersionName,
		Description:        props.Description,
		LicenseInfo:        props.License,
		CompatibleRuntimes: l2.Strings(props.CompatibleRuntimes),
		CompatibleArchitectures: l2.Map(props.CompatibleArchitectures, func(a Architecture) string {
			return l2.OneOf(l, "CompatibleArchitectures", a, ArchitectureX8664, ArchitectureARM64)
		}),
	})
	l.arn = l.l1.Ref()
	if code, ok := props.Code.(zipCode); l2.Required(l, "Code", props.Code) && ok {
		at := code.locate(l, codeUse{&l.l1.Resource, "Content", "layer"})
		l.l1.Props.Content = &cfnlambda.LayerVersion_Content{S3Bucket: at.S3Bucket, S3Key: at.S3Key, S3ObjectVersion: at.S3ObjectVersion, S3ObjectStorageMode: at.S3ObjectStorageMode}
	} else if !l2.IsNil(props.Code) {
		l2.Fail(l, "a layer cannot hold inline code, Go code or an image", "Use CodeFromAsset or CodeFromBucket.")
	}
	if props.RemovalPolicy != "" {
		l.ApplyRemovalPolicy(props.RemovalPolicy)
	}
	return l
}

func (l *LayerVersion) setRuntimes(runtimes []Runtime) {
	if l.runtimes = slices.Clone(runtimes); runtimes != nil && len(runtimes) == 0 {
		l2.Fail(l, "CompatibleRuntimes is empty", "Name a runtime, or leave it nil for all.")
	}
}

// LayerVersionAttributes describes a layer that exists.
type LayerVersionAttributes struct {
	// LayerVersionARN ends in the version's number. It is required.
	LayerVersionARN string
	// CompatibleRuntimes are the only ones whose functions may use the layer. If nil, all may.
	CompatibleRuntimes []Runtime
}

// LayerVersionFromARN imports a layer, which any runtime may use.
func LayerVersionFromARN(scope cdk.Scope, id, arn string) *LayerVersion {
	l := LayerVersionFromAttributes(scope, id, LayerVersionAttributes{LayerVersionARN: arn})
	l.anyRuntime = true
	return l
}

// LayerVersionFromAttributes imports a layer.
func LayerVersionFromAttributes(scope cdk.Scope, id string, attrs LayerVersionAttributes) *LayerVersion {
	l := &LayerVersion{arn: attrs.LayerVersionARN}
	cdk.Register(l, scope, id)
	l2.Required(l, "LayerVersionARN", l.arn)
	l.setRuntimes(attrs.CompatibleRuntimes)
	return l
}

// L1 returns the CloudFormation resource, or nil if the layer is imported.
func (l *LayerVersion) L1() *cfnlambda.LayerVersion { return l.l1 }

// ARN returns the ARN of this version of the layer.
func (l *LayerVersion) ARN() string { return l.arn }

// CompatibleRuntimes returns the runtimes that may use the layer, or nil if all may.
func (l *LayerVersion) CompatibleRuntimes() []Runtime { return slices.Clone(l.runtimes) }

// ApplyRemovalPolicy says what becomes of the version when it is replaced or leaves its stack.
func (l *LayerVersion) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(l, l.l1, policy)
}

// LayerVersionPermission says who else may use a layer.
type LayerVersionPermission struct {
	// AccountID is an account, or "*" for all. It is required.
	AccountID string
	// OrganizationID narrows "*" to the accounts of an organization.
	OrganizationID string
}

// AddPermission lets other accounts use the layer.
func (l *LayerVersion) AddPermission(id string, permission LayerVersionPermission) {
	if permission.OrganizationID != "" && permission.AccountID != "*" {
		l2.Fail(l, "OrganizationID is set beside one account", `Set AccountID to "*", or unset OrganizationID.`)
	}
	if l2.Required(l, "AccountID", permission.AccountID) {
		cfnlambda.NewLayerVersionPermission(l, id, cfnlambda.LayerVersionPermissionProps{
			Action: "lambda:GetLayerVersion", LayerVersionArn: l.arn, Principal: permission.AccountID, OrganizationId: permission.OrganizationID})
	}
}
