package iam

import "github.com/cairn-cdk/cairn/cdk"

// ManagedPolicyRef is a managed policy that can be attached: an [AWSManagedPolicy],
// or one of the account's own.
type ManagedPolicyRef interface {
	ManagedPolicyARN() string
}

// AWSManagedPolicy is the policy of that name that AWS maintains. The name includes
// any path, as in "service-role/AWSLambdaBasicExecutionRole".
type AWSManagedPolicy string

// ManagedPolicyARN returns the policy's ARN.
func (p AWSManagedPolicy) ManagedPolicyARN() string {
	return "arn:" + cdk.AWSPartition + ":iam::aws:policy/" + string(p)
}
