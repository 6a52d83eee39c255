package route53

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
)

// KeySigningKeyStatus says whether a key is used for signing.
type KeySigningKeyStatus string

// The states of a key-signing key.
const (
	KeySigningKeyStatusActive   KeySigningKeyStatus = "ACTIVE"
	KeySigningKeyStatusInactive KeySigningKeyStatus = "INACTIVE"
)

// KeySigningKeyProps describes a [KeySigningKey].
type KeySigningKeyProps struct {
	// HostedZone is required.
	HostedZone *HostedZone
	// KMSKey is required: an ECC_NIST_P256 key for signing, in us-east-1. Route 53 is given its use.
	KMSKey *kms.Key
	// KeySigningKeyName is made from the construct's path if empty.
	KeySigningKeyName string
	// Status is active if empty.
	Status KeySigningKeyStatus
}

// KeySigningKey is the key with which DNSSEC signs a zone's other keys.
type KeySigningKey struct {
	cdk.Construct
	l1       *cfnroute53.KeySigningKey
	zone     *HostedZone
	id, name string
}

// NewKeySigningKey adds a key to a zone. Signing starts with [HostedZone.EnableDNSSEC], which
// makes the first key itself.
func NewKeySigningKey(scope cdk.Scope, id string, props KeySigningKeyProps) *KeySigningKey {
	k := &KeySigningKey{zone: props.HostedZone, name: props.KeySigningKeyName}
	cdk.Register(k, scope, id)
	l2.Matches(k, "KeySigningKeyName", k.name, `^\w{3,128}$`, "3 to 128 letters, digits and underscores")
	if k.name == "" {
		k.name = cdk.UniqueResourceName(k, cdk.UniqueNameOptions{MaxLength: 128, AllowedSpecialCharacters: "_"})
	}
	k.l1 = cfnroute53.NewKeySigningKey(k, "Resource", cfnroute53.KeySigningKeyProps{
		Name:   k.name,
		Status: l2.OneOf(k, "Status", cmp.Or(props.Status, KeySigningKeyStatusActive), KeySigningKeyStatusActive, KeySigningKeyStatusInactive),
	})
	k.id = k.l1.Ref()
	if !l2.Required(k, "HostedZone", k.zone) || !l2.Required(k, "KMSKey", props.KMSKey) {
		return k
	}
	k.l1.Props.HostedZoneId, k.l1.Props.KeyManagementServiceArn = k.zone.id, props.KMSKey.ARN()
	signer := iam.ServicePrincipal("dnssec-route53.amazonaws.com")
	props.KMSKey.Grant(iam.PrincipalWithConditions{Principal: signer, Conditions: iam.Conditions{"ArnEquals": {"aws:SourceArn": k.zone.ARN()}}}, "kms:DescribeKey", "kms:GetPublicKey", "kms:Sign")
	props.KMSKey.Grant(iam.PrincipalWithConditions{Principal: signer, Conditions: iam.Conditions{"Bool": {"kms:GrantIsForAWSResource": true}}}, "kms:CreateGrant")
	return k
}

// KeySigningKeyAttributes describes a key that exists already. Both fields are required.
type KeySigningKeyAttributes struct {
	HostedZone        *HostedZone
	KeySigningKeyName string
}

// KeySigningKeyFromAttributes imports a key.
func KeySigningKeyFromAttributes(scope cdk.Scope, id string, attrs KeySigningKeyAttributes) *KeySigningKey {
	k := &KeySigningKey{zone: attrs.HostedZone, name: attrs.KeySigningKeyName}
	cdk.Register(k, scope, id)
	if l2.Required(k, "HostedZone", k.zone) && l2.Required(k, "KeySigningKeyName", k.name) {
		k.id = k.zone.id + "|" + k.name
	}
	return k
}

// L1 returns the CloudFormation resource, or nil if the key is imported.
func (k *KeySigningKey) L1() *cfnroute53.KeySigningKey { return k.l1 }

// ID returns the zone's ID and the key's name, joined by "|".
func (k *KeySigningKey) ID() string { return k.id }

// Name returns the key's name.
func (k *KeySigningKey) Name() string { return k.name }

// HostedZone returns the zone that the key signs.
func (k *KeySigningKey) HostedZone() *HostedZone { return k.zone }

// ApplyRemovalPolicy says what becomes of the key when it leaves its stack.
func (k *KeySigningKey) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(k, k.l1, policy)
}

// ZoneSigningOptions describes the key of [HostedZone.EnableDNSSEC], as [KeySigningKeyProps] does.
type ZoneSigningOptions struct {
	KMSKey            *kms.Key
	KeySigningKeyName string
}

// EnableDNSSEC signs the zone, and returns the key. Resolvers check the signatures once the
// parent zone has a DS record for that key.
func (z *HostedZone) EnableDNSSEC(options ZoneSigningOptions) *KeySigningKey {
	if z.signingKey != nil {
		l2.Fail(z, "DNSSEC is enabled already", "Add a second key with NewKeySigningKey.")
		return z.signingKey
	}
	z.signingKey = NewKeySigningKey(z, "KeySigningKey", KeySigningKeyProps{HostedZone: z, KMSKey: options.KMSKey, KeySigningKeyName: options.KeySigningKeyName})
	cfnroute53.NewDNSSEC(z, "DNSSEC", cfnroute53.DNSSECProps{HostedZoneId: z.id}).Node().AddDependency(z.signingKey)
	return z.signingKey
}
