package lambda

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// FunctionURLAuthType says who may call a function's URL.
type FunctionURLAuthType string

// The types of authentication.
const (
	FunctionURLAuthTypeAWSIAM FunctionURLAuthType = "AWS_IAM" // those who sign requests and have been granted it
	FunctionURLAuthTypeNone   FunctionURLAuthType = "NONE"    // anybody on the internet
)

func (t FunctionURLAuthType) checked(scope cdk.Scope, prop string) string {
	return l2.OneOf(scope, prop, t, FunctionURLAuthTypeAWSIAM, FunctionURLAuthTypeNone)
}

// InvokeMode says how a URL sends the response.
type InvokeMode string

// The ways to respond.
const (
	InvokeModeBuffered       InvokeMode = "BUFFERED"
	InvokeModeResponseStream InvokeMode = "RESPONSE_STREAM"
)

// HTTPMethod is a method that other origins may use.
type HTTPMethod string

// The methods.
const (
	HTTPMethodGet     HTTPMethod = "GET"
	HTTPMethodPut     HTTPMethod = "PUT"
	HTTPMethodHead    HTTPMethod = "HEAD"
	HTTPMethodPost    HTTPMethod = "POST"
	HTTPMethodDelete  HTTPMethod = "DELETE"
	HTTPMethodPatch   HTTPMethod = "PATCH"
	HTTPMethodOptions HTTPMethod = "OPTIONS"
	HTTPMethodAll     HTTPMethod = "*"
)

// FunctionURLCORSOptions says what pages of other origins may do with a URL.
type FunctionURLCORSOptions struct {
	// AllowedOrigins holds origins such as "https://example.com", or "*".
	AllowedOrigins []string
	// AllowedMethods is all of them if empty.
	AllowedMethods []HTTPMethod
	// AllowedHeaders may be sent, and ExposedHeaders may be read.
	AllowedHeaders, ExposedHeaders []string
	// AllowCredentials, if true, lets requests carry cookies.
	AllowCredentials *bool
	// MaxAge is how long a browser keeps these rules, up to a day. If nil, it chooses.
	MaxAge *time.Duration
}

// FunctionURLOptions is [FunctionURLProps] without the function.
type FunctionURLOptions struct {
	AuthType   FunctionURLAuthType
	CORS       *FunctionURLCORSOptions
	InvokeMode InvokeMode
}

// FunctionURLProps configures a [FunctionURL].
type FunctionURLProps struct {
	// Function is a function or an alias, and no version. It is required.
	Function Invocable
	// AuthType is [FunctionURLAuthTypeAWSIAM] if empty.
	AuthType FunctionURLAuthType
	// CORS lets pages of other origins call the URL. If nil, none may.
	CORS *FunctionURLCORSOptions
	// InvokeMode is [InvokeModeBuffered] if empty.
	InvokeMode InvokeMode
}

// FunctionURL is an HTTPS endpoint that invokes a function.
type FunctionURL struct {
	cdk.Construct
	l1       *cfnlambda.Url
	function Invocable
	authType FunctionURLAuthType
}

// NewFunctionURL adds a URL. One without authentication gets the permissions that open it to anybody.
func NewFunctionURL(scope cdk.Scope, id string, props FunctionURLProps) *FunctionURL {
	u := &FunctionURL{authType: cmp.Or(props.AuthType, FunctionURLAuthTypeAWSIAM)}
	cdk.Register(u, scope, id)
	u.function = required(u, "Function", props.Function)
	u.function.base().refuseIfTenantIsolated(u, "a URL")
	u.l1 = cfnlambda.NewUrl(u, "Resource", cfnlambda.UrlProps{
		TargetFunctionArn: u.function.ARN(),
		AuthType:          u.authType.checked(u, "AuthType"),
		InvokeMode:        l2.OneOf(u, "InvokeMode", props.InvokeMode, InvokeModeBuffered, InvokeModeResponseStream),
		Cors:              u.cors(props.CORS),
	})
	switch target := u.function.(type) {
	case *Version:
		l2.Fail(u, "a version cannot have a URL", "Give it to an alias of the version.")
	case *Alias:
		u.l1.Props.TargetFunctionArn, u.l1.Props.Qualifier = target.parent.ARN(), target.aliasName
		if target.l1 != nil {
			u.l1.Node().AddDependency(target.l1)
		}
	}
	if u.authType == FunctionURLAuthTypeNone {
		u.function.AddPermission("invoke-function-url", Permission{Principal: iam.AnyPrincipal{}, Action: actionInvokeURL, FunctionURLAuthType: u.authType})
		u.function.AddPermission("invoke-function", Permission{Principal: iam.AnyPrincipal{}, InvokedViaFunctionURL: new(true)})
	}
	return u
}

func (u *FunctionURL) cors(options *FunctionURLCORSOptions) *cfnlambda.Url_Cors {
	if options == nil {
		return nil
	}
	methods := l2.Strings(options.AllowedMethods)
	if methods == nil {
		methods = []string{string(HTTPMethodAll)}
	}
	return &cfnlambda.Url_Cors{
		AllowOrigins: options.AllowedOrigins, AllowMethods: methods, AllowHeaders: options.AllowedHeaders,
		ExposeHeaders: options.ExposedHeaders, AllowCredentials: options.AllowCredentials,
		MaxAge: l2.Span{Unit: time.Second, Most: l2.Day}.UnlessNil(u, "CORS.MaxAge", options.MaxAge),
	}
}

// AddFunctionURL gives the function or alias an HTTPS endpoint.
func (f *invocable) AddFunctionURL(options FunctionURLOptions) *FunctionURL {
	return NewFunctionURL(f.self, "FunctionUrl", FunctionURLProps{Function: f.self, AuthType: options.AuthType, CORS: options.CORS, InvokeMode: options.InvokeMode})
}

// L1 returns the CloudFormation resource.
func (u *FunctionURL) L1() *cfnlambda.Url { return u.l1 }

// URL returns the address, which ends in a slash.
func (u *FunctionURL) URL() string { return u.l1.AttrFunctionUrl() }

// FunctionARN returns the ARN of what the URL invokes.
func (u *FunctionURL) FunctionARN() string { return u.l1.AttrFunctionArn() }

// AuthType returns who may call the URL.
func (u *FunctionURL) AuthType() FunctionURLAuthType { return u.authType }

// GrantInvokeURL lets g call the URL with signed requests.
func (u *FunctionURL) GrantInvokeURL(g iam.Grantee) *iam.Grant { return u.function.GrantInvokeURL(g) }
