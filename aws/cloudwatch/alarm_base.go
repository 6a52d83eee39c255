package cloudwatch

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AlarmRef is an [*Alarm] or a [*CompositeAlarm], of this app or imported. It is the CDK's IAlarm.
type AlarmRef interface {
	cdk.Scope
	AlarmRule
	ARN() string
	Name() string
	Env() cdk.Environment
}

// AlarmAction is what an alarm does when its state changes. Package cloudwatchactions has the usual ones.
type AlarmAction interface {
	// BindToAlarm gives the alarm the permissions that it needs, and returns the action's ARN.
	BindToAlarm(alarm AlarmRef) string
}

// alarmBase is what all kinds of alarm share.
type alarmBase struct {
	cdk.Construct
	self      AlarmRef
	env       cdk.Environment
	arn, name string
	// These point into the L1's props, and are nil if the alarm is imported.
	onAlarm, onOK, onInsufficientData *[]string
}

func (a *alarmBase) arnOf(name string) string {
	return cdk.StackOf(a.self).FormatARN(cdk.ARN{Service: "cloudwatch", Resource: "alarm", ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

func (a *alarmBase) own(name *cdk.PhysicalName, ref, arn string) {
	a.env, a.name, a.arn = l2.Env(a.self), name.Name(ref), name.Derived(arn, a.arnOf)
}

func (a *alarmBase) importARN(arn string) {
	parts := cdk.StackOf(a.self).SplitARN(arn, cdk.ARNFormatColonResourceName)
	a.env, a.name, a.arn = l2.EnvOfARN(a.self, parts), parts.ResourceName, arn
}

func (a *alarmBase) importName(name string) {
	l2.Required(a.self, "the alarm's name", name)
	a.env, a.name, a.arn = l2.Env(a.self), name, a.arnOf(name)
}

// ARN returns the alarm's ARN.
func (a *alarmBase) ARN() string { return a.arn }

// Name returns the alarm's name.
func (a *alarmBase) Name() string { return a.name }

// Env returns the alarm's account and region.
func (a *alarmBase) Env() cdk.Environment { return a.env }

// AddAlarmAction runs the actions when the alarm goes off.
func (a *alarmBase) AddAlarmAction(actions ...AlarmAction) {
	a.addActions("AddAlarmAction", a.onAlarm, actions)
}

// AddOKAction runs the actions when the alarm clears.
func (a *alarmBase) AddOKAction(actions ...AlarmAction) { a.addActions("AddOKAction", a.onOK, actions) }

// AddInsufficientDataAction runs the actions when the alarm lacks the data to decide.
func (a *alarmBase) AddInsufficientDataAction(actions ...AlarmAction) {
	a.addActions("AddInsufficientDataAction", a.onInsufficientData, actions)
}

func (a *alarmBase) addActions(method string, arns *[]string, actions []AlarmAction) {
	if !l2.Owned(a.self, arns, method) {
		return
	}
	if *arns == nil {
		*arns = []string{}
	}
	for _, action := range actions {
		if l2.Required(a.self, "the action", action) {
			*arns = append(*arns, action.BindToAlarm(a.self))
		}
	}
}

// RenderAlarmRule returns the rule that holds while the alarm goes off.
func (a *alarmBase) RenderAlarmRule() string { return inState(a.arn, AlarmStateAlarm) }

func (a *alarmBase) renderRule(cdk.Scope) string { return a.RenderAlarmRule() }
