package ecs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ContainerDefinition is one container of a task definition.
type ContainerDefinition struct {
	cdk.Construct
	task *TaskDefinition
	// index is the container's place in the task's L1.
	index           int
	name            string
	ports           []PortMapping
	readsJSONFields bool
}

// NewContainerDefinition adds a container to props.TaskDefinition.
func NewContainerDefinition(scope cdk.Scope, id string, props ContainerDefinitionProps) *ContainerDefinition {
	c := &ContainerDefinition{name: cmp.Or(props.ContainerName, id), task: props.TaskDefinition}
	cdk.Register(c, scope, id)
	if !l2.Required(c, "TaskDefinition", c.task) || !l2.Owned(c.task, c.task.l1, "AddContainer") {
		c.task = NewFargateTaskDefinition(c, "Placeholder", FargateTaskDefinitionProps{})
	}
	t := c.task
	if t.FindContainer(c.name) != nil && props.ContainerName != "" {
		l2.Fail(c, fmt.Sprintf("the task has two containers named %q", c.name), "Rename one.")
	}
	c.index = len(t.l1.Props.ContainerDefinitions)
	t.l1.Props.ContainerDefinitions = append(t.l1.Props.ContainerDefinitions, c.render(props))
	t.containers = append(t.containers, c)
	if t.defaultContainer == nil && c.Essential() {
		t.defaultContainer = c
	}

	if l2.Required(c, "Image", props.Image) {
		props.Image.bindToContainer(c)
	}
	if props.Logging != nil {
		c.logTo(props.Logging)
	}
	for _, secret := range props.Secrets {
		c.AddSecret(secret.Name, secret.Secret)
	}
	for _, variable := range props.Environment {
		c.AddEnvironment(variable.Name, variable.Value)
	}
	c.definition().EnvironmentFiles = l2.Map(props.EnvironmentFiles, c.bindEnvironmentFile)
	c.AddPortMappings(props.PortMappings...)
	c.AddUlimits(props.Ulimits...)
	return c
}

// definition is valid until the task gets another container.
func (c *ContainerDefinition) definition() *cfnecs.TaskDefinition_ContainerDefinition {
	return &c.task.l1.Props.ContainerDefinitions[c.index]
}

func seconds(least, most time.Duration) l2.Span {
	return l2.Span{Unit: time.Second, Least: least, Most: most}
}

func (c *ContainerDefinition) render(props ContainerDefinitionProps) cfnecs.TaskDefinition_ContainerDefinition {
	if limit, reserved := props.MemoryLimitMiB, props.MemoryReservationMiB; limit > 0 && reserved > limit {
		l2.Fail(c, fmt.Sprintf("MemoryReservationMiB is %d, above MemoryLimitMiB of %d", reserved, limit), "Reserve no more than the limit.")
	}
	if len(props.CredentialSpecs) > 1 {
		l2.Fail(c, "CredentialSpecs has more than one entry", "Keep one.")
	}
	d := cfnecs.TaskDefinition_ContainerDefinition{
		Name: c.name, Essential: new(l2.Or(props.Essential, true)), Cpu: l2.Copy(props.CPU),
		Command: slices.Clone(props.Command), EntryPoint: slices.Clone(props.EntryPoint), User: props.User, WorkingDirectory: props.WorkingDirectory,
		Memory: l2.Optional(props.MemoryLimitMiB), MemoryReservation: l2.Optional(props.MemoryReservationMiB),
		HealthCheck: c.healthCheck(props.HealthCheck), RestartPolicy: c.restartPolicy(props),
		StartTimeout:       seconds(time.Second, 0).Unless0(c, "StartTimeout", props.StartTimeout),
		StopTimeout:        seconds(time.Second, 0).Unless0(c, "StopTimeout", props.StopTimeout),
		VersionConsistency: l2.OneOf(c, "VersionConsistency", props.VersionConsistency, VersionConsistencyEnabled, VersionConsistencyDisabled),
		Interactive:        l2.Copy(props.Interactive), PseudoTerminal: l2.Copy(props.PseudoTerminal),
		ReadonlyRootFilesystem: l2.Copy(props.ReadonlyRootFilesystem), CredentialSpecs: l2.Strings(props.CredentialSpecs),
		DisableNetworking: l2.Copy(props.DisableNetworking), Privileged: l2.Copy(props.Privileged), Hostname: props.Hostname,
		DnsSearchDomains: slices.Clone(props.DNSSearchDomains), DnsServers: slices.Clone(props.DNSServers),
		DockerSecurityOptions: slices.Clone(props.DockerSecurityOptions),
		SystemControls: l2.Map(props.SystemControls, func(s SystemControl) cfnecs.TaskDefinition_SystemControl {
			return cfnecs.TaskDefinition_SystemControl{Namespace: s.Namespace, Value: s.Value}
		}),
		ExtraHosts: l2.Map(props.ExtraHosts, func(h ExtraHost) cfnecs.TaskDefinition_HostEntry {
			return cfnecs.TaskDefinition_HostEntry{Hostname: h.Hostname, IpAddress: h.IPAddress}
		}),
	}
	if len(props.DockerLabels) > 0 {
		d.DockerLabels = maps.Clone(props.DockerLabels)
	}
	if props.LinuxParameters != nil {
		d.LinuxParameters = &props.LinuxParameters.rendered
	}
	if props.GPUCount != 0 {
		d.ResourceRequirements = []cfnecs.TaskDefinition_ResourceRequirement{{Type: "GPU", Value: numberText(c, props.GPUCount)}}
	}
	return d
}

