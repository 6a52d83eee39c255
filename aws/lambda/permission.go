package lambda

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const (
	actionInvoke    = "lambda:InvokeFunction"
	actionInvokeURL = "lambda:InvokeFunctionUrl"
)

// Permission is a statement in a function's own policy.
type Permission struct {
	// Principal is a service, an account, an organization, a role or a user. It is
	// required. Its conditions may be ArnLike on aws:SourceArn, and StringEquals on
	// aws:SourceAccount and aws:PrincipalOrgID.
	Principal iam.Principal
	// Action is lambda:InvokeFunction if empty.
	Action string
	// SourceARN is the only resource that a service may call for.
	SourceARN string
	// SourceAccount is the only account that a service may call for. Set it for S3,
	// whose ARNs name no account.
	SourceAccount string
	// OrganizationID admits only the accounts of that organization.
	OrganizationID string
	// EventSourceToken is what an Alexa skill must present.
	EventSourceToken string
	// FunctionURLAuthType admits only calls to a URL of that type.
	FunctionURLAuthType FunctionURLAuthType
	// InvokedViaFunctionURL, if true, admits only calls through the function's URL.
	InvokedViaFunctionURL *bool
	// Scope holds the permission, and so decides its stack. If nil, it is the function.
	Scope cdk.Scope
}

// PermissionsScope returns the construct that holds the permissions that name no Scope.
func (f *invocable) PermissionsScope() cdk.Scope { return f.permissionsScope }

// AddPermission lets somebody call the function. For $LATEST, and for an import that
// may be in another account, it only gives a warning.
func (f *invocable) AddPermission(id string, permission Permission) {
	switch f.permissions {
	case permissionsAdded:
		f.addPermission(id, permission)
	case permissionsRefused:
		cdk.AnnotationsOf(f.self).AddWarning("UnclearLambdaEnvironment", "AddPermission has no effect on $LATEST, or on an imported function that may be "+
			"in another account. If it is in this one, import it with FunctionFromAttributes and SameEnvironment.")
	case permissionsSkipped:
	}
}

func (f *invocable) addPermission(id string, permission Permission) cdk.Scope {
	if !l2.Required(f.self, "the permission's Principal", permission.Principal) {
		return nil
	}
	props := cfnlambda.PermissionProps{
		Action:                cmp.Or(permission.Action, actionInvoke),
		FunctionName:          f.arn,
		SourceArn:             permission.SourceARN,
		SourceAccount:         permission.SourceAccount,
		PrincipalOrgID:        permission.OrganizationID,
		EventSourceToken:      permission.EventSourceToken,
		FunctionUrlAuthType:   permission.FunctionURLAuthType.checked(f.self, "FunctionURLAuthType"),
		InvokedViaFunctionUrl: permission.InvokedViaFunctionURL,
	}
	fragment := permission.Principal.PolicyFragment(cdk.StackOf(f.self))
	props.Principal = f.principalName(permission.Principal, fragment)
	f.applyConditions(&props, fragment.Conditions)
	scope := permission.Scope
	if l2.IsNil(scope) {
		scope = f.permissionsScope
	}
	return cfnlambda.NewPermission(scope, id, props)
}

func (f *invocable) principalName(principal iam.Principal, fragment iam.PolicyFragment) string {
	switch p := principal.(type) {
	case iam.PrincipalWithConditions:
		return f.principalName(p.Principal, fragment)
	case iam.AccountPrincipal, iam.AccountRootPrincipal:
		return fragment.Account
	}
	if ids := fragment.IDs; len(ids) == 1 && (ids[0].Kind == iam.PrincipalKindAWS || ids[0].Kind == iam.PrincipalKindService) {
		return ids[0].Value
	}
	l2.Fail(f.self, fmt.Sprintf("a permission cannot name a principal of type %T", principal),
		"Name one service, account, organization, role or user. GrantInvokeCompositePrincipal takes several.")
	return "invalid"
}

// applyConditions fills the properties that the permission leaves empty.
func (f *invocable) applyConditions(props *cfnlambda.PermissionProps, conditions iam.Conditions) {
	if len(conditions) == 0 {
		return
	}
	properties := map[string]*string{
		"ArnLike on aws:SourceArn":           &props.SourceArn,
		"StringEquals on aws:SourceAccount":  &props.SourceAccount,
		"StringEquals on aws:PrincipalOrgID": &props.PrincipalOrgID,
	}
	for _, operator := range slices.Sorted(maps.Keys(conditions)) {
		for _, key := range slices.Sorted(maps.Keys(conditions[operator])) {
			property := properties[operator+" on "+key]
			value, isText := conditions[operator][key].(string)
			if property == nil || !isText {
				l2.Fail(f.self, "a permission cannot hold this principal's condition "+operator+" on "+key,
					fmt.Sprintf("Use only %q, each with one string.", slices.Sorted(maps.Keys(properties))))
				continue
			}
			*property = cmp.Or(*property, value)
		}
	}
}
