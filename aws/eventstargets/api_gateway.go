package eventstargets

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// APIGatewayProps configures a target that calls an API.
type APIGatewayProps struct {
	// Method is any if empty, and Path is "/".
	Method, Path string
	// Stage is the API's own if empty.
	Stage string
	// PostBody is the whole event if zero.
	PostBody events.RuleTargetInput
	// EventRole is what EventBridge assumes, and is given the permission. If nil, a role is added.
	EventRole *iam.Role
	// HeaderParameters and QueryStringParameters are added to the request. A value may be a path such as "$.id".
	HeaderParameters, QueryStringParameters map[string]string
	// PathParameterValues take the place of each * in Path.
	PathParameterValues []string
	// These are described with the package.
	DeadLetterQueue *sqs.Queue
	MaxEventAge     time.Duration
	RetryAttempts   *int
}

// APIGateway is a target that calls a REST API.
type APIGateway struct {
	api   *apigateway.RestAPI
	props APIGatewayProps
}

// NewAPIGateway returns a target that calls a REST API.
func NewAPIGateway(api *apigateway.RestAPI, props APIGatewayProps) *APIGateway {
	return &APIGateway{api, props}
}

// BindToRule lets the role call the API.
func (t *APIGateway) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's API", t.api) {
		return events.RuleTargetConfig{}
	}
	var stage string
	if own := t.api.DeploymentStage(); own != nil {
		stage = own.Name()
	}
	return t.props.bind(rule, t.api, stage)
}

// APIGatewayV2 is a target that calls an HTTP API.
type APIGatewayV2 struct {
	api   *apigatewayv2.HTTPAPI
	props APIGatewayProps
}

// NewAPIGatewayV2 returns a target that calls an HTTP API.
func NewAPIGatewayV2(api *apigatewayv2.HTTPAPI, props APIGatewayProps) *APIGatewayV2 {
	return &APIGatewayV2{api, props}
}

// BindToRule lets the role call the API.
func (t *APIGatewayV2) BindToRule(rule *events.Rule) events.RuleTargetConfig {
	if !l2.Required(rule, "the target's API", t.api) {
		return events.RuleTargetConfig{}
	}
	var stage string
	if own := t.api.DefaultStage(); own != nil {
		stage = own.Name()
	}
	return t.props.bind(rule, t.api, stage)
}

type executableAPI interface {
	cdk.Scope
	ARNForExecuteAPI(method, path, stage string) string
}

func (p APIGatewayProps) bind(rule *events.Rule, api executableAPI, ownStage string) events.RuleTargetConfig {
	stage := cmp.Or(p.Stage, ownStage)
	l2.Required(rule, "Stage, for an API that has none of its own,", stage)
	if wildcards := strings.Count(p.Path, "*"); wildcards != len(p.PathParameterValues) && !cdk.IsUnresolved(p.Path) {
		l2.Fail(rule, fmt.Sprintf("Path has %d wildcards, and PathParameterValues %d values", wildcards, len(p.PathParameterValues)), "Give one value for each *.")
	}
	arn := api.ARNForExecuteAPI(p.Method, cmp.Or(p.Path, "/"), stage)
	config := delivery{p.DeadLetterQueue, p.MaxEventAge, p.RetryAttempts}.config(rule, api, arn, p.PostBody)
	config.Role = allow(roleOr(p.EventRole, api), arn, "execute-api:Invoke", "execute-api:ManageConnections")
	config.HTTPParameters = &cfnevents.Rule_HttpParameters{
		HeaderParameters: p.HeaderParameters, QueryStringParameters: p.QueryStringParameters, PathParameterValues: p.PathParameterValues,
	}
	return config
}