func (c *ContainerDefinition) healthCheck(check *HealthCheck) *cfnecs.TaskDefinition_HealthCheck {
	if check == nil || !l2.Required(c, "HealthCheck.Command", check.Command) {
		return nil
	}
	command := slices.Clone(check.Command)
	if len(command) == 1 {
		command = slices.Insert(command, 0, "CMD-SHELL")
	} else if command[0] != "CMD" && command[0] != "CMD-SHELL" {
		command = slices.Insert(command, 0, "CMD")
	}
	if check.Interval > 0 && check.Timeout > check.Interval {
		l2.Fail(c, "HealthCheck.Timeout is longer than HealthCheck.Interval", "Shorten the timeout.")
	}
	return &cfnecs.TaskDefinition_HealthCheck{
		Command: command, Retries: new(cmp.Or(check.Retries, 3)),
		Interval:    seconds(5*time.Second, 5*time.Minute).Unless0(c, "HealthCheck.Interval", cmp.Or(check.Interval, 30*time.Second)),
		Timeout:     seconds(2*time.Second, 2*time.Minute).Unless0(c, "HealthCheck.Timeout", cmp.Or(check.Timeout, 5*time.Second)),
		StartPeriod: seconds(0, 0).UnlessNil(c, "HealthCheck.StartPeriod", check.StartPeriod),
	}
}

func (c *ContainerDefinition) restartPolicy(props ContainerDefinitionProps) *cfnecs.TaskDefinition_RestartPolicy {
	tuned := props.RestartIgnoredExitCodes != nil || props.RestartAttemptPeriod != 0
	if props.EnableRestartPolicy == nil && !tuned {
		return nil
	}
	enabled := l2.Or(props.EnableRestartPolicy, true)
	if tuned && !enabled {
		l2.Fail(c, "RestartIgnoredExitCodes and RestartAttemptPeriod need the restart policy", "Leave them out, or leave EnableRestartPolicy out.")
	}
	l2.Between(c, "the number of RestartIgnoredExitCodes", len(props.RestartIgnoredExitCodes), 0, 50)
	return &cfnecs.TaskDefinition_RestartPolicy{
		Enabled: &enabled, IgnoredExitCodes: slices.Clone(props.RestartIgnoredExitCodes),
		RestartAttemptPeriod: seconds(time.Minute, 30*time.Minute).Unless0(c, "RestartAttemptPeriod", props.RestartAttemptPeriod),
	}
}

// AddEnvironment sets a variable. One that is set already keeps its place.
func (c *ContainerDefinition) AddEnvironment(name, value string) {
	if !l2.Required(c, "the name of a variable", name) {
		return
	}
	d, variable := c.definition(), cfnecs.TaskDefinition_KeyValuePair{Name: name, Value: cmp.Or(value, cdk.Empty)}
	if i := slices.IndexFunc(d.Environment, func(v cfnecs.TaskDefinition_KeyValuePair) bool { return v.Name == name }); i >= 0 {
		d.Environment[i] = variable
	} else {
		d.Environment = append(d.Environment, variable)
	}
}

