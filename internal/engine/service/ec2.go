package service

func ec2Models() map[string]model {
	const (
		privateIP = "10.0.${octet:a}.${octet:b}"
		publicIP  = "198.51.100.${octet:c}"
		ipv6Block = "2001:db8:${digits:4}:${digits:2}00::/56"
	)
	all := map[string]model{
		"AWS::EC2::VPC": {id: "vpc-0${hex:16}", attributes: map[string]string{
			"CidrBlock":             "${CidrBlock|=10.0.0.0/16}",
			"CidrBlockAssociations": "vpc-cidr-assoc-0${hex:16:cidr}",
			"DefaultNetworkAcl":     "acl-0${hex:16:acl}",
			"DefaultSecurityGroup":  "sg-0${hex:16:sg}",
			"Ipv6CidrBlocks":        ipv6Block,
		}},
		"AWS::EC2::Subnet": {id: "subnet-0${hex:16}", attribute: zone, attributes: map[string]string{
			"NetworkAclAssociationId": "aclassoc-0${hex:16:acl}",
			"Ipv6CidrBlocks":          "${Ipv6CidrBlock|=2001:db8::/64}",
		}},
		"AWS::EC2::SecurityGroup": {
			name: "GroupName", id: "sg-0${hex:16}", unique: "${name} in ${VpcId|=the default VPC}",
			attributes: map[string]string{"GroupId": "${id}"},
		},
		"AWS::EC2::Instance": {id: "i-0${hex:16}", attribute: zone, attributes: map[string]string{
			"PrivateIp":      privateIP,
			"PublicIp":       publicIP,
			"PrivateDnsName": "ip-10-0-${octet:a}-${octet:b}.${region}.compute.internal",
			"PublicDnsName":  "ec2-198-51-100-${octet:c}.${region}.compute.${domain}",
			"VpcId":          "vpc-0${hex:16:vpc}",
		}},
		"AWS::EC2::EIP": {id: publicIP, attributes: map[string]string{"AllocationId": "eipalloc-0${hex:16}"}},
		"AWS::EC2::NetworkInterface": {id: "eni-0${hex:16}", attributes: map[string]string{
			"PrimaryPrivateIpAddress":     privateIP,
			"SecondaryPrivateIpAddresses": "10.0.${octet:a}.${octet:d} 10.0.${octet:a}.${octet:e}",
		}},
		"AWS::EC2::Route": {
			id:     "${RouteTableId}|${DestinationCidrBlock|DestinationIpv6CidrBlock|DestinationPrefixListId}",
			unique: "${id}",
		},
		"AWS::EC2::VPCGatewayAttachment": {physicalID: func(r *Resource) string {
			if r.text("InternetGatewayId") != "" {
				return r.expand("IGW|${VpcId}")
			}
			return r.expand("VGW|${VpcId}")
		}},
		"AWS::EC2::VPCEndpoint": {id: "vpce-0${hex:16}", attributes: map[string]string{
			"DnsEntries":          "Z${upper:13}:${id}-${lower:8}.${region}.vpce.${domain} Z${upper:13}:${id}-${lower:8}-${region}a.${region}.vpce.${domain}",
			"NetworkInterfaceIds": "eni-0${hex:16:a} eni-0${hex:16:b}",
		}},
		"AWS::EC2::LaunchTemplate": {id: "lt-0${hex:16}", unique: "${name}", attributes: map[string]string{
			"DefaultVersionNumber": "1", "LatestVersionNumber": "1",
		}},
		"AWS::EC2::KeyPair":      {attributes: map[string]string{"KeyPairId": "key-0${hex:16}"}},
		"AWS::EFS::FileSystem":   {id: "fs-0${hex:16}"},
		"AWS::EFS::MountTarget":  {id: "fsmt-0${hex:16}", attributes: map[string]string{"IpAddress": privateIP}},
		"AWS::EFS::AccessPoint":  {id: "fsap-0${hex:16}"},
		"AWS::EC2::VPCCidrBlock": {attributes: map[string]string{"Id": "vpc-cidr-assoc-0${hex:16}", "Ipv6CidrBlock": ipv6Block}},
	}
	for short, prefix := range map[string]string{
		"CustomerGateway": "cgw", "DHCPOptions": "dopt", "EIPAssociation": "eipassoc",
		"EgressOnlyInternetGateway": "eigw", "FlowLog": "fl", "InternetGateway": "igw", "NatGateway": "nat",
		"NetworkAcl": "acl", "PrefixList": "pl", "RouteTable": "rtb", "SecurityGroupEgress": "sgr",
		"SecurityGroupIngress": "sgr", "SubnetNetworkAclAssociation": "aclassoc",
		"SubnetRouteTableAssociation": "rtbassoc", "TransitGateway": "tgw", "TransitGatewayAttachment": "tgw-attach",
		"TransitGatewayRouteTable": "tgw-rtb", "TransitGatewayVpcAttachment": "tgw-attach",
		"VPCEndpointService": "vpce-svc", "VPCPeeringConnection": "pcx", "VPNConnection": "vpn",
		"VPNGateway": "vgw", "Volume": "vol",
	} {
		all["AWS::EC2::"+short] = model{id: prefix + "-0${hex:16}"}
	}
	return all
}

func zone(r *Resource, attribute string) any {
	if attribute == "AvailabilityZone" && r.text(attribute) == "" {
		return r.Region + "a"
	}
	return nil
}
