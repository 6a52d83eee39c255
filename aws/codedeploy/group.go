package codedeploy

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncodedeploy"
)

// AutoRollbackConfig says when a deployment is undone.
type AutoRollbackConfig struct {
	// FailedDeployment undoes one that fails. If nil, it is true.
	FailedDeployment *bool
	// StoppedDeployment undoes one that somebody stops. If nil, it is false.
	StoppedDeployment *bool
	// DeploymentInAlarm undoes one during which an alarm goes off. If nil, it is true if the group has alarms.
	DeploymentInAlarm *bool
}

// render leaves the setting out if nothing undoes a deployment, unless all three fields say so.
func (c AutoRollbackConfig) render(hasAlarms bool) *cfncodedeploy.DeploymentGroup_AutoRollbackConfiguration {
	var events []string
	if l2.Or(c.FailedDeployment, true) {
		events = append(events, "DEPLOYMENT_FAILURE")
	}
	if l2.Or(c.StoppedDeployment, false) {
		events = append(events, "DEPLOYMENT_STOP_ON_REQUEST")
	}
	if l2.Or(c.DeploymentInAlarm, hasAlarms) {
		events = append(events, "DEPLOYMENT_STOP_ON_ALARM")
	}
	if events == nil && (c.StoppedDeployment == nil || c.DeploymentInAlarm == nil) {
		return nil
	}
	return &cfncodedeploy.DeploymentGroup_AutoRollbackConfiguration{Enabled: new(events != nil), Events: events}
}

// guards are the props of a group that stop and undo deployments.
type guards struct {
	alarms            []cloudwatch.AlarmRef
	ignoreAlarms      bool
	ignorePollFailure *bool
	rollback          AutoRollbackConfig
}

// group is a deployment group on any compute platform.
type group struct {
	identity
	l1     *cfncodedeploy.DeploymentGroup
	role   *iam.Role
	guards guards
	alarms []cfncodedeploy.DeploymentGroup_Alarm
}

// useRole takes the given role or creates one, and attaches the platform's managed policy.
func (g *group) useRole(role *iam.Role, policy iam.AWSManagedPolicy) {
	if g.role = role; role == nil {
		g.role = iam.NewRole(g, "ServiceRole", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codedeploy.amazonaws.com")})
	}
	g.role.AddManagedPolicy(policy)
}

// create adds the resource. Props holds what is particular to the platform.
func (g *group) create(app *application, groupName string, guards guards, props cfncodedeploy.DeploymentGroupProps) {
	name := checkedName(g, "DeploymentGroupName", groupName)
	props.ApplicationName, props.DeploymentGroupName, props.ServiceRoleArn = app.name, name.Property(), g.role.ARN()
	g.l1 = cfncodedeploy.NewDeploymentGroup(g, "Resource", props)
	arnOf := func(name string) string { return localARN(g, "deploymentgroup", app.name+"/"+name) }
	g.env, g.name, g.arn = l2.Env(g), name.Name(g.l1.Ref()), name.Derived(arnOf(g.l1.Ref()), arnOf)

	r := &guards.rollback
	r.FailedDeployment, r.StoppedDeployment, r.DeploymentInAlarm = l2.Copy(r.FailedDeployment), l2.Copy(r.StoppedDeployment), l2.Copy(r.DeploymentInAlarm)
	guards.ignorePollFailure = l2.Copy(guards.ignorePollFailure)
	g.guards = guards
	g.renderGuards()
	for _, alarm := range guards.alarms {
		g.AddAlarm(alarm)
	}
	g.Node().AddValidation(func() {
		if l2.Or(r.DeploymentInAlarm, false) && g.alarms == nil {
			l2.Fail(g, "AutoRollback.DeploymentInAlarm is true, and the group has no alarm", "Set Alarms or call AddAlarm, or leave it out.")
		}
	})
}

func (g *group) importName(app *application, name string) {
	l2.Required(g, "DeploymentGroupName", name)
	g.env, g.name, g.arn = app.env, name, arnIn(app.env, "deploymentgroup", app.name+"/"+name)
}

func (g *group) renderGuards() {
	hasAlarms := g.alarms != nil
	g.l1.Props.AutoRollbackConfiguration = g.guards.rollback.render(hasAlarms)
	if hasAlarms || cdk.FeatureEnabled(g, "@aws-cdk/aws-codedeploy:removeAlarmsFromDeploymentGroup") {
		g.l1.Props.AlarmConfiguration = &cfncodedeploy.DeploymentGroup_AlarmConfiguration{
			Alarms: g.alarms, Enabled: new(hasAlarms && !g.guards.ignoreAlarms), IgnorePollAlarmFailure: g.guards.ignorePollFailure,
		}
	}
}

// AddAlarm stops a deployment when the alarm goes off.
func (g *group) AddAlarm(alarm cloudwatch.AlarmRef) {
	if l2.Required(g, "the alarm", alarm) && l2.Owned(g, g.l1, "AddAlarm") {
		g.alarms = append(g.alarms, cfncodedeploy.DeploymentGroup_Alarm{Name: alarm.Name()})
		g.renderGuards()
	}
}

// Role returns the role that CodeDeploy acts as, or nil if the group is imported.
func (g *group) Role() *iam.Role { return g.role }

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *group) L1() *cfncodedeploy.DeploymentGroup { return g.l1 }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *group) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(g, g.l1, policy) }
