package iam

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// AccessKeyStatus says whether an access key can be used.
type AccessKeyStatus string

// The states of an access key.
const (
	AccessKeyStatusActive   AccessKeyStatus = "Active"
	AccessKeyStatusInactive AccessKeyStatus = "Inactive"
	AccessKeyStatusExpired  AccessKeyStatus = "Expired"
)

// AccessKeyProps configures an [AccessKey].
type AccessKeyProps struct {
	// User owns the key. It is required.
	User *User
	// Serial replaces the key each time that it is raised. If nil, there is none.
	Serial *int
	// Status is [AccessKeyStatusActive] if empty.
	Status AccessKeyStatus
}

// AccessKey is a user's long-lived credentials.
type AccessKey struct {
	cdk.Construct
	l1 *cfniam.AccessKey
}

// NewAccessKey adds an access key.
func NewAccessKey(scope cdk.Scope, id string, props AccessKeyProps) *AccessKey {
	k := &AccessKey{}
	cdk.Register(k, scope, id)
	k.l1 = cfniam.NewAccessKey(k, "Resource", cfniam.AccessKeyProps{
		Serial: l2.Copy(props.Serial),
		Status: l2.OneOf(k, "Status", props.Status, AccessKeyStatusActive, AccessKeyStatusInactive, AccessKeyStatusExpired),
	})
	if l2.Required(k, "User", props.User) {
		k.l1.Props.UserName = props.User.name
	}
	return k
}

// L1 returns the CloudFormation resource.
func (k *AccessKey) L1() *cfniam.AccessKey { return k.l1 }

// ID returns the key's public half.
func (k *AccessKey) ID() string { return k.l1.Ref() }

// SecretAccessKey returns the key's secret half, which can be put in a secret.
func (k *AccessKey) SecretAccessKey() cdk.SecretValue {
	return cdk.SecretFromAttribute(k.l1.AttrSecretAccessKey())
}

// ApplyRemovalPolicy says what becomes of the key when it leaves its stack.
func (k *AccessKey) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { k.l1.ApplyRemovalPolicy(policy) }
