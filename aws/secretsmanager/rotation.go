package secretsmanager

import (
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
)

// RotationScheduleOptions says how a secret is rotated. One of RotationLambda and
// HostedRotation is required.
type RotationScheduleOptions struct {
	// RotationLambda changes the secret. It is granted what that takes.
	RotationLambda lambda.Invocable
	// HostedRotation has AWS provide the function.
	HostedRotation *HostedRotation
	// AutomaticallyAfter is the time between rotations, from 4 hours to 1,000 days.
	// If nil, it is 30 days. If 0, the secret is rotated only on request.
	AutomaticallyAfter *time.Duration
	// RotateImmediatelyOnUpdate rotates when the schedule is deployed. If nil, it is true.
	RotateImmediatelyOnUpdate *bool
}

// RotationScheduleProps is [RotationScheduleOptions] with the secret, which is required.
type RotationScheduleProps struct {
	Secret                    *Secret
	RotationLambda            lambda.Invocable
	HostedRotation            *HostedRotation
	AutomaticallyAfter        *time.Duration
	RotateImmediatelyOnUpdate *bool
}

// RotationSchedule rotates a secret, and keeps the account from deleting it meanwhile.
type RotationSchedule struct {
	cdk.Construct
	l1 *cfnsecretsmanager.RotationSchedule
}

// AddRotationSchedule rotates the secret.
func (s *Secret) AddRotationSchedule(id string, options RotationScheduleOptions) *RotationSchedule {
	return NewRotationSchedule(s, id, RotationScheduleProps{
		Secret: s, RotationLambda: options.RotationLambda, HostedRotation: options.HostedRotation,
		AutomaticallyAfter: options.AutomaticallyAfter, RotateImmediatelyOnUpdate: options.RotateImmediatelyOnUpdate,
	})
}

// NewRotationSchedule adds a schedule.
func NewRotationSchedule(scope cdk.Scope, id string, props RotationScheduleProps) *RotationSchedule {
	r := newSchedule(scope, id, props.AutomaticallyAfter, props.RotateImmediatelyOnUpdate)
	hasFunction := !l2.IsNil(props.RotationLambda)
	if !l2.Required(r, "Secret", props.Secret) || !l2.NotBoth(r, "RotationLambda", hasFunction, "HostedRotation", props.HostedRotation != nil) {
		return r
	}
	r.l1.Props.SecretId = props.Secret.arn
	if hasFunction {
		r.useFunction(props.Secret, props.RotationLambda)
	} else if l2.Required(r, "RotationLambda or HostedRotation", props.HostedRotation) {
		r.l1.Props.HostedRotationLambda = props.HostedRotation.bind(props.Secret, r)
	}
	props.Secret.DenyAccountRootDelete()
	return r
}

func newSchedule(scope cdk.Scope, id string, period *time.Duration, immediately *bool) *RotationSchedule {
	r := &RotationSchedule{}
	cdk.Register(r, scope, id)
	r.l1 = cfnsecretsmanager.NewRotationSchedule(r, "Resource", cfnsecretsmanager.RotationScheduleProps{
		RotationRules:             r.rules(l2.Or(period, 30*l2.Day)),
		RotateImmediatelyOnUpdate: l2.Copy(immediately),
	})
	return r
}

func (r *RotationSchedule) useFunction(secret *Secret, function lambda.Invocable) {
	r.l1.Props.RotationLambdaARN = function.ARN()
	if secret.key != nil {
		secret.key.GrantEncryptDecrypt(secret.viaService(function.GrantPrincipal()))
	}
	function.GrantInvoke(iam.ServicePrincipal("secretsmanager.amazonaws.com")).ApplyBefore(r)
	iam.GrantOnPrincipal(r, iam.GrantOptions{
		Grantee:      function,
		Actions:      []string{"secretsmanager:DescribeSecret", "secretsmanager:GetSecretValue", "secretsmanager:PutSecretValue", "secretsmanager:UpdateSecretVersionStage"},
		ResourceARNs: []string{secret.policyARN},
	})
	iam.GrantOnPrincipal(r, iam.GrantOptions{Grantee: function, Actions: []string{"secretsmanager:GetRandomPassword"}, ResourceARNs: []string{"*"}})
}

func (r *RotationSchedule) rules(period time.Duration) *cfnsecretsmanager.RotationSchedule_RotationRules {
	if period == 0 {
		return nil
	}
	count, unit := l2.Span{Unit: time.Minute, Least: 4 * time.Hour, Most: 1000 * l2.Day}.Count(r, "AutomaticallyAfter", period), "minute"
	if period%l2.Day == 0 {
		count, unit = int(period/l2.Day), "day"
	} else if period%time.Hour == 0 {
		count, unit = int(period/time.Hour), "hour"
	}
	if count != 1 {
		unit += "s"
	}
	return &cfnsecretsmanager.RotationSchedule_RotationRules{ScheduleExpression: "rate(" + strconv.Itoa(count) + " " + unit + ")"}
}

// L1 returns the CloudFormation resource.
func (r *RotationSchedule) L1() *cfnsecretsmanager.RotationSchedule { return r.l1 }

// ApplyRemovalPolicy says what becomes of the schedule when it leaves its stack.
func (r *RotationSchedule) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	r.l1.ApplyRemovalPolicy(policy)
}
