package ec2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AmazonLinuxGeneration is a major version of Amazon Linux.
type AmazonLinuxGeneration string

// The generations.
const (
	AmazonLinuxGenerationAmazonLinux     AmazonLinuxGeneration = "amzn"
	AmazonLinuxGenerationAmazonLinux2    AmazonLinuxGeneration = "amzn2"
	AmazonLinuxGenerationAmazonLinux2022 AmazonLinuxGeneration = "al2022"
	AmazonLinuxGenerationAmazonLinux2023 AmazonLinuxGeneration = "al2023"
)

// AmazonLinuxCPUType is the processor that an image is built for.
type AmazonLinuxCPUType string

// The processors.
const (
	AmazonLinuxCPUTypeARM64 AmazonLinuxCPUType = "arm64"
	AmazonLinuxCPUTypeX8664 AmazonLinuxCPUType = "x86_64"
)

// AmazonLinuxEdition says how much is installed.
type AmazonLinuxEdition string

// The editions.
const (
	AmazonLinuxEditionStandard AmazonLinuxEdition = "standard"
	AmazonLinuxEditionMinimal  AmazonLinuxEdition = "minimal"
)

// AmazonLinuxStorage is the kind of an image's root device.
type AmazonLinuxStorage string

// The root devices.
const (
	AmazonLinuxStorageEBS            AmazonLinuxStorage = "ebs"
	AmazonLinuxStorageS3             AmazonLinuxStorage = "s3"
	AmazonLinuxStorageGeneralPurpose AmazonLinuxStorage = "gp2"
)

// AmazonLinuxVirt is a kind of virtualization.
type AmazonLinuxVirt string

// The kinds of virtualization.
const (
	AmazonLinuxVirtHVM AmazonLinuxVirt = "hvm"
	AmazonLinuxVirtPV  AmazonLinuxVirt = "pv"
)

// AmazonLinuxKernel is a kernel as AWS's parameters name it. Any other can be
// named by conversion: AmazonLinuxKernel("kernel-6.12").
type AmazonLinuxKernel string

// The kernels. Default is the one that AWS chooses for a generation, which may change.
const (
	AmazonLinuxKernelKernel5X      AmazonLinuxKernel = "kernel-5.10"
	AmazonLinuxKernelKernel61      AmazonLinuxKernel = "kernel-6.1"
	AmazonLinuxKernelDefault       AmazonLinuxKernel = "kernel-default"
	AmazonLinux2KernelKernel510                      = AmazonLinuxKernelKernel5X
	AmazonLinux2KernelCDKLatest                      = AmazonLinuxKernelKernel5X
	AmazonLinux2KernelDefault                        = AmazonLinuxKernelDefault
	AmazonLinux2023KernelKernel61                    = AmazonLinuxKernelKernel61
	AmazonLinux2023KernelCDKLatest                   = AmazonLinuxKernelKernel61
	AmazonLinux2023KernelDefault                     = AmazonLinuxKernelDefault
)

// AmazonLinuxImageProps configures [NewAmazonLinuxImage].
type AmazonLinuxImageProps struct {
	// Generation is the first Amazon Linux if empty, which AWS no longer maintains.
	Generation AmazonLinuxGeneration
	// CPUType is x86-64 if empty.
	CPUType AmazonLinuxCPUType
	// Edition is the standard one if empty.
	Edition AmazonLinuxEdition
	// Kernel is fixed at 5.10 for Amazon Linux 2022 and at 6.1 for 2023. Otherwise it is the default if empty.
	Kernel AmazonLinuxKernel
	// Storage is general purpose if empty. Generations from 2022 on have no choice.
	Storage AmazonLinuxStorage
	// Virtualization is HVM if empty. Generations from 2022 on have no choice.
	Virtualization AmazonLinuxVirt
	// UserData is an empty script if nil.
	UserData UserData
	// CachedInContext and AdditionalCacheKey are those of [SSMParameterImageOptions].
	CachedInContext    bool
	AdditionalCacheKey string
}

// NewAmazonLinuxImage returns the newest image of any generation.
func NewAmazonLinuxImage(props AmazonLinuxImageProps) MachineImage {
	switch props.Generation {
	case AmazonLinuxGenerationAmazonLinux2022:
		return props.image(AmazonLinuxKernelKernel5X)
	case AmazonLinuxGenerationAmazonLinux2023:
		return props.image(AmazonLinuxKernelKernel61)
	default:
		return props.image("")
	}
}

// image refuses another kernel than a fixed one. aws-cdk-lib ignores it there, so to
// honour it would replace the instances of a ported app.
func (p AmazonLinuxImageProps) image(fixed AmazonLinuxKernel) MachineImage {
	return machineImage{OperatingSystemTypeLinux, p.UserData, func(scope cdk.Scope) string {
		if fixed != "" && p.Kernel != "" && p.Kernel != fixed {
			l2.Fail(scope, fmt.Sprintf("Kernel is %q, and this machine image always has %q", p.Kernel, fixed),
				"Leave it out, or use NewAmazonLinux2ImageSSMParameter or NewAmazonLinux2023ImageSSMParameter.")
		}
		return imageInParameter(scope, p.parameterName(scope, cmp.Or(fixed, p.Kernel)), p.CachedInContext, p.AdditionalCacheKey)
	}}
}

