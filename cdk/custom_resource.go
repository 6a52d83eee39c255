package cdk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// CustomResource is a resource whose creation, update and deletion are carried
// out by a Lambda function or an SNS topic's subscriber.
type CustomResource struct {
	Construct
	resource *Resource
}

// CustomResourceProps configures a [CustomResource].
type CustomResourceProps struct {
	// ServiceToken is the ARN of the function or topic. It is required.
	ServiceToken string
	// ResourceType is "Custom::" and a name, at most 60 characters in all. If empty,
	// it is AWS::CloudFormation::CustomResource. It cannot change once deployed.
	ResourceType string
	// Properties are passed to the provider, which gets numbers and bools as strings.
	Properties map[string]any
	// PascalCaseProperties capitalises the first letter of each key of Properties.
	PascalCaseProperties bool
	// ServiceTimeout is how long to wait for an answer: whole seconds, up to an hour.
	// If 0, it is an hour.
	ServiceTimeout time.Duration
	// RemovalPolicy says whether the provider is asked to delete. If empty, it is.
	RemovalPolicy RemovalPolicy
}

// NewCustomResource adds a custom resource.
func NewCustomResource(scope Scope, id string, props CustomResourceProps) *CustomResource {
	c := &CustomResource{}
	Register(c, scope, id)
	c.check(props)
	properties := Object{{"ServiceToken", props.ServiceToken}}
	if props.ServiceTimeout != 0 {
		properties = properties.add("ServiceTimeout", strconv.Itoa(int(props.ServiceTimeout/time.Second)))
	}
	for _, key := range slices.Sorted(maps.Keys(props.Properties)) {
		name := key
		if first, size := utf8.DecodeRuneInString(key); props.PascalCaseProperties && key != "" {
			name = string(unicode.ToUpper(first)) + key[size:]
		}
		if properties.index(name) >= 0 {
			c.node.fail(InvalidValue, fmt.Sprintf("the property %s is set twice", name), "Take it out of Properties.")
		}
		properties = properties.add(name, props.Properties[key])
	}
	c.resource = NewResource(c, hiddenID, ResourceProps{
		Type:       cmp.Or(props.ResourceType, "AWS::CloudFormation::CustomResource"),
		Properties: properties,
	})
	c.resource.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, RemovalPolicyDestroy))
	return c
}

func (c *CustomResource) check(props CustomResourceProps) {
	if props.ServiceToken == "" {
		c.node.fail(MissingProperty, "ServiceToken is required", "Set it to the ARN of the provider's function or topic.")
	}
	name, prefixed := strings.CutPrefix(props.ResourceType, "Custom::")
	if props.ResourceType != "" && (!prefixed || name == "" || len(props.ResourceType) > 60 || keepOnly(name, "_@-") != name) {
		c.node.fail(InvalidValue, fmt.Sprintf("ResourceType is %q", props.ResourceType),
			`Use "Custom::" and then letters, digits, "_", "@" or "-", at most 60 characters in all.`)
	}
	if timeout := props.ServiceTimeout; timeout < 0 || timeout > time.Hour || timeout%time.Second != 0 {
		c.node.fail(InvalidValue, fmt.Sprintf("ServiceTimeout is %v", timeout), "Give whole seconds up to an hour, such as 5 * time.Minute.")
	}
}

// Ref returns a token for the physical ID that the provider chose.
func (c *CustomResource) Ref() string { return c.resource.Ref() }

// GetAtt returns a token for a value in the Data of the provider's answer.
func (c *CustomResource) GetAtt(attribute string) string { return c.resource.GetAtt(attribute) }

// L1 returns the CloudFormation resource.
func (c *CustomResource) L1() *Resource { return c.resource }
