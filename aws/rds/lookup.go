package rds

import (
	"encoding/json"
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// DatabaseInstanceLookupOptions names an existing instance.
type DatabaseInstanceLookupOptions struct {
	// InstanceIdentifier is required, and cannot be a token.
	InstanceIdentifier string
}

// DatabaseInstanceFromLookup imports an instance, with the address and security groups that it has in the account.
func DatabaseInstanceFromLookup(scope cdk.Scope, id string, options DatabaseInstanceLookupOptions) *DatabaseInstance {
	i := &DatabaseInstance{}
	cdk.Register(i, scope, id)
	found := lookUp(i, "AWS::RDS::DBInstance", options.InstanceIdentifier, cdk.Object{}.
		With("DBInstanceArn", "TESTARN").With("Endpoint.Address", "TESTADDRESS").With("Endpoint.Port", "5432").
		With("DbiResourceId", "TESTID").With("DBSecurityGroups", []string{}).With("VPCSecurityGroups", []string{}))
	if len(found.VPCSecurityGroups) == 0 {
		found.VPCSecurityGroups = found.DBSecurityGroups
	}
	i.describe(DatabaseInstanceAttributes{
		InstanceIdentifier: options.InstanceIdentifier, InstanceResourceID: found.DbiResourceID,
		InstanceEndpointAddress: found.Address, Port: found.port(), SecurityGroups: importGroups(i, found.VPCSecurityGroups),
	})
	return i
}

// DatabaseClusterLookupOptions names an existing cluster.
type DatabaseClusterLookupOptions struct {
	// ClusterIdentifier is required, and cannot be a token.
	ClusterIdentifier string
}

// DatabaseClusterFromLookup imports a cluster, with the addresses and security groups that it has in the account.
func DatabaseClusterFromLookup(scope cdk.Scope, id string, options DatabaseClusterLookupOptions) *DatabaseCluster {
	c := &DatabaseCluster{}
	cdk.Register(c, scope, id)
	found := lookUp(c, "AWS::RDS::DBCluster", options.ClusterIdentifier, cdk.Object{}.
		With("DBClusterArn", "TESTARN").With("Endpoint.Address", "TESTADDRESS").With("Endpoint.Port", "5432").With("ReadEndpoint.Address", "TESTREADERADDRESS").
		With("DBClusterResourceId", "TESTID").With("VpcSecurityGroupIds", []string{}).With("EnableHttpEndpoint", true))
	c.describe(DatabaseClusterAttributes{
		ClusterIdentifier: options.ClusterIdentifier, ClusterResourceIdentifier: found.DBClusterResourceID, DataAPIEnabled: found.EnableHTTPEndpoint,
		ClusterEndpointAddress: found.Address, ReaderEndpointAddress: found.ReadAddress, Port: found.port(), SecurityGroups: importGroups(c, found.VPCSecurityGroupIDs),
	})
	return c
}

// lookedUp is Cloud Control's description of an instance or a cluster.
type lookedUp struct {
	Address                                                  string      `json:"Endpoint.Address"`
	ReadAddress                                              string      `json:"ReadEndpoint.Address"`
	Port                                                     json.Number `json:"Endpoint.Port"`
	DbiResourceID, DBClusterResourceID                       string
	DBSecurityGroups, VPCSecurityGroups, VPCSecurityGroupIDs []string
	EnableHTTPEndpoint                                       bool
}

// port is 0 if the answer has none, which the import reports.
func (l lookedUp) port() int {
	port, _ := l.Port.Int64()
	return int(port)
}

// lookUp asks for the properties that dummy has, in its order, which is part of the context key.
func lookUp(scope cdk.Scope, typeName, identifier string, dummy cdk.Object) lookedUp {
	pending := lookedUp{Address: "TESTADDRESS", ReadAddress: "TESTREADERADDRESS", Port: "5432", DbiResourceID: "TESTID", DBClusterResourceID: "TESTID", EnableHTTPEndpoint: true}
	if identifier == "" {
		return pending
	}
	found, _ := cdk.LookupContext(scope, cdk.ContextQuery{
		Provider:   "cc-api-provider",
		Props:      map[string]any{"typeName": typeName, "exactIdentifier": identifier, "propertiesToReturn": l2.Map(dummy, func(f cdk.Field) string { return f.Key })},
		DummyValue: []any{dummy.With("Identifier", "TEST")},
	}, []lookedUp{pending})
	if len(found) == 0 {
		l2.Fail(scope, fmt.Sprintf("the lookup found no %s named %q", typeName, identifier), "Check the name, and reset the answer with `cairn context`.")
		return pending
	}
	return found[0]
}

// importGroups puts the groups beside the database, where other lookups may have put them already.
func importGroups(db cdk.Scope, ids []string) []*ec2.SecurityGroup {
	scope := db.Node().Scope()
	return l2.Map(ids, func(id string) *ec2.SecurityGroup {
		if group, ok := scope.Node().Child("LSG-" + id).(*ec2.SecurityGroup); ok {
			return group
		}
		return ec2.SecurityGroupFromID(scope, "LSG-"+id, id)
	})
}