// AddSecret sets a variable from a secret, and lets the execution role read it.
func (c *ContainerDefinition) AddSecret(name string, secret Secret) {
	d := c.definition()
	d.Secrets = append(d.Secrets, NamedSecret{name, secret}.bind(c, c.task))
	c.readsJSONFields = c.readsJSONFields || secret.hasField
}

// AddDockerLabel sets a label.
func (c *ContainerDefinition) AddDockerLabel(name, value string) {
	d := c.definition()
	if d.DockerLabels == nil {
		d.DockerLabels = map[string]string{}
	}
	d.DockerLabels[name] = value
}

// AddContainerDependencies makes the container start after others.
func (c *ContainerDefinition) AddContainerDependencies(dependencies ...ContainerDependency) {
	d := c.definition()
	for _, on := range dependencies {
		if l2.Required(c, "ContainerDependency.Container", on.Container) {
			condition := l2.OneOf(c, "ContainerDependency.Condition", cmp.Or(on.Condition, ContainerDependencyConditionHealthy),
				ContainerDependencyConditionStart, ContainerDependencyConditionComplete, ContainerDependencyConditionSuccess, ContainerDependencyConditionHealthy)
			d.DependsOn = append(d.DependsOn, cfnecs.TaskDefinition_ContainerDependency{ContainerName: on.Container.name, Condition: condition})
		}
	}
}

// AddMountPoints mounts volumes of the task.
func (c *ContainerDefinition) AddMountPoints(points ...MountPoint) {
	d := c.definition()
	for _, p := range points {
		d.MountPoints = append(d.MountPoints, cfnecs.TaskDefinition_MountPoint{SourceVolume: p.SourceVolume, ContainerPath: p.ContainerPath, ReadOnly: &p.ReadOnly})
	}
}

func (c *ContainerDefinition) mounts(volume string) bool {
	return slices.ContainsFunc(c.definition().MountPoints, func(p cfnecs.TaskDefinition_MountPoint) bool { return p.SourceVolume == volume })
}

// AddScratch adds a volume to the task, and mounts it.
func (c *ContainerDefinition) AddScratch(scratch ScratchSpace) {
	c.task.AddVolume(Volume{Name: scratch.Name, Host: &Host{SourcePath: scratch.SourcePath}})
	c.AddMountPoints(MountPoint{SourceVolume: scratch.Name, ContainerPath: scratch.ContainerPath, ReadOnly: scratch.ReadOnly})
}

// AddVolumesFrom mounts all that other containers mount.
func (c *ContainerDefinition) AddVolumesFrom(sources ...VolumeFrom) {
	d := c.definition()
	for _, s := range sources {
		d.VolumesFrom = append(d.VolumesFrom, cfnecs.TaskDefinition_VolumeFrom{SourceContainer: s.SourceContainer, ReadOnly: &s.ReadOnly})
	}
}

// AddUlimits limits resources.
func (c *ContainerDefinition) AddUlimits(limits ...Ulimit) {
	d := c.definition()
	for _, u := range limits {
		l2.Required(c, "Ulimit.Name", u.Name)
		d.Ulimits = append(d.Ulimits, cfnecs.TaskDefinition_Ulimit{Name: string(u.Name), SoftLimit: &u.SoftLimit, HardLimit: &u.HardLimit})
	}
}

// AddToExecutionPolicy gives ECS a permission for starting the task.
func (c *ContainerDefinition) AddToExecutionPolicy(statement iam.PolicyStatement) {
	c.task.AddToExecutionRolePolicy(statement)
}

// Name returns the container's name.
func (c *ContainerDefinition) Name() string { return c.name }

// ImageName returns the image's URI.
func (c *ContainerDefinition) ImageName() string { return c.definition().Image }

// TaskDefinition returns the task that the container is part of.
func (c *ContainerDefinition) TaskDefinition() *TaskDefinition { return c.task }

// Essential reports whether the task stops when the container does.
func (c *ContainerDefinition) Essential() bool { return l2.Or(c.definition().Essential, true) }

// MemoryLimitSpecified reports whether the container has a limit or a reservation of its own.
func (c *ContainerDefinition) MemoryLimitSpecified() bool {
	return c.definition().Memory != nil || c.definition().MemoryReservation != nil
}
