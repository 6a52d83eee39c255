package cognito

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// SignInAliases says what users may sign in with. Without Username, the address or
// number is the user's name.
type SignInAliases struct {
	Username, Email, Phone bool
	// PreferredUsername is a name that users may change. It needs Username.
	PreferredUsername bool
}

// AutoVerifiedAttrs says what Cognito verifies when a user signs up.
type AutoVerifiedAttrs struct {
	Email, Phone bool
}

// KeepOriginalAttrs says which old values stay in use until new ones are verified.
type KeepOriginalAttrs struct {
	Email, Phone bool
}

// SignInPolicy configures the flow in which users choose how to sign in.
type SignInPolicy struct {
	// AllowedFirstAuthFactors is a password alone if nil.
	AllowedFirstAuthFactors *AllowedFirstAuthFactors
}

// AllowedFirstAuthFactors lists the ways to sign in. Password must be true, and the
// others are not part of [FeaturePlanLite].
type AllowedFirstAuthFactors struct {
	Password, EmailOTP, SMSOTP, Passkey bool
}

// PasskeyUserVerification says whether a passkey must verify its user, as by a PIN.
type PasskeyUserVerification string

// The demands on passkeys.
const (
	PasskeyUserVerificationPreferred PasskeyUserVerification = "preferred"
	PasskeyUserVerificationRequired  PasskeyUserVerification = "required"
)

// PasswordPolicy says what passwords are accepted.
type PasswordPolicy struct {
	// MinLength is from 6 to 99. If 0, it is 8.
	MinLength int
	// Each of these demands a character of its kind. One that is nil is left out of the template.
	RequireLowercase, RequireUppercase, RequireDigits, RequireSymbols *bool
	// TempPasswordValidity is whole days, up to 365. If 0, it is 7 days.
	TempPasswordValidity time.Duration
	// PasswordHistorySize is how many old passwords may not be used again, up to 24.
	PasswordHistorySize *int
}

// AccountRecovery says how a user who has forgotten the password is reached.
type AccountRecovery string

// The ways to recover an account, in order of preference. WithoutMFA means that a phone
// which is the second factor is not used.
const (
	AccountRecoveryEmailAndPhoneWithoutMFA AccountRecovery = "EMAIL_AND_PHONE_WITHOUT_MFA"
	AccountRecoveryPhoneWithoutMFAAndEmail AccountRecovery = "PHONE_WITHOUT_MFA_AND_EMAIL"
	AccountRecoveryEmailOnly               AccountRecovery = "EMAIL_ONLY"
	AccountRecoveryPhoneOnlyWithoutMFA     AccountRecovery = "PHONE_ONLY_WITHOUT_MFA"
	AccountRecoveryPhoneAndEmail           AccountRecovery = "PHONE_AND_EMAIL"
	AccountRecoveryNone                    AccountRecovery = "NONE" // only an administrator can help
)

func (r AccountRecovery) render(scope cdk.Scope) *cfncognito.UserPool_AccountRecoverySetting {
	const email, phone = "verified_email", "verified_phone_number"
	var ways []string
	switch r {
	case AccountRecoveryEmailAndPhoneWithoutMFA:
		ways = []string{email, phone}
	case AccountRecoveryPhoneWithoutMFAAndEmail, "":
		ways = []string{phone, email}
	case AccountRecoveryEmailOnly:
		ways = []string{email}
	case AccountRecoveryPhoneOnlyWithoutMFA:
		ways = []string{phone}
	case AccountRecoveryNone:
		ways = []string{"admin_only"}
	case AccountRecoveryPhoneAndEmail:
		return nil // what Cognito does when it is told nothing
	default:
		l2.Fail(scope, fmt.Sprintf("AccountRecovery is %q", r), "Use one of the constants, such as cognito.AccountRecoveryEmailOnly.")
	}
	setting := &cfncognito.UserPool_AccountRecoverySetting{}
	for i, way := range ways {
		setting.RecoveryMechanisms = append(setting.RecoveryMechanisms, cfncognito.UserPool_RecoveryOption{Name: way, Priority: new(i + 1)})
	}
	return setting
}

