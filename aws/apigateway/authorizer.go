package apigateway

import (
	"cmp"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

const flagHashAuthorizers = "@aws-cdk/aws-apigateway:authorizerChangeDeploymentLogicalId"

// AuthorizationType says how a method's callers are checked.
type AuthorizationType string

// The types of authorization.
const (
	AuthorizationTypeNone    AuthorizationType = "NONE"
	AuthorizationTypeIAM     AuthorizationType = "AWS_IAM"
	AuthorizationTypeCustom  AuthorizationType = "CUSTOM"
	AuthorizationTypeCognito AuthorizationType = "COGNITO_USER_POOLS"
)

// IdentitySourceHeader names a header as the place of a caller's identity.
func IdentitySourceHeader(name string) string { return "method.request.header." + name }

// IdentitySourceQueryString names a query string parameter as the place of a caller's identity.
func IdentitySourceQueryString(name string) string { return "method.request.querystring." + name }

// IdentitySourceStageVariable names a stage variable as the place of a caller's identity.
func IdentitySourceStageVariable(name string) string { return "stageVariables." + name }

// IdentitySourceContext names a context variable as the place of a caller's identity.
func IdentitySourceContext(name string) string { return "context." + name }

// Authorizer decides who may call methods. It belongs to the API of the first method
// that uses it, and some method must.
type Authorizer struct {
	cdk.Construct
	l1        *cfnapigateway.Authorizer
	id, apiID string
	kind      AuthorizationType
	api       *RestAPI
	hashed    cdk.Object
}

// AuthorizerFromID refers to an existing authorizer, or to an L1. The result is no
// construct, and serves only as [MethodOptions.Authorizer].
func AuthorizerFromID(authorizerID string, kind AuthorizationType) *Authorizer {
	return &Authorizer{id: authorizerID, kind: kind}
}

// TokenAuthorizerProps configures an authorizer that gives a function one header.
type TokenAuthorizerProps struct {
	// Handler returns the caller's policy. It is required.
	Handler lambda.Invocable
	// AuthorizerName is made from the construct's path if empty.
	AuthorizerName string
	// AssumeRole is assumed to call Handler. If nil, the function's policy lets API Gateway in.
	AssumeRole *iam.Role
	// ResultsCacheTTL is at most 1 hour; 0 turns caching off. If nil, it is 5 minutes.
	ResultsCacheTTL *time.Duration
	// IdentitySource is the header "Authorization" if empty. See [IdentitySourceHeader].
	IdentitySource string
	// ValidationRegex turns away tokens that do not match, without calling Handler.
	ValidationRegex string
}

// NewTokenAuthorizer adds an authorizer that gives a function one header.
func NewTokenAuthorizer(scope cdk.Scope, id string, props TokenAuthorizerProps) *Authorizer {
	a := newAuthorizer(scope, id, AuthorizationTypeCustom)
	a.createForFunction(props.Handler, props.AssumeRole, cfnapigateway.AuthorizerProps{
		Type: "TOKEN", Name: props.AuthorizerName, IdentityValidationExpression: props.ValidationRegex,
		IdentitySource:               cmp.Or(props.IdentitySource, IdentitySourceHeader("Authorization")),
		AuthorizerResultTtlInSeconds: a.seconds(cmp.Or(props.ResultsCacheTTL, new(5*time.Minute))),
	})
	return a
}

// RequestAuthorizerProps configures an authorizer that gives a function the request.
type RequestAuthorizerProps struct {
	// Handler returns the caller's policy. It is required.
	Handler lambda.Invocable
	// AuthorizerName is made from the construct's path if empty.
	AuthorizerName string
	// AssumeRole is assumed to call Handler. If nil, the function's policy lets API Gateway in.
	AssumeRole *iam.Role
	// ResultsCacheTTL is at most 1 hour; 0 turns caching off. If nil, it is 5 minutes.
	ResultsCacheTTL *time.Duration
	// IdentitySources must all be in a request, and are the key of the cache. One is
	// required unless caching is off. See [IdentitySourceHeader].
	IdentitySources []string
}

// NewRequestAuthorizer adds an authorizer that gives a function the request, less its body.
func NewRequestAuthorizer(scope cdk.Scope, id string, props RequestAuthorizerProps) *Authorizer {
	a := newAuthorizer(scope, id, AuthorizationTypeCustom)
	ttl := l2.Or(props.ResultsCacheTTL, 5*time.Minute)
	if ttl != 0 {
		l2.Required(a, "IdentitySources", props.IdentitySources)
	}
	a.createForFunction(props.Handler, props.AssumeRole, cfnapigateway.AuthorizerProps{
		Type: "REQUEST", Name: props.AuthorizerName, AuthorizerResultTtlInSeconds: a.seconds(&ttl),
		IdentitySource: cmp.Or(strings.Join(props.IdentitySources, ","), cdk.Empty),
	})
	return a
}

// CognitoUserPoolsAuthorizerProps configures an authorizer that checks Cognito's tokens.
type CognitoUserPoolsAuthorizerProps struct {
	// CognitoUserPools issue the tokens. One is required.
	CognitoUserPools []*cognito.UserPool
	// AuthorizerName is made from the construct's path if empty.
	AuthorizerName string
	// ResultsCacheTTL is at most 1 hour; 0 turns caching off. If nil, it is 5 minutes.
	ResultsCacheTTL *time.Duration
	// IdentitySource is the header "Authorization" if empty. See [IdentitySourceHeader].
	IdentitySource string
}

// NewCognitoUserPoolsAuthorizer adds an authorizer that lets in the users of user pools.
func NewCognitoUserPoolsAuthorizer(scope cdk.Scope, id string, props CognitoUserPoolsAuthorizerProps) *Authorizer {
	a := newAuthorizer(scope, id, AuthorizationTypeCognito)
	var arns []string
	l2.Required(a, "CognitoUserPools", props.CognitoUserPools)
	for _, pool := range props.CognitoUserPools {
		if l2.Required(a, "each user pool", pool) {
			arns = append(arns, pool.ARN())
		}
	}
	a.create(cfnapigateway.AuthorizerProps{
		Type: string(a.kind), Name: props.AuthorizerName, ProviderARNs: arns, AuthorizerResultTtlInSeconds: a.seconds(props.ResultsCacheTTL),
		IdentitySource: cmp.Or(props.IdentitySource, IdentitySourceHeader("Authorization")),
	}, "")
	return a
}

func newAuthorizer(scope cdk.Scope, id string, kind AuthorizationType) *Authorizer {
	a := &Authorizer{kind: kind}
	cdk.Register(a, scope, id)
	a.apiID = cdk.LazyString(a, func() string {
		if a.api == nil {
			return unknown
		}
		return a.api.id
	})
	a.Node().AddValidation(func() {
		if a.api == nil {
			l2.Fail(a, "no method uses the authorizer", "Set it as Authorizer in a method's options, or remove it.")
		}
	})
	return a
}

func (a *Authorizer) seconds(ttl *time.Duration) *int {
	return l2.Span{Unit: time.Second, Most: time.Hour}.UnlessNil(a, "ResultsCacheTTL", ttl)
}

func (a *Authorizer) create(p cfnapigateway.AuthorizerProps, functionName string) {
	p.Name, p.RestApiId = cmp.Or(p.Name, cdk.UniqueID(a)), a.apiID
	a.l1 = cfnapigateway.NewAuthorizer(a, "Resource", p)
	a.id = a.l1.Ref()
	a.hashed = object("authorizer", object(
		"name", p.Name, "restApiId", p.RestApiId, "type", p.Type, "providerArns", p.ProviderARNs, "authorizerUri", p.AuthorizerUri,
		"authorizerCredentials", p.AuthorizerCredentials, "authorizerResultTtlInSeconds", p.AuthorizerResultTtlInSeconds,
		"identitySource", p.IdentitySource, "identityValidationExpression", p.IdentityValidationExpression,
	), "authorizerToken", functionName)
}

func (a *Authorizer) createForFunction(handler lambda.Invocable, role *iam.Role, p cfnapigateway.AuthorizerProps) {
	if !l2.Required(a, "Handler", handler) {
		a.create(p, "")
		return
	}
	arn := cdk.StackOf(a).SplitARN(handler.ARN(), cdk.ARNFormatColonResourceName)
	p.AuthorizerUri = "arn:" + arn.Partition + ":apigateway:" + arn.Region + ":lambda:path/2015-03-31/functions/" + handler.ARN() + "/invocations"
	if role != nil {
		p.AuthorizerCredentials = role.ARN()
	}
	a.create(p, givenName(handler))
	if role == nil {
		handler.AddPermission(cdk.UniqueID(a)+":Permissions", lambda.Permission{Principal: executeapi.Principal, SourceARN: a.ARN()})
		return
	}
	role.AttachInlinePolicy(iam.NewPolicy(a, "authorizerInvokePolicy", iam.PolicyProps{
		Statements: []iam.PolicyStatement{{Actions: []string{"lambda:InvokeFunction"}, Resources: handler.ResourceARNsForGrantInvoke()}},
	}))
}

func (a *Authorizer) attach(m *Method) {
	switch {
	case a.l1 == nil:
	case a.api != nil && a.api.id != m.api.id:
		l2.Fail(m, "the authorizer already belongs to "+a.api.Node().Path(), "Give each API an authorizer of its own.")
	default:
		a.api = m.api
		if cdk.FeatureEnabled(a, flagHashAuthorizers) {
			m.api.track(a, a.hashed)
		}
	}
}

// L1 returns the CloudFormation resource, or nil if the authorizer is from [AuthorizerFromID].
func (a *Authorizer) L1() *cfnapigateway.Authorizer { return a.l1 }

// ID returns the authorizer's ID.
func (a *Authorizer) ID() string { return a.id }

// ARN returns the ARN that the authorizer calls its function from, or "" if it is from [AuthorizerFromID].
func (a *Authorizer) ARN() string {
	if a.l1 == nil {
		return ""
	}
	return executeapi.ARN(a, a.apiID, "authorizers/"+a.id)
}

// AuthorizationType returns the type that the authorizer gives its methods.
func (a *Authorizer) AuthorizationType() AuthorizationType { return a.kind }
