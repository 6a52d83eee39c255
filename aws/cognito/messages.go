package cognito

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

const codePlaceholder = "{####}"

// VerificationEmailStyle says how a mail verifies an address.
type VerificationEmailStyle string

// The styles of verification.
const (
	VerificationEmailStyleCode VerificationEmailStyle = "CONFIRM_WITH_CODE"
	VerificationEmailStyleLink VerificationEmailStyle = "CONFIRM_WITH_LINK"
)

// UserVerificationConfig words the messages that verify an address or number. Empty fields have English defaults.
type UserVerificationConfig struct {
	// EmailStyle is a code if empty.
	EmailStyle   VerificationEmailStyle
	EmailSubject string
	// EmailBody holds {####} for the code, or {##some words##} for the link.
	EmailBody string
	// SMSMessage holds {####} for the code.
	SMSMessage string
}

// UserInvitationConfig words invitations, in which {username} and {####} stand for the
// name and the temporary password. Empty fields have Cognito's defaults.
type UserInvitationConfig struct {
	EmailSubject, EmailBody, SMSMessage string
}

func (c *UserInvitationConfig) render() *cfncognito.UserPool_InviteMessageTemplate {
	if c == nil {
		return nil
	}
	return &cfncognito.UserPool_InviteMessageTemplate{EmailSubject: c.EmailSubject, EmailMessage: c.EmailBody, SMSMessage: c.SMSMessage}
}

func checkHoldsCode(scope cdk.Scope, prop, text string) {
	if !strings.Contains(text, codePlaceholder) && !cdk.IsUnresolved(text) {
		l2.Fail(scope, prop+" has no place for the code", "Put "+codePlaceholder+" in it.")
	}
}

func (p *UserPool) configureVerification(l1 *cfncognito.UserPoolProps, c UserVerificationConfig) {
	const codeMessage = "The verification code to your new account is " + codePlaceholder
	subject := cmp.Or(c.EmailSubject, "Verify your new account")
	template := &cfncognito.UserPool_VerificationMessageTemplate{
		DefaultEmailOption: l2.OneOf(p, "EmailStyle", cmp.Or(c.EmailStyle, VerificationEmailStyleCode), VerificationEmailStyleCode, VerificationEmailStyleLink),
		SmsMessage:         cmp.Or(c.SMSMessage, codeMessage),
	}
	if c.EmailStyle == VerificationEmailStyleLink {
		l2.Matches(p, "UserVerification.EmailBody", c.EmailBody, `(?s)\{##.*##\}`, "text that has a place for the link, such as {##Verify Email##}")
		template.EmailSubjectByLink, template.EmailMessageByLink = subject, cmp.Or(c.EmailBody, "Verify your account by clicking on {##Verify Email##}")
	} else {
		template.EmailSubject, template.EmailMessage = subject, cmp.Or(c.EmailBody, codeMessage)
		checkHoldsCode(p, "UserVerification.EmailBody", template.EmailMessage)
		checkHoldsCode(p, "UserVerification.SMSMessage", template.SmsMessage)
	}
	l1.VerificationMessageTemplate = template
	l1.EmailVerificationSubject, l1.EmailVerificationMessage, l1.SmsVerificationMessage = template.EmailSubject, template.EmailMessage, template.SmsMessage
}

// configureSMS comes after all that may need SMS.
func (p *UserPool) configureSMS(l1 *cfncognito.UserPoolProps, props *UserPoolProps) {
	role, externalID := props.SMSRole, props.SMSRoleExternalID
	if role != nil && !l2.Or(props.EnableSMSRole, true) {
		l2.Fail(p, "SMSRole is set, but EnableSMSRole is false", "Keep one of them.")
	}
	if role == nil {
		needed := props.SignInAliases.Phone || slices.Contains(l1.AutoVerifiedAttributes, "phone_number") || slices.Contains(l1.EnabledMfas, "SMS_MFA")
		if !l2.Or(props.EnableSMSRole, needed) {
			return
		}
		externalID = cdk.UniqueID(p)
		role = iam.NewRole(p, "smsRole", iam.RoleProps{
			AssumedBy: iam.PrincipalWithConditions{Principal: cognitoService, Conditions: iam.Conditions{"StringEquals": {"sts:ExternalId": externalID}}},
			// Cognito tries the role as the pool is created, so the policy must come with it.
			InlinePolicies: []iam.InlinePolicy{{Name: "sns-publish", Document: iam.NewPolicyDocument(iam.PolicyDocumentProps{
				Statements: []iam.PolicyStatement{{Actions: []string{"sns:Publish"}, Resources: []string{"*"}}},
			})}},
		})
	}
	l1.SmsConfiguration = &cfncognito.UserPool_SmsConfiguration{SnsCallerArn: role.ARN(), ExternalId: externalID, SnsRegion: props.SNSRegion}
}

const cognitoService = iam.ServicePrincipal("cognito-idp.amazonaws.com")
