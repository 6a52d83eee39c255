package codedeploy

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncodedeploy"
)

// LambdaDeploymentGroupProps configures a [LambdaDeploymentGroup].
type LambdaDeploymentGroupProps struct {
	// Alias is shifted whenever its version changes. It is required, and cannot be imported.
	Alias *lambda.Alias
	// DeploymentConfig is the pace. If nil, it is [LambdaDeploymentConfigCanary10Percent5Minutes].
	DeploymentConfig LambdaDeploymentConfigRef
	// Alarms stop a deployment when they go off.
	Alarms []cloudwatch.AlarmRef
	// IgnoreAlarmConfiguration lets deployments go on whatever the alarms say.
	IgnoreAlarmConfiguration bool
	// IgnorePollAlarmsFailure, if true, lets a deployment go on when the alarms cannot be read.
	IgnorePollAlarmsFailure *bool
	// AutoRollback says when a deployment is undone: by default, when it fails or an alarm goes off.
	AutoRollback AutoRollbackConfig
	// PreHook and PostHook run before and after traffic shifts, and can fail the deployment.
	PreHook, PostHook lambda.Invocable
	// Application holds the group. If nil, one is created.
	Application *LambdaApplication
	// DeploymentGroupName is the name in CodeDeploy. If empty, CloudFormation chooses one.
	DeploymentGroupName string
	// Role is what CodeDeploy acts as. If nil, one is created.
	Role *iam.Role
}

// LambdaDeploymentGroup shifts an alias to each new version during a stack's update. It is of this app or imported.
type LambdaDeploymentGroup struct {
	group
	application *LambdaApplication
	config      LambdaDeploymentConfigRef
	// update is shared with the alias's update policy.
	update cdk.CodeDeployLambdaAliasUpdate
}

// NewLambdaDeploymentGroup adds a deployment group, and makes the alias update through it.
func NewLambdaDeploymentGroup(scope cdk.Scope, id string, props LambdaDeploymentGroupProps) *LambdaDeploymentGroup {
	g := &LambdaDeploymentGroup{application: props.Application}
	cdk.Register(g, scope, id)
	g.useRole(props.Role, "service-role/AWSCodeDeployRoleForLambdaLimited")
	if g.application == nil {
		g.application = NewLambdaApplication(g, "Application", LambdaApplicationProps{})
	}
	g.config = lambdaConfigIn(l2.Env(g), props.DeploymentConfig)
	g.create(&g.application.application, props.DeploymentGroupName,
		guards{props.Alarms, props.IgnoreAlarmConfiguration, props.IgnorePollAlarmsFailure, props.AutoRollback},
		cfncodedeploy.DeploymentGroupProps{
			DeploymentConfigName: g.config.Name(),
			DeploymentStyle:      &cfncodedeploy.DeploymentGroup_DeploymentStyle{DeploymentType: "BLUE_GREEN", DeploymentOption: "WITH_TRAFFIC_CONTROL"},
		})
	g.update = cdk.CodeDeployLambdaAliasUpdate{ApplicationName: g.application.Name(), DeploymentGroupName: g.l1.Ref()}
	if !l2.IsNil(props.PreHook) {
		g.AddPreHook(props.PreHook)
	}
	if !l2.IsNil(props.PostHook) {
		g.AddPostHook(props.PostHook)
	}
	if l2.Required(g, "Alias", props.Alias) && l2.Owned(props.Alias, props.Alias.L1(), "NewLambdaDeploymentGroup") {
		props.Alias.L1().Options.UpdatePolicy = &cdk.UpdatePolicy{CodeDeployLambdaAliasUpdate: &g.update}
	}
	return g
}

// LambdaDeploymentGroupAttributes describes a group that exists.
type LambdaDeploymentGroupAttributes struct {
	// Application and DeploymentGroupName are required.
	Application         *LambdaApplication
	DeploymentGroupName string
	// DeploymentConfig is [LambdaDeploymentConfigCanary10Percent5Minutes] if nil.
	DeploymentConfig LambdaDeploymentConfigRef
}

// LambdaDeploymentGroupFromAttributes imports a group, in the account and region of its application.
func LambdaDeploymentGroupFromAttributes(scope cdk.Scope, id string, attributes LambdaDeploymentGroupAttributes) *LambdaDeploymentGroup {
	g := &LambdaDeploymentGroup{application: attributes.Application}
	cdk.Register(g, scope, id)
	if l2.Required(g, "Application", g.application) {
		g.importName(&g.application.application, attributes.DeploymentGroupName)
	}
	g.config = lambdaConfigIn(g.env, attributes.DeploymentConfig)
	return g
}

// Application returns the application that holds the group.
func (g *LambdaDeploymentGroup) Application() *LambdaApplication { return g.application }

// DeploymentConfig returns the group's pace.
func (g *LambdaDeploymentGroup) DeploymentConfig() LambdaDeploymentConfigRef { return g.config }

// AddPreHook runs a function before traffic shifts. A group has at most one.
func (g *LambdaDeploymentGroup) AddPreHook(hook lambda.Invocable) {
	g.addHook("PreHook", &g.update.BeforeAllowTrafficHook, hook)
}

// AddPostHook runs a function after traffic has shifted. A group has at most one.
func (g *LambdaDeploymentGroup) AddPostHook(hook lambda.Invocable) {
	g.addHook("PostHook", &g.update.AfterAllowTrafficHook, hook)
}

func (g *LambdaDeploymentGroup) addHook(kind string, name *string, hook lambda.Invocable) {
	if !l2.Required(g, "the hook", hook) || !l2.Owned(g, g.l1, "Add"+kind) {
		return
	}
	if *name != "" {
		l2.Fail(g, "the group already has a "+kind, "Keep one, and let it call the other.")
		return
	}
	*name = hook.Name()
	g.GrantPutLifecycleEventHookExecutionStatus(hook)
	hook.GrantInvoke(g.role)
}

// GrantPutLifecycleEventHookExecutionStatus lets grantee report whether a hook passed.
func (g *LambdaDeploymentGroup) GrantPutLifecycleEventHookExecutionStatus(grantee iam.Grantee) *iam.Grant {
	return iam.GrantOnPrincipal(g, iam.GrantOptions{
		Grantee: grantee, Actions: []string{"codedeploy:PutLifecycleEventHookExecutionStatus"}, ResourceARNs: []string{g.arn},
	})
}
