package lambda

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ResourceARNsForGrantInvoke returns the ARNs that [Function.GrantInvoke] covers: for a
// function, those of all its versions and aliases too.
func (f *invocable) ResourceARNsForGrantInvoke() []string {
	if f.parent != nil {
		return []string{f.arn}
	}
	return []string{f.arn, f.arn + ":*"}
}

// GrantInvoke lets g invoke the function. A grantee that has no policy, or is in another
// account, gets a permission on the function.
func (f *invocable) GrantInvoke(g iam.Grantee) *iam.Grant {
	return f.grantInvoke(g, "", f.ResourceARNsForGrantInvoke())
}

// GrantInvokeCompositePrincipal calls GrantInvoke for each of the principals.
func (f *invocable) GrantInvokeCompositePrincipal(principals iam.CompositePrincipal) []*iam.Grant {
	return l2.Map(principals, func(p iam.Principal) *iam.Grant { return f.GrantInvoke(p) })
}

// GrantInvokeLatestVersion lets g invoke $LATEST, by that name or with no qualifier.
func (f *invocable) GrantInvokeLatestVersion(g iam.Grantee) *iam.Grant {
	return f.GrantInvokeVersion(g, f.LatestVersion())
}

// GrantInvokeVersion lets g invoke one version.
func (f *invocable) GrantInvokeVersion(g iam.Grantee, version *Version) *iam.Grant {
	if !l2.Required(f.self, "the version", version) {
		return iam.NewGrant()
	}
	arns := []string{f.arn + ":" + version.qualifier}
	if version.qualifier == latest {
		arns = append(arns, f.arn)
	}
	return f.grantInvoke(g, version.qualifier, arns)
}

func (f *invocable) grantInvoke(g iam.Grantee, version string, arns []string) *iam.Grant {
	if !l2.Required(f.self, "the grantee", g) {
		return iam.NewGrant()
	}
	// This text is aws-cdk-lib's, since its hash is in the permission's logical ID.
	principal := g.GrantPrincipal()
	key := append([]byte(`{"principal":`), l2.JSONText(f.principalLabel(principal))...)
	key = append(key, `,"conditions":`...)
	if conditions := principal.PolicyFragment(cdk.StackOf(f.self)).Conditions; len(conditions) > 0 {
		key = append(key, l2.JSONText(conditions)...)
	} else {
		key = append(key, "{}"...)
	}
	if version != "" {
		key = append(append(key, `,"version":`...), l2.JSONText(version)...)
	}
	hash := sha256.Sum256(append(key, '}'))
	return f.grant("Invoke"+base64.StdEncoding.EncodeToString(hash[:]), Permission{Principal: principal, Action: actionInvoke}, arns, nil)
}

// GrantInvokeURL lets g call the function's URL, where that takes IAM signatures.
func (f *invocable) GrantInvokeURL(g iam.Grantee) *iam.Grant {
	if !l2.Required(f.self, "the grantee", g) {
		return iam.NewGrant()
	}
	principal, arns := g.GrantPrincipal(), []string{f.arn}
	id := "InvokeFunctionUrl" + f.principalLabel(principal)
	url := f.grant(id, Permission{Principal: principal, Action: actionInvokeURL, FunctionURLAuthType: FunctionURLAuthTypeAWSIAM},
		arns, iam.Conditions{"StringEquals": {"lambda:FunctionUrlAuthType": string(FunctionURLAuthTypeAWSIAM)}})
	return url.Combine(f.grant(id+"-DualAuth", Permission{Principal: principal, Action: actionInvoke, InvokedViaFunctionURL: new(true)},
		arns, iam.Conditions{"Bool": {"lambda:InvokedViaFunctionUrl": true}}))
}

// grant acts once for each ID.
func (f *invocable) grant(id string, permission Permission, arns []string, conditions iam.Conditions) *iam.Grant {
	if f.grants[id] == nil {
		if f.grants == nil {
			f.grants = map[string]*iam.Grant{}
		}
		f.grants[id] = iam.GrantOnPrincipalOrResource(pendingPermission{f, id, permission},
			iam.GrantOptions{Grantee: permission.Principal, Actions: []string{permission.Action}, ResourceARNs: arns, Conditions: conditions})
	}
	return f.grants[id]
}

// pendingPermission stands for the function's policy in one grant.
type pendingPermission struct {
	*invocable
	id         string
	permission Permission
}

func (p pendingPermission) AddToResourcePolicy(iam.PolicyStatement) iam.AddResult {
	switch p.permissions {
	case permissionsSkipped:
		return iam.AddResult{Added: true}
	case permissionsRefused:
		l2.Fail(p, "the grant needs a permission on $LATEST, or on an imported function that may be in another account",
			"Import the function with FunctionFromAttributes, and set SameEnvironment if it is in this account, or SkipPermissions if it has the permission.")
		return iam.AddResult{}
	}
	// Singletons share a function, which another of them may have given the permission.
	added := p.permissionsScope.Node().Child(strings.ReplaceAll(p.id, "/", "--"))
	if added == nil {
		added = p.addPermission(p.id, p.permission)
	}
	return iam.AddResult{Added: true, Policy: added}
}

// principalLabel is how aws-cdk-lib prints a principal.
func (f *invocable) principalLabel(principal iam.Principal) string {
	switch p := principal.(type) {
	case cdk.Scope:
		return p.Node().Path()
	case iam.PrincipalWithConditions:
		return f.principalLabel(p.Principal)
	case iam.AccountPrincipal:
		return "AccountPrincipal(" + string(p) + ")"
	case iam.OrganizationPrincipal:
		return "OrganizationPrincipal(" + string(p) + ")"
	case iam.AccountRootPrincipal:
		return "AccountRootPrincipal()"
	case iam.AnyPrincipal:
		return "AnyPrincipal()"
	}
	kind, names := "ArnPrincipal", []string{}
	for _, id := range principal.PolicyFragment(cdk.StackOf(f.self)).IDs {
		if names = append(names, id.Value); id.Kind == iam.PrincipalKindService {
			kind = "ServicePrincipal"
		}
	}
	return kind + "(" + strings.Join(names, ",") + ")"
}
