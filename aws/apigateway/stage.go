package apigateway

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

const defaultStageName = "prod"

// Stage serves a deployment at a URL. It is of this app or imported.
type Stage struct {
	cdk.Construct
	l1   *cfnapigateway.Stage
	api  *RestAPI
	name string
}

// NewStage adds a stage.
func NewStage(scope cdk.Scope, id string, props StageProps) *Stage {
	return newStage(scope, id, props.Deployment, props.options())
}

func newStage(scope cdk.Scope, id string, deployment *Deployment, o StageOptions) *Stage {
	s := &Stage{name: cmp.Or(o.StageName, defaultStageName)}
	cdk.Register(s, scope, id)
	if !l2.Required(s, "Deployment", deployment) {
		s.api = RestAPIFromID(s, "MissingAPI", unknown)
		return s
	}
	s.api = deployment.api
	p := cfnapigateway.StageProps{
		StageName: s.name, RestApiId: s.api.id, DeploymentId: deployment.ID(), Description: o.Description,
		ClientCertificateId: o.ClientCertificateID, DocumentationVersion: o.DocumentationVersion,
		TracingEnabled: o.TracingEnabled, Variables: o.Variables, AccessLogSetting: s.accessLog(o),
		CacheClusterEnabled: o.CacheClusterEnabled,
	}
	needsCache := o.CacheClusterSize != ""
	for _, method := range o.methodOptions() {
		p.MethodSettings = append(p.MethodSettings, method.setting(s))
		needsCache = needsCache || l2.Or(method.CachingEnabled, false)
	}
	if l2.Or(o.CacheClusterEnabled, needsCache) {
		p.CacheClusterEnabled, p.CacheClusterSize = new(true), cmp.Or(o.CacheClusterSize, "0.5")
	} else if needsCache {
		l2.Fail(s, "CacheClusterEnabled is false, but CacheClusterSize or CachingEnabled is set", "Leave CacheClusterEnabled unset, or drop the others.")
	}
	s.l1 = cfnapigateway.NewStage(s, "Resource", p)
	s.name = s.l1.Ref()
	if s.api.account != nil {
		s.Node().AddDependency(s.api.account)
	}
	return s
}

func (s *Stage) accessLog(o StageOptions) *cfnapigateway.Stage_AccessLogSetting {
	if l2.IsNil(o.AccessLogDestination) {
		if o.AccessLogFormat != "" {
			l2.Fail(s, "AccessLogFormat is set without AccessLogDestination", "Set that too.")
		}
		return nil
	}
	format := string(cmp.Or(o.AccessLogFormat, AccessLogFormatCLF))
	executeapi.CheckLogFormat(s, format)
	return &cfnapigateway.Stage_AccessLogSetting{DestinationArn: o.AccessLogDestination.BindToStage(s), Format: format}
}

// StageAttributes identifies an existing stage. Both fields are required.
type StageAttributes struct {
	RestAPI   *RestAPI
	StageName string
}

// StageFromAttributes imports a stage.
func StageFromAttributes(scope cdk.Scope, id string, attrs StageAttributes) *Stage {
	s := &Stage{name: attrs.StageName}
	cdk.Register(s, scope, id)
	s.api = requiredAPI(s, "RestAPI", attrs.RestAPI)
	l2.Required(s, "StageName", attrs.StageName)
	return s
}

// L1 returns the CloudFormation resource, or nil if the stage is imported.
func (s *Stage) L1() *cfnapigateway.Stage { return s.l1 }

// Name returns the stage's name.
func (s *Stage) Name() string { return s.name }

// RestAPI returns the stage's API.
func (s *Stage) RestAPI() *RestAPI { return s.api }

// ARN returns the ARN of the stage itself, as a web ACL takes it. For requests, see [RestAPI.ARNForExecuteAPI].
func (s *Stage) ARN() string {
	return executeapi.ManagementARN(s, "restapis", s.api.id+"/stages/"+s.name)
}

// URLForPath returns the address of a path, such as "/health". An empty path is "/".
func (s *Stage) URLForPath(path string) string {
	path = cmp.Or(path, "/")
	executeapi.CheckPath(s, path)
	return executeapi.Endpoint(s, s.api.id) + "/" + s.name + path
}

// ApplyRemovalPolicy says what becomes of the stage when it leaves its stack.
func (s *Stage) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(s, s.l1, policy) }
