package iam

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// overflow moves what a role's default policy cannot hold into managed policies.
type overflow struct {
	role *Role
	done bool
	// waiters are filled with the policy that gets the statement at that index.
	waiters map[int]*cdk.DependencyGroup
}

func (o *overflow) waiter(index int) *cdk.DependencyGroup {
	if o.waiters == nil {
		o.waiters = map[int]*cdk.DependencyGroup{}
	}
	if o.waiters[index] == nil {
		o.waiters[index] = &cdk.DependencyGroup{}
	}
	return o.waiters[index]
}

// visit is an aspect, so that what depends on the role also waits for the new policies.
func (o *overflow) visit(c cdk.Scope) {
	if c != cdk.Scope(o.role) {
		return
	}
	o.done = true
	inline := o.role.policies.fallback
	if inline == nil {
		return
	}
	z, document := sizerFor(o.role), inline.document
	minimizes, total := document.minimizes(inline), 0
	for _, s := range document.props.Statements {
		total += z.statement(s)
	}
	if minimizes && total <= maxMergedSize {
		for _, waiter := range o.waiters {
			waiter.Add(inline)
		}
		return
	}

	statements := document.flatten(inline, cdk.StackOf(inline))
	for i, s := range statements {
		if s.size = z.statement(s.identityStatement()); o.waiters[i] != nil {
			s.waiters = []*cdk.DependencyGroup{o.waiters[i]}
		}
	}
	kept, moved := divide(merger{onlyEqual: !minimizes, limit: &z}.merge(statements))
	document.props.Statements = l2.Map(kept, (*flatStatement).identityStatement)
	settle(kept, inline)
	for i, part := range moved {
		settle(part, NewManagedPolicy(o.role, "OverflowPolicy"+strconv.Itoa(i+1), ManagedPolicyProps{
			Description: "Part of the policies for " + o.role.Node().Path(),
			Statements:  l2.Map(part, (*flatStatement).identityStatement),
			Roles:       []*Role{o.role},
		}))
	}
	if count := len(moved) + len(o.role.l1.Props.ManagedPolicyArns); len(moved) > 0 && count > usualManagedPolicies {
		cdk.AnnotationsOf(o.role).AddWarning("@aws-cdk/aws-iam:rolePolicyTooLarge",
			fmt.Sprintf("the role's statements overflow, so that it has %d managed policies; IAM allows %d unless the quota is raised", count, usualManagedPolicies))
	}
}

// divide puts each statement into the first policy that has room for it.
func divide(statements []*flatStatement) (kept []*flatStatement, moved [][]*flatStatement) {
	keptSize, sizes := 0, []int{}
	for _, s := range statements {
		if keptSize+s.size < maxInlineSize {
			kept, keptSize = append(kept, s), keptSize+s.size
			continue
		}
		i := slices.IndexFunc(sizes, func(size int) bool { return size+s.size <= maxManagedSize })
		if i < 0 {
			i, sizes, moved = len(sizes), append(sizes, 0), append(moved, nil)
		}
		moved[i], sizes[i] = append(moved[i], s), sizes[i]+s.size
	}
	return kept, moved
}

func settle(statements []*flatStatement, policy cdk.Scope) {
	for _, s := range statements {
		for _, waiter := range s.waiters {
			waiter.Add(policy)
		}
	}
}
