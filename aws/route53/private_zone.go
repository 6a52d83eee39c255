package route53

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
)

// PrivateHostedZoneProps describes a zone that answers only within VPCs.
type PrivateHostedZoneProps struct {
	// ZoneName is the domain, such as "corp.internal". It is required.
	ZoneName string
	// VPC is required. [HostedZone.AddVPC] adds more.
	VPC *ec2.VPC
	// AddTrailingDot, Comment and QueryLogsLogGroupARN are as in [HostedZoneProps].
	AddTrailingDot                *bool
	Comment, QueryLogsLogGroupARN string
}

// NewPrivateHostedZone adds a zone that answers only within VPCs.
func NewPrivateHostedZone(scope cdk.Scope, id string, props PrivateHostedZoneProps) *HostedZone {
	return NewHostedZone(scope, id, HostedZoneProps{
		ZoneName: props.ZoneName, VPCs: []*ec2.VPC{props.VPC},
		AddTrailingDot: props.AddTrailingDot, Comment: props.Comment, QueryLogsLogGroupARN: props.QueryLogsLogGroupARN,
	})
}

// AddVPC makes a private zone answer within one more VPC.
func (z *HostedZone) AddVPC(vpc *ec2.VPC) {
	if !l2.Owned(z, z.l1, "AddVPC") || !l2.Required(z, "VPC", vpc) {
		return
	}
	if z.public {
		l2.Fail(z, "a public zone cannot have a VPC", "Use NewPrivateHostedZone.")
		return
	}
	z.l1.Props.VPCs = append(z.l1.Props.VPCs, cfnroute53.HostedZone_VPC{VPCId: vpc.ID(), VPCRegion: vpc.Env().Region})
}
