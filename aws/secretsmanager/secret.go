package secretsmanager

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
)

const flagParseOwnedName = "@aws-cdk/aws-secretsmanager:parseOwnedSecretName"

// anySuffix matches the six characters that Secrets Manager adds to a name in an ARN.
const anySuffix = "-??????"

// SecretProps configures a [Secret]. At most one of GenerateSecretString,
// SecretStringValue and SecretObjectValue may be set; with none, a value is generated.
type SecretProps struct {
	// SecretName is the secret's name. If empty, CloudFormation chooses one.
	SecretName string
	// Description says what the secret is for.
	Description string
	// EncryptionKey protects the value. If nil, it is the key that AWS manages, which
	// other accounts cannot use.
	EncryptionKey *kms.Key
	// GenerateSecretString says how the value is generated.
	GenerateSecretString *SecretStringGenerator
	// SecretStringValue is the value. Plain text can be read in the template.
	SecretStringValue cdk.SecretValue
	// SecretObjectValue is the value as the fields of a JSON object, in order.
	SecretObjectValue []SecretField
	// ReplicaRegions get a copy of the secret.
	ReplicaRegions []ReplicaRegion
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// SecretField is one field of a secret that is a JSON object. Both parts are required.
type SecretField struct {
	Key   string
	Value cdk.SecretValue
}

// ReplicaRegion is where a secret is copied to.
type ReplicaRegion struct {
	// Region is required.
	Region string
	// EncryptionKey is a key in that region. If nil, it is the one that AWS manages.
	EncryptionKey *kms.Key
}

// Secret is a secret of this app, an imported one, or one seen through its
// [SecretTargetAttachment].
type Secret struct {
	cdk.Construct
	l1         *cfnsecretsmanager.Secret
	attachment *cfnsecretsmanager.SecretTargetAttachment
	env        cdk.Environment
	arn, name  string
	// policyARN matches the secret even where arn lacks its suffix.
	policyARN string
	partial   bool
	key       *kms.Key
	policy    *ResourcePolicy
	// policyHolder takes the statements of an attachment, since a secret has only one policy.
	policyHolder *Secret
}

// NewSecret adds a secret.
func NewSecret(scope cdk.Scope, id string, props SecretProps) *Secret {
	s := &Secret{key: props.EncryptionKey}
	cdk.Register(s, scope, id)
	s.env = l2.Env(s)
	name := cdk.NewPhysicalName(s, props.SecretName)
	s.l1 = cfnsecretsmanager.NewSecret(s, "Resource", cfnsecretsmanager.SecretProps{Name: name.Property(), Description: props.Description, KmsKeyId: keyARN(s.key)})
	s.setValue(props)
	s.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyDestroy))
	s.arn = name.Derived(s.l1.Ref(), s.partialARN)
	s.policyARN = name.Derived(s.l1.Ref(), func(name string) string { return s.partialARN(name) + anySuffix })
	s.name = s.ownName(props.SecretName)

	if s.key != nil {
		account := s.viaService(iam.NewAccountPrincipal(s.env.Account))
		s.key.GrantEncryptDecrypt(account)
		s.key.Grant(account, "kms:CreateGrant", "kms:DescribeKey")
	}
	for _, replica := range props.ReplicaRegions {
		s.AddReplicaRegion(replica.Region, replica.EncryptionKey)
	}
	return s
}

func keyARN(key *kms.Key) string {
	if key == nil {
		return ""
	}
	return key.ARN()
}

