package ssm

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// StringParameterAttributes describes an existing parameter.
type StringParameterAttributes struct {
	// ParameterName is required.
	ParameterName string
	// SimpleName says that the name has no slash. It is needed only if the name holds a token.
	SimpleName *bool
	// Version pins the value. If 0, each deployment reads the latest.
	Version int
	// ValueType is [ParameterValueTypeString] if empty.
	ValueType ParameterValueType
	// ForceDynamicReference reads the value where it is used, and not through a
	// parameter of the template, which needs it to exist before the deployment starts.
	ForceDynamicReference bool
}

// SecureStringParameterAttributes describes an existing secure string.
type SecureStringParameterAttributes struct {
	// ParameterName is required.
	ParameterName string
	// SimpleName says that the name has no slash. It is needed only if the name holds a token.
	SimpleName *bool
	// Version pins the value. If 0, it is the latest.
	Version int
	// EncryptionKey is the key that grants must cover. If nil, it is the one that AWS manages.
	EncryptionKey *kms.Key
}

// ListParameterAttributes describes an existing list.
type ListParameterAttributes struct {
	// ParameterName is required.
	ParameterName string
	// SimpleName says that the name has no slash. It is needed only if the name holds a token.
	SimpleName *bool
	// Version pins the value. If 0, each deployment reads the latest.
	Version int
	// ElementType is [ParameterValueTypeString] if empty.
	ElementType ParameterValueType
}

func (p *parameter) imported(kind, name string, simpleName *bool) {
	p.kind, p.name = kind, name
	if l2.Required(p, "ParameterName", name) {
		p.setARN(name, simpleName)
	}
}

// templateParameter has CloudFormation read the parameter as the deployment starts.
func (p *parameter) templateParameter(valueType, name string) *cdk.Parameter {
	return cdk.NewParameter(p.Node().Scope(), p.Node().ID()+".Parameter", cdk.ParameterProps{Type: "AWS::SSM::Parameter::Value<" + valueType + ">", Default: name})
}

// namedAtDeployment reports whether the name cannot be a template parameter's default, which must be text.
func (p *parameter) namedAtDeployment() bool {
	_, isText := cdk.StackOf(p).Resolve(p.name).(string)
	return !isText
}

// StringParameterFromName imports a parameter.
func StringParameterFromName(scope cdk.Scope, id, name string) *StringParameter {
	return StringParameterFromAttributes(scope, id, StringParameterAttributes{ParameterName: name})
}

// StringParameterFromAttributes imports a parameter.
func StringParameterFromAttributes(scope cdk.Scope, id string, attributes StringParameterAttributes) *StringParameter {
	p := &StringParameter{}
	cdk.Register(p, scope, id)
	p.imported("String", attributes.ParameterName, attributes.SimpleName)
	if attributes.Version != 0 || attributes.ForceDynamicReference || p.namedAtDeployment() {
		p.value = dynamicValue(p, cdk.DynamicReferenceSSM, p.name, attributes.Version)
	} else {
		p.value = p.templateParameter(attributes.ValueType.orString(), p.name).ValueAsString()
	}
	return p
}

// StringParameterFromARN imports a parameter that another account shares, in the stack's
// region. The ARN cannot be a token.
func StringParameterFromARN(scope cdk.Scope, id, arn string) *StringParameter {
	p := &StringParameter{}
	cdk.Register(p, scope, id)
	p.arn, p.kind, p.name = arn, "String", arn[strings.LastIndex(arn, "/")+1:]
	stack := cdk.StackOf(p)
	if cdk.IsUnresolved(arn) {
		l2.Fail(p, "the parameter's ARN holds a token", "Write it out, or import the parameter by attributes.")
	} else if l2.Required(p, "the ARN", arn) && l2.Matches(p, "the ARN", arn, `^arn:[^:]+:ssm:[a-z0-9-]+:\d{12}:parameter/.+$`, "arn:PARTITION:ssm:REGION:ACCOUNT:parameter/NAME") {
		if region := stack.SplitARN(arn, cdk.ARNFormatSlashResourceName).Region; l2.Differ(region, stack.Region()) {
			l2.Fail(p, fmt.Sprintf("the parameter is in %s, and the stack in %s", region, stack.Region()), "CloudFormation reads parameters only in the stack's region.")
		}
	}
	p.value = p.templateParameter(p.kind, arn).ValueAsString()
	return p
}

// StringParameterFromSecureAttributes imports a secure string, which CloudFormation cannot
// create. Its value can be used only in the few properties that CloudFormation allows.
func StringParameterFromSecureAttributes(scope cdk.Scope, id string, attributes SecureStringParameterAttributes) *StringParameter {
	p := &StringParameter{}
	cdk.Register(p, scope, id)
	p.imported("SecureString", attributes.ParameterName, attributes.SimpleName)
	p.key, p.value = attributes.EncryptionKey, dynamicValue(p, cdk.DynamicReferenceSSMSecure, p.name, attributes.Version)
	return p
}

// StringListParameterFromName imports a list, whose value is read where it is used.
// CloudFormation splits that value before it reads it, so that it has one item; for the
// items, use [StringListParameterFromAttributes].
func StringListParameterFromName(scope cdk.Scope, id, name string) *StringListParameter {
	p := &StringListParameter{}
	cdk.Register(p, scope, id)
	p.imported("StringList", name, nil)
	p.values = cdk.FnSplit(",", cdk.DynamicReference(cdk.DynamicReferenceSSM, name))
	return p
}

// StringListParameterFromAttributes imports a list.
func StringListParameterFromAttributes(scope cdk.Scope, id string, attributes ListParameterAttributes) *StringListParameter {
	p := &StringListParameter{}
	cdk.Register(p, scope, id)
	p.imported("List<"+attributes.ElementType.orString()+">", attributes.ParameterName, attributes.SimpleName)
	if attributes.Version != 0 {
		p.values = cdk.AsList(dynamicValue(p, cdk.DynamicReferenceSSM, p.name, attributes.Version))
	} else {
		p.values = p.templateParameter(p.kind, p.name).ValueAsList()
	}
	return p
}
