package service_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func TestWhatNetworkServicesRefuse(t *testing.T) {
	const (
		bare    = "ElasticLoadBalancingV2::Listener Port: 443, DefaultActions: [], "
		rule    = "R ElasticLoadBalancingV2::ListenerRule Priority: 1, Conditions: [], ListenerArn: !Ref L, "
		forward = rule + "Actions: [{Type: forward, TargetGroupArn: g}]"
		signIn  = rule + "Actions: [{Type: authenticate-cognito, AuthenticateCognitoConfig: {UserPoolArn: p, UserPoolDomain: d, UserPoolClientId: !Ref C}}]"
		secure  = "; L " + bare + "LoadBalancerArn: a, Certificates: [{CertificateArn: c}], Protocol: "
		client  = "; C Cognito::UserPoolClient UserPoolId: p, GenerateSecret: "
	)
	runTrials(t, cause.InvalidProperty, map[string]trial{
		"a rule's group on a new balancer": {forward + "; L " + bare + "LoadBalancerArn: §", "a", "a, Protocol: HTTP", "b", "more than one load balancer"},
		"sign-in without a secret":         {signIn + secure + "HTTPS" + client + "§", "", "true", "false", "client secret"},
		"sign-in over HTTP":                {signIn + secure + "§" + client + "true", "", "HTTPS", "HTTP", "only on HTTPS"},
		"group description":                one("EC2::SecurityGroup GroupDescription: §", `"web: [a/b] #1"`, `"the app's"`, "GroupDescription"),
		"inline rule description":          one("EC2::SecurityGroup GroupDescription: g, SecurityGroupIngress: [{IpProtocol: tcp, Description: §}]", unknown, "café", "Ingress/Description"),
		"rule description":                 one("EC2::SecurityGroupIngress GroupId: g, IpProtocol: tcp, Description: §", "a to b", "a -> b", "Description"),
	})
}

func TestPlacement(t *testing.T) {
	const (
		network = "; A EC2::Subnet VpcId: one, AvailabilityZone: eu-west-1a; B EC2::Subnet VpcId: one, AvailabilityZone: eu-west-1b" +
			"; Twin EC2::Subnet VpcId: one, AvailabilityZone: eu-west-1a; Local EC2::Subnet VpcId: one, AvailabilityZone: eu-west-1-dub-1a" +
			"; Far EC2::Subnet VpcId: two, AvailabilityZone: eu-west-1c" +
			"; Own EC2::SecurityGroup GroupDescription: g, VpcId: one; Foreign EC2::SecurityGroup GroupDescription: g, VpcId: two"
		balancer   = "R ElasticLoadBalancingV2::LoadBalancer "
		group      = "R RDS::DBSubnetGroup DBSubnetGroupDescription: d, SubnetIds: [!Ref A , § ]"
		tasks      = "R ECS::Service NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [!Ref A ], SecurityGroups: [§ ]}}"
		shared     = "; Share EC2::SecurityGroupVpcAssociation GroupId: !Ref Foreign , VpcId: § "
		afterShare = ", Tags: [{Key: after, Value: !Ref Share }]"
		ported     = "T ECS::TaskDefinition ContainerDefinitions: [{Name: web, Image: i, PortMappings: [{ContainerPort: §}]}]" +
			"; R ECS::Service TaskDefinition: !Ref T , LoadBalancers: [{ContainerName: web, ContainerPort: 80}]"
	)
	runTrials(t, cause.InvalidProperty, map[string]trial{
		"a balancer in one zone":      {balancer + "Subnets: [§ ]" + network, "", "!Ref Local", "!Ref A", "two Availability Zones"},
		"a network balancer may be":   {balancer + "SubnetMappings: [{SubnetId: !Ref A }], Type: §" + network, "", "network", "application", "two Availability Zones"},
		"a balancer twice in a zone":  {balancer + "Subnets: [!Ref A , § ]" + network, "", "!Ref B", "!Ref Twin", "several subnets in eu-west-1a"},
		"a subnet group in one zone":  {group + network, "", "subnet-outside", "!Ref Twin", "two Availability Zones"},
		"subnets of two VPCs":         {group + network, "", "!Ref B", "!Ref Far", "one VPC"},
		"a group of another VPC":      {tasks + network, "", "!Ref Own", "!Ref Foreign", "same VPC"},
		"a group shared with the VPC": {strings.Replace(tasks, "§", "!Ref Foreign", 1) + afterShare + shared + network, "", "one", "three", "same VPC"},
		"a port that the task lacks":  {ported, "", "80", "8080", "container port 80"},
	})
	runTrials(t, cause.UpdateNotAllowed, map[string]trial{
		"a balancer changes its VPC": {balancer + "Type: network, Subnets: [§ ]" + network, "!Ref A", "!Ref A , !Ref B", "!Ref Far", "another VPC"},
	})
}

func TestSubnetGroupKeepsItsPlace(t *testing.T) {
	const group = "G RDS::DBSubnetGroup DBSubnetGroupDescription: d, SubnetIds: [§]"
	runTrials(t, cause.UpdateNotAllowed, map[string]trial{
		"subnets in use":      {group + "; D RDS::DBInstance DBSubnetGroupName: !Ref G", "a, b", "a, b, c", "c, d", "in use"},
		"in use by a cluster": {group + "; C RDS::DBCluster DBSubnetGroupName: !Ref G; D RDS::DBInstance DBClusterIdentifier: !Ref C", "a, b", "a, b, c", "c, d", "in use"},
		"another VPC":         {group + "; A EC2::Subnet VpcId: one; B EC2::Subnet VpcId: one; C EC2::Subnet VpcId: two", "!Ref A ", "!Ref B ", "!Ref C ", "same VPC"},
	})
}
