package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
)

// settings holds all that differs between environments.
type settings struct {
	name string
	env  cdk.Environment
	// domain is that of a hosted zone which exists, and is delegated to.
	domain, hostedZoneID string

	cidr string
	// zones are named, since a change of zones would replace subnets.
	zones       []string
	natGateways int

	database ec2.InstanceType
	backups  time.Duration
	// critical runs a standby database, and guards the data against deletion.
	critical bool

	minTasks, maxTasks int
}

var dev = settings{
	name:   "Dev",
	env:    cdk.Environment{Account: "111122223333", Region: "eu-west-1"},
	domain: "dev.example.com", hostedZoneID: "Z0DEV0000EXAMPLE",
	cidr: "10.10.0.0/16", zones: []string{"eu-west-1a", "eu-west-1b"}, natGateways: 1,
	database: "t4g.small", backups: 24 * time.Hour,
	minTasks: 1, maxTasks: 2,
}

var prod = settings{
	name:   "Prod",
	env:    cdk.Environment{Account: "444455556666", Region: "eu-west-1"},
	domain: "example.com", hostedZoneID: "Z0PROD000EXAMPLE",
	cidr: "10.20.0.0/16", zones: []string{"eu-west-1a", "eu-west-1b", "eu-west-1c"}, natGateways: 3,
	database: "m7g.large", backups: 30 * 24 * time.Hour, critical: true,
	minTasks: 3, maxTasks: 12,
}

func (s settings) host() string { return "www." + s.domain }

func (s settings) stackProps(description string) cdk.StackProps {
	return cdk.StackProps{
		Description:           description,
		Tags:                  map[string]string{"app": "platform", "environment": s.name},
		TerminationProtection: s.critical,
	}
}
