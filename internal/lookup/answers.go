package lookup

// HostedZone answers "hosted-zone".
type HostedZone struct {
	ID   string `json:"Id"`
	Name string `json:"Name"`
}

// SecurityGroup answers "security-group".
type SecurityGroup struct {
	ID               string `json:"securityGroupId"`
	AllowAllOutbound bool   `json:"allowAllOutbound"`
}

// The types of a [SubnetGroup].
const (
	Public   = "Public"
	Private  = "Private"
	Isolated = "Isolated"
)

// VPC answers "vpc-provider".
type VPC struct {
	ID    string `json:"vpcId"`
	CIDR  string `json:"vpcCidrBlock"`
	Owner string `json:"ownerAccountId"`
	// Zones is always empty, since each subnet names its own.
	Zones      [0]string     `json:"availabilityZones"`
	VPNGateway string        `json:"vpnGatewayId,omitempty"`
	Groups     []SubnetGroup `json:"subnetGroups"`
}

// SubnetGroup has the subnets of a VPC that share a name and a type.
type SubnetGroup struct {
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Subnets []Subnet `json:"subnets"`
}

// Subnet is one subnet of a group.
type Subnet struct {
	ID         string `json:"subnetId"`
	CIDR       string `json:"cidr,omitempty"`
	Zone       string `json:"availabilityZone"`
	RouteTable string `json:"routeTableId"`
}
