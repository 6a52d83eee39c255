package ses

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

// Identity is an address or a domain to send from.
type Identity struct {
	value string
	zone  *route53.HostedZone
}

// IdentityEmail is one address. SES sends it a link to confirm.
func IdentityEmail(address string) Identity { return Identity{value: address} }

// IdentityDomain is a domain to whose DNS you add [EmailIdentity.DKIMRecords] yourself.
func IdentityDomain(domain string) Identity { return Identity{value: domain} }

// IdentityPublicHostedZone is a zone's domain. The records for DKIM and MAIL FROM are added to the zone.
func IdentityPublicHostedZone(zone *route53.HostedZone) Identity {
	if zone == nil {
		return Identity{}
	}
	return Identity{value: zone.Name(), zone: zone}
}

// MailFromBehaviorOnMXFailure says what SES does while the MAIL FROM domain lacks its MX record.
type MailFromBehaviorOnMXFailure string

// It falls back to amazonses.com, or refuses to send.
const (
	MailFromBehaviorOnMXFailureUseDefaultValue MailFromBehaviorOnMXFailure = "USE_DEFAULT_VALUE"
	MailFromBehaviorOnMXFailureRejectMessage   MailFromBehaviorOnMXFailure = "REJECT_MESSAGE"
)

// EmailIdentityProps describes an [EmailIdentity].
type EmailIdentityProps struct {
	// Identity is required.
	Identity Identity
	// ConfigurationSet applies to mail that names no set itself.
	ConfigurationSet *ConfigurationSet
	// DKIMIdentity says whose keys sign the mail. By default they are SES's.
	DKIMIdentity DKIMIdentity
	// DKIMSigning is true if nil.
	DKIMSigning *bool
	// FeedbackForwarding mails bounces and complaints to the sender. If nil, it is true.
	FeedbackForwarding *bool
	// MailFromDomain is a subdomain of the identity that gets bounces. If empty, amazonses.com does.
	MailFromDomain string
	// MailFromBehaviorOnMXFailure is to fall back to amazonses.com if empty.
	MailFromBehaviorOnMXFailure MailFromBehaviorOnMXFailure
}

// EmailIdentity is an address or a domain that SES verifies, and then sends from.
type EmailIdentity struct {
	cdk.Construct
	l1        *cfnses.EmailIdentity
	name, arn string
}

// NewEmailIdentity adds an identity.
func NewEmailIdentity(scope cdk.Scope, id string, props EmailIdentityProps) *EmailIdentity {
	e := &EmailIdentity{}
	cdk.Register(e, scope, id)
	zone := props.Identity.zone
	if zone == nil {
		l2.Required(e, "Identity", props.Identity.value)
	}
	e.l1 = cfnses.NewEmailIdentity(e, "Resource", cfnses.EmailIdentityProps{
		EmailIdentity:      props.Identity.value,
		DkimAttributes:     l2.Optional(cfnses.EmailIdentity_DkimAttributes{SigningEnabled: l2.Copy(props.DKIMSigning)}),
		FeedbackAttributes: l2.Optional(cfnses.EmailIdentity_FeedbackAttributes{EmailForwardingEnabled: l2.Copy(props.FeedbackForwarding)}),
		MailFromAttributes: l2.Optional(cfnses.EmailIdentity_MailFromAttributes{
			MailFromDomain: props.MailFromDomain,
			BehaviorOnMxFailure: l2.OneOf(e, "MailFromBehaviorOnMXFailure", props.MailFromBehaviorOnMXFailure,
				MailFromBehaviorOnMXFailureUseDefaultValue, MailFromBehaviorOnMXFailureRejectMessage),
		}),
	})
	e.setName(e.l1.Ref())
	if props.ConfigurationSet != nil {
		e.l1.Props.ConfigurationSetAttributes = &cfnses.EmailIdentity_ConfigurationSetAttributes{ConfigurationSetName: props.ConfigurationSet.name}
	}
	if own := props.DKIMIdentity.own; own != nil {
		e.signWithOwnKey(*own, zone)
	} else {
		e.signWithSESKeys(props.DKIMIdentity.length, zone)
	}
	if zone != nil && props.MailFromDomain != "" {
		route53.NewMXRecord(e, "MailFromMxRecord", route53.MXRecordProps{
			Zone: zone, RecordName: props.MailFromDomain,
			Values: []route53.MXRecordValue{{Priority: 10, HostName: "feedback-smtp." + cdk.StackOf(e).Region() + ".amazonses.com"}},
		})
		route53.NewTXTRecord(e, "MailFromTxtRecord", route53.TXTRecordProps{
			Zone: zone, RecordName: props.MailFromDomain, Values: []string{"v=spf1 include:amazonses.com ~all"},
		})
	}
	return e
}

func (e *EmailIdentity) setName(name string) {
	e.name, e.arn = name, cdk.StackOf(e).FormatARN(cdk.ARN{Service: "ses", Resource: "identity", ResourceName: name})
}

// EmailIdentityFromName imports an address or a domain of the stack's account and region.
func EmailIdentityFromName(scope cdk.Scope, id, name string) *EmailIdentity {
	e := &EmailIdentity{}
	cdk.Register(e, scope, id)
	l2.Required(e, "the name", name)
	e.setName(name)
	return e
}

// EmailIdentityFromARN imports an identity.
func EmailIdentityFromARN(scope cdk.Scope, id, arn string) *EmailIdentity {
	e := &EmailIdentity{arn: arn}
	cdk.Register(e, scope, id)
	parts := cdk.StackOf(e).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	e.name = parts.ResourceName
	if parts.Service != "" && !cdk.IsUnresolved(arn) && (parts.Service != "ses" || parts.Resource != "identity" || e.name == "") {
		l2.Fail(e, fmt.Sprintf("%q is not the ARN of an identity", arn), "Give one such as arn:aws:ses:eu-west-1:111122223333:identity/example.com.")
	}
	return e
}

// Name returns the address or domain.
func (e *EmailIdentity) Name() string { return e.name }

// ARN returns the identity's ARN.
func (e *EmailIdentity) ARN() string { return e.arn }

// Grant lets g do those actions to the identity.
func (e *EmailIdentity) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipal(e, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{e.arn}})
}

// GrantSendEmail lets g send from the identity. It does not cover a configuration set.
func (e *EmailIdentity) GrantSendEmail(g iam.Grantee) *iam.Grant {
	return e.Grant(g, "ses:SendEmail", "ses:SendRawEmail")
}

// L1 returns the CloudFormation resource, or nil if the identity is imported.
func (e *EmailIdentity) L1() *cfnses.EmailIdentity { return e.l1 }

// ApplyRemovalPolicy says what becomes of the identity when it leaves its stack.
func (e *EmailIdentity) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(e, e.l1, policy)
}
