package elasticloadbalancingv2

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// loadBalancer is what both kinds of load balancer share.
type loadBalancer struct {
	cdk.Construct
	// l1 is nil if the load balancer is imported.
	l1                         *cfnelb.LoadBalancer
	env                        cdk.Environment
	vpc                        *ec2.VPC
	connections                *ec2.Connections
	ipAddressType              IPAddressType
	arn, dnsName, hostedZoneID string
}

type loadBalancerProps struct {
	vpc                                *ec2.VPC
	subnets                            ec2.SubnetSelection
	internetFacing, deletionProtection bool
	crossZone, denyAllIGWTraffic       *bool
	name                               string
	minimumCapacity                    *int
}

func (b *loadBalancer) create(props loadBalancerProps, l1 cfnelb.LoadBalancerProps) {
	b.env, b.vpc, b.ipAddressType = l2.Env(b), props.vpc, IPAddressType(l1.IpAddressType)
	checkName(b, "LoadBalancerName", props.name)
	if strings.HasPrefix(props.name, "internal-") {
		l2.Fail(b, fmt.Sprintf(`LoadBalancerName %q starts with "internal-", which AWS reserves`, props.name), "Choose another name.")
	}
	l1.Name = cdk.NewPhysicalName(b, props.name).Property()
	l1.Scheme = "internal"
	if props.internetFacing {
		l1.Scheme = "internet-facing"
	}
	if props.minimumCapacity != nil {
		l1.MinimumLoadBalancerCapacity = &cfnelb.LoadBalancer_MinimumLoadBalancerCapacity{CapacityUnits: l2.Copy(props.minimumCapacity)}
	}
	b.l1 = cfnelb.NewLoadBalancer(b, "Resource", l1)
	if l2.Required(b, "VPC", props.vpc) && l1.SubnetMappings == nil {
		b.place(props.subnets, props.internetFacing)
	}
	b.arn, b.dnsName, b.hostedZoneID = b.l1.Ref(), b.l1.AttrDNSName(), b.l1.AttrCanonicalHostedZoneID()

	set := setter(b.SetAttribute)
	set.flag("deletion_protection.enabled", &props.deletionProtection)
	set.flag("load_balancing.cross_zone.enabled", props.crossZone)
	set.flag("ipv6.deny_all_igw_traffic", props.denyAllIGWTraffic)
	if props.denyAllIGWTraffic != nil && cmp.Or(b.ipAddressType, IPAddressTypeIPv4) == IPAddressTypeIPv4 {
		l2.Fail(b, "DenyAllIGWTraffic applies only to a load balancer with IPv6 addresses", "Set IPAddressType to IPAddressTypeDualStack, or leave it out.")
	}
}

func (b *loadBalancer) place(selection ec2.SubnetSelection, internetFacing bool) {
	if internetFacing && selection.IsZero() {
		selection.SubnetType = ec2.SubnetTypePublic
	}
	selected := b.vpc.SelectSubnets(selection)
	b.l1.Props.Subnets = selected.SubnetIDs
	if internetFacing {
		b.l1.Node().AddGroupDependency(selected.InternetConnectivityEstablished)
	}
}

func (b *loadBalancer) adopt(arn, dnsName, hostedZoneID string, vpc *ec2.VPC) {
	b.env = l2.EnvOfARN(b, splitARN(b, "LoadBalancerARN", arn))
	b.arn, b.dnsName, b.hostedZoneID, b.vpc = arn, dnsName, hostedZoneID, vpc
}

// ownSecurityGroups returns a new group that lets nothing in or out, or none if there is no VPC.
func (b *loadBalancer) ownSecurityGroups() []*ec2.SecurityGroup {
	if b.vpc == nil {
		return nil
	}
	return []*ec2.SecurityGroup{ec2.NewSecurityGroup(b, "SecurityGroup", ec2.SecurityGroupProps{
		VPC: b.vpc, Description: "Automatically created Security Group for ELB " + cdk.UniqueID(b), AllowAllOutbound: new(false),
	})}
}

