package main

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/rds"
	"github.com/cairn-cdk/cairn/cdk"
)

func newData(scope cdk.Scope, s settings) *cdk.Stack {
	stack := cdk.NewStack(scope, "Data", s.stackProps("The database"))
	vpc := importVPC(stack, s, dataSubnets)

	database := rds.NewDatabaseInstance(stack, "Database", rds.DatabaseInstanceProps{
		VPC:                vpc,
		Engine:             rds.DatabaseInstanceEnginePostgres(rds.PostgresInstanceEngineProps{Version: rds.PostgresEngineVersionOf("17", "17")}),
		InstanceType:       s.database,
		DatabaseName:       "platform",
		Credentials:        rds.CredentialsFromGeneratedSecret("platform", rds.CredentialsBaseOptions{}),
		PubliclyAccessible: new(false),
		StorageEncrypted:   new(true),
		BackupRetention:    &s.backups,
		MultiAZ:            &s.critical,
		DeletionProtection: &s.critical,
	})

	// Whatever joins this group may connect, so this stack need not know its clients.
	clients := ec2.NewSecurityGroup(stack, "Clients", ec2.SecurityGroupProps{VPC: vpc, AllowAllOutbound: new(false)})
	database.Connections().AllowDefaultPortFrom(clients, "clients of the database")

	databaseHost.write(stack, database.DBInstanceEndpointAddress())
	databaseSecret.write(stack, database.Secret().ARN())
	databaseClients.write(stack, clients.ID())
	return stack
}
