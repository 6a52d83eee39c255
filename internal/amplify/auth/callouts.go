package auth

import (
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/internal/amplify/handlers"
)

const handlerRuntime = "nodejs22.x"

// callout describes a custom resource with an inline handler of its own.
type callout struct {
	// The logical IDs of its parts.
	function, policy, logPolicy, resource string

	code                      string
	role                      *cfniam.Role
	roleName                  string
	policyName, logPolicyName string
	statements                []cdk.Object
	properties                map[string]any
}

// addCallout adds the parts in a chain, so that the handler runs only once it has its permissions.
func (s *cognitoStack) addCallout(c callout) *cdk.CustomResource {
	function := cfnlambda.NewFunction(s.Stack, c.function, cfnlambda.FunctionProps{
		Code:    &cfnlambda.Function_Code{ZipFile: c.code},
		Handler: "index.handler",
		Role:    c.role.AttrArn(),
		Runtime: handlerRuntime,
		Timeout: new(300),
	})
	policy := cfniam.NewPolicy(s.Stack, c.policy, cfniam.PolicyProps{
		PolicyName:     c.policyName,
		PolicyDocument: policyDocument(c.statements...),
		Roles:          []string{c.roleName},
	})
	logs := cdk.FnSub("arn:aws:logs:${region}:${account}:log-group:/aws/lambda/${lambda}:log-stream:*",
		map[string]string{"region": cdk.AWSRegion, "account": cdk.AWSAccountID, "lambda": function.Ref()})
	logPolicy := cfniam.NewPolicy(s.Stack, c.logPolicy, cfniam.PolicyProps{
		PolicyName:     c.logPolicyName,
		PolicyDocument: policyDocument(allow(logs, "logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents")),
		Roles:          []string{c.roleName},
	})
	resource := cdk.NewCustomResource(s.Stack, c.resource, cdk.CustomResourceProps{
		ResourceType: "Custom::LambdaCallout",
		ServiceToken: function.AttrArn(),
		Properties:   c.properties,
	})
	var previous cdk.Scope = c.role
	for _, part := range []cdk.Scope{function, policy, logPolicy, resource} {
		part.Node().AddDependency(previous)
		s.expose(part, memberName(part.Node().ID()))
		previous = part
	}
	return resource
}

// memberName turns a logical ID into the name that an override knows it by.
func memberName(id string) string {
	if rest, ok := strings.CutPrefix(id, "MFA"); ok {
		return "mfa" + rest
	}
	return strings.ToLower(id[:1]) + id[1:]
}

// hostedUICallout starts a callout that may take the given actions on the user pool.
func (s *cognitoStack) hostedUICallout(id, policyName, logPolicyName string, actions ...string) callout {
	pool := s.userPool
	return callout{
		function: id, policy: id + "Policy", logPolicy: id + "LogPolicy", resource: id + "Inputs",
		role:          pool.lambdaRole,
		roleName:      pool.lambdaRole.Ref(),
		policyName:    cdk.FnJoin("-", []string{pool.Ref(), policyName}),
		logPolicyName: cdk.FnJoin("-", []string{pool.Ref(), logPolicyName}),
		statements:    []cdk.Object{allow(pool.AttrArn(), actions...), allow("*", "cognito-idp:DescribeUserPoolDomain")},
	}
}

func (s *cognitoStack) addHostedUIDomain() {
	c := s.hostedUICallout("HostedUICustomResource", s.ref("hostedUI"), "hostedUILogPolicy",
		"cognito-idp:CreateUserPoolDomain", "cognito-idp:DescribeUserPool", "cognito-idp:DeleteUserPoolDomain")
	c.code = handlers.HostedUIDomain()
	c.properties = map[string]any{"userPoolId": s.userPool.Ref(), "hostedUIDomainName": s.refPerEnv("hostedUIDomainName")}
	s.addCallout(c)
}

func (s *cognitoStack) addHostedUIProviders() *cdk.CustomResource {
	c := s.hostedUICallout("HostedUIProvidersCustomResource", "hostedUIProvider", "hostedUIProviderLogPolicy",
		"cognito-idp:CreateIdentityProvider", "cognito-idp:UpdateIdentityProvider",
		"cognito-idp:ListIdentityProviders", "cognito-idp:DeleteIdentityProvider")
	c.code = handlers.HostedUIProviders()
	c.properties = map[string]any{
		"userPoolId":            s.userPool.Ref(),
		"hostedUIProviderMeta":  s.ref("hostedUIProviderMeta"),
		"hostedUIProviderCreds": cdk.FnRef(credentialsKey), // has a default
	}
	return s.addCallout(c)
}

