package cognito

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// UserPoolIdentityProvider is an outside service through which a pool's users sign in,
// of this app or imported. Each kind has its constructor, such as
// [NewUserPoolIdentityProviderGoogle].
type UserPoolIdentityProvider struct {
	cdk.Construct
	l1   *cfncognito.UserPoolIdentityProvider
	name string
}

// UserPoolIdentityProviderFromName imports a provider. See [UserPool.RegisterIdentityProvider].
func UserPoolIdentityProviderFromName(scope cdk.Scope, id, name string) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	l2.Required(p, "the provider's name", name)
	p.name = name
	return p
}

func newProvider(scope cdk.Scope, id string) *UserPoolIdentityProvider {
	p := &UserPoolIdentityProvider{}
	cdk.Register(p, scope, id)
	return p
}

// define adds the L1, without the details that are empty, and tells the pool.
func (p *UserPoolIdentityProvider) define(pool *UserPool, name, kind string, mapping AttributeMapping, details map[string]string) {
	maps.DeleteFunc(details, func(_, value string) bool { return value == "" })
	p.l1 = cfncognito.NewUserPoolIdentityProvider(p, "Resource", cfncognito.UserPoolIdentityProviderProps{
		UserPoolId: idOf(p, pool), ProviderName: name, ProviderType: kind, ProviderDetails: details, AttributeMapping: mapping.render(),
	})
	if p.name = p.l1.Ref(); pool != nil {
		pool.RegisterIdentityProvider(p)
	}
}

func (p *UserPoolIdentityProvider) required(prop, value string) string {
	l2.Required(p, prop, value)
	return value
}

func (p *UserPoolIdentityProvider) secret(prop string, value cdk.SecretValue) string {
	if !l2.Required(p, prop, !value.IsZero()) {
		return ""
	}
	return value.UnsafeUnwrap()
}

func joinScopes(scopes []string, separator, fallback string) string {
	return cmp.Or(strings.Join(scopes, separator), fallback)
}

// L1 returns the CloudFormation resource, or nil if the provider is imported.
func (p *UserPoolIdentityProvider) L1() *cfncognito.UserPoolIdentityProvider { return p.l1 }

// Name returns the provider's name. A client that names the provider by it is deployed after it.
func (p *UserPoolIdentityProvider) Name() string { return p.name }

// ApplyRemovalPolicy says what becomes of the provider when it leaves its stack.
func (p *UserPoolIdentityProvider) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// RegisterIdentityProvider has clients that are added from now on offer the provider by
// default. Only imported providers need it.
func (p *UserPool) RegisterIdentityProvider(provider *UserPoolIdentityProvider) {
	if l2.Required(p, "the provider", provider) && !slices.Contains(p.providers, provider) {
		p.providers = append(p.providers, provider)
	}
}

// IdentityProviders returns the providers registered so far.
func (p *UserPool) IdentityProviders() []*UserPoolIdentityProvider { return slices.Clone(p.providers) }
