package ec2

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// VPCLookupOptions says which VPC to find. Exactly one must match all that is set. None may be a token.
type VPCLookupOptions struct {
	// VPCID is the VPC's ID.
	VPCID string
	// VPCName is its Name tag.
	VPCName string
	// Tags are tags that it has.
	Tags map[string]string
	// IsDefault says whether it is the region's default VPC. If nil, it may be either.
	IsDefault *bool
	// OwnerAccountID is the account that shares it with the stack's.
	OwnerAccountID string
	// Region is where to look. If empty, it is the stack's.
	Region string
	// SubnetGroupNameTag is the tag that holds a subnet's group. If empty, it is aws-cdk:subnet-name.
	SubnetGroupNameTag string
	// ReturnVPNGateways also looks for its VPN gateway. If nil, it is true.
	ReturnVPNGateways *bool
}

func (o VPCLookupOptions) query() cdk.ContextQuery {
	filter := map[string]any{}
	for key, value := range o.Tags {
		filter["tag:"+key] = value
	}
	setUnlessEmpty(filter, map[string]string{"vpc-id": o.VPCID, "tag:Name": o.VPCName, "owner-id": o.OwnerAccountID})
	if o.IsDefault != nil {
		filter["isDefault"] = strconv.FormatBool(*o.IsDefault)
	}
	props := map[string]any{"filter": filter, "returnAsymmetricSubnets": true}
	setUnlessEmpty(props, map[string]string{"region": o.Region, "subnetGroupNameTag": o.SubnetGroupNameTag})
	if o.ReturnVPNGateways != nil {
		props["returnVpnGateways"] = *o.ReturnVPNGateways
	}
	return cdk.ContextQuery{Provider: "vpc-provider", Props: props}
}

func setUnlessEmpty(object map[string]any, values map[string]string) {
	for key, value := range values {
		if value != "" {
			object[key] = value
		}
	}
}

type foundVPC struct {
	ID           string       `json:"vpcId"`
	CIDR         string       `json:"vpcCidrBlock"`
	Owner        string       `json:"ownerAccountId"`
	Region       string       `json:"region"`
	VPNGatewayID string       `json:"vpnGatewayId"`
	Groups       []foundGroup `json:"subnetGroups"`
}

type foundGroup struct {
	Name    string        `json:"name"`
	Type    SubnetType    `json:"type"`
	Subnets []foundSubnet `json:"subnets"`
}

// foundSubnet converts to SubnetAttributes.
type foundSubnet struct {
	SubnetID         string `json:"subnetId"`
	AvailabilityZone string `json:"availabilityZone"`
	IPv4CIDRBlock    string `json:"cidr"`
	RouteTableID     string `json:"routeTableId"`
}

// placeholderVPC has the values that the CDK uses, so that a first synthesis is the same too.
func placeholderVPC() foundVPC {
	const cidr = "1.2.3.4/5"
	public := []foundSubnet{{"s-12345", "dummy1a", cidr, "rtb-12345s"}, {"s-67890", "dummy1b", cidr, "rtb-67890s"}}
	private := []foundSubnet{{"p-12345", "dummy1a", cidr, "rtb-12345p"}, {"p-67890", "dummy1b", cidr, "rtb-57890p"}}
	return foundVPC{ID: "vpc-12345", CIDR: cidr, Groups: []foundGroup{
		{"Public", SubnetTypePublic, public}, {"Private", SubnetTypePrivateWithEgress, private}, {"Isolated", SubnetTypePrivateIsolated, private},
	}}
}

// VPCFromLookup finds a VPC and its subnets in the stack's account, so the stack needs an Env.
// The command line keeps the answer in cdk.context.json. Until then the VPC holds placeholders.
func VPCFromLookup(scope cdk.Scope, id string, options VPCLookupOptions) *VPC {
	v := &VPC{}
	cdk.Register(v, scope, id)
	found, answered := cdk.LookupContext(v, options.query(), placeholderVPC())
	v.id, v.cidrBlock, v.vpnGatewayID, v.pendingLookup = found.ID, found.CIDR, found.VPNGatewayID, !answered
	v.env = l2.Env(v)
	if answered {
		v.env.Account, v.env.Region = cmp.Or(found.Owner, v.env.Account), cmp.Or(options.Region, found.Region, v.env.Region)
	}
	zones := map[string]bool{}
	for _, group := range found.Groups {
		for i, subnet := range group.Subnets {
			v.importSubnet(group.Type, group.Name, i, SubnetAttributes(subnet))
			zones[subnet.AvailabilityZone] = true
		}
	}
	v.zones = slices.Sorted(maps.Keys(zones))
	return v
}
