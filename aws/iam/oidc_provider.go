package iam

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

//go:embed handlers
var handlers embed.FS

// OpenIDConnectProviderProps configures an [OpenIDConnectProvider].
type OpenIDConnectProviderProps struct {
	// URL is the issuer of the provider's tokens, and begins with https://. It is required.
	URL string
	// ClientIDs are the audiences that may use the provider: at most 100.
	ClientIDs []string
	// Thumbprints are the SHA-1 digests, in hex, of the provider's certificates: at most 5.
	// With none, IAM fetches one.
	Thumbprints []string
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// OIDCProviderNativeProps configures a provider made by [NewOIDCProviderNative].
type OIDCProviderNativeProps = OpenIDConnectProviderProps

// OpenIDConnectProvider is an OpenID Connect identity provider, of this app or imported.
type OpenIDConnectProvider struct {
	cdk.Construct
	l1     *cfniam.OIDCProvider
	custom *cdk.CustomResource
	arn    string
}

// NewOIDCProviderNative adds a provider as an AWS::IAM::OIDCProvider.
func NewOIDCProviderNative(scope cdk.Scope, id string, props OIDCProviderNativeProps) *OpenIDConnectProvider {
	p := &OpenIDConnectProvider{}
	cdk.Register(p, scope, id)
	l2.Required(p, "URL", props.URL)
	l2.Matches(p, "URL", props.URL, `^https://.{1,247}$`, "at most 255 characters that begin with https://")
	checkList := func(prop string, values []string, most int, pattern, rule string) {
		if len(values) > most {
			l2.Fail(p, fmt.Sprintf("there are %d %s", len(values), prop), fmt.Sprintf("Give at most %d.", most))
		}
		for _, value := range values {
			l2.Matches(p, "one of "+prop, value, pattern, rule)
		}
	}
	checkList("ClientIDs", props.ClientIDs, 100, `^.{1,255}$`, "at most 255 characters")
	checkList("Thumbprints", props.Thumbprints, 5, `^[0-9A-Fa-f]{40}$`, "40 hexadecimal digits")
	p.l1 = cfniam.NewOIDCProvider(p, "Resource", cfniam.OIDCProviderProps{Url: props.URL, ClientIdList: slices.Clone(props.ClientIDs), ThumbprintList: slices.Clone(props.Thumbprints)})
	if p.arn = p.l1.Ref(); props.RemovalPolicy != "" {
		p.l1.ApplyRemovalPolicy(props.RemovalPolicy)
	}
	return p
}

// NewOpenIDConnectProvider adds a provider as a custom resource. It serves stacks that
// were deployed with one; for new stacks, use [NewOIDCProviderNative].
func NewOpenIDConnectProvider(scope cdk.Scope, id string, props OpenIDConnectProviderProps) *OpenIDConnectProvider {
	const resourceType = "Custom::AWSCDKOpenIdConnectProvider"
	p := &OpenIDConnectProvider{}
	cdk.Register(p, scope, id)
	l2.Required(p, "URL", props.URL)
	code, _ := fs.Sub(handlers, "handlers/oidc-provider") // fails only for a malformed path
	provider := cdk.CustomResourceProviderOf(p, resourceType, cdk.CustomResourceProviderProps{Code: code, PolicyStatements: []any{map[string]any{
		"Effect": "Allow", "Resource": "*",
		"Action": []string{
			"iam:CreateOpenIDConnectProvider", "iam:DeleteOpenIDConnectProvider", "iam:UpdateOpenIDConnectProviderThumbprint",
			"iam:AddClientIDToOpenIDConnectProvider", "iam:RemoveClientIDFromOpenIDConnectProvider",
		},
	}}})
	// The handler connects to no issuer, but the property keeps the template as it was.
	properties := map[string]any{"Url": props.URL, "RejectUnauthorized": cdk.FeatureEnabled(p, "@aws-cdk/aws-iam:oidcRejectUnauthorizedConnections")}
	for key, list := range map[string][]string{"ClientIDList": props.ClientIDs, "ThumbprintList": props.Thumbprints} {
		if list != nil {
			properties[key] = slices.Clone(list)
		}
	}
	p.custom = cdk.NewCustomResource(p, "Resource", cdk.CustomResourceProps{
		ResourceType: resourceType, ServiceToken: provider.ServiceToken(), Properties: properties, RemovalPolicy: props.RemovalPolicy,
	})
	p.arn = p.custom.Ref()
	return p
}

// OpenIDConnectProviderFromARN imports a provider, however it was made.
func OpenIDConnectProviderFromARN(scope cdk.Scope, id, arn string) *OpenIDConnectProvider {
	p := &OpenIDConnectProvider{arn: arn}
	cdk.Register(p, scope, id)
	l2.Required(p, "the ARN", arn)
	return p
}

// L1 returns the CloudFormation resource of a provider made by [NewOIDCProviderNative], and else nil.
func (p *OpenIDConnectProvider) L1() *cfniam.OIDCProvider { return p.l1 }

// ARN returns the provider's ARN.
func (p *OpenIDConnectProvider) ARN() string { return p.arn }

// Issuer returns the provider's URL without https://.
func (p *OpenIDConnectProvider) Issuer() string {
	return cdk.StackOf(p).ExtractResourceName(p.arn, "oidc-provider")
}

// ApplyRemovalPolicy says what becomes of the provider when it leaves its stack.
func (p *OpenIDConnectProvider) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	if p.custom != nil {
		p.custom.L1().ApplyRemovalPolicy(policy)
		return
	}
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}
