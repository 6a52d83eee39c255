package ec2

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

const uniqueIMDSv2TemplateNameFlag = "@aws-cdk/aws-ec2:uniqueImdsv2TemplateName"

func (i *Instance) metadataOptions(props *InstanceProps) *cfnec2.Instance_MetadataOptions {
	options := cfnec2.Instance_MetadataOptions{
		HttpTokens:              l2.OneOf(i, "HTTPTokens", props.HTTPTokens, HTTPTokensOptional, HTTPTokensRequired),
		HttpEndpoint:            metadataSwitch(props.HTTPEndpoint),
		HttpProtocolIpv6:        metadataSwitch(props.HTTPProtocolIPv6),
		InstanceMetadataTags:    metadataSwitch(props.InstanceMetadataTags),
		HttpPutResponseHopLimit: l2.Optional(props.HTTPPutResponseHopLimit),
	}
	if options == (cfnec2.Instance_MetadataOptions{}) {
		return nil
	}
	l2.Between(i, "HTTPPutResponseHopLimit", l2.Or(options.HttpPutResponseHopLimit, 1), 1, 64)
	if props.RequireIMDSv2 {
		l2.Fail(i, "RequireIMDSv2 cannot go with other props of the metadata service", "Set HTTPTokens to HTTPTokensRequired instead.")
	}
	return &options
}

func metadataSwitch(on *bool) string {
	switch {
	case on == nil:
		return ""
	case *on:
		return "enabled"
	default:
		return "disabled"
	}
}

// InstanceRequireIMDSv2AspectProps configures [NewInstanceRequireIMDSv2Aspect].
type InstanceRequireIMDSv2AspectProps struct {
	// SuppressLaunchTemplateWarning passes silently over an instance that already has a launch template.
	SuppressLaunchTemplateWarning bool
	// SuppressWarnings does so for every warning of the aspect.
	SuppressWarnings bool
}

// NewInstanceRequireIMDSv2Aspect returns an aspect, for [cdk.Aspects.Add], that
// gives each [Instance] a launch template which demands tokens for metadata.
func NewInstanceRequireIMDSv2Aspect(props InstanceRequireIMDSv2AspectProps) func(cdk.Scope) {
	return func(scope cdk.Scope) {
		i, ok := scope.(*Instance)
		if !ok {
			return
		}
		if i.l1.Props.LaunchTemplate == nil {
			i.requireIMDSv2()
		} else if !props.SuppressLaunchTemplateWarning && !props.SuppressWarnings {
			cdk.AnnotationsOf(i).AddWarning("@aws-cdk/aws-ec2:imdsv2RequireImdsv2Aspect", "the instance already has a launch template, so IMDSv2 must be required there")
		}
	}
}

func (i *Instance) requireIMDSv2() {
	template := cfnec2.NewLaunchTemplate(i, "LaunchTemplate", cfnec2.LaunchTemplateProps{
		LaunchTemplateName: i.Node().ID() + "LaunchTemplate",
		LaunchTemplateData: &cfnec2.LaunchTemplate_LaunchTemplateData{MetadataOptions: &cfnec2.LaunchTemplate_MetadataOptions{HttpTokens: string(HTTPTokensRequired)}},
	})
	if cdk.FeatureEnabled(i, uniqueIMDSv2TemplateNameFlag) {
		template.Props.LaunchTemplateName = cdk.UniqueID(template)
	}
	i.l1.Props.LaunchTemplate = &cfnec2.Instance_LaunchTemplateSpecification{
		LaunchTemplateName: template.Props.LaunchTemplateName, Version: template.AttrLatestVersionNumber(),
	}
}
