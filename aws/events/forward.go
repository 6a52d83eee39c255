package events

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// isElsewhere reports whether a target is known to be in another account or region, and where it is.
func (r *Rule) isElsewhere(resource cdk.Scope) (cdk.Environment, bool) {
	if l2.IsNil(resource) {
		return cdk.Environment{}, false
	}
	env := l2.Env(resource)
	if located, ok := resource.(interface{ Env() cdk.Environment }); ok {
		env = located.Env()
	}
	if l2.Differ(env.Account, r.env.Account) || l2.Differ(env.Region, r.env.Region) {
		return env, true
	}
	if !l2.Same(env.Account, r.env.Account) || !l2.Same(env.Region, r.env.Region) {
		cdk.AnnotationsOf(r).AddWarning("@aws-cdk/aws-events:ruleUnresolvedEnvironment",
			"only one of the rule and "+resource.Node().Path()+" names its account and region, so they are taken to be the same")
	}
	return env, false
}

// forward sends the rule's events to the default bus of env, where a copy of the rule passes them to the target.
func (r *Rule) forward(id string, target RuleTarget, targetStack *cdk.Stack, env cdk.Environment) {
	const where = " is in another account or region"
	switch {
	case cdk.IsUnresolved(env.Account + env.Region + r.env.Account):
		l2.Fail(r, id+where+", but not all accounts and regions are known", "Set Env, with Account and Region, on both stacks.")
		return
	case l2.Env(targetStack) != env:
		l2.Fail(r, id+where+" than the stack that imports it, so no rule can be added beside it",
			"Import it in a stack of its own account and region, or send the events to a bus there.")
		return
	case appOf(r) != appOf(targetStack):
		l2.Fail(r, id+where+", and belongs to another app", "Define both stacks in one app.")
		return
	}
	if !slices.Contains(r.forwardsTo, env) {
		r.forwardsTo = append(r.forwardsTo, env)
		bus := cfnevents.Rule_Target{Id: id, Arn: formatARN(targetStack, "event-bus", "default")}
		if env.Region != r.env.Region {
			role := TargetRole(r)
			role.AddToPrincipalPolicy(iam.PolicyStatement{Actions: []string{putEvents}, Resources: []string{bus.Arn}})
			bus.RoleArn = role.ARN()
		}
		r.appendTarget(bus)
		if env.Account != r.env.Account {
			cdk.StackOf(r).AddDependency(r.busPolicyStack(targetStack, env), "its rules put events on a bus in that account")
		}
	}
	newRule(targetStack, cdk.UniqueID(r)+"-"+id, RuleProps{
		Description: r.l1.Props.Description,
		Schedule:    ScheduleExpression(r.l1.Props.ScheduleExpression),
		Targets:     []RuleTarget{target},
	}, r.pattern)
}

// busPolicyStack opens the default bus of env to the rule's account. It is a stack of its
// own because it must be deployed before the rule, and the target's stack may come after.
func (r *Rule) busPolicyStack(targetStack *cdk.Stack, env cdk.Environment) *cdk.Stack {
	const maxStatementID = 64
	app, id := appOf(r), "EventBusPolicy-"+r.env.Account+"-"+env.Region+"-"+env.Account
	if stack, ok := app.Node().Child(id).(*cdk.Stack); ok {
		return stack
	}
	stack := cdk.NewStack(app, id, cdk.StackProps{Env: env, StackName: targetStack.Name() + "-EventBusPolicy-support-" + env.Region + "-" + r.env.Account})
	prefix := "Allow-account-" + r.env.Account + "-"
	cfnevents.NewEventBusPolicy(stack, "GivePermToOtherAccount", cfnevents.EventBusPolicyProps{
		Action:      putEvents,
		Principal:   r.env.Account,
		StatementId: prefix + cdk.UniqueResourceName(r, cdk.UniqueNameOptions{MaxLength: maxStatementID - len(prefix)}),
	})
	return stack
}

func appOf(scope cdk.Scope) cdk.Scope {
	for !l2.IsNil(scope.Node().Scope()) {
		scope = scope.Node().Scope()
	}
	return scope
}
