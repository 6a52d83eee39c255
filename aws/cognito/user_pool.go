package cognito

import (
	"cmp"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// UserPoolProps configures a [UserPool].
type UserPoolProps struct {
	// UserPoolName is the name in Cognito. If empty, CloudFormation chooses one.
	UserPoolName string
	// SelfSignUpEnabled lets users make their own accounts.
	SelfSignUpEnabled bool
	// SignInAliases is a user name alone if zero. It cannot change once the pool exists.
	SignInAliases SignInAliases
	// SignInCaseSensitive is true if nil. It cannot change once the pool exists.
	SignInCaseSensitive *bool
	// SignInPolicy allows ways of signing in without a password.
	SignInPolicy SignInPolicy
	// PasskeyRelyingPartyID is the domain that passkeys are bound to. If empty, it is the pool's.
	PasskeyRelyingPartyID string
	// PasskeyUserVerification is preferred if empty.
	PasskeyUserVerification PasskeyUserVerification
	// AutoVerify is those of email and phone that are SignInAliases if nil.
	AutoVerify *AutoVerifiedAttrs
	// KeepOriginal keeps an address or number in use until its replacement is verified.
	KeepOriginal *KeepOriginalAttrs
	// StandardAttributes and CustomAttributes reach the template in their order.
	// Cognito cannot change or remove one that it has.
	StandardAttributes []StandardAttribute
	CustomAttributes   []CustomAttribute
	// PasswordPolicy is Cognito's if nil: 8 characters of all four kinds.
	PasswordPolicy *PasswordPolicy
	// AccountRecovery is [AccountRecoveryPhoneWithoutMFAAndEmail] if empty.
	AccountRecovery AccountRecovery
	// MFA is off if empty.
	MFA MFA
	// MFASecondFactor is SMS alone if nil. It applies only while MFA is optional or required.
	MFASecondFactor *MFASecondFactor
	// MFAMessage is the SMS that holds the code, for which {####} stands.
	MFAMessage string
	// UserVerification words the messages that verify an address or number.
	UserVerification UserVerificationConfig
	// UserInvitation words the messages to users whom an administrator adds.
	UserInvitation *UserInvitationConfig
	// Email says how mail is sent. If zero, Cognito sends it, within a low daily limit.
	Email UserPoolEmail
	// SMSRole lets Cognito send SMS. If nil, one is made when the pool needs it.
	SMSRole *iam.Role
	// SMSRoleExternalID is the external ID with which SMSRole is assumed.
	SMSRoleExternalID string
	// EnableSMSRole makes a role for SMS always, or never. If nil, need decides.
	EnableSMSRole *bool
	// SNSRegion is where SMS is sent from. If empty, it is the pool's region.
	SNSRegion string
	// LambdaTriggers are functions that Cognito calls. See also [UserPool.AddTrigger].
	LambdaTriggers UserPoolTriggers
	// CustomSenderKMSKey encrypts the codes that go to custom senders, which need it.
	CustomSenderKMSKey *kms.Key
	// DeviceTracking remembers users' devices. If nil, it is off.
	DeviceTracking *DeviceTracking
	// FeaturePlan is essentials for a new pool if empty.
	FeaturePlan FeaturePlan
	// StandardThreatProtectionMode and CustomThreatProtectionMode guard the standard
	// and the custom flows of signing in. Cognito offers them with [FeaturePlanPlus].
	StandardThreatProtectionMode StandardThreatProtectionMode
	CustomThreatProtectionMode   CustomThreatProtectionMode
	// DeletionProtection makes Cognito refuse to delete the pool. If nil, it is off.
	DeletionProtection *bool
	// RemovalPolicy is to retain the pool if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// UserPool is a directory of users, of this app or imported.
type UserPool struct {
	cdk.Construct
	l1                                 *cfncognito.UserPool
	env                                cdk.Environment
	id, arn, providerName, providerURL string
	providers                          []*UserPoolIdentityProvider
	triggers                           []UserPoolOperation
}

// NewUserPool adds a user pool.
func NewUserPool(scope cdk.Scope, id string, props UserPoolProps) *UserPool {
	p := &UserPool{}
	cdk.Register(p, scope, id)
	p.env = l2.Env(p)
	l1 := cfncognito.UserPoolProps{
		UserPoolName:           props.UserPoolName,
		AdminCreateUserConfig:  &cfncognito.UserPool_AdminCreateUserConfig{AllowAdminCreateUserOnly: new(!props.SelfSignUpEnabled), InviteMessageTemplate: props.UserInvitation.render()},
		Schema:                 renderSchema(p, props.StandardAttributes, props.CustomAttributes),
		AccountRecoverySetting: props.AccountRecovery.render(p),
		EmailConfiguration:     props.Email.render(p),
		UserPoolTier:           l2.OneOf(p, "FeaturePlan", props.FeaturePlan, FeaturePlanLite, FeaturePlanEssentials, FeaturePlanPlus),
		DeletionProtection:     either(props.DeletionProtection, "ACTIVE", "INACTIVE"),
	}
	p.configureSignIn(&l1, &props)
	p.configurePolicies(&l1, &props)
	p.configureProtection(&l1, &props)
	p.configureVerification(&l1, props.UserVerification)
	p.configureMFA(&l1, &props)
	p.configureSMS(&l1, &props)
	if props.CustomSenderKMSKey != nil {
		l1.LambdaConfig = &cfncognito.UserPool_LambdaConfig{KMSKeyID: props.CustomSenderKMSKey.ARN()}
	}

	p.l1 = cfncognito.NewUserPool(p, "Resource", l1)
	p.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyRetain))
	p.id, p.arn, p.providerName, p.providerURL = p.l1.Ref(), p.l1.AttrArn(), p.l1.AttrProviderName(), p.l1.AttrProviderURL()
	p.addTriggers(props.LambdaTriggers)
	return p
}

