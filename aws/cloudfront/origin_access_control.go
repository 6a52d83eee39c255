package cloudfront

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// OriginAccessControl has CloudFront sign its requests, so that an origin can refuse all others.
type OriginAccessControl struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.OriginAccessControl
	id string
}

// OriginAccessControlProps configures an OriginAccessControl.
type OriginAccessControlProps struct {
	// OriginAccessControlName is unique in the account. If empty, it is generated.
	OriginAccessControlName string
	// Description says what the control is for.
	Description string
	// Signing is [SigningSigV4Always] if empty.
	Signing Signing
}

// S3OriginAccessControlProps configures an access control for buckets.
type S3OriginAccessControlProps = OriginAccessControlProps

// FunctionURLOriginAccessControlProps configures an access control for function URLs.
type FunctionURLOriginAccessControlProps = OriginAccessControlProps

// MediaPackageV2OriginAccessControlProps configures an access control for MediaPackage.
type MediaPackageV2OriginAccessControlProps = OriginAccessControlProps

// Signing says how and when requests are signed, as "protocol/behaviour".
type Signing string

// NoOverride signs only requests that have no Authorization header. AmzAuth is the
// behaviour always-amz-auth.
const (
	SigningSigV4Always         Signing = "sigv4/always"
	SigningSigV4AlwaysAmzAuth  Signing = "sigv4/always-amz-auth"
	SigningSigV4NoOverride     Signing = "sigv4/no-override"
	SigningSigV4AAlways        Signing = "sigv4a/always"
	SigningSigV4AAlwaysAmzAuth Signing = "sigv4a/always-amz-auth"
	SigningNever               Signing = "sigv4/never"
)

// NewS3OriginAccessControl adds an access control for buckets.
func NewS3OriginAccessControl(scope cdk.Scope, id string, props S3OriginAccessControlProps) *OriginAccessControl {
	return newOriginAccessControl(scope, id, "s3", props)
}

// NewFunctionURLOriginAccessControl adds an access control for Lambda function URLs.
func NewFunctionURLOriginAccessControl(scope cdk.Scope, id string, props FunctionURLOriginAccessControlProps) *OriginAccessControl {
	return newOriginAccessControl(scope, id, "lambda", props)
}

// NewMediaPackageV2OriginAccessControl adds an access control for MediaPackage v2 endpoints.
func NewMediaPackageV2OriginAccessControl(scope cdk.Scope, id string, props MediaPackageV2OriginAccessControlProps) *OriginAccessControl {
	return newOriginAccessControl(scope, id, "mediapackagev2", props)
}

func newOriginAccessControl(scope cdk.Scope, id, originType string, props OriginAccessControlProps) *OriginAccessControl {
	c := &OriginAccessControl{}
	cdk.Register(c, scope, id)
	signing := string(cmp.Or(props.Signing, SigningSigV4Always))
	l2.Matches(c, "Signing", signing, `^sigv4a?/(always|always-amz-auth|never|no-override)$`, `a protocol and a behaviour, such as "sigv4/always"`)
	protocol, behavior, _ := strings.Cut(signing, "/")
	c.l1 = cfncloudfront.NewOriginAccessControl(c, "Resource", cfncloudfront.OriginAccessControlProps{
		OriginAccessControlConfig: &cfncloudfront.OriginAccessControl_OriginAccessControlConfig{
			Name: cmp.Or(props.OriginAccessControlName, generatedName(c, 64)), Description: props.Description,
			OriginAccessControlOriginType: originType, SigningProtocol: protocol, SigningBehavior: behavior,
		},
	})
	c.id = c.l1.AttrId()
	return c
}

// OriginAccessControlFromID refers to an access control that is defined elsewhere.
func OriginAccessControlFromID(scope cdk.Scope, id, controlID string) *OriginAccessControl {
	c := &OriginAccessControl{id: controlID}
	cdk.Register(c, scope, id)
	l2.Required(c, "controlID", controlID)
	return c
}

// ID returns the access control's ID.
func (c *OriginAccessControl) ID() string { return c.id }

// L1 returns the CloudFormation resource, or nil if the access control is imported.
func (c *OriginAccessControl) L1() *cfncloudfront.OriginAccessControl { return c.l1 }

// ApplyRemovalPolicy says what becomes of the access control when it leaves its stack.
func (c *OriginAccessControl) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}
