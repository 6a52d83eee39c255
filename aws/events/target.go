package events

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// RuleTarget is something that a rule can pass events to. See package eventstargets.
type RuleTarget interface {
	// BindToRule lets the rule reach the target, and describes it. It reports mistakes on the rule.
	BindToRule(rule *Rule) RuleTargetConfig
}

// RuleTargetConfig describes a target to its rule.
type RuleTargetConfig struct {
	// ARN is required.
	ARN string
	// Role is what EventBridge assumes to reach the target. If nil, the target's own policy must let it in.
	Role *iam.Role
	// Input is the whole event if zero.
	Input RuleTargetInput
	// TargetResource is the construct behind the ARN. If it is in another account or region,
	// the rule forwards its events to the default bus there, and a copy of the rule delivers them.
	TargetResource cdk.Scope

	DeadLetterConfig       *cfnevents.Rule_DeadLetterConfig
	RetryPolicy            *cfnevents.Rule_RetryPolicy
	AppSyncParameters      *cfnevents.Rule_AppSyncParameters
	BatchParameters        *cfnevents.Rule_BatchParameters
	ECSParameters          *cfnevents.Rule_EcsParameters
	HTTPParameters         *cfnevents.Rule_HttpParameters
	KinesisParameters      *cfnevents.Rule_KinesisParameters
	RedshiftDataParameters *cfnevents.Rule_RedshiftDataParameters
	RunCommandParameters   *cfnevents.Rule_RunCommandParameters
	SQSParameters          *cfnevents.Rule_SqsParameters
}

func (c RuleTargetConfig) render(r *Rule, id string) cfnevents.Rule_Target {
	target := cfnevents.Rule_Target{
		Id: id, Arn: c.ARN, DeadLetterConfig: c.DeadLetterConfig, RetryPolicy: c.RetryPolicy,
		AppSyncParameters: c.AppSyncParameters, BatchParameters: c.BatchParameters, EcsParameters: c.ECSParameters,
		RedshiftDataParameters: c.RedshiftDataParameters, RunCommandParameters: c.RunCommandParameters,
	}
	if c.Role != nil {
		target.RoleArn = c.Role.ARN()
	}
	if p := c.KinesisParameters; p != nil {
		target.KinesisParameters = &cfnevents.Rule_KinesisParameters{PartitionKeyPath: fieldsAsPaths(p.PartitionKeyPath)}
	}
	if p := c.SQSParameters; p != nil {
		target.SqsParameters = &cfnevents.Rule_SqsParameters{MessageGroupId: fieldsAsPaths(p.MessageGroupId)}
	}
	if p := c.HTTPParameters; p != nil {
		target.HttpParameters = &cfnevents.Rule_HttpParameters{
			HeaderParameters:      valuesAsPaths(p.HeaderParameters),
			QueryStringParameters: valuesAsPaths(p.QueryStringParameters),
		}
		if p.PathParameterValues != nil {
			target.HttpParameters.PathParameterValues = append([]string{}, l2.Map(p.PathParameterValues, fieldsAsPaths)...)
		}
	}
	c.Input.applyTo(r, &target)
	return target
}

func valuesAsPaths(values map[string]string) map[string]string {
	if values == nil {
		return nil
	}
	paths := make(map[string]string, len(values))
	for key, value := range values {
		paths[key] = fieldsAsPaths(value)
	}
	return paths
}
