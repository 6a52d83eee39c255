package iam

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	flagImportedUserPolicyName = "@aws-cdk/aws-iam:importedUserAndGroupStackSafeDefaultPolicyName"
	flagMutatingAspects        = "@aws-cdk/core:aspectPrioritiesMutating"

	maxPolicyNameLength = 128
	// usualManagedPolicies is IAM's default quota for one identity.
	usualManagedPolicies = 10
)

// inlinePolicies are those of a role, a user or a group.
type inlinePolicies struct {
	attached []*Policy
	// fallback is the default policy, which takes grants. It is nil until the first.
	fallback *Policy
}

// attach reports whether the policy is new to the identity.
func (i *inlinePolicies) attach(identity cdk.Scope, p *Policy) bool {
	if !l2.Owned(p, p.l1, "attaching") || slices.Contains(i.attached, p) {
		return false
	}
	name := p.l1.Props.PolicyName
	if slices.ContainsFunc(i.attached, func(other *Policy) bool { return other.l1.Props.PolicyName == name }) {
		l2.Fail(identity, fmt.Sprintf("two policies named %q are attached", name), "Give each its own PolicyName.")
	}
	i.attached = append(i.attached, p)
	return true
}

func (i *inlinePolicies) add(statement PolicyStatement) AddResult {
	i.fallback.AddStatements(statement)
	return AddResult{Added: true, Policy: i.fallback}
}

// stackSafeName names the default policy of an imported identity so that stacks which
// import the same one do not overwrite each other's.
func stackSafeName(identity cdk.Scope, prefix string) string {
	if name := prefix + cdk.UniqueID(identity); len(name) <= maxPolicyNameLength {
		return name
	}
	return prefix + cdk.UniqueResourceName(identity, cdk.UniqueNameOptions{MaxLength: maxPolicyNameLength - len(prefix)})
}

// newImportedDefaultPolicy serves users and groups.
func newImportedDefaultPolicy(identity cdk.Scope, id string) *Policy {
	var props PolicyProps
	if cdk.FeatureEnabled(identity, flagImportedUserPolicyName) {
		props.PolicyName = stackSafeName(identity, id)
	}
	return NewPolicy(identity, id, props)
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func addManagedPolicy(identity cdk.Scope, arns *[]string, policy ManagedPolicyRef) {
	if !l2.Required(identity, "the managed policy", policy) {
		return
	}
	before := len(*arns)
	if *arns = appendNew(*arns, policy.ManagedPolicyARN()); before == usualManagedPolicies && len(*arns) > before {
		cdk.AnnotationsOf(identity).AddWarning("@aws-cdk/aws-iam:maxPoliciesExceeded",
			fmt.Sprintf("more than %d managed policies are attached, which IAM's default quota does not allow", usualManagedPolicies))
	}
}

func warnNotAttached(identity cdk.Scope) {
	cdk.AnnotationsOf(identity).AddWarning("@aws-cdk/aws-iam:importedIdentityManagedPolicy",
		"the managed policy is not attached, since the identity is imported; attach it where the identity is defined")
}

func arnOrNone(policy ManagedPolicyRef) string {
	if l2.IsNil(policy) {
		return ""
	}
	return policy.ManagedPolicyARN()
}

func checkPath(scope cdk.Scope, path string) {
	l2.Matches(scope, "Path", path, `^/([!-\x7f]{1,510}/)?$`, "at most 512 printable characters that begin and end with a slash")
}

func formatARN(scope cdk.Scope, kind, path, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "iam", Region: cdk.Empty, Resource: kind, ResourceName: strings.TrimPrefix(path, "/") + name})
}

// importedARN formats the ARN of something that is imported by name.
func importedARN(scope cdk.Scope, kind, name string) string {
	l2.Required(scope, "the name", name)
	return formatARN(scope, kind, "", name)
}

// splitARN returns where an imported resource is, and its name with its path.
func splitARN(scope cdk.Scope, arn string) (cdk.Environment, string) {
	parts := cdk.StackOf(scope).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	if parts.ResourceName == "" && parts.Resource != "" {
		l2.Fail(scope, fmt.Sprintf("the ARN %q has no name", arn), "Write it as arn:PARTITION:iam::ACCOUNT:TYPE/NAME.")
	}
	return l2.EnvOfARN(scope, parts), parts.ResourceName
}

func withoutPath(name string) string { return name[strings.LastIndex(name, "/")+1:] }

func identityFragment(identity cdk.Scope, arn string, env cdk.Environment) PolicyFragment {
	return PolicyFragment{IDs: []PrincipalID{{PrincipalKindAWS, arn}}, Account: env.Account, instance: identity.Node()}
}

// unnameable is the fragment of a grantee that no policy can name.
func unnameable(what string, scope cdk.Scope, account string) PolicyFragment {
	return PolicyFragment{Account: account, fault: faultOf(
		"a policy must name the "+what+" "+scope.Node().Path()+" as its principal, which IAM does not allow",
		"Grant to a role or a user instead.")}
}

func mutatingPriority(scope cdk.Scope) cdk.AspectPriority {
	if cdk.FeatureEnabled(scope, flagMutatingAspects) {
		return cdk.AspectPriorityMutating
	}
	return cdk.AspectPriorityDefault
}
