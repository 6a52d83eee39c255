package cdk

import (
	"maps"
	"slices"
)

// ResourceOptions holds the attributes that any resource can have beside its properties.
type ResourceOptions struct {
	// Condition creates the resource only where it is true. If nil, it always exists.
	Condition *Condition
	// DeletionPolicy says what happens when the resource leaves its stack. If
	// empty, most types are deleted. [Resource.ApplyRemovalPolicy] sets it too.
	DeletionPolicy DeletionPolicy
	// UpdateReplacePolicy says what happens to the old resource when it is
	// replaced. If empty, it is deleted.
	UpdateReplacePolicy DeletionPolicy
	// CreationPolicy makes creation wait for signals.
	CreationPolicy *CreationPolicy
	// UpdatePolicy says how an update is rolled out.
	UpdatePolicy *UpdatePolicy
	// Metadata holds JSON values for tools that read the template.
	Metadata map[string]any
	// Description is written beside the resource's type.
	Description string
	// Version is the version of a custom resource.
	Version string
}

// AddMetadata sets one key of the resource's [ResourceOptions.Metadata].
func (r *Resource) AddMetadata(key string, value any) {
	if r.Options.Metadata == nil {
		r.Options.Metadata = map[string]any{}
	}
	r.Options.Metadata[key] = value
}

func (o *ResourceOptions) render(r *resolver, body Object) Object {
	if o.CreationPolicy != nil {
		body = body.add("CreationPolicy", r.member("CreationPolicy", o.CreationPolicy))
	}
	if o.UpdatePolicy != nil {
		body = body.add("UpdatePolicy", r.member("UpdatePolicy", o.UpdatePolicy))
	}
	body = body.add("UpdateReplacePolicy", o.UpdateReplacePolicy.render(r, "UpdateReplacePolicy"))
	body = body.add("DeletionPolicy", o.DeletionPolicy.render(r, "DeletionPolicy"))
	body = body.add("Version", r.optional("Version", o.Version))
	body = body.add("Description", r.optional("Description", o.Description))
	body = body.add("Metadata", o.renderMetadata(r))
	return body.add("Condition", r.conditionName(o.Condition))
}

func (o *ResourceOptions) renderMetadata(r *resolver) any {
	const pathKey = "aws:cdk:path"
	var metadata Object
	if _, own := o.Metadata[pathKey]; !own && r.node.enabled(contextPathMetadata) {
		metadata = Object{{pathKey, r.node.path}}
	}
	if len(o.Metadata) > 0 {
		r.path.push("Metadata")
		for _, key := range slices.Sorted(maps.Keys(o.Metadata)) {
			if value := o.Metadata[key]; value != nil {
				metadata = r.addMember(metadata, key, value)
			}
		}
		r.path.pop()
	}
	if len(metadata) == 0 {
		return omitted
	}
	return metadata
}

// CreationPolicy makes CloudFormation wait before it calls a resource created.
type CreationPolicy struct {
	// ResourceSignal says how many signals to wait for, and how long.
	ResourceSignal *ResourceSignal `json:",omitzero"`
	// AutoScalingCreationPolicy says how many instances of a group must succeed.
	AutoScalingCreationPolicy *AutoScalingCreationPolicy `json:",omitzero"`
	// StartFleet starts an AppStream fleet.
	StartFleet *bool `json:",omitzero"`
}

// ResourceSignal is a part of a [CreationPolicy].
type ResourceSignal struct {
	// Count is the number of signals. If nil, it is 1.
	Count *int `json:",omitzero"`
	// Timeout is an ISO 8601 duration; see [ISODuration]. If empty, it is 5 minutes.
	Timeout string `json:",omitzero"`
}

// AutoScalingCreationPolicy is a part of a [CreationPolicy].
type AutoScalingCreationPolicy struct {
	// MinSuccessfulInstancesPercent is 100 if nil.
	MinSuccessfulInstancesPercent *int `json:",omitzero"`
}

// UpdatePolicy says how CloudFormation updates some types of resource. Its fields
// are those of https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-attribute-updatepolicy.html,
// and those left unset take CloudFormation's defaults.
type UpdatePolicy struct {
	AutoScalingInstanceRefresh  *AutoScalingInstanceRefresh  `json:",omitzero"`
	AutoScalingReplacingUpdate  *AutoScalingReplacingUpdate  `json:",omitzero"`
	AutoScalingRollingUpdate    *AutoScalingRollingUpdate    `json:",omitzero"`
	AutoScalingScheduledAction  *AutoScalingScheduledAction  `json:",omitzero"`
	CodeDeployLambdaAliasUpdate *CodeDeployLambdaAliasUpdate `json:",omitzero"`
	EnableVersionUpgrade        *bool                        `json:",omitzero"`
	UseOnlineResharding         *bool                        `json:",omitzero"`
}

// AutoScalingInstanceRefresh updates a group through an instance refresh.
type AutoScalingInstanceRefresh struct {
	Strategy    string                      `json:",omitzero" cfn:"required"`
	Preferences *InstanceRefreshPreferences `json:",omitzero"`
}

// InstanceRefreshPreferences is a part of an [AutoScalingInstanceRefresh]. Times are in seconds.
type InstanceRefreshPreferences struct {
	AlarmSpecification        *InstanceRefreshAlarms `json:",omitzero"`
	BakeTime                  *int                   `json:",omitzero"`
	CheckpointDelay           *int                   `json:",omitzero"`
	CheckpointPercentages     []int                  `json:",omitzero"`
	InstanceWarmup            *int                   `json:",omitzero"`
	MaxHealthyPercentage      *int                   `json:",omitzero"`
	MinHealthyPercentage      *int                   `json:",omitzero"`
	ScaleInProtectedInstances string                 `json:",omitzero"`
	SkipMatching              *bool                  `json:",omitzero"`
	StandbyInstances          string                 `json:",omitzero"`
}

// InstanceRefreshAlarms names the alarms that fail an instance refresh.
type InstanceRefreshAlarms struct {
	Alarms []string `json:",omitzero"`
}

// AutoScalingReplacingUpdate updates a group by making a new one.
type AutoScalingReplacingUpdate struct {
	WillReplace *bool `json:",omitzero"`
}

// AutoScalingRollingUpdate updates a group's instances in batches.
type AutoScalingRollingUpdate struct {
	MaxBatchSize                  *int `json:",omitzero"`
	MinActiveInstancesPercent     *int `json:",omitzero"`
	MinInstancesInService         *int `json:",omitzero"`
	MinSuccessfulInstancesPercent *int `json:",omitzero"`
	// PauseTime is an ISO 8601 duration; see [ISODuration].
	PauseTime             string   `json:",omitzero"`
	SuspendProcesses      []string `json:",omitzero"`
	WaitOnResourceSignals *bool    `json:",omitzero"`
}

// AutoScalingScheduledAction keeps an update from undoing a group's scheduled sizes.
type AutoScalingScheduledAction struct {
	IgnoreUnmodifiedGroupSizeProperties *bool `json:",omitzero"`
}

// CodeDeployLambdaAliasUpdate shifts a Lambda alias through a CodeDeploy deployment.
type CodeDeployLambdaAliasUpdate struct {
	ApplicationName        string `json:",omitzero" cfn:"required"`
	DeploymentGroupName    string `json:",omitzero" cfn:"required"`
	BeforeAllowTrafficHook string `json:",omitzero"`
	AfterAllowTrafficHook  string `json:",omitzero"`
}
