package ec2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// KeyPairType is the algorithm of a key pair.
type KeyPairType string

// The algorithms.
const (
	KeyPairTypeRSA     KeyPairType = "rsa"
	KeyPairTypeED25519 KeyPairType = "ed25519" // not for Windows
)

// KeyPairFormat is the file format of a private key.
type KeyPairFormat string

// The formats.
const (
	KeyPairFormatPEM KeyPairFormat = "pem"
	KeyPairFormatPPK KeyPairFormat = "ppk" // for PuTTY
)

// KeyPairProps configures [NewKeyPair].
type KeyPairProps struct {
	// KeyPairName is made from the construct's path if empty.
	KeyPairName string
	// Type is RSA if empty. It cannot go with PublicKeyMaterial.
	Type KeyPairType
	// Format is PEM if empty.
	Format KeyPairFormat
	// PublicKeyMaterial is a public key in OpenSSH's format. If empty, EC2 makes
	// a pair, and keeps the private key in Parameter Store.
	PublicKeyMaterial string
}

// KeyPair is a key with which to log in to instances, of this app or imported.
type KeyPair struct {
	cdk.Construct
	// l1 is nil if the pair is imported.
	l1         *cfnec2.KeyPair
	name       string
	keyType    KeyPairType
	privateKey *ssm.StringParameter
}

// NewKeyPair adds a key pair.
func NewKeyPair(scope cdk.Scope, id string, props KeyPairProps) *KeyPair {
	k := &KeyPair{keyType: cmp.Or(props.Type, KeyPairTypeRSA)}
	cdk.Register(k, scope, id)
	l2.NotBoth(k, "Type", props.Type != "", "PublicKeyMaterial", props.PublicKeyMaterial != "")
	name := cdk.NewPhysicalName(k, cmp.Or(props.KeyPairName, cdk.UniqueResourceName(k, cdk.UniqueNameOptions{MaxLength: 255})))
	k.l1 = cfnec2.NewKeyPair(k, "Resource", cfnec2.KeyPairProps{
		KeyName:           name.Property(),
		KeyType:           l2.OneOf(k, "Type", k.keyType, KeyPairTypeRSA, KeyPairTypeED25519),
		KeyFormat:         l2.OneOf(k, "Format", cmp.Or(props.Format, KeyPairFormatPEM), KeyPairFormatPEM, KeyPairFormatPPK),
		PublicKeyMaterial: props.PublicKeyMaterial,
	})
	k.name = name.Name(k.l1.Ref())
	return k
}

// KeyPairAttributes describes a key pair that exists.
type KeyPairAttributes struct {
	// KeyPairName is required.
	KeyPairName string
	// Type lets instances check that they can use the pair.
	Type KeyPairType
}

// KeyPairFromName imports a key pair.
func KeyPairFromName(scope cdk.Scope, id, name string) *KeyPair {
	return KeyPairFromAttributes(scope, id, KeyPairAttributes{KeyPairName: name})
}

// KeyPairFromAttributes imports a key pair.
func KeyPairFromAttributes(scope cdk.Scope, id string, attrs KeyPairAttributes) *KeyPair {
	k := &KeyPair{name: attrs.KeyPairName, keyType: attrs.Type}
	cdk.Register(k, scope, id)
	l2.Required(k, "KeyPairName", attrs.KeyPairName)
	l2.OneOf(k, "Type", attrs.Type, KeyPairTypeRSA, KeyPairTypeED25519)
	return k
}

// L1 returns the CloudFormation resource, or nil if the pair is imported.
func (k *KeyPair) L1() *cfnec2.KeyPair { return k.l1 }

// Name returns the pair's name.
func (k *KeyPair) Name() string { return k.name }

// Type returns the algorithm, or "" if it is not known.
func (k *KeyPair) Type() KeyPairType { return k.keyType }

// Format returns the private key's format, or "" if the pair is imported.
func (k *KeyPair) Format() KeyPairFormat {
	if k.l1 == nil {
		return ""
	}
	return KeyPairFormat(k.l1.Props.KeyFormat)
}

// HasImportedMaterial reports whether the pair was made from PublicKeyMaterial.
func (k *KeyPair) HasImportedMaterial() bool {
	return k.l1 != nil && k.l1.Props.PublicKeyMaterial != ""
}

// ID returns the ID of a pair of this app.
func (k *KeyPair) ID() string {
	if !l2.Owned(k, k.l1, "ID") {
		return ""
	}
	return k.l1.AttrKeyPairId()
}

// Fingerprint returns the fingerprint of a pair of this app.
func (k *KeyPair) Fingerprint() string {
	if !l2.Owned(k, k.l1, "Fingerprint") {
		return ""
	}
	return k.l1.AttrKeyFingerprint()
}

// PrivateKey returns the secure parameter in which EC2 keeps the private key of a pair that it made.
func (k *KeyPair) PrivateKey() *ssm.StringParameter {
	if k.HasImportedMaterial() {
		l2.Fail(k, "EC2 has no private key for a pair made from PublicKeyMaterial", "Use your own copy of it.")
	}
	if k.privateKey == nil {
		k.privateKey = ssm.StringParameterFromSecureAttributes(k, "PrivateKeyParameter",
			ssm.SecureStringParameterAttributes{ParameterName: "/ec2/keypair/" + k.ID(), SimpleName: new(false)})
	}
	return k.privateKey
}

// ApplyRemovalPolicy says what becomes of the pair when it leaves its stack.
func (k *KeyPair) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(k, k.l1, policy)
}
