package rds

import (
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

// DatabaseInstanceAttributes describes an existing instance.
type DatabaseInstanceAttributes struct {
	// InstanceIdentifier, InstanceEndpointAddress and Port are required.
	InstanceIdentifier, InstanceEndpointAddress string
	Port                                        int
	// SecurityGroups get the rules that Connections adds.
	SecurityGroups []*ec2.SecurityGroup
	// Engine is needed for a proxy.
	Engine InstanceEngine
	// InstanceResourceID is needed for GrantConnect.
	InstanceResourceID string
}

// DatabaseInstanceFromAttributes imports an instance.
func DatabaseInstanceFromAttributes(scope cdk.Scope, id string, attributes DatabaseInstanceAttributes) *DatabaseInstance {
	i := &DatabaseInstance{}
	cdk.Register(i, scope, id)
	i.describe(attributes)
	return i
}

func (i *DatabaseInstance) describe(a DatabaseInstanceAttributes) {
	i.database = database{self: i, engine: a.Engine.engine, resourceID: a.InstanceResourceID, groups: securityGroupsOr(i, "", a.SecurityGroups, nil, "")}
	l2.Required(i, "InstanceIdentifier", a.InstanceIdentifier)
	l2.Required(i, "InstanceEndpointAddress", a.InstanceEndpointAddress)
	l2.Required(i, "Port", a.Port)
	i.endpoint, i.portText = Endpoint{a.InstanceEndpointAddress, a.Port}, strconv.Itoa(a.Port)
	i.setIdentifier("db", a.InstanceIdentifier)
	i.listenOn(a.Port)
}

// DatabaseClusterAttributes describes an existing cluster. Only ClusterIdentifier is
// required, but a method that needs another field is a mistake without it.
type DatabaseClusterAttributes struct {
	ClusterIdentifier, ClusterResourceIdentifier   string
	ClusterEndpointAddress, ReaderEndpointAddress  string
	InstanceIdentifiers, InstanceEndpointAddresses []string
	Port                                           int
	SecurityGroups                                 []*ec2.SecurityGroup
	Engine                                         ClusterEngine
	Secret                                         *secretsmanager.Secret
	DataAPIEnabled                                 bool
}

// DatabaseClusterFromAttributes imports a cluster.
func DatabaseClusterFromAttributes(scope cdk.Scope, id string, attributes DatabaseClusterAttributes) *DatabaseCluster {
	c := &DatabaseCluster{}
	cdk.Register(c, scope, id)
	c.describe(attributes)
	return c
}

func (c *DatabaseCluster) describe(a DatabaseClusterAttributes) {
	c.database = database{self: c, engine: a.Engine.engine, resourceID: a.ClusterResourceIdentifier, secret: a.Secret, groups: securityGroupsOr(c, "", a.SecurityGroups, nil, "")}
	l2.Required(c, "ClusterIdentifier", a.ClusterIdentifier)
	at := func(host string) Endpoint { return Endpoint{host, a.Port} }
	c.endpoint, c.readEndpoint, c.instanceEndpoints = at(a.ClusterEndpointAddress), at(a.ReaderEndpointAddress), l2.Map(a.InstanceEndpointAddresses, at)
	c.instanceIdentifiers, c.importedDataAPI = slices.Clone(a.InstanceIdentifiers), a.DataAPIEnabled
	c.setIdentifier("cluster", a.ClusterIdentifier)
	c.listenOn(a.Port)
}