// securityGroupIDs is read late, since users may add groups through Connections.
func (b *loadBalancer) securityGroupIDs() []string {
	return l2.Map(b.connections.SecurityGroups(), (*ec2.SecurityGroup).ID)
}

// L1 returns the CloudFormation resource, or nil if the load balancer is imported.
func (b *loadBalancer) L1() *cfnelb.LoadBalancer { return b.l1 }

// ARN returns the load balancer's ARN.
func (b *loadBalancer) ARN() string { return b.arn }

// Env returns the load balancer's account and region.
func (b *loadBalancer) Env() cdk.Environment { return b.env }

// VPC returns the load balancer's VPC, or nil if it was imported without one.
func (b *loadBalancer) VPC() *ec2.VPC { return b.vpc }

// Connections controls the load balancer's security groups.
func (b *loadBalancer) Connections() *ec2.Connections { return b.connections }

// IPAddressType returns the kinds of address, or "" if that was left to AWS or is not known.
func (b *loadBalancer) IPAddressType() IPAddressType { return b.ipAddressType }

// DNSName returns the host name of the load balancer. An imported one must have been given it.
func (b *loadBalancer) DNSName() string { return b.known("LoadBalancerDNSName", b.dnsName) }

// CanonicalHostedZoneID returns the zone that an alias record names. An imported load
// balancer must have been given it.
func (b *loadBalancer) CanonicalHostedZoneID() string {
	return b.known("LoadBalancerCanonicalHostedZoneID", b.hostedZoneID)
}

func (b *loadBalancer) known(prop, value string) string {
	if value == "" {
		l2.Fail(b, "the load balancer was imported without "+prop, "Add it to the attributes.")
	}
	return value
}

// Name returns the load balancer's name.
func (b *loadBalancer) Name() string {
	if b.l1 != nil {
		return b.l1.AttrLoadBalancerName()
	}
	if b.FullName() == "" {
		return ""
	}
	return cdk.FnSelect(2, cdk.FnSplit("/", b.arn))
}

// FullName returns the name by which metrics know the load balancer, such as "app/web/50dc6c495c0c9188".
func (b *loadBalancer) FullName() string {
	if b.l1 != nil {
		return b.l1.AttrLoadBalancerFullName()
	}
	return balancerFullName(b.arn)
}

// LoadBalancerSecurityGroups returns the IDs of the security groups as deployed, or for
// an imported load balancer as given.
func (b *loadBalancer) LoadBalancerSecurityGroups() []string {
	if b.l1 != nil {
		return b.l1.AttrSecurityGroups()
	}
	return b.securityGroupIDs()
}

// AddSecurityGroup gives the load balancer one more security group.
func (b *loadBalancer) AddSecurityGroup(group *ec2.SecurityGroup) {
	if l2.Owned(b, b.l1, "AddSecurityGroup") && l2.Required(b, "the security group", group) {
		b.connections.AddSecurityGroup(group)
	}
}

// SetAttribute sets an attribute of the load balancer, such as one that has no prop.
func (b *loadBalancer) SetAttribute(key, value string) {
	if l2.Owned(b, b.l1, "SetAttribute") {
		b.l1.Props.LoadBalancerAttributes = withAttribute(b.l1.Props.LoadBalancerAttributes, key, value)
	}
}

// RemoveAttribute leaves an attribute to AWS's default.
func (b *loadBalancer) RemoveAttribute(key string) {
	if l2.Owned(b, b.l1, "RemoveAttribute") {
		b.l1.Props.LoadBalancerAttributes = withoutAttribute(b.l1.Props.LoadBalancerAttributes, key)
	}
}

// ApplyRemovalPolicy says what becomes of the load balancer when it leaves its stack.
func (b *loadBalancer) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(b, b.l1, policy)
}
