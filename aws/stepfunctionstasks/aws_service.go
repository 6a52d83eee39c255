package stepfunctionstasks

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// CallAWSServiceProps configures a [CallAWSService].
type CallAWSServiceProps struct {
	// Service and Action, such as "s3" and "headObject", are required.
	Service, Action string
	// Parameters are those of the API, with names in PascalCase.
	Parameters cdk.Object
	// IAMResources are the ARNs that the call is allowed on. They are required.
	IAMResources []string
	// IAMAction is what is allowed. If empty, it is Service:Action, which is not right for every API.
	IAMAction string
	// AdditionalIAMStatements allow what else the call needs.
	AdditionalIAMStatements []iam.PolicyStatement
	// IntegrationPattern may be to wait for a task token, which must then be in what is
	// sent. If empty, the task waits for the answer to its call.
	IntegrationPattern stepfunctions.IntegrationPattern

	// The rest are as in [stepfunctions.TaskStateBaseProps].
	StateName, Comment                string
	QueryLanguage                     stepfunctions.QueryLanguage
	InputPath, OutputPath, ResultPath string
	ResultSelector, Assign            cdk.Object
	Outputs                           any
	TaskTimeout, HeartbeatTimeout     stepfunctions.Timeout
	Credentials                       stepfunctions.Credentials
}

// CallAWSService is a task that calls any API of AWS.
type CallAWSService struct{ stepfunctions.TaskStateBase }

// NewCallAWSService adds the task.
func NewCallAWSService(scope cdk.Scope, id string, props CallAWSServiceProps) *CallAWSService {
	t := &CallAWSService{}
	stepfunctions.RegisterTask(t, scope, id, baseProps(props), func() stepfunctions.TaskConfig { return props.config(t) })
	return t
}

// CallAWSServiceJSONata is [NewCallAWSService] for a state that speaks JSONata.
func CallAWSServiceJSONata(scope cdk.Scope, id string, props CallAWSServiceProps) *CallAWSService {
	props.QueryLanguage = stepfunctions.QueryLanguageJSONata
	return NewCallAWSService(scope, id, props)
}

func (p CallAWSServiceProps) config(t cdk.Scope) (c stepfunctions.TaskConfig) {
	c.Resource = integration(t, "aws-sdk:"+p.Service+":"+p.Action, p.IntegrationPattern, waitForTaskToken)
	if !l2.Required(t, "Service", p.Service) || !l2.Required(t, "Action", p.Action) || !l2.Required(t, "IAMResources", p.IAMResources) {
		return c
	}
	l2.Matches(t, "Action", p.Action, `^[a-z]`, "camelCase, as in headObject")
	for _, f := range p.Parameters {
		l2.Matches(t, "a name in Parameters", f.Key, `^[A-Z]`, "PascalCase, as in Bucket")
	}
	c.Parameters = append(cdk.Object{}, p.Parameters...)
	c.Policies = append([]iam.PolicyStatement{{Actions: []string{cmp.Or(p.IAMAction, iamPrefix(p.Service)+":"+p.Action)}, Resources: p.IAMResources}}, p.AdditionalIAMStatements...)
	return c
}

func iamPrefix(service string) string {
	return cmp.Or(map[string]string{
		"bedrockagent": "bedrock", "cloudwatchlogs": "logs", "efs": "elasticfilesystem", "elasticloadbalancingv2": "elasticloadbalancing",
		"mediapackagevod": "mediapackage-vod", "mwaa": "airflow", "sfn": "states",
	}[service], service)
}
