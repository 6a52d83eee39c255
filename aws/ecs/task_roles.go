package ecs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// TaskRole returns the role that the containers act as, or nil if it was not given on import.
func (t *TaskDefinition) TaskRole() *iam.Role { return t.taskRole }

// ExecutionRole returns the role that starts the tasks, or nil if none is needed so far.
func (t *TaskDefinition) ExecutionRole() *iam.Role { return t.executionRole }

// ObtainExecutionRole returns the role that starts the tasks, and makes it if need be.
func (t *TaskDefinition) ObtainExecutionRole() *iam.Role {
	if t.executionRole == nil {
		t.executionRole = iam.NewRole(t, "ExecutionRole", iam.RoleProps{AssumedBy: iam.ServicePrincipal(tasksService), RoleName: cdk.GenerateNameIfNeeded})
		if l2.Owned(t, t.l1, "ObtainExecutionRole") {
			t.l1.Props.ExecutionRoleArn = t.executionRole.ARN()
		}
	}
	return t.executionRole
}

// AddToTaskRolePolicy gives the containers a permission.
func (t *TaskDefinition) AddToTaskRolePolicy(statement iam.PolicyStatement) {
	if t.hasTaskRole() {
		t.taskRole.AddToPrincipalPolicy(statement)
	}
}

// AddToExecutionRolePolicy gives ECS a permission for starting the tasks.
func (t *TaskDefinition) AddToExecutionRolePolicy(statement iam.PolicyStatement) {
	t.ObtainExecutionRole().AddToPrincipalPolicy(statement)
}

func (t *TaskDefinition) hasTaskRole() bool {
	if t.taskRole == nil {
		l2.Fail(t, "the task role of the imported task definition is not known", "Import it from attributes, with TaskRole.")
	}
	return t.taskRole != nil
}

// GrantRun lets g run tasks of this revision, and pass their roles to ECS.
func (t *TaskDefinition) GrantRun(g iam.Grantee) *iam.Grant {
	if !l2.Required(t, "grantee", g) || !t.hasTaskRole() {
		return iam.NewGrant()
	}
	// A container that is added later may bring the execution role.
	roles := cdk.LazyList(t, func() []string {
		if t.executionRole == nil {
			return []string{t.taskRole.ARN()}
		}
		return []string{t.taskRole.ARN(), t.executionRole.ARN()}
	})
	pass := iam.GrantOnPrincipal(t, iam.GrantOptions{
		Grantee: g, Actions: []string{"iam:PassRole"}, ResourceARNs: roles,
		Conditions: iam.Conditions{"StringLike": {"iam:PassedToService": tasksService}},
	})
	return pass.Combine(iam.GrantOnPrincipal(t, iam.GrantOptions{Grantee: g, Actions: []string{"ecs:RunTask"}, ResourceARNs: []string{t.arn}}))
}

func allow(resource string, actions ...string) iam.PolicyStatement {
	return iam.PolicyStatement{Actions: actions, Resources: []string{resource}}
}