func contacts(email, phone bool) []string {
	return chosen(choice{email, "email"}, choice{phone, "phone_number"})
}

func (p *UserPool) configureSignIn(l1 *cfncognito.UserPoolProps, props *UserPoolProps) {
	aliases := props.SignInAliases
	if aliases.PreferredUsername && !aliases.Username {
		l2.Fail(p, "SignInAliases has PreferredUsername without Username", "Set Username too.")
	}
	if aliases.Username {
		l1.AliasAttributes = unlessEmpty(append(contacts(aliases.Email, aliases.Phone), chosen(choice{aliases.PreferredUsername, "preferred_username"})...))
	} else {
		l1.UsernameAttributes = unlessEmpty(contacts(aliases.Email, aliases.Phone))
	}
	l1.AutoVerifiedAttributes = unlessEmpty(contacts(aliases.Email, aliases.Phone))
	if verify := props.AutoVerify; verify != nil {
		l1.AutoVerifiedAttributes = contacts(verify.Email, verify.Phone)
	}
	if keep := props.KeepOriginal; keep != nil {
		l1.UserAttributeUpdateSettings = &cfncognito.UserPool_UserAttributeUpdateSettings{AttributesRequireVerificationBeforeUpdate: contacts(keep.Email, keep.Phone)}
	}
	if props.SignInCaseSensitive != nil {
		l1.UsernameConfiguration = &cfncognito.UserPool_UsernameConfiguration{CaseSensitive: l2.Copy(props.SignInCaseSensitive)}
	}
	checkLength(p, "PasskeyRelyingPartyID", props.PasskeyRelyingPartyID, 1, 63)
	l1.WebAuthnRelyingPartyID = props.PasskeyRelyingPartyID
	l1.WebAuthnUserVerification = l2.OneOf(p, "PasskeyUserVerification", props.PasskeyUserVerification, PasskeyUserVerificationPreferred, PasskeyUserVerificationRequired)
}

func (p *UserPool) configurePolicies(l1 *cfncognito.UserPoolProps, props *UserPoolProps) {
	var policies cfncognito.UserPool_Policies
	if password := props.PasswordPolicy; password != nil {
		length := cmp.Or(password.MinLength, 8)
		l2.Between(p, "PasswordPolicy.MinLength", length, 6, 99)
		l2.Between(p, "PasswordHistorySize", l2.Or(password.PasswordHistorySize, 0), 0, 24)
		props.FeaturePlan.require(p, "PasswordHistorySize", password.PasswordHistorySize != nil)
		policies.PasswordPolicy = &cfncognito.UserPool_PasswordPolicy{
			MinimumLength:                 &length,
			RequireLowercase:              l2.Copy(password.RequireLowercase),
			RequireUppercase:              l2.Copy(password.RequireUppercase),
			RequireNumbers:                l2.Copy(password.RequireDigits),
			RequireSymbols:                l2.Copy(password.RequireSymbols),
			PasswordHistorySize:           l2.Copy(password.PasswordHistorySize),
			TemporaryPasswordValidityDays: l2.Span{Unit: l2.Day, Most: 365 * l2.Day}.Unless0(p, "TempPasswordValidity", password.TempPasswordValidity),
		}
	}
	if factors := props.SignInPolicy.AllowedFirstAuthFactors; factors != nil {
		if !factors.Password {
			l2.Fail(p, "AllowedFirstAuthFactors leaves passwords out, which cannot be turned off", "Set Password to true.")
		}
		props.FeaturePlan.require(p, "signing in without a password", factors.EmailOTP || factors.SMSOTP || factors.Passkey)
		policies.SignInPolicy = &cfncognito.UserPool_SignInPolicy{AllowedFirstAuthFactors: chosen(
			choice{true, "PASSWORD"}, choice{factors.EmailOTP, "EMAIL_OTP"}, choice{factors.SMSOTP, "SMS_OTP"}, choice{factors.Passkey, "WEB_AUTHN"},
		)}
	}
	l1.Policies = l2.Optional(policies)
}
