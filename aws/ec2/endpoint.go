package ec2

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// VPCEndpointIPAddressType says which addresses an endpoint has.
type VPCEndpointIPAddressType string

// The address types of an endpoint.
const (
	VPCEndpointIPAddressTypeIPv4      VPCEndpointIPAddressType = "ipv4"
	VPCEndpointIPAddressTypeIPv6      VPCEndpointIPAddressType = "ipv6"
	VPCEndpointIPAddressTypeDualstack VPCEndpointIPAddressType = "dualstack"
)

// VPCEndpointDNSRecordIPType says which DNS records an endpoint has.
type VPCEndpointDNSRecordIPType string

// The record types of an endpoint.
const (
	VPCEndpointDNSRecordIPTypeIPv4           VPCEndpointDNSRecordIPType = "ipv4"
	VPCEndpointDNSRecordIPTypeIPv6           VPCEndpointDNSRecordIPType = "ipv6"
	VPCEndpointDNSRecordIPTypeDualstack      VPCEndpointDNSRecordIPType = "dualstack"
	VPCEndpointDNSRecordIPTypeServiceDefined VPCEndpointDNSRecordIPType = "service-defined"
)

// VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint says whose queries get an endpoint's private addresses.
type VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint string

// All queries, or only those that come from outside the VPC through a resolver endpoint.
const (
	VPCEndpointPrivateDNSOnlyForInboundResolverEndpointAllResolvers        VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint = "AllResolvers"
	VPCEndpointPrivateDNSOnlyForInboundResolverEndpointOnlyInboundResolver VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint = "OnlyInboundResolver"
)

// vpcEndpoint is what gateway and interface endpoints share.
type vpcEndpoint struct {
	owner cdk.Scope
	// l1 is nil if the endpoint is imported.
	l1     *cfnec2.VPCEndpoint
	id     string
	policy *iam.PolicyDocument
}

func (e *vpcEndpoint) create(l1 cfnec2.VPCEndpointProps, addresses VPCEndpointIPAddressType, records VPCEndpointDNSRecordIPType, resolvers VPCEndpointPrivateDNSOnlyForInboundResolverEndpoint) {
	l1.IpAddressType = l2.OneOf(e.owner, "IPAddressType", addresses, VPCEndpointIPAddressTypeIPv4, VPCEndpointIPAddressTypeIPv6, VPCEndpointIPAddressTypeDualstack)
	if records != "" || resolvers != "" {
		l1.DnsOptions = &cfnec2.VPCEndpoint_DnsOptionsSpecification{
			DnsRecordIpType: l2.OneOf(e.owner, "DNSRecordIPType", records,
				VPCEndpointDNSRecordIPTypeIPv4, VPCEndpointDNSRecordIPTypeIPv6, VPCEndpointDNSRecordIPTypeDualstack, VPCEndpointDNSRecordIPTypeServiceDefined),
			PrivateDnsOnlyForInboundResolverEndpoint: l2.OneOf(e.owner, "PrivateDNSOnlyForInboundResolverEndpoint", resolvers,
				VPCEndpointPrivateDNSOnlyForInboundResolverEndpointAllResolvers, VPCEndpointPrivateDNSOnlyForInboundResolverEndpointOnlyInboundResolver),
		}
	}
	e.policy = iam.NewPolicyDocument(iam.PolicyDocumentProps{})
	l1.PolicyDocument = e.policy
	e.l1 = cfnec2.NewVPCEndpoint(e.owner, "Resource", l1)
	e.id = e.l1.Ref()
}

// L1 returns the CloudFormation resource, or nil if the endpoint is imported.
func (e *vpcEndpoint) L1() *cfnec2.VPCEndpoint { return e.l1 }

// ID returns the endpoint's ID.
func (e *vpcEndpoint) ID() string { return e.id }

// AddToPolicy adds a statement, which needs Principals, to the endpoint's policy. An
// endpoint with no statements allows everything.
func (e *vpcEndpoint) AddToPolicy(statement iam.PolicyStatement) {
	if len(statement.NotPrincipals) == 0 && !l2.Required(e.owner, "Principals", statement.Principals) {
		return
	}
	if l2.Owned(e.owner, e.l1, "AddToPolicy") {
		e.policy.AddStatements(statement)
	}
}

// CreationTimestamp returns when the endpoint was made. It must not be imported.
func (e *vpcEndpoint) CreationTimestamp() string {
	return ownedAttribute(e.owner, e.l1, "CreationTimestamp", (*cfnec2.VPCEndpoint).AttrCreationTimestamp)
}

// DNSEntries returns a list token whose items are "hosted zone ID:DNS name". The endpoint must not be imported.
func (e *vpcEndpoint) DNSEntries() []string {
	return ownedAttribute(e.owner, e.l1, "DNSEntries", (*cfnec2.VPCEndpoint).AttrDnsEntries)
}

// NetworkInterfaceIDs returns a list token for the endpoint's network interfaces. It must not be imported.
func (e *vpcEndpoint) NetworkInterfaceIDs() []string {
	return ownedAttribute(e.owner, e.l1, "NetworkInterfaceIDs", (*cfnec2.VPCEndpoint).AttrNetworkInterfaceIds)
}

// ApplyRemovalPolicy says what becomes of the endpoint when it leaves its stack.
func (e *vpcEndpoint) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(e.owner, e.l1, policy)
}
