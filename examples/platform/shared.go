package main

import (
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
)

// A shared value is written to Parameter Store by one stack, and read by later ones when
// they are deployed. Its name is spelt once, so both sides agree.
type shared string

const (
	vpcID           shared = "vpc-id"
	imageTag        shared = "image-tag"
	databaseHost    shared = "database-host"
	databaseSecret  shared = "database-secret-arn"
	databaseClients shared = "database-clients-group-id"
)

func subnetID(group, zone string) shared { return shared(group + "-subnet-id-" + zone) }

func (v shared) name() string { return "/platform/" + string(v) }

func (v shared) write(stack *cdk.Stack, value string) {
	ssm.NewStringParameter(stack, string(v), ssm.StringParameterProps{ParameterName: v.name(), StringValue: value})
}

func (v shared) read(stack *cdk.Stack) string { return ssm.ValueForStringParameter(stack, v.name()) }
