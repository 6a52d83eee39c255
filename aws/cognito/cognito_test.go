package cognito_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Auth", cdk.StackProps{})
	pool := cognito.NewUserPool(stack, "Users", cognito.UserPoolProps{
		SelfSignUpEnabled: true,
		SignInAliases:     cognito.SignInAliases{Email: true},
		CustomAttributes:  []cognito.CustomAttribute{cognito.StringAttribute{Name: "tenant", MaxLen: 40}},
	})
	web := pool.AddClient("Web", cognito.UserPoolClientOptions{OAuth: &cognito.OAuthSettings{
		Scopes:       []cognito.OAuthScope{cognito.OAuthScopeEmail},
		CallbackURLs: []string{"https://example.com/back"},
	}})

	fmt.Println(web.L1().Props.AllowedOAuthScopes)
	// Output: [email openid]
}

func newStack() *cdk.Stack { return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Auth", cdk.StackProps{}) }

func TestUserPoolRefuses(t *testing.T) {
	ses := cognito.UserPoolEmailWithSES
	for words, props := range map[string]cognito.UserPoolProps{
		"without Username":         {SignInAliases: cognito.SignInAliases{PreferredUsername: true}},
		"no place for the code":    {UserVerification: cognito.UserVerificationConfig{EmailBody: "Hello"}},
		"place for the link":       {UserVerification: cognito.UserVerificationConfig{EmailBody: "Hello", EmailStyle: cognito.VerificationEmailStyleLink}},
		"MFAMessage":               {MFAMessage: "Hello"},
		"from 6 to 99":             {PasswordPolicy: &cognito.PasswordPolicy{MinLength: 5}},
		"whole number of days":     {PasswordPolicy: &cognito.PasswordPolicy{TempPasswordValidity: time.Hour}},
		"FeaturePlan LITE":         {FeaturePlan: cognito.FeaturePlanLite, PasswordPolicy: &cognito.PasswordPolicy{PasswordHistorySize: new(2)}},
		"leaves passwords out":     {SignInPolicy: cognito.SignInPolicy{AllowedFirstAuthFactors: &cognito.AllowedFirstAuthFactors{}}},
		"sends through SES":        {MFA: cognito.MFARequired, MFASecondFactor: &cognito.MFASecondFactor{Email: true}},
		"SESRegion is required":    {Email: ses(cognito.UserPoolSESOptions{FromEmail: "a@example.com"})},
		"SESVerifiedDomain":        {Email: ses(cognito.UserPoolSESOptions{FromEmail: "a@example.com", SESRegion: "us-east-1", SESVerifiedDomain: "example.org"})},
		"ASCII":                    {Email: cognito.UserPoolEmailWithCognito("ü@example.com")},
		"each of CustomAttributes": {CustomAttributes: []cognito.CustomAttribute{nil}},
		"listed twice":             {CustomAttributes: []cognito.CustomAttribute{cognito.StringAttribute{Name: "a"}, cognito.NumberAttribute{Name: "a"}}},
	} {
		t.Run(words, func(t *testing.T) { cdktest.ExpectError(t, cognito.NewUserPool(newStack(), "Users", props), words) })
	}
}

func TestClientRefuses(t *testing.T) {
	for words, options := range map[string]cognito.UserPoolClientOptions{
		"DisableOAuth":           {DisableOAuth: true, OAuth: &cognito.OAuthSettings{}},
		"ClientCredentials":      {OAuth: &cognito.OAuthSettings{Flows: &cognito.OAuthFlows{ClientCredentials: true, ImplicitCodeGrant: true}}},
		"one of CallbackURLs":    {OAuth: &cognito.OAuthSettings{CallbackURLs: []string{}}},
		"not among CallbackURLs": {OAuth: &cognito.OAuthSettings{DefaultRedirectURI: "https://example.org"}},
		"has a secret":           {EnablePropagateAdditionalUserContextData: new(true)},
		"from 5 to 120 minutes":  {IDTokenValidity: 3 * time.Hour, RefreshTokenValidity: 2 * time.Hour},
		"Pinpoint":               {Analytics: &cognito.AnalyticsConfiguration{}},
	} {
		t.Run(words, func(t *testing.T) {
			cdktest.ExpectError(t, cognito.NewUserPool(newStack(), "Users", cognito.UserPoolProps{}).AddClient("Web", options), words)
		})
	}
}

func TestPartsRefuse(t *testing.T) {
	fn := func(p *cognito.UserPool, id string) *lambda.Function { return lambda.FunctionFromName(p, id, id) }
	for words, call := range map[string]func(*cognito.UserPool){
		"the function is required": func(p *cognito.UserPool) { p.AddTrigger(cognito.UserPoolOperationPreSignUp, nil) },
		"CustomSenderKMSKey":       func(p *cognito.UserPool) { p.AddTrigger(cognito.UserPoolOperationCustomSMSSender, fn(p, "A")) },
		"no version V2_0": func(p *cognito.UserPool) {
			p.AddTriggerWith(cognito.UserPoolOperationPreSignUp, fn(p, "A"), cognito.LambdaVersionV2)
		},
		"already has a trigger": func(p *cognito.UserPool) {
			p.AddTrigger(cognito.UserPoolOperationPreSignUp, fn(p, "A"))
			p.AddTrigger(cognito.UserPoolOperationPreSignUp, fn(p, "B"))
		},
		"UserPool is required": func(p *cognito.UserPool) { cognito.NewUserPoolClient(p, "Web", cognito.UserPoolClientProps{}) },
		"no known secret":      func(p *cognito.UserPool) { p.AddClient("Web", cognito.UserPoolClientOptions{}).Secret() },
		"DomainName is required": func(p *cognito.UserPool) {
			p.AddDomain("Login", cognito.UserPoolDomainOptions{}).SignInURL(nil, cognito.SignInURLOptions{})
		},
		"lower-case": func(p *cognito.UserPool) {
			p.AddDomain("Login", cognito.UserPoolDomainOptions{CognitoDomain: &cognito.CognitoDomainOptions{DomainPrefix: "Shop"}})
		},
		"no spaces":              func(p *cognito.UserPool) { p.AddGroup("Staff", cognito.UserPoolGroupOptions{GroupName: "our staff"}) },
		"Identifier is required": func(p *cognito.UserPool) { p.AddResourceServer("Api", cognito.UserPoolResourceServerOptions{}) },
		"ClientSecretValue": func(p *cognito.UserPool) {
			cognito.NewUserPoolIdentityProviderGoogle(p, "G", cognito.UserPoolIdentityProviderGoogleProps{})
		},
		"Metadata is required": func(p *cognito.UserPool) {
			cognito.NewUserPoolIdentityProviderSAML(p, "S", cognito.UserPoolIdentityProviderSAMLProps{})
		},
	} {
		t.Run(words, func(t *testing.T) {
			pool := cognito.NewUserPool(newStack(), "Users", cognito.UserPoolProps{})
			call(pool)
			cdktest.ExpectError(t, pool, words)
		})
	}
}

func TestSenderNameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"A. B":        "A. B",
		`"A, B"`:      `"A, B"`,
		`a\b`:         `"a\\b"`,
		"Bü":          "=?UTF-8?B?QsO8?=",
		"A\r\nBcc: b": "=?UTF-8?B?QQ0KQmNjOiBi?=",
	} {
		pool := cognito.NewUserPool(newStack(), "Users", cognito.UserPoolProps{
			Email: cognito.UserPoolEmailWithSES(cognito.UserPoolSESOptions{FromEmail: "a@example.com", FromName: name, SESRegion: "us-east-1"}),
		})
		if got, want := pool.L1().Props.EmailConfiguration.From, want+" <a@example.com>"; got != want {
			t.Errorf("From = %q, want %q", got, want)
		}
	}
}

func TestSecretIsAnAttributeOfTheClient(t *testing.T) {
	stack := newStack()
	client := cognito.UserPoolFromID(stack, "Users", "pool").AddClient("Web", cognito.UserPoolClientOptions{GenerateSecret: new(true)})
	if got, want := fmt.Sprint(stack.Resolve(client.Secret().UnsafeUnwrap())), fmt.Sprint(stack.Resolve(client.L1().AttrClientSecret())); got != want {
		t.Errorf("secret = %s, want %s", got, want)
	}
}
