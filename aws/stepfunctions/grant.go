package stepfunctions

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

func grant(scope cdk.Scope, g iam.Grantee, arn string, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipal(scope, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{arn}})
}

// executionARN returns the start of the executions' ARNs, and a suffix. As in the CDK,
// it names the stack's account and region, even for a state machine imported from elsewhere.
func (m *StateMachine) executionARN(suffix string) string {
	return formatARN(m, "execution", cdk.StackOf(m).SplitARN(m.arn, cdk.ARNFormatColonResourceName).ResourceName+suffix)
}

// Grant lets g do those actions to the state machine.
func (m *StateMachine) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return grant(m, g, m.arn, actions...)
}

// GrantExecution lets g do those actions to all the state machine's executions.
func (m *StateMachine) GrantExecution(g iam.Grantee, actions ...string) *iam.Grant {
	return grant(m, g, m.executionARN(":*"), actions...)
}

// GrantStartExecution lets g start executions.
func (m *StateMachine) GrantStartExecution(g iam.Grantee) *iam.Grant {
	return m.Grant(g, "states:StartExecution")
}

// GrantStartSyncExecution lets g run an express state machine and wait for its output.
func (m *StateMachine) GrantStartSyncExecution(g iam.Grantee) *iam.Grant {
	return m.Grant(g, "states:StartSyncExecution")
}

// GrantRedriveExecution lets g resume executions that failed.
func (m *StateMachine) GrantRedriveExecution(g iam.Grantee) *iam.Grant {
	return m.GrantExecution(g, "states:RedriveExecution")
}

// GrantTaskResponse lets g answer the tasks that wait for a token.
func (m *StateMachine) GrantTaskResponse(g iam.Grantee) *iam.Grant {
	return m.Grant(g, "states:SendTaskSuccess", "states:SendTaskFailure", "states:SendTaskHeartbeat")
}

// GrantRead lets g list and read the executions. It may also describe every state
// machine and activity of the account.
func (m *StateMachine) GrantRead(g iam.Grantee) *iam.Grant {
	list := m.Grant(g, "states:ListExecutions", "states:ListStateMachines")
	if l2.IsNil(g) {
		return list
	}
	return list.
		Combine(m.GrantExecution(g, "states:DescribeExecution", "states:DescribeStateMachineForExecution", "states:GetExecutionHistory")).
		Combine(grant(m, g, "*", "states:ListActivities", "states:DescribeStateMachine", "states:DescribeActivity"))
}
