package secretsmanager

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
)

const flagAttachedPolicy = "@aws-cdk/aws-secretsmanager:useAttachedSecretResourcePolicyForSecretTargetAttachments"

// AttachmentTargetType is the kind of database that a secret is attached to.
type AttachmentTargetType string

// The kinds of database.
const (
	AttachmentTargetTypeRDSDBInstance   AttachmentTargetType = "AWS::RDS::DBInstance"
	AttachmentTargetTypeRDSDBCluster    AttachmentTargetType = "AWS::RDS::DBCluster"
	AttachmentTargetTypeRDSDBProxy      AttachmentTargetType = "AWS::RDS::DBProxy"
	AttachmentTargetTypeRedshiftCluster AttachmentTargetType = "AWS::Redshift::Cluster"
	AttachmentTargetTypeDocDBDBInstance AttachmentTargetType = "AWS::DocDB::DBInstance"
	AttachmentTargetTypeDocDBDBCluster  AttachmentTargetType = "AWS::DocDB::DBCluster"
)

// SecretAttachmentTarget is a database that a secret can be attached to.
type SecretAttachmentTarget interface {
	AsSecretAttachmentTarget() SecretAttachmentTargetProps
}

// SecretAttachmentTargetProps names a database. Both fields are required.
type SecretAttachmentTargetProps struct {
	TargetID   string
	TargetType AttachmentTargetType
}

// AsSecretAttachmentTarget returns t, so that it can stand for a database that has no L2.
func (t SecretAttachmentTargetProps) AsSecretAttachmentTarget() SecretAttachmentTargetProps { return t }

// SecretTargetAttachmentProps configures a [SecretTargetAttachment]. Both fields are required.
type SecretTargetAttachmentProps struct {
	Secret *Secret
	Target SecretAttachmentTarget
}

// SecretTargetAttachment adds how to reach a database to a secret's JSON. It is the same
// type as [Secret]: what uses it in the secret's place is deployed once those fields are there.
type SecretTargetAttachment = Secret

// NewSecretTargetAttachment adds an attachment.
func NewSecretTargetAttachment(scope cdk.Scope, id string, props SecretTargetAttachmentProps) *SecretTargetAttachment {
	a := &Secret{}
	cdk.Register(a, scope, id)
	a.attachment = cfnsecretsmanager.NewSecretTargetAttachment(a, "Resource", cfnsecretsmanager.SecretTargetAttachmentProps{})
	a.env, a.arn, a.policyARN = l2.Env(a), a.attachment.Ref(), a.attachment.Ref()
	if l2.Required(a, "Target", props.Target) {
		target := props.Target.AsSecretAttachmentTarget()
		a.attachment.Props.TargetId, a.attachment.Props.TargetType = target.TargetID, string(target.TargetType)
	}
	if l2.Required(a, "Secret", props.Secret) {
		a.attachment.Props.SecretId, a.name, a.key = props.Secret.arn, props.Secret.name, props.Secret.key
		if cdk.FeatureEnabled(a, flagAttachedPolicy) {
			a.policyHolder = props.Secret
		}
	}
	return a
}

// Attach attaches the secret to a database, and returns it as seen through the attachment.
func (s *Secret) Attach(target SecretAttachmentTarget) *Secret {
	const id = "Attachment"
	if earlier, ok := s.Node().Child(id).(*Secret); ok {
		l2.Fail(s, "the secret is attached to a database already", "Give each database a secret of its own.")
		return earlier
	}
	return NewSecretTargetAttachment(s, id, SecretTargetAttachmentProps{Secret: s, Target: target})
}

// AttachmentL1 returns an attachment's CloudFormation resource, or nil for any other secret.
func (s *Secret) AttachmentL1() *cfnsecretsmanager.SecretTargetAttachment { return s.attachment }
