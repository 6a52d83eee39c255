package cloudfront

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// PublicKey checks the signatures of signed URLs and cookies.
type PublicKey struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.PublicKey
	id string
}

// PublicKeyProps configures a PublicKey.
type PublicKeyProps struct {
	// EncodedKey is the key in PEM format. It is required.
	EncodedKey string
	// PublicKeyName is generated if empty.
	PublicKeyName string
	// Comment describes the key.
	Comment string
}

// NewPublicKey adds a public key.
func NewPublicKey(scope cdk.Scope, id string, props PublicKeyProps) *PublicKey {
	k := &PublicKey{}
	cdk.Register(k, scope, id)
	// The message leaves the text out, since a private key is the likely mistake.
	if l2.Required(k, "EncodedKey", props.EncodedKey) && !cdk.IsUnresolved(props.EncodedKey) && !strings.HasPrefix(props.EncodedKey, "-----BEGIN PUBLIC KEY-----") {
		l2.Fail(k, "EncodedKey is not a public key in PEM format", `Give text that starts with "-----BEGIN PUBLIC KEY-----".`)
	}
	k.l1 = cfncloudfront.NewPublicKey(k, "Resource", cfncloudfront.PublicKeyProps{PublicKeyConfig: &cfncloudfront.PublicKey_PublicKeyConfig{
		Name: cmp.Or(props.PublicKeyName, keyName(k)), CallerReference: k.Node().Addr(), EncodedKey: props.EncodedKey, Comment: props.Comment,
	}})
	k.id = k.l1.Ref()
	return k
}

// PublicKeyFromID refers to a key that is defined elsewhere.
func PublicKeyFromID(scope cdk.Scope, id, keyID string) *PublicKey {
	k := &PublicKey{id: keyID}
	cdk.Register(k, scope, id)
	l2.Required(k, "keyID", keyID)
	return k
}

// ID returns the key's ID.
func (k *PublicKey) ID() string { return k.id }

// L1 returns the CloudFormation resource, or nil if the key is imported.
func (k *PublicKey) L1() *cfncloudfront.PublicKey { return k.l1 }

// ApplyRemovalPolicy says what becomes of the key when it leaves its stack.
func (k *PublicKey) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(k, k.l1, policy)
}

// KeyGroup is a set of public keys that a behaviour trusts.
type KeyGroup struct {
	cdk.Construct
	// l1 is nil for an import.
	l1 *cfncloudfront.KeyGroup
	id string
}

// KeyGroupProps configures a KeyGroup.
type KeyGroupProps struct {
	// Items are the keys. At least one is required.
	Items []*PublicKey
	// KeyGroupName is generated if empty.
	KeyGroupName string
	// Comment describes the group.
	Comment string
}

// NewKeyGroup adds a key group.
func NewKeyGroup(scope cdk.Scope, id string, props KeyGroupProps) *KeyGroup {
	g := &KeyGroup{}
	cdk.Register(g, scope, id)
	l2.Required(g, "Items", props.Items)
	g.l1 = cfncloudfront.NewKeyGroup(g, "Resource", cfncloudfront.KeyGroupProps{KeyGroupConfig: &cfncloudfront.KeyGroup_KeyGroupConfig{
		Name: cmp.Or(props.KeyGroupName, keyName(g)), Comment: props.Comment, Items: l2.MapRequired(g, "Items", props.Items, (*PublicKey).ID),
	}})
	g.id = g.l1.Ref()
	return g
}

// KeyGroupFromID refers to a group that is defined elsewhere.
func KeyGroupFromID(scope cdk.Scope, id, groupID string) *KeyGroup {
	g := &KeyGroup{id: groupID}
	cdk.Register(g, scope, id)
	l2.Required(g, "groupID", groupID)
	return g
}

// ID returns the group's ID.
func (g *KeyGroup) ID() string { return g.id }

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *KeyGroup) L1() *cfncloudfront.KeyGroup { return g.l1 }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *KeyGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(g, g.l1, policy)
}
