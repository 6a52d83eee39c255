package ec2

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
)

// OperatingSystemType decides the language of default user data.
type OperatingSystemType string

// The operating systems.
const (
	OperatingSystemTypeLinux   OperatingSystemType = "linux"
	OperatingSystemTypeWindows OperatingSystemType = "windows"
	OperatingSystemTypeUnknown OperatingSystemType = "unknown"
)

// MachineImage finds the AMI that an instance starts from.
type MachineImage interface {
	// GetImage returns the image for the stack of scope, on which it reports mistakes.
	GetImage(scope cdk.Scope) MachineImageConfig
}

// MachineImageConfig is an image in one stack.
type MachineImageConfig struct {
	ImageID string
	OSType  OperatingSystemType
	// UserData serves an instance that is given none.
	UserData UserData
}

type machineImage struct {
	os       OperatingSystemType
	userData UserData
	findID   func(cdk.Scope) string
}

func (m machineImage) GetImage(scope cdk.Scope) MachineImageConfig {
	config := MachineImageConfig{ImageID: m.findID(scope), OSType: cmp.Or(m.os, OperatingSystemTypeLinux), UserData: m.userData}
	if l2.IsNil(config.UserData) {
		config.UserData = UserDataForOperatingSystem(config.OSType)
	}
	return config
}

// GenericLinuxImageProps configures [MachineImageGenericLinux].
type GenericLinuxImageProps struct {
	// UserData is an empty script if nil.
	UserData UserData
}

// GenericWindowsImageProps configures [MachineImageGenericWindows].
type GenericWindowsImageProps struct {
	// UserData is an empty script if nil.
	UserData UserData
}

// MachineImageGenericLinux returns a Linux image by its ID in each region.
func MachineImageGenericLinux(byRegion map[string]string, props GenericLinuxImageProps) MachineImage {
	return machineImage{OperatingSystemTypeLinux, props.UserData, regionalImages(maps.Clone(byRegion)).find}
}

// MachineImageGenericWindows returns a Windows image by its ID in each region.
func MachineImageGenericWindows(byRegion map[string]string, props GenericWindowsImageProps) MachineImage {
	return machineImage{OperatingSystemTypeWindows, props.UserData, regionalImages(maps.Clone(byRegion)).find}
}

type regionalImages map[string]string

func (images regionalImages) find(scope cdk.Scope) string {
	if len(images) == 0 {
		l2.Fail(scope, "the machine image has no IDs", "Give one for each region of the app.")
		return ""
	}
	region := cdk.StackOf(scope).Region()
	if !cdk.IsUnresolved(region) {
		if images[region] == "" {
			l2.Fail(scope, fmt.Sprintf("the machine image has no ID for %s", region), "Add that region to its map.")
		}
		return images[region]
	}
	table := map[string]map[string]any{}
	for region, id := range images {
		table[region] = map[string]any{"ami": id}
	}
	return cdk.NewMapping(scope, "AmiMap", cdk.MappingProps{Mapping: table}).FindInMap(region, "ami")
}

// SSMParameterImageOptions configures an image whose ID is in a parameter.
type SSMParameterImageOptions struct {
	// OS is [OperatingSystemTypeLinux] if empty.
	OS OperatingSystemType
	// UserData is an empty script if nil.
	UserData UserData
	// CachedInContext looks the ID up once and keeps it in cdk.context.json. Otherwise each
	// deployment reads it, and replaces instances whose image has changed.
	CachedInContext bool
	// AdditionalCacheKey keeps that answer apart from other lookups of the parameter.
	AdditionalCacheKey string
	// ParameterVersion is for [MachineImageResolveSSMParameterAtLaunch] alone. If empty, it is the latest.
	ParameterVersion string
}

// MachineImageFromSSMParameter returns the image whose ID a parameter holds.
func MachineImageFromSSMParameter(name string, options SSMParameterImageOptions) MachineImage {
	return machineImage{options.OS, options.UserData, func(scope cdk.Scope) string {
		if options.ParameterVersion != "" {
			l2.Fail(scope, "MachineImageFromSSMParameter cannot read a ParameterVersion", "Leave it out, or use MachineImageResolveSSMParameterAtLaunch.")
		}
		return imageInParameter(scope, name, options.CachedInContext, options.AdditionalCacheKey)
	}}
}

func imageInParameter(scope cdk.Scope, name string, cached bool, cacheKey string) string {
	if cached {
		return ssm.ValueFromLookupWith(scope, name, ssm.LookupOptions{AdditionalCacheKey: cacheKey})
	}
	if cacheKey != "" {
		l2.Fail(scope, "the machine image has an AdditionalCacheKey, and is not cached", "Set CachedInContext, or leave the key out.")
	}
	return ssm.ValueForStringParameterWith(scope, name, ssm.ValueOptions{Type: ssm.ParameterValueTypeAWSEC2ImageID})
}

// MachineImageResolveSSMParameterAtLaunch returns an image whose ID EC2 reads from a parameter whenever it launches an instance.
func MachineImageResolveSSMParameterAtLaunch(name string, options SSMParameterImageOptions) MachineImage {
	return machineImage{options.OS, options.UserData, func(scope cdk.Scope) string {
		l2.Required(scope, "the name of the image's parameter", name)
		if options.CachedInContext || options.AdditionalCacheKey != "" {
			l2.Fail(scope, "an image that is resolved at launch cannot be cached", "Leave CachedInContext and AdditionalCacheKey out.")
		}
		return "resolve:ssm:" + name + withPrefix(":", options.ParameterVersion)
	}}
}

// LookupMachineImageProps configures [MachineImageLookup].
type LookupMachineImageProps struct {
	// Name is required, and may hold the wildcards * and ?.
	Name string
	// Owners are account IDs or aliases such as "amazon". If empty, anybody's public image can match.
	Owners []string
	// Filters are those of EC2's DescribeImages.
	Filters map[string][]string
	// Windows looks for a Windows image.
	Windows bool
	// UserData is an empty script if nil.
	UserData UserData
	// AdditionalCacheKey keeps the answer apart from that of an equal lookup.
	AdditionalCacheKey string
}

// MachineImageLookup returns the newest image that matches. The answer is kept
// in cdk.context.json, and the stack must have an account and a region.
func MachineImageLookup(props LookupMachineImageProps) MachineImage {
	os, filters := OperatingSystemTypeLinux, map[string]any{"name": []string{props.Name}, "state": []string{"available"}, "image-type": []string{"machine"}}
	if props.Windows {
		os, filters["platform"] = OperatingSystemTypeWindows, []string{"windows"}
	}
	for name, values := range props.Filters {
		filters[name] = l2.Strings(values)
	}
	const placeholder = "ami-1234"
	query := cdk.ContextQuery{Provider: "ami", Props: map[string]any{"filters": filters}, DummyValue: placeholder, AdditionalCacheKey: props.AdditionalCacheKey}
	if len(props.Owners) > 0 {
		query.Props["owners"] = l2.Strings(props.Owners)
	}
	return machineImage{os, props.UserData, func(scope cdk.Scope) string {
		if !l2.Required(scope, "the machine image's Name", props.Name) {
			return placeholder
		}
		id, _ := cdk.LookupContext(scope, query, placeholder)
		return id
	}}
}
