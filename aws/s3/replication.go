package s3

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

const flagUniqueReplicationRole = "@aws-cdk/aws-s3:setUniqueReplicationRoleName"

// ReplicationRule copies new objects to another bucket.
type ReplicationRule struct {
	// Destination is required, and must be versioned. In another account, it also needs [Bucket.AddReplicationPolicy].
	Destination *Bucket
	// ID is chosen by S3 if empty.
	ID string
	// Priority decides between rules that overlap: the highest wins. It is required if there are several.
	Priority *int
	// Filter limits the objects. If zero, all are meant.
	Filter Filter
	// StorageClass is that of the original if empty.
	StorageClass StorageClass
	// KMSKey encrypts the copies.
	KMSKey *kms.Key
	// SSEKMSEncryptedObjects copies objects that are encrypted with KMS too.
	SSEKMSEncryptedObjects *bool
	// ReplicaModifications copies changes to the metadata of copies too.
	ReplicaModifications *bool
	// DeleteMarkerReplication copies delete markers too. It cannot go with Filter.Tags.
	DeleteMarkerReplication bool
	// AccessControlTransition gives the copies to the destination's account, which must be another.
	AccessControlTransition bool
	// ReplicationTimeControl has S3 copy within that time. If 0, it promises none.
	ReplicationTimeControl ReplicationTimeValue
	// Metrics turns on metrics, and events for copies that take longer than that.
	Metrics ReplicationTimeValue
}

// Filter selects the objects that have a prefix and all the tags.
type Filter struct {
	Prefix string
	Tags   []Tag
}

// ReplicationTimeValue is a number of minutes.
type ReplicationTimeValue int

// ReplicationTimeValueFifteenMinutes is the only time that S3 offers.
const ReplicationTimeValueFifteenMinutes ReplicationTimeValue = 15

func (b *Bucket) setUpReplication(props *BucketProps) {
	role := props.ReplicationRole
	if len(props.ReplicationRules) == 0 {
		if role != nil {
			l2.Fail(b, "ReplicationRole is set, but there are no ReplicationRules", "Add a rule, or leave the role out.")
		}
		return
	}
	if !props.Versioned {
		l2.Fail(b, "ReplicationRules are set, but Versioned is not", "Set it too.")
	}
	config := &cfns3.Bucket_ReplicationConfiguration{}
	permission := GrantReplicationPermissionProps{SourceDecryptionKey: b.key}
	for _, rule := range props.ReplicationRules {
		if rule.Priority == nil && len(props.ReplicationRules) > 1 {
			l2.Fail(b, "one of several ReplicationRules has no Priority", "Give each its own.")
		}
		if !l2.Required(b, "a replication rule's Destination", rule.Destination) {
			return
		}
		config.Rules = append(config.Rules, b.replicationRule(rule))
		permission.Destinations = append(permission.Destinations, GrantReplicationPermissionDestinationProps{rule.Destination, rule.KMSKey})
	}
	if role == nil {
		name := "CDKReplicationRole"
		if cdk.FeatureEnabled(b, flagUniqueReplicationRole) {
			name = cdk.GenerateNameIfNeeded
		}
		role = iam.NewRole(b, "ReplicationRole", iam.RoleProps{AssumedBy: service, RoleName: name})
		b.GrantReplicationPermission(role, permission)
	}
	config.Role, b.l1.Props.ReplicationConfiguration = role.ARN(), config
}

func (b *Bucket) replicationRule(rule ReplicationRule) cfns3.Bucket_ReplicationRule {
	l2.NotBoth(b, "DeleteMarkerReplication", rule.DeleteMarkerReplication, "Filter.Tags", len(rule.Filter.Tags) > 0)
	prefix := cmp.Or(rule.Filter.Prefix, cdk.Empty)
	written := cfns3.Bucket_ReplicationRule{
		Id: rule.ID, Priority: l2.Copy(rule.Priority), Status: enabled, Destination: b.replicationDestination(rule),
		DeleteMarkerReplication: &cfns3.Bucket_DeleteMarkerReplication{Status: status(rule.DeleteMarkerReplication)},
		Filter:                  &cfns3.Bucket_ReplicationRuleFilter{Prefix: prefix},
	}
	if tags := tagFilters(rule.Filter.Tags); tags != nil {
		written.Filter = &cfns3.Bucket_ReplicationRuleFilter{And: &cfns3.Bucket_ReplicationRuleAndOperator{Prefix: prefix, TagFilters: tags}}
	}
	var criteria cfns3.Bucket_SourceSelectionCriteria
	if on := rule.ReplicaModifications; on != nil {
		criteria.ReplicaModifications = &cfns3.Bucket_ReplicaModifications{Status: status(*on)}
	}
	if on := rule.SSEKMSEncryptedObjects; on != nil {
		criteria.SseKmsEncryptedObjects = &cfns3.Bucket_SseKmsEncryptedObjects{Status: status(*on)}
	}
	written.SourceSelectionCriteria = l2.Optional(criteria)
	return written
}

