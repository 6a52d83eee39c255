package apigatewayv2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// HTTPStageOptions configures a stage of a given API.
type HTTPStageOptions struct {
	// StageName is the first segment of every path. If empty, it is "$default", which has none.
	StageName string
	// Description says what the stage is for.
	Description string
	// AutoDeploy serves each change to the API at once.
	AutoDeploy *bool
	// DomainMapping serves the stage at a custom domain.
	DomainMapping *DomainMappingOptions
	// Throttle limits each route.
	Throttle *ThrottleSettings
	// DetailedMetricsEnabled publishes metrics for each route.
	DetailedMetricsEnabled *bool
	// AccessLogSettings logs a line for each request.
	AccessLogSettings *AccessLogSettings
	// StageVariables can be read by integrations.
	StageVariables map[string]string
}

// HTTPStageProps configures an [HTTPStage].
type HTTPStageProps struct {
	// HTTPAPI is required.
	HTTPAPI *HTTPAPI
	// StageName is the first segment of every path. If empty, it is "$default", which has none.
	StageName string
	// Description says what the stage is for.
	Description string
	// AutoDeploy serves each change to the API at once.
	AutoDeploy *bool
	// DomainMapping serves the stage at a custom domain.
	DomainMapping *DomainMappingOptions
	// Throttle limits each route.
	Throttle *ThrottleSettings
	// DetailedMetricsEnabled publishes metrics for each route.
	DetailedMetricsEnabled *bool
	// AccessLogSettings logs a line for each request.
	AccessLogSettings *AccessLogSettings
	// StageVariables can be read by integrations.
	StageVariables map[string]string
}

// DomainMappingOptions says where on a custom domain a stage is served.
type DomainMappingOptions struct {
	// DomainName is required.
	DomainName *DomainName
	// MappingKey is the path. If empty, it is the root.
	MappingKey string
}

// ThrottleSettings limits a rate. A limit of 0 lets nothing through, and nil sets none.
type ThrottleSettings struct {
	// RateLimit is in requests per second.
	RateLimit *float64
	// BurstLimit is in requests at once.
	BurstLimit *int
}

// AccessLogSettings says where and how requests are logged.
type AccessLogSettings struct {
	// Destination is required.
	Destination AccessLogDestination
	// Format is [apigateway.AccessLogFormatCLF] if empty.
	Format apigateway.AccessLogFormat
}

// AccessLogDestination takes a stage's access log.
type AccessLogDestination interface {
	// BindToHTTPStage returns the ARN to write to.
	BindToHTTPStage(stage *HTTPStage) string
}

// NewLogGroupLogDestination writes the access log to a log group.
func NewLogGroupLogDestination(group *logs.LogGroup) AccessLogDestination {
	return logGroupDestination{group}
}

type logGroupDestination struct{ group *logs.LogGroup }

func (d logGroupDestination) BindToHTTPStage(stage *HTTPStage) string {
	if !l2.Required(stage, "the log group", d.group) {
		return unknown
	}
	return d.group.ARN()
}

const defaultStageName = "$default"

// HTTPStage serves an API at a URL. It is of this app or imported.
type HTTPStage struct {
	cdk.Construct
	l1        *cfnapigatewayv2.Stage
	api       *HTTPAPI
	name      string
	mapping   *APIMapping
	variables map[string]string
}

// NewHTTPStage adds a stage.
func NewHTTPStage(scope cdk.Scope, id string, props HTTPStageProps) *HTTPStage {
	s := &HTTPStage{name: cmp.Or(props.StageName, defaultStageName), variables: map[string]string{}}
	cdk.Register(s, scope, id)
	s.api = requiredAPI(s, "HTTPAPI", props.HTTPAPI)
	p := cfnapigatewayv2.StageProps{ApiId: s.api.id, StageName: s.name, Description: props.Description, AutoDeploy: props.AutoDeploy}
	if props.Throttle != nil || l2.Or(props.DetailedMetricsEnabled, false) {
		t := l2.Or(props.Throttle, ThrottleSettings{})
		p.DefaultRouteSettings = &cfnapigatewayv2.Stage_RouteSettings{
			ThrottlingRateLimit: t.RateLimit, ThrottlingBurstLimit: t.BurstLimit, DetailedMetricsEnabled: props.DetailedMetricsEnabled,
		}
	}
	if log := props.AccessLogSettings; log != nil && l2.Required(s, "the access log's Destination", log.Destination) {
		format := string(cmp.Or(log.Format, apigateway.AccessLogFormatCLF))
		executeapi.CheckLogFormat(s, format)
		p.AccessLogSettings = &cfnapigatewayv2.Stage_AccessLogSettings{DestinationArn: log.Destination.BindToHTTPStage(s), Format: format}
	}
	s.l1 = cfnapigatewayv2.NewStage(s, "Resource", p)
	for name, value := range props.StageVariables {
		s.AddStageVariable(name, value)
	}
	if m := props.DomainMapping; m != nil && l2.Required(s, "the mapping's DomainName", m.DomainName) {
		// The word for a missing key is part of the logical ID that the AWS CDK gives.
		key := m.MappingKey
		if key == "" || cdk.IsUnresolved(key) {
			key = "undefined"
		}
		s.mapping = NewAPIMapping(s, m.DomainName.Node().Path()+key, APIMappingProps{API: s.api, DomainName: m.DomainName, Stage: s, APIMappingKey: m.MappingKey})
		s.Node().AddDependency(m.DomainName)
	}
	return s
}

// AddStage adds a stage to the API.
func (a *HTTPAPI) AddStage(id string, options HTTPStageOptions) *HTTPStage {
	return NewHTTPStage(a, id, HTTPStageProps{
		a, options.StageName, options.Description, options.AutoDeploy, options.DomainMapping, options.Throttle,
		options.DetailedMetricsEnabled, options.AccessLogSettings, options.StageVariables,
	})
}

// HTTPStageAttributes identifies an existing stage. Both fields are required.
type HTTPStageAttributes struct {
	API       *HTTPAPI
	StageName string
}

// HTTPStageFromAttributes imports a stage.
func HTTPStageFromAttributes(scope cdk.Scope, id string, attrs HTTPStageAttributes) *HTTPStage {
	s := &HTTPStage{name: attrs.StageName}
	cdk.Register(s, scope, id)
	s.api = requiredAPI(s, "API", attrs.API)
	l2.Required(s, "StageName", attrs.StageName)
	return s
}

// L1 returns the CloudFormation resource, or nil if the stage is imported.
func (s *HTTPStage) L1() *cfnapigatewayv2.Stage { return s.l1 }

// Name returns the stage's name.
func (s *HTTPStage) Name() string { return s.name }

// API returns the stage's API.
func (s *HTTPStage) API() *HTTPAPI { return s.api }

// URL returns the stage's address.
func (s *HTTPStage) URL() string {
	if s.name == defaultStageName {
		return executeapi.Endpoint(s, s.api.id) + "/"
	}
	return executeapi.Endpoint(s, s.api.id) + "/" + s.name
}

// DomainURL returns the stage's address at its custom domain.
func (s *HTTPStage) DomainURL() string {
	if s.mapping == nil {
		l2.Fail(s, "the stage has no custom domain", "Set its DomainMapping, or use URL.")
		return unknown
	}
	return s.mapping.DomainURL()
}

// AddStageVariable sets a variable that integrations can read.
func (s *HTTPStage) AddStageVariable(name, value string) {
	if l2.Owned(s, s.l1, "AddStageVariable") {
		s.variables[name] = value
		s.l1.Props.StageVariables = s.variables
	}
}
