package ec2

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// GatewayVPCEndpointOptions configures [VPC.AddGatewayEndpoint].
type GatewayVPCEndpointOptions struct {
	// Service is required.
	Service GatewayVPCEndpointAWSService
	// Subnets get a route to the service. If empty, all do.
	Subnets []SubnetSelection
	// IPAddressType says which addresses the endpoint has. If empty, EC2 decides.
	IPAddressType VPCEndpointIPAddressType
	// DNSRecordIPType says which records it has. If empty, EC2 decides.
	DNSRecordIPType VPCEndpointDNSRecordIPType
}

// GatewayVPCEndpointProps configures a [GatewayVPCEndpoint].
type GatewayVPCEndpointProps struct {
	// VPC is required.
	VPC *VPC
	// Service is required.
	Service GatewayVPCEndpointAWSService
	// Subnets get a route to the service. If empty, all do.
	Subnets []SubnetSelection
	// IPAddressType says which addresses the endpoint has. If empty, EC2 decides.
	IPAddressType VPCEndpointIPAddressType
	// DNSRecordIPType says which records it has. If empty, EC2 decides.
	DNSRecordIPType VPCEndpointDNSRecordIPType
}

// GatewayVPCEndpoint routes a VPC's traffic to S3 or DynamoDB without the internet.
type GatewayVPCEndpoint struct {
	cdk.Construct
	vpcEndpoint
}

// NewGatewayVPCEndpoint adds a gateway endpoint.
func NewGatewayVPCEndpoint(scope cdk.Scope, id string, props GatewayVPCEndpointProps) *GatewayVPCEndpoint {
	e := &GatewayVPCEndpoint{}
	cdk.Register(e, scope, id)
	e.owner = e
	l2.Required(e, "Service", props.Service)
	l1 := cfnec2.VPCEndpointProps{VpcEndpointType: "Gateway", ServiceName: awsServicePrefix + "." + cdk.AWSRegion + "." + string(props.Service)}
	if v := props.VPC; l2.Required(e, "VPC", v) {
		selections := props.Subnets
		if len(selections) == 0 {
			selections = []SubnetSelection{{Subnets: slices.Concat(v.PrivateSubnets(), v.PublicSubnets(), v.IsolatedSubnets())}}
		}
		l1.VpcId, l1.RouteTableIds = v.id, v.routeTablesOf(selections)
	}
	e.create(l1, props.IPAddressType, props.DNSRecordIPType, "")
	return e
}

// GatewayVPCEndpointFromID refers to a gateway endpoint that exists.
func GatewayVPCEndpointFromID(scope cdk.Scope, id, endpointID string) *GatewayVPCEndpoint {
	e := &GatewayVPCEndpoint{}
	cdk.Register(e, scope, id)
	e.owner, e.id = e, endpointID
	l2.Required(e, "endpointID", endpointID)
	return e
}

// AddGatewayEndpoint adds a gateway endpoint to the VPC.
func (v *VPC) AddGatewayEndpoint(id string, options GatewayVPCEndpointOptions) *GatewayVPCEndpoint {
	return NewGatewayVPCEndpoint(v, id, GatewayVPCEndpointProps{
		VPC: v, Service: options.Service, Subnets: options.Subnets, IPAddressType: options.IPAddressType, DNSRecordIPType: options.DNSRecordIPType,
	})
}

// routeTablesOf returns the route tables of the selected subnets, each once.
func (v *VPC) routeTablesOf(selections []SubnetSelection) []string {
	var tables []string
	for _, selection := range selections {
		for _, subnet := range v.SelectSubnets(selection).Subnets {
			if table := subnet.RouteTableID(); !slices.Contains(tables, table) {
				tables = append(tables, table)
			}
		}
	}
	return tables
}
