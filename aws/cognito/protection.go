package cognito

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// FeaturePlan is the set of features that a pool pays for.
type FeaturePlan string

// The plans.
const (
	FeaturePlanLite       FeaturePlan = "LITE"
	FeaturePlanEssentials FeaturePlan = "ESSENTIALS"
	FeaturePlanPlus       FeaturePlan = "PLUS"
)

func (f FeaturePlan) require(scope cdk.Scope, feature string, used bool) {
	if used && f == FeaturePlanLite {
		l2.Fail(scope, feature+" is not part of the FeaturePlan LITE", "Use cognito.FeaturePlanEssentials or cognito.FeaturePlanPlus.")
	}
}

// StandardThreatProtectionMode says what Cognito does about risky sign-ins.
type StandardThreatProtectionMode string

// The responses to risk.
const (
	StandardThreatProtectionModeFullFunction  StandardThreatProtectionMode = "ENFORCED"
	StandardThreatProtectionModeAuditOnly     StandardThreatProtectionMode = "AUDIT"
	StandardThreatProtectionModeNoEnforcement StandardThreatProtectionMode = "OFF"
)

// CustomThreatProtectionMode says what Cognito does about risky sign-ins through custom challenges.
type CustomThreatProtectionMode string

// The responses to risk in custom flows.
const (
	CustomThreatProtectionModeFullFunction CustomThreatProtectionMode = "ENFORCED"
	CustomThreatProtectionModeAuditOnly    CustomThreatProtectionMode = "AUDIT"
)

// DeviceTracking configures the remembering of users' devices.
type DeviceTracking struct {
	// ChallengeRequiredOnNewDevice lets a remembered device stand in for the second factor.
	ChallengeRequiredOnNewDevice bool
	// DeviceOnlyRememberedOnUserPrompt remembers a device only if its user agrees.
	DeviceOnlyRememberedOnUserPrompt bool
}

// MFA says whether users need a second factor.
type MFA string

// The demands for a second factor.
const (
	MFAOff      MFA = "OFF"
	MFAOptional MFA = "OPTIONAL"
	MFARequired MFA = "ON"
)

// MFASecondFactor lists the second factors that users may choose from.
type MFASecondFactor struct {
	SMS bool
	// OTP is an authenticator app.
	OTP bool
	// Email needs a pool that sends its mail through SES.
	Email bool
}

func (p *UserPool) configureProtection(l1 *cfncognito.UserPoolProps, props *UserPoolProps) {
	if d := props.DeviceTracking; d != nil {
		l1.DeviceConfiguration = &cfncognito.UserPool_DeviceConfiguration{
			ChallengeRequiredOnNewDevice: new(d.ChallengeRequiredOnNewDevice), DeviceOnlyRememberedOnUserPrompt: new(d.DeviceOnlyRememberedOnUserPrompt),
		}
	}
	standard := l2.OneOf(p, "StandardThreatProtectionMode", props.StandardThreatProtectionMode,
		StandardThreatProtectionModeFullFunction, StandardThreatProtectionModeAuditOnly, StandardThreatProtectionModeNoEnforcement)
	custom := l2.OneOf(p, "CustomThreatProtectionMode", props.CustomThreatProtectionMode, CustomThreatProtectionModeFullFunction, CustomThreatProtectionModeAuditOnly)
	if standard != "" || custom != "" {
		l1.UserPoolAddOns = &cfncognito.UserPool_UserPoolAddOns{
			AdvancedSecurityMode:            cmp.Or(standard, string(StandardThreatProtectionModeNoEnforcement)),
			AdvancedSecurityAdditionalFlows: l2.Optional(cfncognito.UserPool_AdvancedSecurityAdditionalFlows{CustomAuthMode: custom}),
		}
	}
}

func (p *UserPool) configureMFA(l1 *cfncognito.UserPoolProps, props *UserPoolProps) {
	l1.MfaConfiguration = l2.OneOf(p, "MFA", props.MFA, MFAOff, MFAOptional, MFARequired)
	if l1.SmsAuthenticationMessage = props.MFAMessage; props.MFAMessage != "" {
		checkHoldsCode(p, "MFAMessage", props.MFAMessage)
		checkLength(p, "MFAMessage", props.MFAMessage, len(codePlaceholder), 140)
	}
	if props.MFA == "" || props.MFA == MFAOff {
		return
	}
	factors := l2.Or(props.MFASecondFactor, MFASecondFactor{SMS: true})
	if factors.Email && props.Email.ses == nil {
		l2.Fail(p, "email as a second factor needs a pool that sends through SES", "Set Email to cognito.UserPoolEmailWithSES.")
	}
	props.FeaturePlan.require(p, "email as a second factor", factors.Email)
	l1.EnabledMfas = chosen(choice{factors.SMS, "SMS_MFA"}, choice{factors.OTP, "SOFTWARE_TOKEN_MFA"}, choice{factors.Email, "EMAIL_OTP"})
}
