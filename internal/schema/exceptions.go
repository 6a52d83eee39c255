package schema

import (
	"regexp"
	"sync"
)

// An exception is what holds for a type although the specification lacks it.
type exception struct {
	attributes     []string // further string attributes
	openProperties bool
	openAttributes bool
	openPrefix     string
	stateful       bool
	inPlace        bool      // no property replaces it
	tags           TagFormat // of a Tags property that is not marked as one
	untaggable     bool      // the marked property has none of the formats
}

const customResource = "AWS::CloudFormation::CustomResource"

var exceptions = sync.OnceValue(func() map[string]exception {
	outputs := exception{openAttributes: true, openPrefix: "Outputs."}
	return map[string]exception{
		customResource: {openProperties: true, openAttributes: true},

		"AWS::CloudFormation::Stack":                            outputs,
		"AWS::ServiceCatalog::CloudFormationProvisionedProduct": outputs,

		// The transform makes a nested stack of it.
		"AWS::Serverless::Application": {openAttributes: true, openPrefix: "Outputs.", inPlace: true},

		"AWS::SNS::Topic": {attributes: []string{"DisplayName"}},

		"AWS::ECR::Repository":       {stateful: true},
		"AWS::ECR::PublicRepository": {stateful: true},
		"AWS::Route53::HostedZone":   {stateful: true},

		// aws-cdk-lib tags these.
		"AWS::IoTEvents::AlarmModel":         {tags: TagList},
		"AWS::IoTEvents::DetectorModel":      {tags: TagList},
		"AWS::IoTEvents::Input":              {tags: TagList},
		"AWS::IoTFleetHub::Application":      {tags: TagList},
		"AWS::NimbleStudio::LaunchProfile":   {tags: TagMap},
		"AWS::NimbleStudio::StreamingImage":  {tags: TagMap},
		"AWS::NimbleStudio::StudioComponent": {tags: TagMap},
		"AWS::OpsWorks::Layer":               {tags: TagList},
		"AWS::OpsWorks::Stack":               {tags: TagList},
		"AWS::OpsWorksCM::Server":            {tags: TagList},

		// Its tags are wrapped in {Items: [...]}; tagging it fails in aws-cdk-lib.
		"AWS::CloudFront::AnycastIpList": {untaggable: true},
	}
})

func (e exception) apply(r *Resource) {
	for _, name := range e.attributes {
		if _, ok := r.Attributes[name]; !ok {
			r.Attributes[name] = Property{Type: Type{Kind: String}}
		}
	}
	if e.inPlace {
		for name, p := range r.Properties {
			p.Replacement = ReplacementNo
			r.Properties[name] = p
		}
	}
	r.OpenProperties = e.openProperties
	r.OpenAttributes, r.OpenAttributePrefix = e.openAttributes, e.openPrefix
	r.Stateful = r.Stateful || e.stateful
	switch {
	case e.untaggable:
		r.TagProperty, r.TagFormat = "", ""
	case e.tags != "":
		r.TagProperty, r.TagFormat = "Tags", e.tags
	}
}

var customName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^Custom::[A-Za-z0-9_@-]{1,60}$`)
})

// unlisted returns a type that CloudFormation accepts and does not publish.
func unlisted(typeName string) (*Resource, bool) {
	switch {
	case typeName == "AWS::CDK::Metadata":
		return &Resource{Type: typeName, OpenProperties: true}, true
	case customName().MatchString(typeName):
		base, ok := Lookup(customResource)
		if !ok {
			return nil, false
		}
		custom := *base
		custom.Type = typeName
		return &custom, true
	}
	return nil, false
}