func (p AmazonLinuxImageProps) parameterName(scope cdk.Scope, kernel AmazonLinuxKernel) string {
	generation := l2.OneOf(scope, "Generation", cmp.Or(p.Generation, AmazonLinuxGenerationAmazonLinux), AmazonLinuxGenerationAmazonLinux,
		AmazonLinuxGenerationAmazonLinux2, AmazonLinuxGenerationAmazonLinux2022, AmazonLinuxGenerationAmazonLinux2023)
	cpu := l2.OneOf(scope, "CPUType", cmp.Or(p.CPUType, AmazonLinuxCPUTypeX8664), AmazonLinuxCPUTypeX8664, AmazonLinuxCPUTypeARM64)
	edition := l2.OneOf(scope, "Edition", p.Edition, AmazonLinuxEditionStandard, AmazonLinuxEditionMinimal)
	if p.Edition == AmazonLinuxEditionStandard {
		edition = ""
	}
	var virtualization, storage string
	if p.Generation == AmazonLinuxGenerationAmazonLinux2022 || p.Generation == AmazonLinuxGenerationAmazonLinux2023 {
		l2.NotBoth(scope, "Storage or Virtualization", p.Storage != "" || p.Virtualization != "", "the generation "+generation, true)
	} else {
		virtualization = l2.OneOf(scope, "Virtualization", cmp.Or(p.Virtualization, AmazonLinuxVirtHVM), AmazonLinuxVirtHVM, AmazonLinuxVirtPV)
		storage = l2.OneOf(scope, "Storage", cmp.Or(p.Storage, AmazonLinuxStorageGeneralPurpose), AmazonLinuxStorageGeneralPurpose, AmazonLinuxStorageEBS, AmazonLinuxStorageS3)
		if kernel == AmazonLinuxKernelDefault {
			kernel = ""
		}
	}
	parts := []string{generation, "ami", edition, string(kernel), virtualization, cpu, storage}
	return "/aws/service/ami-amazon-linux-latest/" + strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}

// AmazonLinux2ImageSSMParameterProps configures an image of Amazon Linux 2. See [AmazonLinuxImageProps].
type AmazonLinux2ImageSSMParameterProps struct {
	CPUType        AmazonLinuxCPUType
	Edition        AmazonLinuxEdition
	Kernel         AmazonLinuxKernel
	Storage        AmazonLinuxStorage
	Virtualization AmazonLinuxVirt
	UserData       UserData
	// CachedInContext has a default that each function states.
	CachedInContext    *bool
	AdditionalCacheKey string
}

func (p AmazonLinux2ImageSSMParameterProps) general(cached bool) AmazonLinuxImageProps {
	return AmazonLinuxImageProps{
		Generation: AmazonLinuxGenerationAmazonLinux2, CPUType: p.CPUType, Edition: p.Edition, Kernel: p.Kernel, Storage: p.Storage, Virtualization: p.Virtualization,
		UserData: p.UserData, CachedInContext: l2.Or(p.CachedInContext, cached), AdditionalCacheKey: p.AdditionalCacheKey,
	}
}

// MachineImageLatestAmazonLinux2 returns Amazon Linux 2 with kernel 5.10. Unless it is
// cached, each deployment takes the newest image, which replaces the instances.
func MachineImageLatestAmazonLinux2(props AmazonLinux2ImageSSMParameterProps) MachineImage {
	return props.general(false).image(AmazonLinux2KernelKernel510)
}

// NewAmazonLinux2ImageSSMParameter returns Amazon Linux 2 with any kernel. It is cached unless the props say otherwise.
func NewAmazonLinux2ImageSSMParameter(props AmazonLinux2ImageSSMParameterProps) MachineImage {
	return props.general(true).image("")
}

// AmazonLinux2023ImageSSMParameterProps configures an image of Amazon Linux 2023. See [AmazonLinuxImageProps].
type AmazonLinux2023ImageSSMParameterProps struct {
	CPUType  AmazonLinuxCPUType
	Edition  AmazonLinuxEdition
	Kernel   AmazonLinuxKernel
	UserData UserData
	// CachedInContext has a default that each function states.
	CachedInContext    *bool
	AdditionalCacheKey string
}

func (p AmazonLinux2023ImageSSMParameterProps) general(cached bool) AmazonLinuxImageProps {
	return AmazonLinuxImageProps{
		Generation: AmazonLinuxGenerationAmazonLinux2023, CPUType: p.CPUType, Edition: p.Edition, Kernel: p.Kernel,
		UserData: p.UserData, CachedInContext: l2.Or(p.CachedInContext, cached), AdditionalCacheKey: p.AdditionalCacheKey,
	}
}

// MachineImageLatestAmazonLinux2023 returns Amazon Linux 2023 with kernel 6.1. Unless it is
// cached, each deployment takes the newest image, which replaces the instances.
func MachineImageLatestAmazonLinux2023(props AmazonLinux2023ImageSSMParameterProps) MachineImage {
	return props.general(false).image(AmazonLinux2023KernelKernel61)
}

// NewAmazonLinux2023ImageSSMParameter returns Amazon Linux 2023 with any kernel. It is cached unless the props say otherwise.
func NewAmazonLinux2023ImageSSMParameter(props AmazonLinux2023ImageSSMParameterProps) MachineImage {
	props.Kernel = cmp.Or(props.Kernel, AmazonLinuxKernelDefault)
	return props.general(true).image("")
}
