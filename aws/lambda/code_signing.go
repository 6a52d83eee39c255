package lambda

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// UntrustedArtifactOnDeployment says what happens to code whose signature does not pass.
type UntrustedArtifactOnDeployment string

// The answers to such code.
const (
	UntrustedArtifactOnDeploymentEnforce UntrustedArtifactOnDeployment = "Enforce" // refuse it
	UntrustedArtifactOnDeploymentWarn    UntrustedArtifactOnDeployment = "Warn"    // deploy it, and log a warning
)

// CodeSigningConfigProps configures a [CodeSigningConfig].
type CodeSigningConfigProps struct {
	// SigningProfiles holds the version ARNs of the AWS Signer profiles that are trusted. It is required.
	SigningProfiles []string
	// UntrustedArtifactOnDeployment is [UntrustedArtifactOnDeploymentWarn] if empty.
	UntrustedArtifactOnDeployment UntrustedArtifactOnDeployment
	// Description says what the configuration is for.
	Description string
}

// CodeSigningConfig says who must have signed a function's code.
type CodeSigningConfig struct {
	cdk.Construct
	l1      *cfnlambda.CodeSigningConfig
	arn, id string
}

// NewCodeSigningConfig adds a code signing configuration.
func NewCodeSigningConfig(scope cdk.Scope, id string, props CodeSigningConfigProps) *CodeSigningConfig {
	c := &CodeSigningConfig{}
	cdk.Register(c, scope, id)
	l2.Required(c, "SigningProfiles", props.SigningProfiles)
	policy := l2.OneOf(c, "UntrustedArtifactOnDeployment", cmp.Or(props.UntrustedArtifactOnDeployment, UntrustedArtifactOnDeploymentWarn),
		UntrustedArtifactOnDeploymentEnforce, UntrustedArtifactOnDeploymentWarn)
	c.l1 = cfnlambda.NewCodeSigningConfig(c, "Resource", cfnlambda.CodeSigningConfigProps{
		AllowedPublishers:   &cfnlambda.CodeSigningConfig_AllowedPublishers{SigningProfileVersionArns: props.SigningProfiles},
		CodeSigningPolicies: &cfnlambda.CodeSigningConfig_CodeSigningPolicies{UntrustedArtifactOnDeployment: policy},
		Description:         props.Description,
	})
	c.arn, c.id = c.l1.AttrCodeSigningConfigArn(), c.l1.AttrCodeSigningConfigId()
	return c
}

// CodeSigningConfigFromARN imports a code signing configuration.
func CodeSigningConfigFromARN(scope cdk.Scope, id, arn string) *CodeSigningConfig {
	c := &CodeSigningConfig{}
	cdk.Register(c, scope, id)
	c.arn = checkedARN(c, arn, namePart, "code-signing-config:ID")
	c.id = arnPart(c.arn, namePart)
	return c
}

// L1 returns the CloudFormation resource, or nil if the configuration is imported.
func (c *CodeSigningConfig) L1() *cfnlambda.CodeSigningConfig { return c.l1 }

// ARN returns the configuration's ARN.
func (c *CodeSigningConfig) ARN() string { return c.arn }

// ID returns the configuration's ID.
func (c *CodeSigningConfig) ID() string { return c.id }
