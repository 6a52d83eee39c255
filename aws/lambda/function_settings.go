package lambda

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const defaultStorage = 512 * cdk.MiB

// settings checks and converts the props that touch nothing but the function's own resource.
func (f *Function) settings(props *FunctionProps) cfnlambda.FunctionProps {
	l2.Matches(f, "FunctionName", props.FunctionName, `^[\w-]{1,64}$`, "at most 64 letters, digits, hyphens and underscores")
	if utf8.RuneCountInString(props.Description) > 256 && !cdk.IsUnresolved(props.Description) {
		l2.Fail(f, "Description is longer than 256 characters", "Shorten it.")
	}
	settings := cfnlambda.FunctionProps{
		Description:                  props.Description,
		MemorySize:                   l2.Optional(props.MemorySize),
		Timeout:                      l2.Span{Unit: time.Second, Least: time.Second}.Unless0(f, "Timeout", props.Timeout),
		ReservedConcurrentExecutions: props.ReservedConcurrentExecutions,
		RecursiveLoop:                l2.OneOf(f, "RecursiveLoop", props.RecursiveLoop, RecursiveLoopAllow, RecursiveLoopTerminate),
		RuntimeManagementConfig:      f.runtimeManagement(props.RuntimeManagementMode),
	}
	if props.Architecture != "" {
		settings.Architectures = []string{l2.OneOf(f, "Architecture", props.Architecture, ArchitectureX8664, ArchitectureARM64)}
	}
	if size := l2.SizeIn(f, "EphemeralStorageSize", props.EphemeralStorageSize, cdk.MiB, defaultStorage, 10*cdk.GiB); size != nil {
		settings.EphemeralStorage = &cfnlambda.Function_EphemeralStorage{Size: size}
	}
	if props.EnvironmentEncryption != nil {
		settings.KmsKeyArn = props.EnvironmentEncryption.ARN()
	}
	if props.CodeSigningConfig != nil {
		settings.CodeSigningConfigArn = props.CodeSigningConfig.ARN()
	}
	if props.TenancyConfig != "" {
		settings.TenancyConfig = &cfnlambda.Function_TenancyConfig{TenantIsolationMode: l2.OneOf(f, "TenancyConfig", props.TenancyConfig, TenancyConfigPerTenant)}
	}
	if durable := props.DurableConfig; durable != nil {
		settings.DurableConfig = &cfnlambda.Function_DurableConfig{
			ExecutionTimeout:      l2.Span{Unit: time.Second, Least: time.Second, Most: 366 * l2.Day}.UnlessNil(f, "DurableConfig.ExecutionTimeout", &durable.ExecutionTimeout),
			RetentionPeriodInDays: l2.Span{Unit: l2.Day, Least: l2.Day, Most: 90 * l2.Day}.Unless0(f, "DurableConfig.RetentionPeriod", durable.RetentionPeriod),
		}
	}
	return settings
}

func (f *Function) runtimeManagement(mode RuntimeManagementMode) *cfnlambda.Function_RuntimeManagementConfig {
	if mode == "" {
		return nil
	}
	if arn, manual := strings.CutPrefix(string(mode), manualPrefix); manual {
		l2.Required(f, "the ARN of RuntimeManagementModeManual", arn)
		return &cfnlambda.Function_RuntimeManagementConfig{UpdateRuntimeOn: "Manual", RuntimeVersionArn: arn}
	}
	return &cfnlambda.Function_RuntimeManagementConfig{
		UpdateRuntimeOn: l2.OneOf(f, "RuntimeManagementMode", mode, RuntimeManagementModeAuto, RuntimeManagementModeFunctionUpdate)}
}

func (f *Function) setCode(props *FunctionProps) {
	f.runtime, f.l1.Props.Code = props.Runtime, &cfnlambda.Function_Code{}
	if !l2.Required(f, "Code", props.Code) {
		return
	}
	f.l1.Props.Handler = props.Handler
	props.Code.bindToFunction(f)
	if f.l1.Props.PackageType != "" {
		return
	}
	if f.runtime == RuntimeFromImage || props.Handler == HandlerFromImage {
		l2.Fail(f, "Runtime or Handler is that of an image, and Code is none", "Name the code's runtime and handler.")
	}
	l2.Required(f, "Runtime", f.runtime)
	l2.Required(f, "Handler", f.l1.Props.Handler)
	f.l1.Props.Runtime = string(f.runtime)
}

func (f *Function) setDeadLetters(props *FunctionProps) {
	var action, arn string
	switch hasQueue := props.DeadLetterQueue != nil || props.DeadLetterQueueEnabled; {
	case props.DeadLetterTopic != nil:
		l2.NotBoth(f, "DeadLetterTopic", true, "a dead-letter queue", hasQueue)
		f.deadLetterTopic = props.DeadLetterTopic
		action, arn = "sns:Publish", f.deadLetterTopic.ARN()
	case hasQueue:
		if f.deadLetterQueue = props.DeadLetterQueue; f.deadLetterQueue == nil {
			f.deadLetterQueue = sqs.NewQueue(f, "DeadLetterQueue", sqs.QueueProps{RetentionPeriod: 14 * l2.Day})
		}
		action, arn = "sqs:SendMessage", f.deadLetterQueue.ARN()
	default:
		return
	}
	f.AddToRolePolicy(iam.PolicyStatement{Actions: []string{action}, Resources: []string{arn}})
	f.l1.Props.DeadLetterConfig = &cfnlambda.Function_DeadLetterConfig{TargetArn: arn}
}

func (f *Function) setSnapStart(props *FunctionProps) {
	if props.SnapStart == "" {
		return
	}
	f.l1.Props.SnapStart = &cfnlambda.Function_SnapStart{ApplyOn: l2.OneOf(f, "SnapStart", props.SnapStart, SnapStartConfOnPublishedVersions)}
	if f.runtime != RuntimeFromImage && !f.runtime.supports(snapStart) {
		l2.Fail(f, "SnapStart does not work with "+string(f.runtime), "Unset it, or use Java 11, Python 3.12, .NET 8 or later.")
	}
	l2.NotBoth(f, "SnapStart", true, "an EphemeralStorageSize over 512 MiB", props.EphemeralStorageSize > defaultStorage)
	f.refuseIfTenantIsolated(f, "SnapStart")
}

func (f *Function) setAccelerator(props *FunctionProps) {
	if props.AcceleratorConfig == nil {
		return
	}
	const prop, leastMemory = "AcceleratorConfig.AcceleratorMemorySize", 2048
	size := props.AcceleratorConfig.AcceleratorMemorySize
	l2.Required(f, prop, size)
	f.l1.Props.AcceleratorConfig = &cfnlambda.Function_AcceleratorConfig{AcceleratorMemorySize: l2.SizeIn(f, prop, size, cdk.GiB, cdk.GiB, 1024*cdk.GiB)}
	if memory := cmp.Or(props.MemorySize, 128); memory < leastMemory && !cdk.IsUnresolved(memory) {
		l2.Fail(f, "AcceleratorConfig needs more memory", "Set MemorySize to 2048 or more.")
	}
	if f.runtime != RuntimeFromImage || f.architecture != ArchitectureX8664 {
		l2.Fail(f, "AcceleratorConfig needs a container image for x86", "Use such an image as Code.")
	}
	f.Node().AddValidation(func() {
		if f.l1.Props.CapacityProviderConfig == nil {
			l2.Fail(f, "AcceleratorConfig needs a capacity provider", "Set L1().Props.CapacityProviderConfig.")
		}
	})
}
