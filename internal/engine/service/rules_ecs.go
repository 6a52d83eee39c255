package service

import (
	"slices"
)

func ecsRules() map[string]rules {
	return map[string]rules{
		"AWS::ECS::TaskDefinition": {filed: filedByID, check: checkTaskDefinition, ranges: map[string]span{"EphemeralStorage/SizeInGiB": {20, 200}}},
		"AWS::ECS::Service":        {check: checkECSService, update: updateECSService},
	}
}

// fargateMemory gives, for each CPU size, the memory in MiB that goes with it.
var fargateMemory = map[int]struct{ least, most, step int }{
	256: {512, 2048, 512}, 512: {1024, 4096, 1024}, 1024: {2048, 8192, 1024}, 2048: {4096, 16384, 1024},
	4096: {8192, 30720, 1024}, 8192: {16384, 61440, 4096}, 16384: {32768, 122880, 8192},
}

func isFargateSize(cpu, memory int) bool {
	size, listed := fargateMemory[cpu]
	if !listed {
		return cpu > 16384 // AWS adds larger sizes.
	}
	return memory >= size.least && memory <= size.most && memory%size.step == 0 && memory != 1536
}

func checkTaskDefinition(_ Host, r *Resource) error {
	v := r.values()
	if name := repeated(v.texts("ContainerDefinitions/Name")); name != "" {
		return rejected("Two containers are named %s", name)
	}
	containers := v.objects("ContainerDefinitions")
	if len(containers) > 0 && !slices.ContainsFunc(containers, func(c values) bool { return !c.has("Essential") || !c.off("Essential") }) {
		return rejected("A task definition needs an essential container")
	}
	for _, container := range containers {
		if above(container.text("Memory"), v.text("Memory")) {
			return rejected("The container %s has more memory than its task", container.text("Name"))
		}
	}
	if !slices.Contains(v.texts("RequiresCompatibilities"), "FARGATE") {
		return nil
	}
	if differ(v.textOr("NetworkMode", "bridge"), "awsvpc") {
		return rejected("Fargate only supports the network mode awsvpc")
	}
	cpu, knownCPU := v.number("Cpu")
	memory, knownMemory := v.number("Memory")
	if !v.has("Cpu") || !v.has("Memory") {
		return rejected("Fargate requires Cpu and Memory for the task")
	} else if knownCPU && knownMemory && !isFargateSize(cpu, memory) {
		return rejected("No Fargate configuration exists for given values: %d CPU, %d memory", cpu, memory)
	}
	return nil
}

func checkECSService(h Host, r *Resource) error {
	const network = "NetworkConfiguration/AwsvpcConfiguration/"
	if err := r.placement(h, network+"Subnets", network+"SecurityGroups").checkOneVPC(h, r); err != nil {
		return err
	}
	v := r.values()
	task, ok := r.byID(h, v.text("TaskDefinition"))
	if !ok || v.textOr("DeploymentController/Type", "ECS") == "EXTERNAL" {
		return nil
	}
	ownNetwork := task.text("NetworkMode") == "awsvpc"
	if ownNetwork && !v.has("NetworkConfiguration") {
		return rejected("NetworkConfiguration must be provided when the task's network mode is awsvpc")
	}
	containers := task.texts("ContainerDefinitions/Name")
	for _, balancer := range v.objects("LoadBalancers") {
		name := balancer.text("ContainerName")
		if name != "" && len(containers) == len(task.all("ContainerDefinitions")) && !slices.Contains(containers, name) {
			return rejected("The container %s does not exist in the task definition", name)
		}
		if port := balancer.text("ContainerPort"); lacksPort(task.by("ContainerDefinitions", "Name")[name], port) {
			return rejected("The container %s does not have a container port %s defined", name, port)
		}
		if group, ok := r.byID(h, balancer.text("TargetGroupArn")); ok && ownNetwork && group.textOr("TargetType", "instance") == "instance" {
			return rejected("A target group of type instance is incompatible with the network mode awsvpc")
		}
	}
	return nil
}

func lacksPort(container values, port string) bool {
	return container != nil && port != "" && container.seen("PortMappings") && !container.has("PortMappings/ContainerPortRange") &&
		!slices.Contains(container.texts("PortMappings/ContainerPort"), port)
}

func updateECSService(old, next values) error {
	const controller = "DeploymentController/Type"
	if old.text(controller) == "CODE_DEPLOY" && next.text(controller) == "CODE_DEPLOY" && setChanged(old, next, "TaskDefinition") {
		return notAllowed("Unable to update task definition on services with a CODE_DEPLOY deployment controller. Use CodeDeploy to trigger a new deployment.")
	}
	return nil
}
