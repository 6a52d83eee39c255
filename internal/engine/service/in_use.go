package service

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

const (
	vpcType           = "AWS::EC2::VPC"
	subnetType        = "AWS::EC2::Subnet"
	securityGroupType = "AWS::EC2::SecurityGroup"
	certificateType   = "AWS::CertificateManager::Certificate"
	hostedZoneType    = "AWS::Route53::HostedZone"
	subnetGroupType   = "AWS::RDS::DBSubnetGroup"
)

// uses gives, for a type, each path that names something which its service then refuses to
// delete, and the type of that. The subnets and groups of tasks and functions are left out,
// since those hold a network interface only while they run.
var uses = map[string]map[string]string{
	subnetType:                       {"VpcId": vpcType},
	securityGroupType:                {"VpcId": vpcType},
	"AWS::EC2::RouteTable":           {"VpcId": vpcType},
	"AWS::EC2::VPCGatewayAttachment": {"VpcId": vpcType},
	"AWS::EC2::VPCEndpoint":          {"VpcId": vpcType, "SubnetIds": subnetType, "SecurityGroupIds": securityGroupType},
	"AWS::EC2::NatGateway":           {"SubnetId": subnetType},
	"AWS::EC2::Instance":             {"SubnetId": subnetType, "SecurityGroupIds": securityGroupType},
	"AWS::EC2::NetworkInterface":     {"SubnetId": subnetType, "GroupSet": securityGroupType},
	"AWS::EFS::MountTarget":          {"SubnetId": subnetType, "SecurityGroups": securityGroupType},
	"AWS::ECS::Service":              {"Cluster": "AWS::ECS::Cluster"},
	"AWS::RDS::DBCluster":            {"DBSubnetGroupName": subnetGroupType, "VpcSecurityGroupIds": securityGroupType},
	"AWS::RDS::DBInstance":           {"DBSubnetGroupName": subnetGroupType, "VPCSecurityGroups": securityGroupType},
	"AWS::Route53::RecordSet":        {"HostedZoneId": hostedZoneType},
	"AWS::Route53::RecordSetGroup":   {"HostedZoneId": hostedZoneType},
	"AWS::CloudFront::Distribution":  {"DistributionConfig/ViewerCertificate/AcmCertificateArn": certificateType},

	"AWS::ElasticLoadBalancingV2::Listener": {"Certificates/CertificateArn": certificateType},
	"AWS::ElasticLoadBalancingV2::LoadBalancer": {
		"Subnets": subnetType, "SubnetMappings/SubnetId": subnetType, "SecurityGroups": securityGroupType,
	},
}

// UsersKey is the key under which a Host lists the resources that keep r from being deleted.
func (r *Resource) UsersKey() string { return r.usersKeyOf(r.Type, r.PhysicalID) }

func (r *Resource) usersKeyOf(typeName, id string) string {
	if typeName == certificateType || typeName == hostedZoneType {
		return r.accountKey("users of", typeName, id)
	}
	// A cluster is given by name or by ARN.
	_, name, _ := strings.Cut(parseARN(id).resource, "/")
	return r.key("users of", typeName, cmp.Or(name, id))
}

func (r *Resource) usedKeys() (keys []string) {
	for path, typeName := range uses[r.Type] {
		for _, id := range r.values().texts(path) {
			keys = append(keys, r.usersKeyOf(typeName, id))
		}
	}
	return keys
}

// InUse is the refusal to delete r while it has a user, which user describes.
func (r *Resource) InUse(user string) error {
	return refusal(cause.DeleteRefused, "%s cannot be deleted while it is in use by %s.", r.PhysicalID, user)
}