// addMFA sets the second factors in projects whose pool has no EnabledMfas.
func (s *cognitoStack) addMFA() {
	const roles = "arn:aws:iam:::role/"
	pool, name := s.userPool, s.named("_totp_lambda_role")
	roleName := s.perEnv(name, "", name, "-")
	role := cfniam.NewRole(s.Stack, "MFALambdaRole", cfniam.RoleProps{
		RoleName:                 roleName,
		AssumeRolePolicyDocument: lambdaTrust(),
		Policies: []cfniam.Role_Policy{
			passRole(s.named("_totp_pass_role_policy"), s.perEnv(roles+name, "", roles+s.named("__totp_lambda_role-"))),
			passRole(s.named("_sns_pass_role_policy"), pool.snsRole.AttrArn()),
		},
	})
	role.Node().AddDependency(pool.snsRole)
	s.expose(role, "mfaLambdaRole")
	s.addCallout(callout{
		function: "MFALambda", policy: "MFALambdaPolicy", logPolicy: "MFALogPolicy", resource: "MFALambdaInputs",
		code:          handlers.MFA(),
		role:          role,
		roleName:      roleName,
		policyName:    s.named("_totp_lambda_iam_policy"),
		logPolicyName: s.named("_totp_lambda_log_policy"),
		statements:    []cdk.Object{allow(pool.AttrArn(), "cognito-idp:SetUserPoolMfaConfig")},
		properties: map[string]any{
			"userPoolId":               pool.Ref(),
			"mfaConfiguration":         s.ref("mfaConfiguration"),
			"totpEnabled":              s.in.usesMFA(mfaTOTP),
			"smsConfigCaller":          pool.snsRole.AttrArn(),
			"smsConfigExternalId":      s.externalID(),
			"smsAuthenticationMessage": s.ref("smsAuthenticationMessage"),
		},
	})
}

// addOpenIDProvider adds the audiences to the account's OpenID provider for Google.
func (s *cognitoStack) addOpenIDProvider() *cdk.CustomResource {
	name, passPolicy := s.named("_openid_lambda_role"), s.named("_openid_pass_role_policy")
	roleName, passed := s.perEnv(name, "", name, "-"), "arn:aws:iam:::role/"+passPolicy
	role := cfniam.NewRole(s.Stack, "OpenIdLambdaRole", cfniam.RoleProps{
		RoleName:                 roleName,
		AssumeRolePolicyDocument: lambdaTrust(),
		Policies:                 []cfniam.Role_Policy{passRole(passPolicy, s.perEnv(passed, "", passed, "-"))},
	})
	s.expose(role, "openIdLambdaRole")
	google := cdk.FnSub("arn:aws:iam::${account}:oidc-provider/accounts.google.com", map[string]string{"account": cdk.AWSAccountID})
	all := cdk.FnSub("arn:aws:iam::${account}:oidc-provider/${selector}", map[string]string{"account": cdk.AWSAccountID, "selector": "*"})
	return s.addCallout(callout{
		function: "OpenIdLambda", policy: "OpenIdLambdaIAMPolicy", logPolicy: "OpenIdLogPolicy", resource: "OpenIdLambdaInputs",
		code:          handlers.OpenID(),
		role:          role,
		roleName:      roleName,
		policyName:    s.named("_openid_lambda_iam_policy"),
		logPolicyName: s.named("_openid_lambda_log_policy"),
		statements: []cdk.Object{
			allow(google, "iam:CreateOpenIDConnectProvider", "iam:GetOpenIDConnectProvider", "iam:AddClientIDToOpenIDConnectProvider"),
			allow(all, "iam:ListOpenIDConnectProviders"),
		},
		properties: map[string]any{"clientIdList": strings.Join(s.in.Audiences, ","), "url": "https://accounts.google.com"},
	})
}

func passRole(policyName, roleARN string) cfniam.Role_Policy {
	return cfniam.Role_Policy{PolicyName: policyName, PolicyDocument: policyDocument(allow(roleARN, "iam:PassRole"))}
}
