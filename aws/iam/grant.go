package iam

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AddResult says what became of a statement that was offered to a policy.
type AddResult struct {
	// Added is false if the policy cannot be changed, as that of an imported resource.
	Added bool
	// Policy is the construct to wait for until the statement holds, or nil.
	Policy cdk.Scope

	// overflow, if set, may yet move the statement at index out of Policy.
	overflow *overflow
	index    int
}

// ResourceWithPolicy is a resource that has a policy of its own, such as a bucket.
type ResourceWithPolicy interface {
	cdk.Scope
	// Env returns the resource's account and region.
	Env() cdk.Environment
	// AddToResourcePolicy adds a statement to the policy, if it can be changed.
	AddToResourcePolicy(statement PolicyStatement) AddResult
}

// GrantOptions says who is to be allowed what.
type GrantOptions struct {
	Grantee      Grantee
	Actions      []string
	ResourceARNs []string
	// Conditions must hold for the grant to apply.
	Conditions Conditions
	// ResourceSelfARNs is how the resource's own policy names it. If nil, it is ResourceARNs.
	ResourceSelfARNs []string
	// ResourcePolicyPrincipal is whom the resource's policy names. If nil, it is the grantee.
	ResourcePolicyPrincipal Principal
}

// Grant is the outcome of giving permissions. It is never nil.
type Grant struct {
	results []AddResult
}

// GrantOnPrincipal adds a statement to the grantee's own policy, if it has one.
// Scope is the resource, on which mistakes are reported.
func GrantOnPrincipal(scope cdk.Scope, options GrantOptions) *Grant {
	if !l2.Required(scope, "the grantee", options.Grantee) {
		return &Grant{}
	}
	return &Grant{[]AddResult{addToPrincipal(options.Grantee.GrantPrincipal(), options.statement())}}
}

func addToPrincipal(p Principal, statement PolicyStatement) AddResult {
	if l2.IsNil(p) {
		return AddResult{}
	}
	switch p := p.(type) {
	case Identity:
		return p.AddToPrincipalPolicy(statement)
	case PrincipalWithConditions:
		return addToPrincipal(p.Principal, statement)
	case SessionTagsPrincipal:
		return addToPrincipal(p.Principal, statement)
	}
	return AddResult{}
}

// GrantOnPrincipalOrResource adds a statement to the grantee's policy. It adds one to
// the resource's too if the grantee has no policy, or is in another account.
func GrantOnPrincipalOrResource(resource ResourceWithPolicy, options GrantOptions) *Grant {
	g := GrantOnPrincipal(resource, options)
	if l2.IsNil(options.Grantee) {
		return g
	}
	account := fragmentFor(options.Grantee.GrantPrincipal(), cdk.StackOf(resource)).Account
	if !g.Success() || !l2.Same(account, resource.Env().Account) {
		// As in aws-cdk-lib, ApplyBefore then waits for the resource's policy alone.
		g.results = []AddResult{{Added: g.Success()}, resource.AddToResourcePolicy(options.resourceStatement())}
	}
	return g
}

// GrantOnPrincipalAndResource adds a statement to both policies.
func GrantOnPrincipalAndResource(resource ResourceWithPolicy, options GrantOptions) *Grant {
	g := GrantOnPrincipal(resource, options)
	if !l2.IsNil(options.Grantee) {
		g.results = append(g.results, resource.AddToResourcePolicy(options.resourceStatement()))
	}
	return g
}

// NewGrant returns the grant that statements added in some other way make up.
func NewGrant(results ...AddResult) *Grant { return &Grant{results} }

func (o GrantOptions) statement() PolicyStatement {
	return PolicyStatement{Actions: o.Actions, Resources: o.ResourceARNs, Conditions: o.Conditions}
}

func (o GrantOptions) resourceStatement() PolicyStatement {
	s := o.statement()
	if o.ResourceSelfARNs != nil {
		s.Resources = o.ResourceSelfARNs
	}
	if s.Principals = []Principal{o.ResourcePolicyPrincipal}; o.ResourcePolicyPrincipal == nil {
		s.Principals[0] = o.Grantee.GrantPrincipal()
	}
	return s
}

// Success reports whether any policy took a statement.
func (g *Grant) Success() bool {
	for _, result := range g.results {
		if result.Added {
			return true
		}
	}
	return false
}

// ApplyBefore deploys the constructs only after the permissions hold.
func (g *Grant) ApplyBefore(constructs ...cdk.Scope) {
	for _, result := range g.results {
		for _, c := range constructs {
			if result.overflow != nil && !result.overflow.done {
				c.Node().AddGroupDependency(result.overflow.waiter(result.index))
			} else if result.Policy != nil {
				c.Node().AddDependency(result.Policy)
			}
		}
	}
}

// Combine returns a grant that stands for both.
func (g *Grant) Combine(other *Grant) *Grant {
	return &Grant{append(g.results[:len(g.results):len(g.results)], other.results...)}
}

// HomeStack returns the stack that creates a role, a user or a group. It is nil for one
// that is imported, and for any other principal.
func HomeStack(p Principal) *cdk.Stack {
	owned := false
	switch p := p.(type) {
	case *Role:
		owned = p != nil && p.l1 != nil
	case *User:
		owned = p != nil && p.l1 != nil
	case *Group:
		owned = p != nil && p.l1 != nil
	}
	if !owned {
		return nil
	}
	return cdk.StackOf(p.(cdk.Scope))
}