func (s *Secret) partialARN(name string) string {
	return cdk.StackOf(s).FormatARN(cdk.ARN{Service: "secretsmanager", Resource: "secret", ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

func (s *Secret) setValue(props SecretProps) {
	generates, hasString, hasObject := props.GenerateSecretString != nil, !props.SecretStringValue.IsZero(), len(props.SecretObjectValue) > 0
	l2.NotBoth(s, "SecretStringValue", hasString, "SecretObjectValue", hasObject)
	l2.NotBoth(s, "GenerateSecretString", generates, "a value", hasString || hasObject)
	switch {
	case hasString:
		s.l1.Props.SecretString = cmp.Or(props.SecretStringValue.UnsafeUnwrap(), cdk.Empty)
	case hasObject:
		var object cdk.Object
		for _, field := range props.SecretObjectValue {
			if field.Key == "" || field.Value.IsZero() {
				l2.Fail(s, "a field of SecretObjectValue lacks its Key or its Value", "Set both.")
			}
			object = object.With(field.Key, field.Value.UnsafeUnwrap())
		}
		s.l1.Props.SecretString = cdk.StackOf(s).ToJSONString(object)
	default:
		s.l1.Props.GenerateSecretString = l2.Or(props.GenerateSecretString, SecretStringGenerator{}).render(s)
	}
}

// ownName cuts the name from the ARN at deployment, since no attribute holds it.
func (s *Secret) ownName(given string) string {
	withSuffix := cdk.StackOf(s).SplitARN(s.arn, cdk.ARNFormatColonResourceName).ResourceName
	if !cdk.FeatureEnabled(s, flagParseOwnedName) {
		return withSuffix
	}
	count := strings.Count(given, "-") + 1
	if given == "" || given == cdk.GenerateNameIfNeeded {
		count = 2 // CloudFormation joins the logical ID and a random part
	} else if cdk.IsUnresolved(given) {
		return given
	}
	return cdk.FnJoin("-", cdk.FnSplitN("-", withSuffix, count))
}

// L1 returns the CloudFormation resource, or nil for an imported secret or an attachment.
func (s *Secret) L1() *cfnsecretsmanager.Secret { return s.l1 }

// ARN returns the secret's ARN. It lacks the random suffix if the secret was imported
// without one, or is used from another account or region.
func (s *Secret) ARN() string { return s.arn }

// FullARN is [Secret.ARN], or "" if the secret was imported without its suffix.
func (s *Secret) FullARN() string {
	if s.partial {
		return ""
	}
	return s.arn
}

// Name returns the secret's name.
func (s *Secret) Name() string { return s.name }

// Env returns the secret's account and region.
func (s *Secret) Env() cdk.Environment { return s.env }

// EncryptionKey returns the secret's key, or nil if AWS manages it or it is not known.
func (s *Secret) EncryptionKey() *kms.Key { return s.key }

// ExcludeCharacters returns the characters that the generated value does not have.
func (s *Secret) ExcludeCharacters() string {
	if s.l1 == nil || s.l1.Props.GenerateSecretString == nil {
		return ""
	}
	return s.l1.Props.GenerateSecretString.ExcludeCharacters
}

// SecretValue returns the whole value, which is read at deployment.
func (s *Secret) SecretValue() cdk.SecretValue { return s.SecretValueFromJSON("") }

// SecretValueFromJSON returns one field of a secret that is a JSON object.
func (s *Secret) SecretValueFromJSON(field string) cdk.SecretValue {
	return cdk.SecretFromSecretsManager(s.arn, cdk.SecretsManagerOptions{JSONField: field})
}

// CfnDynamicReferenceKey returns what [cdk.DynamicReference] takes to read the secret.
func (s *Secret) CfnDynamicReferenceKey(options cdk.SecretsManagerOptions) string {
	l2.NotBoth(s, "VersionStage", options.VersionStage != "", "VersionID", options.VersionID != "")
	return strings.Join([]string{s.arn, "SecretString", options.JSONField, options.VersionStage, options.VersionID}, ":")
}

// AddReplicaRegion copies the secret to another region. The key may be nil.
func (s *Secret) AddReplicaRegion(region string, key *kms.Key) {
	if !l2.Owned(s, s.l1, "AddReplicaRegion") || !l2.Required(s, "the replica's Region", region) {
		return
	}
	if region == s.env.Region && !cdk.IsUnresolved(region) {
		l2.Fail(s, "a replica is in "+region+", as is the secret itself", "Leave that region out.")
	}
	s.l1.Props.ReplicaRegions = append(s.l1.Props.ReplicaRegions, cfnsecretsmanager.Secret_ReplicaRegion{Region: region, KmsKeyId: keyARN(key)})
}

// ApplyRemovalPolicy says what becomes of the secret, or the attachment, when it leaves its stack.
func (s *Secret) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	if s.attachment != nil {
		s.attachment.ApplyRemovalPolicy(policy)
		return
	}
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}
