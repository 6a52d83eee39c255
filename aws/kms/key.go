package kms

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkms"
)

// KeyProps configures a [Key].
type KeyProps struct {
	// Description says what the key is for.
	Description string
	// Alias is a first name for the key. "alias/" is put before it if it is missing.
	Alias string
	// EnableKeyRotation has KMS renew the key material. If nil, it does so only if
	// RotationPeriod is set.
	EnableKeyRotation *bool
	// RotationPeriod is from 90 to 2,560 whole days. If 0, it is 365.
	RotationPeriod time.Duration
	// Enabled says whether the key can be used. If nil, it can.
	Enabled *bool
	// KeySpec is [KeySpecSymmetricDefault] if empty. Changing it replaces the key.
	KeySpec KeySpec
	// KeyUsage is [KeyUsageEncryptDecrypt] if empty. Changing it replaces the key.
	KeyUsage KeyUsage
	// MultiRegion makes a primary key that other regions can replicate. If nil, it is false.
	MultiRegion *bool
	// Policy is the key's policy, to which grants add. If nil, it starts by letting
	// the account's IAM policies decide.
	Policy *iam.PolicyDocument
	// Admins may manage the key, but not use it.
	Admins []iam.Principal
	// RemovalPolicy is [cdk.RemovalPolicyRetain] if empty, since data is lost with its key.
	RemovalPolicy cdk.RemovalPolicy
	// PendingWindow is how long a deletion can be called off: 7 to 30 whole days. If 0, it is 30.
	PendingWindow time.Duration
}

// Key is a KMS key, of this app or imported, or an [Alias] that stands for one.
type Key struct {
	cdk.Construct
	// l1 and policy are nil for an imported key and for an alias.
	l1      *cfnkms.Key
	policy  *iam.PolicyDocument
	env     cdk.Environment
	arn, id string
	// distrustsAccount is set where the policy may not let IAM policies decide.
	distrustsAccount bool
	aliases          int
	alias            *aliasState
}

// NewKey adds a key.
func NewKey(scope cdk.Scope, id string, props KeyProps) *Key {
	k := &Key{policy: props.Policy}
	cdk.Register(k, scope, id)
	k.env = l2.Env(k)
	if props.RotationPeriod != 0 {
		if !l2.Or(props.EnableKeyRotation, true) {
			l2.Fail(k, "RotationPeriod is set, but EnableKeyRotation is false", "Unset one of them.")
		}
		props.EnableKeyRotation = new(true)
	}
	props.checkSpec(k)
	if k.policy == nil {
		k.policy = iam.NewResourcePolicyDocument(k)
		k.policy.AddStatements(iam.PolicyStatement{Actions: []string{"kms:*"}, Resources: []string{"*"}, Principals: []iam.Principal{iam.AccountRootPrincipal{}}})
	} else {
		k.checkGivenPolicy()
	}

	k.l1 = cfnkms.NewKey(k, "Resource", cfnkms.KeyProps{
		Description:          props.Description,
		EnableKeyRotation:    l2.Copy(props.EnableKeyRotation),
		RotationPeriodInDays: l2.Span{Unit: l2.Day, Least: 90 * l2.Day, Most: 2560 * l2.Day}.Unless0(k, "RotationPeriod", props.RotationPeriod),
		Enabled:              l2.Copy(props.Enabled),
		KeySpec:              string(props.KeySpec),
		KeyUsage:             string(props.KeyUsage),
		KeyPolicy:            k.policy,
		MultiRegion:          l2.Copy(props.MultiRegion),
		PendingWindowInDays:  l2.Span{Unit: l2.Day, Least: 7 * l2.Day, Most: 30 * l2.Day}.Unless0(k, "PendingWindow", props.PendingWindow),
	})
	k.arn, k.id = k.l1.AttrArn(), k.l1.Ref()
	k.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyRetain))
	for _, admin := range props.Admins {
		k.GrantAdmin(admin)
	}
	if props.Alias != "" {
		k.AddAlias(props.Alias)
	}
	return k
}

// KeyFromARN imports a key. Its policy cannot be changed, so grants change only the grantee's.
func KeyFromARN(scope cdk.Scope, id, arn string) *Key {
	k := &Key{arn: arn}
	cdk.Register(k, scope, id)
	parts := cdk.StackOf(k).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	k.env, k.id = l2.EnvOfARN(k, parts), parts.ResourceName
	if k.id == "" && parts.Resource != "" {
		l2.Fail(k, fmt.Sprintf("the ARN %q names no key", arn), "Write it as arn:PARTITION:kms:REGION:ACCOUNT:key/ID.")
	}
	return k
}

// KeyFromL1 gives an L1 key the methods of an L2. Its policy may not trust the account,
// so each grant changes both the key's policy and the grantee's.
func KeyFromL1(l1 *cfnkms.Key) *Key {
	const id = "@FromCfnKey"
	if k, ok := l1.Node().Child(id).(*Key); ok {
		return k
	}
	k := &Key{l1: l1, arn: l1.AttrArn(), id: l1.Ref(), distrustsAccount: true}
	cdk.Register(k, l1, id)
	k.env = l2.Env(k)
	if k.policy, _ = l1.Props.KeyPolicy.(*iam.PolicyDocument); k.policy != nil {
		k.checkGivenPolicy()
		return k
	}
	policy, err := iam.PolicyDocumentFromJSON(l1.Props.KeyPolicy)
	if err != nil {
		l2.Fail(k, "KeyPolicy cannot be added to: "+err.Error(), "Write its statements out, or import the key with KeyFromARN.")
		return k
	}
	k.policy, l1.Props.KeyPolicy = policy, policy
	k.checkGivenPolicy()
	return k
}

// checkGivenPolicy waits for synthesis, since the document's maker may still add to it.
func (k *Key) checkGivenPolicy() {
	l2.CheckAtSynthesis(k, k.policy.ValidateForResourcePolicy, "Mend the statement where it is added.")
}

// L1 returns the CloudFormation resource, or nil for an imported key or an alias.
func (k *Key) L1() *cfnkms.Key { return k.l1 }

// ARN returns the key's ARN. For an alias, it is the alias's own.
func (k *Key) ARN() string { return k.arn }

// ID returns the key's ID. For an alias, it is the alias's name.
func (k *Key) ID() string { return k.id }

// Env returns the key's account and region.
func (k *Key) Env() cdk.Environment { return k.env }

// ApplyRemovalPolicy says what becomes of the key or alias when it leaves its stack.
func (k *Key) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	if k.alias != nil {
		l2.ApplyRemovalPolicy(k, k.alias.l1, policy)
		return
	}
	l2.ApplyRemovalPolicy(k, k.l1, policy)
}

// AddToResourcePolicy adds a statement to the key's policy, unless the key is imported.
func (k *Key) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if target := k.AliasTargetKey(); target != nil {
		return target.AddToResourcePolicy(statement)
	}
	if k.policy == nil {
		return iam.AddResult{}
	}
	k.policy.AddStatements(statement)
	return iam.AddResult{Added: true}
}
