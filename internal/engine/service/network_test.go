package service_test

import (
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

func TestSubnetGroupKeepsItsPlace(t *testing.T) {
	const group = "G RDS::DBSubnetGroup DBSubnetGroupDescription: d, SubnetIds: [§]"
	runTrials(t, cause.UpdateNotAllowed, map[string]trial{
		"subnets in use":      {group + "; D RDS::DBInstance DBSubnetGroupName: !Ref G", "a, b", "a, b, c", "c, d", "in use"},
		"in use by a cluster": {group + "; C RDS::DBCluster DBSubnetGroupName: !Ref G; D RDS::DBInstance DBClusterIdentifier: !Ref C", "a, b", "a, b, c", "c, d", "in use"},
		"another VPC":         {group + "; A EC2::Subnet VpcId: one; B EC2::Subnet VpcId: one; C EC2::Subnet VpcId: two", "!Ref A ", "!Ref B ", "!Ref C ", "same VPC"},
	})
}
