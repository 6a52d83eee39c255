package rds

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
)

// RotationSingleUserOptions says how the master user's password is rotated.
type RotationSingleUserOptions struct {
	// AutomaticallyAfter is the time between rotations. If nil, it is 30 days.
	AutomaticallyAfter *time.Duration
	// RotateImmediatelyOnUpdate rotates when the schedule is deployed. If nil, it is true.
	RotateImmediatelyOnUpdate *bool
	// ExcludeCharacters are left out of new passwords. If empty, most punctuation is.
	ExcludeCharacters string
	// VPCSubnets hold the function, which must reach Secrets Manager. If zero, they are the database's.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroup is the function's. If nil, one is made.
	SecurityGroup *ec2.SecurityGroup
	// Endpoint is the way to Secrets Manager. It is needed only if it has no private DNS.
	Endpoint *ec2.InterfaceVPCEndpoint
}

// RotationMultiUserOptions is [RotationSingleUserOptions] for another user's secret.
type RotationMultiUserOptions struct {
	// Secret is required. Make it with a MasterSecret, and attach it to the database.
	Secret *secretsmanager.Secret

	AutomaticallyAfter        *time.Duration
	RotateImmediatelyOnUpdate *bool
	ExcludeCharacters         string
	VPCSubnets                ec2.SubnetSelection
	SecurityGroup             *ec2.SecurityGroup
	Endpoint                  *ec2.InterfaceVPCEndpoint
}

// AddRotationSingleUser rotates the master user's password.
func (d *database) AddRotationSingleUser(o RotationSingleUserOptions) *secretsmanager.SecretRotation {
	const id = "RotationSingleUser"
	if earlier, ok := d.self.Node().Child(id).(*secretsmanager.SecretRotation); ok {
		l2.Fail(d.self, "the master user's password is rotated already", "Call AddRotationSingleUser once.")
		return earlier
	}
	return d.rotate(id, d.engine.SingleUserRotationApplication(), nil, RotationMultiUserOptions{
		Secret: d.secret, AutomaticallyAfter: o.AutomaticallyAfter, RotateImmediatelyOnUpdate: o.RotateImmediatelyOnUpdate,
		ExcludeCharacters: o.ExcludeCharacters, VPCSubnets: o.VPCSubnets, SecurityGroup: o.SecurityGroup, Endpoint: o.Endpoint,
	})
}

// AddRotationMultiUser rotates a secret by alternating between two users, so that the earlier password stays valid.
func (d *database) AddRotationMultiUser(id string, options RotationMultiUserOptions) *secretsmanager.SecretRotation {
	return d.rotate(id, d.engine.MultiUserRotationApplication(), d.secret, options)
}

func (d *database) rotate(id string, application secretsmanager.SecretRotationApplication, master *secretsmanager.Secret, o RotationMultiUserOptions) *secretsmanager.SecretRotation {
	switch {
	case d.managedSecret:
		l2.Fail(d.self, "a rotation is added, but RDS manages the master user's password", "Leave out the rotation or ManageMasterUserPassword.")
	case d.secret == nil:
		l2.Fail(d.self, "a rotation is added, but the database has no secret", "Give it generated credentials, or those of a secret.")
	}
	if o.VPCSubnets.IsZero() {
		o.VPCSubnets = d.subnets
	}
	return secretsmanager.NewSecretRotation(d.self, id, secretsmanager.SecretRotationProps{
		Application: application, Secret: o.Secret, MasterSecret: master, Target: d.connections,
		VPC: d.vpc, VPCSubnets: o.VPCSubnets, SecurityGroup: o.SecurityGroup, Endpoint: o.Endpoint,
		AutomaticallyAfter: o.AutomaticallyAfter, RotateImmediatelyOnUpdate: o.RotateImmediatelyOnUpdate,
		ExcludeCharacters: cmp.Or(o.ExcludeCharacters, awkwardCharacters),
	})
}
