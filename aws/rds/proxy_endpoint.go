package rds

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// DatabaseProxyEndpointOptions configures [DatabaseProxy.AddEndpoint].
type DatabaseProxyEndpointOptions struct {
	// VPC is required, and may be another than the proxy's.
	VPC *ec2.VPC
	// VPCSubnets are the private ones if zero.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroups are the VPC's default one if empty.
	SecurityGroups []*ec2.SecurityGroup
	// DBProxyEndpointName is made from the construct's path if empty.
	DBProxyEndpointName string
	// TargetRole is read and write if empty.
	TargetRole ProxyEndpointTargetRole
}

// DatabaseProxyEndpointProps is [DatabaseProxyEndpointOptions] with the proxy, which is required.
type DatabaseProxyEndpointProps struct {
	DBProxy             *DatabaseProxy
	VPC                 *ec2.VPC
	VPCSubnets          ec2.SubnetSelection
	SecurityGroups      []*ec2.SecurityGroup
	DBProxyEndpointName string
	TargetRole          ProxyEndpointTargetRole
}

// DatabaseProxyEndpoint is a further address of a proxy.
type DatabaseProxyEndpoint struct {
	cdk.Construct
	l1                  *cfnrds.DBProxyEndpoint
	name, arn, endpoint string
}

// AddEndpoint gives the proxy a further address.
func (p *DatabaseProxy) AddEndpoint(id string, o DatabaseProxyEndpointOptions) *DatabaseProxyEndpoint {
	return NewDatabaseProxyEndpoint(p, id, DatabaseProxyEndpointProps{
		DBProxy: p, VPC: o.VPC, VPCSubnets: o.VPCSubnets, SecurityGroups: o.SecurityGroups, DBProxyEndpointName: o.DBProxyEndpointName, TargetRole: o.TargetRole,
	})
}

// NewDatabaseProxyEndpoint adds an endpoint.
func NewDatabaseProxyEndpoint(scope cdk.Scope, id string, props DatabaseProxyEndpointProps) *DatabaseProxyEndpoint {
	e := &DatabaseProxyEndpoint{}
	cdk.Register(e, scope, id)
	e.name = cmp.Or(props.DBProxyEndpointName, cdk.UniqueResourceName(e, cdk.UniqueNameOptions{MaxLength: 63}))
	e.l1 = cfnrds.NewDBProxyEndpoint(e, "Resource", cfnrds.DBProxyEndpointProps{
		DBProxyEndpointName: e.name,
		VpcSubnetIds:        proxySubnets(e, props.VPC, props.VPCSubnets),
		VpcSecurityGroupIds: l2.MapRequired(e, "SecurityGroups", props.SecurityGroups, (*ec2.SecurityGroup).ID),
		TargetRole:          l2.OneOf(e, "TargetRole", props.TargetRole, ProxyEndpointTargetRoleReadWrite, ProxyEndpointTargetRoleReadOnly),
	})
	if l2.Required(e, "DBProxy", props.DBProxy) {
		e.l1.Props.DBProxyName = props.DBProxy.name
	}
	e.arn, e.endpoint = e.l1.AttrDBProxyEndpointArn(), e.l1.AttrEndpoint()
	return e
}

// DatabaseProxyEndpointAttributes describes an existing endpoint. All fields are required.
type DatabaseProxyEndpointAttributes struct {
	DBProxyEndpointName, DBProxyEndpointARN, Endpoint string
}

// DatabaseProxyEndpointFromAttributes imports an endpoint.
func DatabaseProxyEndpointFromAttributes(scope cdk.Scope, id string, a DatabaseProxyEndpointAttributes) *DatabaseProxyEndpoint {
	e := &DatabaseProxyEndpoint{name: a.DBProxyEndpointName, arn: a.DBProxyEndpointARN, endpoint: a.Endpoint}
	cdk.Register(e, scope, id)
	l2.Required(e, "DBProxyEndpointName", e.name)
	l2.Required(e, "DBProxyEndpointARN", e.arn)
	l2.Required(e, "Endpoint", e.endpoint)
	return e
}

// L1 returns the CloudFormation resource, or nil for an imported endpoint.
func (e *DatabaseProxyEndpoint) L1() *cfnrds.DBProxyEndpoint { return e.l1 }

// Name returns the endpoint's name.
func (e *DatabaseProxyEndpoint) Name() string { return e.name }

// ARN returns the endpoint's ARN.
func (e *DatabaseProxyEndpoint) ARN() string { return e.arn }

// Endpoint returns the host name.
func (e *DatabaseProxyEndpoint) Endpoint() string { return e.endpoint }

// ApplyRemovalPolicy says what becomes of the endpoint when it leaves its stack.
func (e *DatabaseProxyEndpoint) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(e, e.l1, policy)
}
