package ssm

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnssm"
)

// ParameterTier sets a parameter's limits and price.
type ParameterTier string

// The tiers.
const (
	ParameterTierStandard           ParameterTier = "Standard"
	ParameterTierAdvanced           ParameterTier = "Advanced"
	ParameterTierIntelligentTiering ParameterTier = "Intelligent-Tiering"
)

// parameter is what both kinds of parameter have.
type parameter struct {
	cdk.Construct
	l1              *cfnssm.Parameter
	name, arn, kind string
	key             *kms.Key
}

func (p *parameter) create(props cfnssm.ParameterProps, tier ParameterTier, simpleName *bool, values ...string) {
	if l2.Matches(p, "ParameterName", props.Name, `^[/\w.-]+$`, "only letters, digits and any of /_.-") {
		p.checkLength("ParameterName", props.Name, 2048)
	}
	p.checkLength("Description", props.Description, 1024)
	p.checkAllowed(props.AllowedPattern, values)
	props.Tier = l2.OneOf(p, "Tier", tier, ParameterTierStandard, ParameterTierAdvanced, ParameterTierIntelligentTiering)

	given, name := props.Name, cdk.NewPhysicalName(p, props.Name)
	props.Name = name.Property()
	p.l1 = cfnssm.NewParameter(p, "Resource", props)
	p.name, p.kind = name.Name(p.l1.Ref()), p.l1.AttrType()
	p.setARN(given, simpleName)
}

func (p *parameter) checkLength(prop, text string, most int) {
	if n := utf8.RuneCountInString(text); n > most && !cdk.IsUnresolved(text) {
		l2.Fail(p, fmt.Sprintf("%s has %d characters", prop, n), fmt.Sprintf("Shorten it to %d.", most))
	}
}

// checkAllowed leaves to Parameter Store a pattern that Go cannot read, such as one that looks ahead.
func (p *parameter) checkAllowed(pattern string, values []string) {
	if pattern == "" || cdk.IsUnresolved(pattern) {
		return
	}
	allowed, err := regexp.Compile(pattern)
	if err != nil {
		return
	}
	for _, value := range values {
		if !cdk.IsUnresolved(value) && !allowed.MatchString(value) {
			l2.Fail(p, fmt.Sprintf("the value %q does not match AllowedPattern %q", value, pattern), "Change one of them.")
		}
	}
}

// setARN puts a slash before the name unless it begins with one. The given name is
// that of the props, which is "" if CloudFormation chooses.
func (p *parameter) setARN(given string, simpleName *bool) {
	simple := !strings.HasPrefix(given, "/")
	switch generated := given == "" || given == cdk.GenerateNameIfNeeded; {
	case !generated && cdk.IsUnresolved(given):
		if simple = l2.Or(simpleName, simple); simpleName == nil {
			l2.Fail(p, "the parameter's name holds a token, so it is not known whether it begins with a slash", "Set SimpleName, in the props or with an import by attributes.")
		}
	case !generated && simple && strings.Contains(given, "/"):
		l2.Fail(p, fmt.Sprintf("the parameter's name %q has a slash, but does not begin with one", given), "Put a slash before it.")
	case l2.Or(simpleName, simple) != simple:
		l2.Fail(p, fmt.Sprintf("SimpleName is %t, which the parameter's name belies", *simpleName), "Unset it.")
	}
	separator := ""
	if simple {
		separator = "/"
	}
	p.arn = cdk.StackOf(p).FormatARN(cdk.ARN{Service: "ssm", Resource: "parameter" + separator + p.name})
}

// L1 returns the CloudFormation resource, or nil if the parameter is imported.
func (p *parameter) L1() *cfnssm.Parameter { return p.l1 }

// ARN returns the parameter's ARN.
func (p *parameter) ARN() string { return p.arn }

// Name returns the parameter's name.
func (p *parameter) Name() string { return p.name }

// Type returns the parameter's type, such as "String".
func (p *parameter) Type() string { return p.kind }

// EncryptionKey returns the key that a secure string was imported with, or nil.
func (p *parameter) EncryptionKey() *kms.Key { return p.key }

// ApplyRemovalPolicy says what becomes of the parameter when it leaves its stack.
func (p *parameter) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// GrantRead lets g read the parameter and its history, and decrypt with its key.
func (p *parameter) GrantRead(g iam.Grantee) *iam.Grant {
	if p.key != nil {
		p.key.GrantDecrypt(g)
	}
	return p.grant(g, "ssm:DescribeParameters", "ssm:GetParameters", "ssm:GetParameter", "ssm:GetParameterHistory")
}

// GrantWrite lets g change the parameter, and encrypt with its key.
func (p *parameter) GrantWrite(g iam.Grantee) *iam.Grant {
	if p.key != nil {
		p.key.GrantEncrypt(g)
	}
	return p.grant(g, "ssm:PutParameter")
}

func (p *parameter) grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipal(p, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{p.arn}})
}
