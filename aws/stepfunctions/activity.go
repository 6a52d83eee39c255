package stepfunctions

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnstepfunctions"
)

// ActivityProps configures an [Activity].
type ActivityProps struct {
	// ActivityName is made from the construct's path if empty.
	ActivityName string
	// EncryptionConfiguration uses a key of AWS if zero.
	EncryptionConfiguration EncryptionConfiguration
}

// Activity is work that a program of yours polls for, of this app or imported.
type Activity struct {
	cdk.Construct
	runMetrics
	l1         *cfnstepfunctions.Activity
	env        cdk.Environment
	arn, name  string
	encryption EncryptionConfiguration
}

// NewActivity adds an activity.
func NewActivity(scope cdk.Scope, id string, props ActivityProps) *Activity {
	a := &Activity{encryption: props.EncryptionConfiguration}
	cdk.Register(a, scope, id)
	a.env = l2.Env(a)
	given := props.ActivityName
	if given == "" || given == cdk.GenerateNameIfNeeded {
		if given = cdk.UniqueID(a); len(given) > maxNameLength {
			given = given[:maxNameLength/2] + given[len(given)-maxNameLength/2:]
		}
	}
	if key := a.encryption.key; key != nil {
		key.AddToResourcePolicy(iam.PolicyStatement{
			Actions: []string{"kms:Decrypt", "kms:GenerateDataKey"}, Resources: []string{"*"}, Principals: []iam.Principal{servicePrincipal},
			Conditions: encryptionContext("aws:states:activityArn", formatARN(a, "activity", given)),
		})
	}
	a.l1 = cfnstepfunctions.NewActivity(a, "Resource", cfnstepfunctions.ActivityProps{
		Name:                    given,
		EncryptionConfiguration: (*cfnstepfunctions.Activity_EncryptionConfiguration)(a.encryption.render(a)),
	})
	name := cdk.NewPhysicalName(a, given)
	a.identify(name.Name(a.l1.AttrName()), name.Derived(a.l1.Ref(), func(name string) string { return formatARN(a, "activity", name) }))
	return a
}

// ActivityFromARN imports an activity.
func ActivityFromARN(scope cdk.Scope, id, arn string) *Activity {
	a := &Activity{}
	cdk.Register(a, scope, id)
	parts := cdk.StackOf(a).SplitARN(arn, cdk.ARNFormatColonResourceName)
	a.env = l2.EnvOfARN(a, parts)
	a.identify(parts.ResourceName, arn)
	return a
}

// ActivityFromName imports an activity of the stack's account and region.
func ActivityFromName(scope cdk.Scope, id, name string) *Activity {
	a := ActivityFromARN(scope, id, formatARN(scope, "activity", name))
	l2.Required(a, "the name", name)
	a.name = name
	return a
}

func (a *Activity) identify(name, arn string) {
	a.name, a.arn = name, arn
	a.runMetrics = runMetrics{a, TaskMetricsConfig{"Activity", "Activities", map[string]string{"ActivityArn": arn}}}
}

// L1 returns the CloudFormation resource, or nil if the activity is imported.
func (a *Activity) L1() *cfnstepfunctions.Activity { return a.l1 }

// ARN returns the activity's ARN.
func (a *Activity) ARN() string { return a.arn }

// Name returns the activity's name.
func (a *Activity) Name() string { return a.name }

// Env returns the activity's account and region.
func (a *Activity) Env() cdk.Environment { return a.env }

// EncryptionConfiguration returns the prop of that name.
func (a *Activity) EncryptionConfiguration() EncryptionConfiguration { return a.encryption }

// ApplyRemovalPolicy says what becomes of the activity when it leaves its stack.
func (a *Activity) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(a, a.l1, policy)
}

// Grant lets g do those actions, such as "states:GetActivityTask", to the activity.
func (a *Activity) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return grant(a, g, a.arn, actions...)
}
