package events

import (
	"strconv"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

const (
	maxTargets = 5
	service    = iam.ServicePrincipal("events.amazonaws.com")
)

// RuleProps configures a [Rule]. It needs a Schedule or an EventPattern by synthesis.
type RuleProps struct {
	// RuleName has at most 64 characters. If empty, CloudFormation chooses one.
	RuleName    string
	Description string
	// Enabled is true if nil.
	Enabled *bool
	// Schedule fires the rule by the clock. Only the default bus has schedules.
	Schedule Schedule
	// EventPattern fires the rule on the events that match.
	EventPattern EventPattern
	// EventBus is the account's default bus if nil.
	EventBus *EventBus
	// Targets receive the events. A rule has at most 5.
	Targets []RuleTarget
	// Role is what EventBridge assumes for the targets that name none.
	Role *iam.Role
	// CrossStackScope takes the place of the rule's scope if it is in another stack, which
	// breaks a cycle between stacks. Both must be in one account and region.
	CrossStackScope cdk.Scope
}

// OnEventOptions configures the rule that a construct's OnX method adds. See [RuleProps].
type OnEventOptions struct {
	// Target may be nil, and added later.
	Target                RuleTarget
	RuleName, Description string
	// EventPattern is merged into the method's own.
	EventPattern    EventPattern
	CrossStackScope cdk.Scope
}

// Rule is an EventBridge rule, of this app or imported.
type Rule struct {
	cdk.Construct
	// l1 is nil if the rule is imported.
	l1        *cfnevents.Rule
	env       cdk.Environment
	arn, name string
	pattern   patternTree
	// forwardsTo holds the other accounts and regions whose buses are targets.
	forwardsTo []cdk.Environment
}

// NewRule adds a rule.
func NewRule(scope cdk.Scope, id string, props RuleProps) *Rule {
	r := newRule(ruleScope(scope, props.CrossStackScope), id, props, patternTree{})
	r.Node().AddValidation(func() {
		if len(r.pattern) == 0 && r.l1.Props.ScheduleExpression == "" {
			l2.Fail(r, "the rule has neither an EventPattern nor a Schedule", "Set one of them.")
		}
	})
	return r
}

func ruleScope(scope, other cdk.Scope) cdk.Scope {
	if l2.IsNil(other) || cdk.StackOf(other) == cdk.StackOf(scope) {
		return scope
	}
	if here, there := l2.Env(scope), l2.Env(other); !l2.Same(here.Account, there.Account) || !l2.Same(here.Region, there.Region) {
		// Targets elsewhere are reached by forwarding, which makes no cycle.
		return scope
	}
	return other
}

func newRule(scope cdk.Scope, id string, props RuleProps, pattern patternTree) *Rule {
	r := &Rule{pattern: pattern}
	cdk.Register(r, scope, id)
	r.env = l2.Env(r)
	l2.Matches(r, "RuleName", props.RuleName, `^[\w.-]{1,64}$`, "at most 64 letters, digits and any of _.-")
	l2.NotBoth(r, "EventBus", props.EventBus != nil, "Schedule", props.Schedule.expression != "")
	props.Schedule.check(r)

	name := cdk.NewPhysicalName(r, props.RuleName)
	r.l1 = cfnevents.NewRule(r, "Resource", cfnevents.RuleProps{
		Name:               name.Property(),
		Description:        props.Description,
		State:              "ENABLED",
		ScheduleExpression: props.Schedule.expression,
		EventPattern: cdk.Lazy(r, func() any {
			if len(pattern) == 0 {
				return nil
			}
			return pattern
		}),
	})
	if !l2.Or(props.Enabled, true) {
		r.l1.Props.State = "DISABLED"
	}
	if props.EventBus != nil {
		r.l1.Props.EventBusName = props.EventBus.name
	}
	if props.Role != nil {
		r.l1.Props.RoleArn = props.Role.ARN()
	}
	r.name = name.Name(r.l1.Ref())
	r.arn = name.Derived(r.l1.AttrArn(), func(name string) string { return formatARN(r, "rule", name) })

	r.AddEventPattern(props.EventPattern)
	for _, target := range props.Targets {
		r.AddTarget(target)
	}
	return r
}

func formatARN(scope cdk.Scope, kind, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "events", Resource: kind, ResourceName: name})
}

// RuleFromARN imports a rule.
func RuleFromARN(scope cdk.Scope, id, arn string) *Rule {
	r := &Rule{arn: arn}
	cdk.Register(r, scope, id)
	parts := cdk.StackOf(r).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	r.env, r.name = l2.EnvOfARN(r, parts), parts.ResourceName
	return r
}

// L1 returns the CloudFormation resource, or nil if the rule is imported.
func (r *Rule) L1() *cfnevents.Rule { return r.l1 }

// ARN returns the rule's ARN.
func (r *Rule) ARN() string { return r.arn }

// Name returns the rule's name. On a custom bus, CloudFormation puts the bus's name before it.
func (r *Rule) Name() string { return r.name }

// Env returns the rule's account and region.
func (r *Rule) Env() cdk.Environment { return r.env }

// ApplyRemovalPolicy says what becomes of the rule when it leaves its stack.
func (r *Rule) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(r, r.l1, policy) }

// AddEventPattern merges a pattern into the rule's. A new field narrows what matches;
// more values for a field that the rule has widen it.
func (r *Rule) AddEventPattern(pattern EventPattern) {
	if l2.Owned(r, r.l1, "AddEventPattern") {
		pattern.mergeInto(r, r.pattern)
	}
}

// AddTarget passes the rule's events to a target. A nil target is passed over.
func (r *Rule) AddTarget(target RuleTarget) {
	if l2.IsNil(target) || !l2.Owned(r, r.l1, "AddTarget") {
		return
	}
	id := "Target" + strconv.Itoa(len(r.l1.Props.Targets))
	config := target.BindToRule(r)
	if env, elsewhere := r.isElsewhere(config.TargetResource); elsewhere {
		r.forward(id, target, cdk.StackOf(config.TargetResource), env)
		return
	}
	r.appendTarget(config.render(r, id))
}

func (r *Rule) appendTarget(target cfnevents.Rule_Target) {
	if r.l1.Props.Targets = append(r.l1.Props.Targets, target); len(r.l1.Props.Targets) == maxTargets+1 {
		l2.Fail(r, "the rule has more than 5 targets, which is EventBridge's limit", "Add a second rule with the same pattern.")
	}
}

// TargetRole returns the role under scope that EventBridge assumes to reach targets, adding
// it on the first call. It is meant for implementations of [RuleTarget].
func TargetRole(scope cdk.Scope) *iam.Role {
	const id = "EventsRole"
	if role, ok := scope.Node().Child(id).(*iam.Role); ok {
		return role
	}
	return iam.NewRole(scope, id, iam.RoleProps{RoleName: cdk.GenerateNameIfNeeded, AssumedBy: service})
}
