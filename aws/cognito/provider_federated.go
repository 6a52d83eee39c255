package cognito

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const longestProviderName = 32

// UserPoolIdentityProviderOIDCProps configures a provider that speaks OpenID Connect.
type UserPoolIdentityProviderOIDCProps struct {
	// UserPool, ClientID, ClientSecret and IssuerURL are required. Give the secret as a
	// dynamic reference, to keep it out of the template.
	UserPool                          *UserPool
	ClientID, ClientSecret, IssuerURL string
	// Name has 3 to 32 characters. If empty, it is made from the construct's path.
	Name string
	// Identifiers, such as domains of email addresses, select the provider as its name does.
	Identifiers []string
	// Scopes is "openid" if nil.
	Scopes []string
	// AttributeRequestMethod is GET if empty.
	AttributeRequestMethod OIDCAttributeRequestMethod
	// Endpoints are discovered from the issuer if zero.
	Endpoints        OIDCEndpoints
	AttributeMapping AttributeMapping
}

// OIDCEndpoints are the URLs of a provider.
type OIDCEndpoints struct {
	Authorization, Token, UserInfo, JWKSURI string
}

// OIDCAttributeRequestMethod is how Cognito asks for a user's attributes.
type OIDCAttributeRequestMethod string

// The methods.
const (
	OIDCAttributeRequestMethodGet  OIDCAttributeRequestMethod = "GET"
	OIDCAttributeRequestMethodPost OIDCAttributeRequestMethod = "POST"
)

// NewUserPoolIdentityProviderOIDC lets users sign in through OpenID Connect.
func NewUserPoolIdentityProviderOIDC(scope cdk.Scope, id string, props UserPoolIdentityProviderOIDCProps) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	checkLength(p, "Name", props.Name, 3, longestProviderName)
	l2.Matches(p, "Name", props.Name, `^[^_](.*[^_])?$`, "a name that neither begins nor ends with an underscore")
	name := props.Name
	if name == "" {
		if name = cdk.UniqueID(p); len(name) > longestProviderName {
			name = name[:longestProviderName/2] + name[len(name)-longestProviderName/2:]
		}
	}
	method := cmp.Or(props.AttributeRequestMethod, OIDCAttributeRequestMethodGet)
	p.define(props.UserPool, name, "OIDC", props.AttributeMapping, map[string]string{
		"client_id":                 p.required("ClientID", props.ClientID),
		"client_secret":             p.required("ClientSecret", props.ClientSecret),
		"oidc_issuer":               p.required("IssuerURL", props.IssuerURL),
		"authorize_scopes":          joinScopes(props.Scopes, " ", "openid"),
		"attributes_request_method": l2.OneOf(p, "AttributeRequestMethod", method, OIDCAttributeRequestMethodGet, OIDCAttributeRequestMethodPost),
		"authorize_url":             props.Endpoints.Authorization,
		"token_url":                 props.Endpoints.Token,
		"attributes_url":            props.Endpoints.UserInfo,
		"jwks_uri":                  props.Endpoints.JWKSURI,
	})
	p.l1.Props.IdpIdentifiers = slices.Clone(props.Identifiers)
	return p
}

// UserPoolIdentityProviderSAMLProps configures a provider that speaks SAML 2.0.
type UserPoolIdentityProviderSAMLProps struct {
	// UserPool and Metadata are required.
	UserPool *UserPool
	Metadata UserPoolIdentityProviderSAMLMetadata
	// Name has 3 to 32 characters. If empty, it is made from the construct's path.
	Name string
	// Identifiers, such as domains of email addresses, select the provider as its name does.
	Identifiers []string
	// IDPSignout signs users out of the provider too.
	IDPSignout bool
	// IDPInitiated accepts sign-ins that begin at the provider. If nil, it does not.
	IDPInitiated *bool
	// EncryptedResponses demands encrypted assertions. If nil, it does not.
	EncryptedResponses *bool
	// RequestSigningAlgorithm signs requests. If empty, they are not signed.
	RequestSigningAlgorithm SigningAlgorithm
	AttributeMapping        AttributeMapping
}

// SigningAlgorithm is how SAML requests are signed.
type SigningAlgorithm string

// SigningAlgorithmRSASHA256 is the one that Cognito offers.
const SigningAlgorithmRSASHA256 SigningAlgorithm = "rsa-sha256"

// UserPoolIdentityProviderSAMLMetadata is the document in which a provider describes itself.
type UserPoolIdentityProviderSAMLMetadata struct {
	url, content string
}

// UserPoolIdentityProviderSAMLMetadataURL has Cognito fetch the document, and keep it fresh.
func UserPoolIdentityProviderSAMLMetadataURL(url string) UserPoolIdentityProviderSAMLMetadata {
	return UserPoolIdentityProviderSAMLMetadata{url: url}
}

// UserPoolIdentityProviderSAMLMetadataFile gives the document's text.
func UserPoolIdentityProviderSAMLMetadataFile(content string) UserPoolIdentityProviderSAMLMetadata {
	return UserPoolIdentityProviderSAMLMetadata{content: content}
}

// NewUserPoolIdentityProviderSAML lets users sign in through SAML.
func NewUserPoolIdentityProviderSAML(scope cdk.Scope, id string, props UserPoolIdentityProviderSAMLProps) *UserPoolIdentityProvider {
	p := newProvider(scope, id)
	checkLength(p, "Name", props.Name, 3, longestProviderName)
	p.required("Metadata", props.Metadata.url+props.Metadata.content)
	name := cmp.Or(props.Name, cdk.UniqueResourceName(p, cdk.UniqueNameOptions{MaxLength: longestProviderName}))
	p.define(props.UserPool, name, "SAML", props.AttributeMapping, map[string]string{
		"MetadataURL":             props.Metadata.url,
		"MetadataFile":            props.Metadata.content,
		"RequestSigningAlgorithm": l2.OneOf(p, "RequestSigningAlgorithm", props.RequestSigningAlgorithm, SigningAlgorithmRSASHA256),
	})
	p.l1.Props.IdpIdentifiers = slices.Clone(props.Identifiers)

	// The L1's details are text, and aws-cdk-lib writes these as booleans.
	setSwitch := func(key string, value *bool) {
		if value != nil {
			p.l1.AddPropertyOverride("ProviderDetails."+key, *value)
		}
	}
	setSwitch("IDPSignout", &props.IDPSignout)
	setSwitch("EncryptedResponses", props.EncryptedResponses)
	setSwitch("IDPInit", props.IDPInitiated)
	return p
}
