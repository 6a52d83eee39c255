package snssubscriptions

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
)

const snsService = iam.ServicePrincipal("sns.amazonaws.com")

// orderStacks deploys the subscriber's stack, which holds the subscription, after the
// topic's. Across regions and accounts no reference does that.
func orderStacks(topic *sns.Topic, subscriber cdk.Scope) {
	if from, to := cdk.StackOf(topic), cdk.StackOf(subscriber); topic.L1() != nil && from != to {
		to.AddDependency(from, subscriber.Node().Path()+" subscribes to "+topic.Node().Path())
	}
}

// topicRegion returns the region that a subscription beside the subscriber must name, or "".
func topicRegion(topic *sns.Topic, subscriber cdk.Scope) string {
	region := topic.Env().Region
	if topic.L1() != nil && (cdk.IsUnresolved(region) || region == cdk.StackOf(subscriber).Region()) {
		return ""
	}
	return region
}

// deliverer returns the name under which SNS delivers. Into or out of an opt-in region it holds that region.
func deliverer(from, to string) iam.ServicePrincipal {
	if l2.Differ(from, to) {
		for _, region := range []string{to, from} {
			if isOptIn(region) {
				return iam.ServicePrincipal("sns." + region + ".amazonaws.com")
			}
		}
	}
	return snsService
}

func isOptIn(region string) bool {
	switch region {
	case "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
		"ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
		"me-central-1", "me-south-1", "me-west-1", "mx-central-1":
		return true
	}
	return false
}
