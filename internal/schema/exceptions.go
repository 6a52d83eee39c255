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
}

const customResource = "AWS::CloudFormation::CustomResource"

var exceptions = sync.OnceValue(func() map[string]exception {
	outputs := exception{openAttributes: true, openPrefix: "Outputs."}
	return map[string]exception{
		customResource: {openProperties: true, openAttributes: true},

		"AWS::CloudFormation::Stack":                            outputs,
		"AWS::Serverless::Application":                          outputs,
		"AWS::ServiceCatalog::CloudFormationProvisionedProduct": outputs,

		"AWS::SNS::Topic": {attributes: []string{"DisplayName"}},

		"AWS::ECR::Repository":       {stateful: true},
		"AWS::ECR::PublicRepository": {stateful: true},
		"AWS::Route53::HostedZone":   {stateful: true},
	}
})

func (e exception) apply(r *Resource) {
	for _, name := range e.attributes {
		if _, ok := r.Attributes[name]; !ok {
			r.Attributes[name] = Property{Type: Type{Kind: String}}
		}
	}
	r.OpenProperties = e.openProperties
	r.OpenAttributes, r.OpenAttributePrefix = e.openAttributes, e.openPrefix
	r.Stateful = r.Stateful || e.stateful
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
