package ecs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// TaskDefinitionAttributes describes a task definition that exists.
type TaskDefinitionAttributes struct {
	// TaskDefinitionARN is required.
	TaskDefinitionARN string
	// Compatibility is CompatibilityEC2AndFargate if empty.
	Compatibility Compatibility
	// NetworkMode, TaskRole and ExecutionRole are needed to run tasks from a rule or a workflow.
	NetworkMode             NetworkMode
	TaskRole, ExecutionRole *iam.Role
}

// FargateTaskDefinitionAttributes is [TaskDefinitionAttributes] for Fargate.
type FargateTaskDefinitionAttributes struct {
	TaskDefinitionARN       string
	NetworkMode             NetworkMode
	TaskRole, ExecutionRole *iam.Role
}

// TaskDefinitionFromARN refers to a task definition that exists.
func TaskDefinitionFromARN(scope cdk.Scope, id, arn string) *TaskDefinition {
	return TaskDefinitionFromAttributes(scope, id, TaskDefinitionAttributes{TaskDefinitionARN: arn})
}

// TaskDefinitionFromAttributes refers to a task definition that exists.
func TaskDefinitionFromAttributes(scope cdk.Scope, id string, attributes TaskDefinitionAttributes) *TaskDefinition {
	t := &TaskDefinition{
		arn: attributes.TaskDefinitionARN, compatibility: attributes.Compatibility, networkMode: attributes.NetworkMode,
		taskRole: attributes.TaskRole, executionRole: attributes.ExecutionRole,
	}
	cdk.Register(t, scope, id)
	l2.Required(t, "TaskDefinitionARN", t.arn)
	if t.compatibility == "" {
		t.compatibility = CompatibilityEC2AndFargate
	}
	return t
}

// FargateTaskDefinitionFromARN refers to a Fargate task definition that exists.
func FargateTaskDefinitionFromARN(scope cdk.Scope, id, arn string) *FargateTaskDefinition {
	return FargateTaskDefinitionFromAttributes(scope, id, FargateTaskDefinitionAttributes{TaskDefinitionARN: arn})
}

// FargateTaskDefinitionFromAttributes refers to a Fargate task definition that exists.
func FargateTaskDefinitionFromAttributes(scope cdk.Scope, id string, attributes FargateTaskDefinitionAttributes) *FargateTaskDefinition {
	return TaskDefinitionFromAttributes(scope, id, TaskDefinitionAttributes{
		TaskDefinitionARN: attributes.TaskDefinitionARN, Compatibility: CompatibilityFargate, NetworkMode: attributes.NetworkMode,
		TaskRole: attributes.TaskRole, ExecutionRole: attributes.ExecutionRole,
	})
}
