package cdk

import (
	"cmp"
	"fmt"
	"slices"
)

// RemovalPolicy says what becomes of a resource that is replaced, removed from
// its stack, or whose stack is deleted.
type RemovalPolicy string

// The removal policies.
const (
	// RemovalPolicyDestroy deletes the resource.
	RemovalPolicyDestroy RemovalPolicy = "destroy"
	// RemovalPolicyRetain leaves the resource in the account, outside any stack.
	RemovalPolicyRetain RemovalPolicy = "retain"
	// RemovalPolicySnapshot takes a snapshot, then deletes. Only volumes and databases allow it.
	RemovalPolicySnapshot RemovalPolicy = "snapshot"
	// RemovalPolicyRetainOnUpdateOrDelete retains the resource, unless the
	// deployment that created it is being rolled back.
	RemovalPolicyRetainOnUpdateOrDelete RemovalPolicy = "retain-on-update-or-delete"
)

// DeletionPolicy is the value of a resource's DeletionPolicy or UpdateReplacePolicy.
type DeletionPolicy string

// CloudFormation's deletion policies.
const (
	DeletionPolicyDelete               DeletionPolicy = "Delete"
	DeletionPolicyRetain               DeletionPolicy = "Retain"
	DeletionPolicyRetainExceptOnCreate DeletionPolicy = "RetainExceptOnCreate"
	DeletionPolicySnapshot             DeletionPolicy = "Snapshot"
)

func (p DeletionPolicy) render(r *resolver, attribute string) any {
	switch p {
	case "":
		return omitted
	case DeletionPolicyDelete, DeletionPolicyRetain, DeletionPolicyRetainExceptOnCreate, DeletionPolicySnapshot:
		return string(p)
	}
	if !IsUnresolved(string(p)) {
		r.fail(InvalidValue, fmt.Sprintf("%s is %q", attribute, p), "Use one of the DeletionPolicy constants.")
	}
	return r.member(attribute, string(p))
}

// ApplyRemovalPolicy sets both the resource's deletion policy and its update
// replace policy. An empty policy retains. To set only one, use [Resource.Options].
func (r *Resource) ApplyRemovalPolicy(policy RemovalPolicy) {
	o := &r.Options
	switch policy {
	case RemovalPolicyDestroy:
		o.DeletionPolicy, o.UpdateReplacePolicy = DeletionPolicyDelete, DeletionPolicyDelete
	case RemovalPolicyRetain, "":
		o.DeletionPolicy, o.UpdateReplacePolicy = DeletionPolicyRetain, DeletionPolicyRetain
	case RemovalPolicyRetainOnUpdateOrDelete:
		o.DeletionPolicy, o.UpdateReplacePolicy = DeletionPolicyRetainExceptOnCreate, DeletionPolicyRetain
	case RemovalPolicySnapshot:
		o.DeletionPolicy, o.UpdateReplacePolicy = DeletionPolicySnapshot, DeletionPolicySnapshot
		r.checkSnapshots()
	default:
		r.node.fail(InvalidValue, fmt.Sprintf("%q is no removal policy", policy), "Use one of the RemovalPolicy constants.")
	}
}

func (r *Resource) checkSnapshots() {
	switch r.kind.Name {
	case "AWS::DocDB::DBCluster", "AWS::EC2::Volume", "AWS::ElastiCache::CacheCluster", "AWS::ElastiCache::ReplicationGroup",
		"AWS::Neptune::DBCluster", "AWS::RDS::DBCluster", "AWS::RDS::DBInstance", "AWS::Redshift::Cluster":
		return
	}
	message := r.kind.Name + " has no snapshots"
	if r.node.enabled(flagValidateSnapshot) {
		r.node.fail(InvalidValue, message, "Use RemovalPolicyRetain to keep its data.")
	} else {
		AnnotationsOf(r).AddWarning("@aws-cdk/core:"+r.kind.Name+"SnapshotRemovalPolicyIgnored", message+", so its removal policy will not keep its data")
	}
}

// RemovalPolicies sets the removal policy of all resources in a scope, at synthesis.
type RemovalPolicies struct {
	node *Node
}

// RemovalPoliciesOf returns the removal policies of a construct and all below it.
func RemovalPoliciesOf(scope Scope) RemovalPolicies { return RemovalPolicies{scope.Node()} }

// RemovalPolicyOptions narrows [RemovalPolicies.ApplyWith].
type RemovalPolicyOptions struct {
	// ApplyToResourceTypes lists the types to change. If empty, all are changed.
	ApplyToResourceTypes []string
	// ExcludeResourceTypes lists types to leave alone.
	ExcludeResourceTypes []string
	// OnlyIfMissing leaves alone the resources that have a policy already.
	OnlyIfMissing bool
	// Priority orders the change among aspects. If 0, it is that of tags.
	Priority AspectPriority
}

// Apply sets the policy on every resource, whether it has one or not.
func (p RemovalPolicies) Apply(policy RemovalPolicy) { p.ApplyWith(policy, RemovalPolicyOptions{}) }

// ApplyWith sets the policy on the resources that the options select.
func (p RemovalPolicies) ApplyWith(policy RemovalPolicy, options RemovalPolicyOptions) {
	filter := newTypeFilter(options.ApplyToResourceTypes, options.ExcludeResourceTypes)
	Aspects(p).AddWithPriority(cmp.Or(options.Priority, p.node.mutatingPriority()), func(c Scope) {
		r := ResourceOf(c)
		if r == nil || !filter.admits(r.kind.Name) {
			return
		}
		if !options.OnlyIfMissing || r.Options.DeletionPolicy == "" && r.Options.UpdateReplacePolicy == "" {
			r.ApplyRemovalPolicy(policy)
		}
	})
}

type typeFilter struct{ include, exclude []string }

func newTypeFilter(include, exclude []string) typeFilter {
	return typeFilter{slices.Clone(include), slices.Clone(exclude)}
}

func (f typeFilter) admits(resourceType string) bool {
	return !slices.Contains(f.exclude, resourceType) && (len(f.include) == 0 || slices.Contains(f.include, resourceType))
}
