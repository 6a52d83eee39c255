package cloudwatch

import (
	"maps"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
)

// AlarmMuteRuleProps configures an [AlarmMuteRule].
type AlarmMuteRuleProps struct {
	// Alarms are those to mute.
	Alarms []AlarmRef
	// Schedule says when muting begins. It is required.
	Schedule ScheduleExpression
	// Duration is how long it lasts, in whole minutes up to 15 days. It is required.
	Duration time.Duration
	// Start and Expire limit when the rule applies. If zero, there is no limit.
	Start, Expire CalendarDateTime
	// AlarmMuteRuleName is the name in CloudWatch. If empty, CloudFormation chooses one.
	AlarmMuteRuleName string
	// Description says what the rule is for.
	Description string
	// Tags are put on the rule.
	Tags map[string]string
}

// AlarmMuteRuleOptions is [AlarmMuteRuleProps] without the alarms.
type AlarmMuteRuleOptions struct {
	Schedule          ScheduleExpression
	Duration          time.Duration
	Start, Expire     CalendarDateTime
	AlarmMuteRuleName string
	Description       string
	Tags              map[string]string
}

// AlarmMuteRule holds back the actions of alarms at set times. It is of this app or imported.
type AlarmMuteRule struct {
	cdk.Construct
	l1        *cfncloudwatch.AlarmMuteRule
	arn, name string
}

// NewAlarmMuteRule adds a mute rule.
func NewAlarmMuteRule(scope cdk.Scope, id string, props AlarmMuteRuleProps) *AlarmMuteRule {
	r := &AlarmMuteRule{}
	cdk.Register(r, scope, id)
	minutes := l2.Span{Unit: time.Minute, Least: time.Minute, Most: 15 * l2.Day}.Count(r, "Duration", props.Duration)
	name := cdk.NewPhysicalName(r, props.AlarmMuteRuleName)
	r.l1 = cfncloudwatch.NewAlarmMuteRule(r, "Resource", cfncloudwatch.AlarmMuteRuleProps{
		Name:        name.Property(),
		Description: props.Description,
		StartDate:   props.Start.format(r, "Start"),
		ExpireDate:  props.Expire.format(r, "Expire"),
		Rule: &cfncloudwatch.AlarmMuteRule_Rule{Schedule: &cfncloudwatch.AlarmMuteRule_Schedule{
			Duration:   cdk.ISODuration(time.Duration(max(minutes, 0)) * time.Minute),
			Expression: props.Schedule.render(r),
			Timezone:   props.Schedule.timeZone,
		}},
		Tags: l2.Map(slices.Sorted(maps.Keys(props.Tags)), func(key string) cdk.Tag { return cdk.Tag{Key: key, Value: props.Tags[key]} }),
	})
	r.name, r.arn = name.Name(r.l1.Ref()), name.Derived(r.l1.AttrArn(), r.arnOf)
	for _, alarm := range props.Alarms {
		r.AddAlarm(alarm)
	}
	return r
}

// AddAlarmMuteRule holds back the alarm's actions at set times.
func (a *alarmBase) AddAlarmMuteRule(id string, o AlarmMuteRuleOptions) *AlarmMuteRule {
	return NewAlarmMuteRule(a.self, id, AlarmMuteRuleProps{
		Alarms: []AlarmRef{a.self}, Schedule: o.Schedule, Duration: o.Duration, Start: o.Start, Expire: o.Expire,
		AlarmMuteRuleName: o.AlarmMuteRuleName, Description: o.Description, Tags: o.Tags,
	})
}

func (r *AlarmMuteRule) arnOf(name string) string {
	return cdk.StackOf(r).FormatARN(cdk.ARN{Service: "cloudwatch", Resource: "alarm-mute-rule", ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

// AlarmMuteRuleFromARN imports a mute rule.
func AlarmMuteRuleFromARN(scope cdk.Scope, id, arn string) *AlarmMuteRule {
	r := &AlarmMuteRule{arn: arn}
	cdk.Register(r, scope, id)
	r.name = cdk.StackOf(r).SplitARN(arn, cdk.ARNFormatColonResourceName).ResourceName
	return r
}

// AlarmMuteRuleFromName imports a mute rule in the stack's account and region.
func AlarmMuteRuleFromName(scope cdk.Scope, id, name string) *AlarmMuteRule {
	r := &AlarmMuteRule{name: name}
	cdk.Register(r, scope, id)
	l2.Required(r, "the rule's name", name)
	r.arn = r.arnOf(name)
	return r
}

// AddAlarm mutes another alarm.
func (r *AlarmMuteRule) AddAlarm(alarm AlarmRef) {
	if !l2.Required(r, "the alarm", alarm) || !l2.Owned(r, r.l1, "AddAlarm") {
		return
	}
	p := &r.l1.Props
	if p.MuteTargets == nil {
		p.MuteTargets = &cfncloudwatch.AlarmMuteRule_MuteTargets{}
	}
	p.MuteTargets.AlarmNames = append(p.MuteTargets.AlarmNames, alarm.Name())
}

// L1 returns the CloudFormation resource, or nil if the rule is imported.
func (r *AlarmMuteRule) L1() *cfncloudwatch.AlarmMuteRule { return r.l1 }

// ARN returns the rule's ARN.
func (r *AlarmMuteRule) ARN() string { return r.arn }

// Name returns the rule's name.
func (r *AlarmMuteRule) Name() string { return r.name }

// ApplyRemovalPolicy says what becomes of the rule when it leaves its stack.
func (r *AlarmMuteRule) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(r, r.l1, policy)
}
