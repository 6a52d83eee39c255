package engine

import (
	"cmp"
	"encoding/base64"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

const pageSize = 100

func errBadToken() error { return invalid("The NextToken is not valid.") }

// page cuts a page from sorted names. A token holds the first name of the next
// page, so names that come or go meanwhile disturb no others.
func page(names []string, token string, size int) (_ []string, next string, _ error) {
	first, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil {
		return nil, "", errBadToken()
	}
	start, _ := slices.BinarySearch(names, string(first))
	if names = names[start:]; len(names) > size {
		return names[:size], base64.RawURLEncoding.EncodeToString([]byte(names[size])), nil
	}
	return names, "", nil
}

// DescribeStacks describes one stack or, with no name, all that are not deleted.
func (env *Environment) DescribeStacks(in DescribeStacksInput) (DescribeStacksOutput, error) {
	return view(env, func(t *txn) (out DescribeStacksOutput, err error) {
		names := []string{in.StackName}
		if in.StackName == "" {
			if names, out.NextToken, err = page(t.stackIDs().Names(), in.NextToken, pageSize); err != nil {
				return out, err
			}
		}
		out.Stacks = []Stack{}
		for _, name := range names {
			s, err := t.requireStack(name, noStackWithID)
			if err != nil {
				return out, err
			}
			out.Stacks = append(out.Stacks, t.describe(s))
		}
		return out, nil
	})
}

func (t *txn) describe(s *stackRecord) Stack {
	d := cmp.Or(s.Current, &definition{})
	described := Stack{
		StackId: s.ID, StackName: s.Name, ChangeSetId: s.ChangeSetID, ParentId: s.ParentID, RootId: s.RootID,
		CreationTime: s.Created, LastUpdatedTime: s.Updated, DeletionTime: s.Deleted,
		StackStatus: s.Status, StackStatusReason: s.Reason, Failures: s.Failures,
		Description: d.Description, Capabilities: d.Capabilities, RoleARN: d.RoleARN, Outputs: s.Outputs,
		Tags: append([]Tag{}, d.Tags...), NotificationARNs: append([]string{}, d.NotificationARNs...),
		DisableRollback: s.DisableRollback, TimeoutInMinutes: s.TimeoutInMinutes,
		EnableTerminationProtection: t.isProtected(s), DriftInformation: cmp.Or(s.Drift, StackDriftInformation{StackDriftStatus: notChecked}),
	}
	if len(d.Parameters) > 0 {
		described.Parameters = d.describeParameters()
	}
	if s.Status == DeleteComplete {
		described.Outputs = s.StableOutputs
	}
	return described
}

// ListStacks lists stacks, deleted ones too. As on AWS, a filter can leave a
// page empty that is not the last.
func (env *Environment) ListStacks(in ListStacksInput) (ListStacksOutput, error) {
	return view(env, func(t *txn) (ListStacksOutput, error) {
		ids, next, err := page(t.stacks().Names(), in.NextToken, pageSize)
		out := ListStacksOutput{StackSummaries: []StackSummary{}, NextToken: next}
		for _, id := range ids {
			s := t.describe(t.stacks().Get(id))
			if len(in.StackStatusFilter) > 0 && !slices.Contains(in.StackStatusFilter, string(s.StackStatus)) {
				continue
			}
			out.StackSummaries = append(out.StackSummaries, StackSummary{
				StackId: s.StackId, StackName: s.StackName, TemplateDescription: s.Description,
				CreationTime: s.CreationTime, LastUpdatedTime: s.LastUpdatedTime, DeletionTime: s.DeletionTime,
				StackStatus: s.StackStatus, StackStatusReason: s.StackStatusReason,
				ParentId: s.ParentId, RootId: s.RootId, DriftInformation: s.DriftInformation,
			})
		}
		return out, err
	})
}

// DescribeStackResource describes one resource of a stack.
func (env *Environment) DescribeStackResource(in DescribeStackResourceInput) (DescribeStackResourceOutput, error) {
	return view(env, func(t *txn) (out DescribeStackResourceOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackQuoted)
		if err != nil {
			return out, err
		}
		m := t.members(s.ID).Get(in.LogicalResourceId)
		if m == nil {
			return out, invalid("Resource %s does not exist for stack %s", in.LogicalResourceId, in.StackName)
		}
		out.StackResourceDetail = StackResourceDetail{
			StackName: s.Name, StackId: s.ID, LogicalResourceId: m.LogicalID, PhysicalResourceId: m.PhysicalID,
			ResourceType: m.Type, LastUpdatedTimestamp: m.Time, ResourceStatus: m.Status, ResourceStatusReason: m.Reason,
			Metadata: "{}", DriftInformation: t.driftInformation(s, m),
		}
		if m.Current != nil && m.Current.Metadata != nil {
			out.StackResourceDetail.Metadata = intrinsic.JSON(m.Current.Metadata)
		}
		return out, nil
	})
}

// DescribeStackResources describes the first 100 resources of a stack, which
// may be given by the physical ID of one of them.
func (env *Environment) DescribeStackResources(in DescribeStackResourcesInput) (DescribeStackResourcesOutput, error) {
	return view(env, func(t *txn) (out DescribeStackResourcesOutput, _ error) {
		s, err := t.stackOfResources(in)
		if err != nil {
			return out, err
		}
		ids := slices.DeleteFunc(t.members(s.ID).Names(), func(id string) bool {
			return in.LogicalResourceId != "" && id != in.LogicalResourceId
		})
		out.StackResources = []StackResource{}
		for _, id := range ids[:min(len(ids), pageSize)] {
			m := t.members(s.ID).Get(id)
			out.StackResources = append(out.StackResources, StackResource{
				StackName: s.Name, StackId: s.ID, LogicalResourceId: id, PhysicalResourceId: m.PhysicalID,
				ResourceType: m.Type, Timestamp: m.Time, ResourceStatus: m.Status, ResourceStatusReason: m.Reason,
				DriftInformation: t.driftInformation(s, m),
			})
		}
		return out, nil
	})
}

func (t *txn) stackOfResources(in DescribeStackResourcesInput) (*stackRecord, error) {
	if (in.StackName == "") == (in.PhysicalResourceId == "") {
		return nil, invalid("Either StackName or PhysicalResourceId must be specified, and not both.")
	}
	if in.StackName != "" {
		return t.requireStack(in.StackName, noStackWithID)
	}
	for _, r := range t.resources().All() {
		if r.PhysicalID == in.PhysicalResourceId && r.StackID != "" {
			return t.stacks().Get(r.StackID), nil
		}
	}
	return nil, invalid("Stack for %s does not exist", in.PhysicalResourceId)
}

// ListStackResources lists the resources of a stack, by logical ID.
func (env *Environment) ListStackResources(in ListStackResourcesInput) (ListStackResourcesOutput, error) {
	return view(env, func(t *txn) (out ListStackResourcesOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackWithID)
		if err != nil {
			return out, err
		}
		ids, next, err := page(t.members(s.ID).Names(), in.NextToken, pageSize)
		out = ListStackResourcesOutput{StackResourceSummaries: []StackResourceSummary{}, NextToken: next}
		for _, id := range ids {
			m := t.members(s.ID).Get(id)
			out.StackResourceSummaries = append(out.StackResourceSummaries, StackResourceSummary{
				LogicalResourceId: id, PhysicalResourceId: m.PhysicalID, ResourceType: m.Type, LastUpdatedTimestamp: m.Time,
				ResourceStatus: m.Status, ResourceStatusReason: m.Reason, DriftInformation: t.driftInformation(s, m),
			})
		}
		return out, err
	})
}
