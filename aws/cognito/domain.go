package cognito

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// Certificate is a certificate of AWS Certificate Manager.
type Certificate interface {
	CertificateARN() string
}

// UserPoolDomainProps configures a [UserPoolDomain]. Exactly one of CognitoDomain and CustomDomain is required.
type UserPoolDomainProps struct {
	// UserPool is required, except in [UserPool.AddDomain].
	UserPool      *UserPool
	CognitoDomain *CognitoDomainOptions
	CustomDomain  *CustomDomainOptions
	// ManagedLoginVersion is the classic pages if 0.
	ManagedLoginVersion ManagedLoginVersion
}

// UserPoolDomainOptions configures [UserPool.AddDomain], which sets UserPool itself.
type UserPoolDomainOptions = UserPoolDomainProps

// CognitoDomainOptions is a name under amazoncognito.com.
type CognitoDomainOptions struct { //nolint:revive // the CDK's name, beside CustomDomainOptions
	// DomainPrefix has lower-case letters, digits and hyphens, and is unique in the region.
	DomainPrefix string
}

// CustomDomainOptions is a domain of your own. Both fields are required.
type CustomDomainOptions struct {
	DomainName string
	// Certificate must be in us-east-1.
	Certificate Certificate
}

// ManagedLoginVersion is the generation of Cognito's sign-in pages.
type ManagedLoginVersion int

// The generations.
const (
	ManagedLoginVersionClassicHostedUI   ManagedLoginVersion = 1
	ManagedLoginVersionNewerManagedLogin ManagedLoginVersion = 2
)

// UserPoolDomain is where a pool serves its sign-in pages and OAuth endpoints. It is of this app or imported.
type UserPoolDomain struct {
	cdk.Construct
	l1     *cfncognito.UserPoolDomain
	name   string
	custom bool
}

// AddDomain gives the pool a domain.
func (p *UserPool) AddDomain(id string, options UserPoolDomainOptions) *UserPoolDomain {
	options.UserPool = p.owning(options.UserPool)
	return NewUserPoolDomain(p, id, options)
}

// NewUserPoolDomain adds a domain.
func NewUserPoolDomain(scope cdk.Scope, id string, props UserPoolDomainProps) *UserPoolDomain {
	d := &UserPoolDomain{custom: props.CustomDomain != nil}
	cdk.Register(d, scope, id)
	l1 := cfncognito.UserPoolDomainProps{UserPoolId: idOf(d, props.UserPool), ManagedLoginVersion: l2.Optional(int(props.ManagedLoginVersion))}
	l2.Between(d, "ManagedLoginVersion", l2.Or(l1.ManagedLoginVersion, 1), 1, 2)
	l2.NotBoth(d, "CognitoDomain", props.CognitoDomain != nil, "CustomDomain", d.custom)
	if custom := props.CustomDomain; d.custom {
		l1.Domain = custom.DomainName
		if l2.Required(d, "CustomDomain.Certificate", custom.Certificate) {
			l1.CustomDomainConfig = &cfncognito.UserPoolDomain_CustomDomainConfigType{CertificateArn: custom.Certificate.CertificateARN()}
		}
	} else if props.CognitoDomain != nil {
		l1.Domain = props.CognitoDomain.DomainPrefix
		l2.Matches(d, "DomainPrefix", l1.Domain, `^[a-z0-9-]+$`, "lower-case letters, digits and hyphens")
	}
	l2.Required(d, "CognitoDomain.DomainPrefix or CustomDomain.DomainName", l1.Domain)
	d.l1 = cfncognito.NewUserPoolDomain(d, "Resource", l1)
	d.name = d.l1.Ref()
	return d
}

// UserPoolDomainFromName imports a domain. A name that has a dot is a custom domain,
// and any other a prefix in the stack's region.
func UserPoolDomainFromName(scope cdk.Scope, id, name string) *UserPoolDomain {
	d := &UserPoolDomain{name: name, custom: strings.Contains(name, ".")}
	cdk.Register(d, scope, id)
	l2.Required(d, "the domain's name", name)
	return d
}

// L1 returns the CloudFormation resource, or nil if the domain is imported.
func (d *UserPoolDomain) L1() *cfncognito.UserPoolDomain { return d.l1 }

// Name returns the custom domain, or the prefix.
func (d *UserPoolDomain) Name() string { return d.name }

// ApplyRemovalPolicy says what becomes of the domain when it leaves its stack.
func (d *UserPoolDomain) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(d, d.l1, policy)
}

// CloudFrontEndpoint returns the host that a custom domain's DNS record must point to.
func (d *UserPoolDomain) CloudFrontEndpoint() string {
	if d.l1 == nil {
		l2.Fail(d, "the endpoint of an imported domain is not known", "Export it from the stack that defines the domain.")
		return ""
	}
	return d.l1.AttrCloudFrontDistribution()
}

// BaseURLOptions configures [UserPoolDomain.BaseURLWith].
type BaseURLOptions struct {
	// FIPS selects the FIPS endpoint of a prefix.
	FIPS bool
}

// BaseURL returns the domain's URL, with no slash at the end.
func (d *UserPoolDomain) BaseURL() string { return d.BaseURLWith(BaseURLOptions{}) }

// BaseURLWith is [UserPoolDomain.BaseURL] with options.
func (d *UserPoolDomain) BaseURLWith(options BaseURLOptions) string {
	if d.l1 == nil && cdk.IsUnresolved(d.name) {
		l2.Fail(d, "the imported domain's name is a token, which may be a prefix or a custom domain", "Build the URL from Name.")
	}
	if d.custom {
		return "https://" + d.name
	}
	return "https://" + d.name + either(&options.FIPS, ".auth-fips.", ".auth.") + cdk.StackOf(d).Region() + ".amazoncognito.com"
}

// SignInURLOptions configures [UserPoolDomain.SignInURL].
type SignInURLOptions struct {
	// RedirectURI is one of the client's callback URLs, and is required. It goes into
	// the query as it is, so escape any & or # in it.
	RedirectURI string
	// SignInPath is "/login" if empty.
	SignInPath string
	// FIPS selects the FIPS endpoint of a prefix.
	FIPS bool
}

// SignInURL returns the page on which users sign in to a client that has a code grant.
func (d *UserPoolDomain) SignInURL(client *UserPoolClient, options SignInURLOptions) string {
	if !l2.Required(d, "the client", client) || !l2.Required(d, "RedirectURI", options.RedirectURI) {
		return d.BaseURL()
	}
	if !client.flows.AuthorizationCodeGrant && !client.flows.ImplicitCodeGrant {
		l2.Fail(d, client.Node().Path()+" has no known flow that uses a sign-in page", "Use a client of this app that has AuthorizationCodeGrant or ImplicitCodeGrant.")
	}
	return d.BaseURLWith(BaseURLOptions{FIPS: options.FIPS}) + cmp.Or(options.SignInPath, "/login") + "?client_id=" + client.id +
		"&response_type=" + either(&client.flows.AuthorizationCodeGrant, "code", "token") + "&redirect_uri=" + options.RedirectURI
}
