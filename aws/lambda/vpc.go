package lambda

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const vpcAccess = iam.AWSManagedPolicy("service-role/AWSLambdaVPCAccessExecutionRole")

func (f *Function) joinVPC(props *FunctionProps) *cfnlambda.Function_VpcConfig {
	if props.VPC == nil {
		f.needsVPC("VPCSubnets", !props.VPCSubnets.IsZero())
		f.needsVPC("SecurityGroups", len(props.SecurityGroups) > 0)
		f.needsVPC("AllowAllOutbound", props.AllowAllOutbound != nil)
		f.needsVPC("AllowAllIPv6Outbound", props.AllowAllIPv6Outbound)
		f.needsVPC("IPv6AllowedForDualStack", props.IPv6AllowedForDualStack != nil)
		return nil
	}
	groups := props.SecurityGroups
	if len(groups) == 0 {
		groups = []*ec2.SecurityGroup{ec2.NewSecurityGroup(f, "SecurityGroup", ec2.SecurityGroupProps{
			VPC: props.VPC, Description: "Automatic security group for Lambda Function " + cdk.UniqueID(f),
			AllowAllOutbound: props.AllowAllOutbound, AllowAllIPv6Outbound: props.AllowAllIPv6Outbound,
		})}
	} else if props.AllowAllOutbound != nil || props.AllowAllIPv6Outbound {
		l2.Fail(f, "AllowAllOutbound and AllowAllIPv6Outbound cannot go with SecurityGroups", "Set them on the groups.")
	}
	f.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups})

	selected := props.VPC.SelectSubnets(props.VPCSubnets)
	if selected.HasPublic && !props.AllowPublicSubnet && !selected.IsPendingLookup {
		l2.Fail(f, "the function is in a public subnet, from which it cannot reach the internet", "Select private subnets with VPCSubnets, or set AllowPublicSubnet.")
	}
	f.Node().AddGroupDependency(selected.InternetConnectivityEstablished)
	return &cfnlambda.Function_VpcConfig{
		SubnetIds:               selected.SubnetIDs,
		SecurityGroupIds:        l2.MapRequired(f, "SecurityGroups", groups, (*ec2.SecurityGroup).ID),
		Ipv6AllowedForDualStack: l2.Copy(props.IPv6AllowedForDualStack),
	}
}

func (f *Function) needsVPC(prop string, set bool) {
	if set {
		l2.Fail(f, prop+" needs VPC", "Set VPC, or leave it out.")
	}
}

// IsBoundToVPC reports whether the function is in a VPC, or was imported with a security group.
func (f *invocable) IsBoundToVPC() bool { return f.connections != nil }

// Connections opens the function's security groups to others. Outside a VPC, to call it is a mistake.
func (f *invocable) Connections() *ec2.Connections {
	if f.connections == nil {
		l2.Fail(f.self, "the function has no security group, so it has no connections", "Set its VPC, or import it with its SecurityGroup.")
		return ec2.NewConnections(ec2.ConnectionsProps{})
	}
	return f.connections
}