func (b *Bucket) replicationDestination(rule ReplicationRule) *cfns3.Bucket_ReplicationDestination {
	to := &cfns3.Bucket_ReplicationDestination{Bucket: rule.Destination.arn, StorageClass: string(rule.StorageClass)}
	if account := rule.Destination.env.Account; account != b.env.Account {
		to.Account = account
		cdk.AnnotationsOf(b).AddInfo("cairn/s3:crossAccountReplication",
			rule.Destination.Node().Path()+" is in another account, so it needs AddReplicationPolicy once the replication role exists")
	}
	if rule.AccessControlTransition {
		if to.Account == "" {
			l2.Fail(b, "AccessControlTransition is set, but the destination is in the same account", "Leave it out.")
		}
		to.AccessControlTranslation = &cfns3.Bucket_AccessControlTranslation{Owner: "Destination"}
	}
	if rule.KMSKey != nil {
		to.EncryptionConfiguration = &cfns3.Bucket_EncryptionConfiguration{ReplicaKmsKeyID: rule.KMSKey.ARN()}
	}
	if minutes := int(rule.ReplicationTimeControl); minutes != 0 {
		to.ReplicationTime = &cfns3.Bucket_ReplicationTime{Status: enabled, Time: &cfns3.Bucket_ReplicationTimeValue{Minutes: &minutes}}
	}
	if minutes := int(rule.Metrics); minutes != 0 {
		to.Metrics = &cfns3.Bucket_Metrics{Status: enabled, EventThreshold: &cfns3.Bucket_ReplicationTimeValue{Minutes: &minutes}}
	}
	return to
}

// ReplicationRoleARN returns the ARN of the role that copies the bucket's objects, or "".
func (b *Bucket) ReplicationRoleARN() string {
	if b.l1 == nil || b.l1.Props.ReplicationConfiguration == nil {
		return ""
	}
	return b.l1.Props.ReplicationConfiguration.Role
}

// GrantReplicationPermissionProps says where a bucket's objects are copied to.
type GrantReplicationPermissionProps struct {
	// Destinations are required.
	Destinations []GrantReplicationPermissionDestinationProps
	// SourceDecryptionKey is the KMS key of the originals, if they have one.
	SourceDecryptionKey *kms.Key
}

// GrantReplicationPermissionDestinationProps is a bucket for copies, and the KMS key for them, if any.
type GrantReplicationPermissionDestinationProps struct {
	Bucket        *Bucket
	EncryptionKey *kms.Key
}

// GrantReplicationPermission lets g copy the bucket's objects, as a ReplicationRole must.
func (b *Bucket) GrantReplicationPermission(g iam.Grantee, props GrantReplicationPermissionProps) *iam.Grant {
	if !l2.Required(b, "the grantee", g) || !l2.Required(b, "Destinations", props.Destinations) {
		return iam.NewGrant()
	}
	var copies []string
	for _, to := range props.Destinations {
		if l2.Required(b, "a destination's Bucket", to.Bucket) {
			copies = append(copies, to.Bucket.ARNForObjects("*"))
		}
	}
	grant := b.grant(g, []string{"s3:GetReplicationConfiguration", "s3:ListBucket"}, nil, []string{b.arn}).
		Combine(b.grant(g, []string{"s3:GetObjectVersionForReplication", "s3:GetObjectVersionAcl", "s3:GetObjectVersionTagging"}, nil, b.objects(nil))).
		Combine(b.grant(g, []string{"s3:ReplicateObject", "s3:ReplicateDelete", "s3:ReplicateTags", ownerOverride}, nil, copies))
	for _, to := range props.Destinations {
		if to.EncryptionKey != nil {
			grant = grant.Combine(to.EncryptionKey.GrantEncrypt(g))
		}
	}
	if props.SourceDecryptionKey != nil {
		grant = grant.Combine(props.SourceDecryptionKey.GrantDecrypt(g))
	}
	return grant
}

const ownerOverride = "s3:ObjectOwnerOverrideToBucketOwner"

// AddReplicationPolicy lets the replication role of another account copy objects to this bucket.
func (b *Bucket) AddReplicationPolicy(roleARN string) {
	b.AddReplicationPolicyWith(roleARN, ReplicationPolicyOptions{})
}

// ReplicationPolicyOptions configures [Bucket.AddReplicationPolicyWith].
type ReplicationPolicyOptions struct {
	// AccessControlTransition lets Account, which is then required, hand its copies over to this bucket's owner.
	AccessControlTransition bool
	Account                 string
}

// AddReplicationPolicyWith is [Bucket.AddReplicationPolicy] for a rule that has AccessControlTransition.
func (b *Bucket) AddReplicationPolicyWith(roleARN string, options ReplicationPolicyOptions) {
	if !l2.Owned(b, b.l1, "AddReplicationPolicy") || !l2.Required(b, "the role's ARN", roleARN) {
		return
	}
	allow := func(p iam.Principal, resource string, actions ...string) {
		b.AddToResourcePolicy(iam.PolicyStatement{Actions: actions, Resources: []string{resource}, Principals: []iam.Principal{p}})
	}
	allow(iam.ARNPrincipal(roleARN), b.arn, "s3:GetBucketVersioning", "s3:PutBucketVersioning")
	allow(iam.ARNPrincipal(roleARN), b.ARNForObjects("*"), "s3:ReplicateObject", "s3:ReplicateDelete")
	if options.AccessControlTransition && l2.Required(b, "Account", options.Account) {
		allow(iam.AccountPrincipal(options.Account), b.ARNForObjects("*"), ownerOverride)
	}
}
