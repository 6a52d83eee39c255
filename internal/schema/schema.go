// Package schema holds the facts about CloudFormation's resource types: their
// properties, attributes and identifiers, and what replaces them.
//
// The facts are distilled by internal/cfngen from the npm package
// @aws-cdk/aws-service-spec (Copyright Amazon.com, Inc. or its affiliates,
// Apache License 2.0). A type is decoded when it is first looked up, so
// importing the package costs no time at start-up.
package schema

import (
	_ "embed"
	"sync"
)

//go:embed facts.txt
var embedded string

// decoded maps a type name to its *Resource.
var decoded sync.Map

// Lookup returns the facts about a resource type, such as "AWS::S3::Bucket" or
// "Custom::Anything". It is safe for concurrent use.
func Lookup(typeName string) (*Resource, bool) {
	if r, ok := decoded.Load(typeName); ok {
		return r.(*Resource), true
	}
	if r, ok := unlisted(typeName); ok {
		return r, true
	}
	r, ok := Facts(embedded).Lookup(typeName)
	if !ok {
		return nil, false
	}
	first, _ := decoded.LoadOrStore(typeName, r)
	return first.(*Resource), true
}

// TypeNames returns the names of the types that AWS publishes, sorted. Custom
// resource types and AWS::CDK::Metadata are not among them.
func TypeNames() []string {
	return Facts(embedded).TypeNames()
}
