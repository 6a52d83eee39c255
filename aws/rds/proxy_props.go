package rds

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
)

// DatabaseProxyOptions configures the proxy that AddProxy makes.
type DatabaseProxyOptions struct {
	// VPC is required.
	VPC *ec2.VPC
	// VPCSubnets are the private ones if zero.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroups guard the proxy, and are let in to the database. If empty, one is made.
	SecurityGroups []*ec2.SecurityGroup
	// Secrets hold the users that the proxy signs in as. One is required, unless DefaultAuthScheme is
	// IAM.
	Secrets []*secretsmanager.Secret
	// Role reads the secrets. If nil, one is made.
	Role *iam.Role
	// DBProxyName is made from the construct's path if empty.
	DBProxyName string
	// IAMAuth makes clients sign in with IAM tokens.
	IAMAuth bool
	// DefaultAuthScheme is none if empty.
	DefaultAuthScheme DefaultAuthScheme
	// ClientPasswordAuthType is the engine's default if empty.
	ClientPasswordAuthType ClientPasswordAuthType
	// RequireTLS is true if nil.
	RequireTLS *bool
	// DebugLogging logs SQL statements, with any private data in them.
	DebugLogging *bool
	// IdleClientTimeout closes a client's unused connection. If 0, it is 30 minutes.
	IdleClientTimeout time.Duration
	// BorrowTimeout is how long a client waits for a free connection. If nil, it is 2 minutes.
	BorrowTimeout *time.Duration
	// InitQuery runs on each new connection to the database.
	InitQuery string
	// MaxConnectionsPercent is the proxy's share of the database's connections. If 0, it is 100.
	MaxConnectionsPercent int
	// MaxIdleConnectionsPercent is the share that may stay open unused. If nil, it is 50.
	MaxIdleConnectionsPercent *int
	// SessionPinningFilters are for MySQL.
	SessionPinningFilters []SessionPinningFilter
}

// DatabaseProxyProps is [DatabaseProxyOptions] with the database.
type DatabaseProxyProps struct {
	// ProxyTarget is required.
	ProxyTarget ProxyTarget

	VPC                       *ec2.VPC
	VPCSubnets                ec2.SubnetSelection
	SecurityGroups            []*ec2.SecurityGroup
	Secrets                   []*secretsmanager.Secret
	Role                      *iam.Role
	DBProxyName               string
	IAMAuth                   bool
	DefaultAuthScheme         DefaultAuthScheme
	ClientPasswordAuthType    ClientPasswordAuthType
	RequireTLS                *bool
	DebugLogging              *bool
	IdleClientTimeout         time.Duration
	BorrowTimeout             *time.Duration
	InitQuery                 string
	MaxConnectionsPercent     int
	MaxIdleConnectionsPercent *int
	SessionPinningFilters     []SessionPinningFilter
}

func (p DatabaseProxyProps) options() DatabaseProxyOptions {
	return DatabaseProxyOptions{
		VPC: p.VPC, VPCSubnets: p.VPCSubnets, SecurityGroups: p.SecurityGroups, Secrets: p.Secrets, Role: p.Role,
		DBProxyName: p.DBProxyName, IAMAuth: p.IAMAuth, DefaultAuthScheme: p.DefaultAuthScheme,
		ClientPasswordAuthType: p.ClientPasswordAuthType, RequireTLS: p.RequireTLS, DebugLogging: p.DebugLogging,
		IdleClientTimeout: p.IdleClientTimeout, BorrowTimeout: p.BorrowTimeout, InitQuery: p.InitQuery,
		MaxConnectionsPercent: p.MaxConnectionsPercent, MaxIdleConnectionsPercent: p.MaxIdleConnectionsPercent,
		SessionPinningFilters: p.SessionPinningFilters,
	}
}