// UserPoolFromID imports a pool in the stack's account and region.
func UserPoolFromID(scope cdk.Scope, id, userPoolID string) *UserPool {
	p := &UserPool{}
	cdk.Register(p, scope, id)
	l2.Required(p, "the pool's ID", userPoolID)
	p.adopt(userPoolID, cdk.StackOf(p).FormatARN(cdk.ARN{Service: "cognito-idp", Resource: "userpool", ResourceName: userPoolID}), l2.Env(p))
	return p
}

// UserPoolFromARN imports a pool.
func UserPoolFromARN(scope cdk.Scope, id, arn string) *UserPool {
	p := &UserPool{}
	cdk.Register(p, scope, id)
	parts := cdk.StackOf(p).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	if parts.ResourceName == "" {
		l2.Fail(p, fmt.Sprintf("the ARN %q names no user pool", arn), "Give one that ends in userpool/ID.")
	}
	p.adopt(parts.ResourceName, arn, l2.EnvOfARN(p, parts))
	return p
}

func (p *UserPool) adopt(id, arn string, env cdk.Environment) {
	p.id, p.arn, p.env = id, arn, env
	p.providerName = "cognito-idp." + env.Region + "." + cdk.StackOf(p).URLSuffix() + "/" + id
	p.providerURL = "https://" + p.providerName
}

// L1 returns the CloudFormation resource, or nil if the pool is imported.
func (p *UserPool) L1() *cfncognito.UserPool { return p.l1 }

// ID returns the pool's ID.
func (p *UserPool) ID() string { return p.id }

// ARN returns the pool's ARN.
func (p *UserPool) ARN() string { return p.arn }

// ProviderName returns the pool's name as an identity provider, as identity pools take it.
func (p *UserPool) ProviderName() string { return p.providerName }

// ProviderURL returns the issuer of the pool's tokens.
func (p *UserPool) ProviderURL() string { return p.providerURL }

// Env returns the pool's account and region.
func (p *UserPool) Env() cdk.Environment { return p.env }

// ApplyRemovalPolicy says what becomes of the pool when it leaves its stack.
func (p *UserPool) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// Grant lets g do those actions to the pool. For a function that is one of the pool's
// triggers this closes a cycle: attach a separate [iam.Policy] to its role.
func (p *UserPool) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipal(p, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{p.arn}})
}

// idOf returns the ID of the pool that a part belongs to, which is required.
func idOf(part cdk.Scope, pool *UserPool) string {
	if !l2.Required(part, "UserPool", pool) {
		return ""
	}
	return pool.id
}

// owning returns the pool, for a part whose options may name no other.
func (p *UserPool) owning(given *UserPool) *UserPool {
	if given != nil && given != p {
		l2.Fail(p, "the options name another UserPool, "+given.Node().Path(), "Leave UserPool out.")
	}
	return p
}
