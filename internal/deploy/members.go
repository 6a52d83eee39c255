package deploy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

const nestedStackType = "AWS::CloudFormation::Stack"

// member is a resource of a stack or of a stack nested in it.
type member struct {
	Resource
	reason string
	// path holds the logical IDs that lead to it, as in "Storage/Queue".
	path string
	// stackID is the stack that holds it.
	stackID string
}

func (m member) nested() bool { return m.path != m.LogicalID }

// apiName is how ContinueUpdateRollback knows the resource.
func (m member) apiName() string {
	if m.nested() {
		return nameIn(m.stackID) + "." + m.LogicalID
	}
	return m.LogicalID
}

func isChildStack(resourceType, physicalID string) bool {
	return resourceType == nestedStackType && arn.IsARN(physicalID)
}

// ownMembers returns a stack's own resources, sorted by logical ID.
func (s *session) ownMembers(ctx context.Context, stackID string) ([]member, error) {
	var members []member
	pages := cloudformation.NewListStackResourcesPaginator(s.cfn, &cloudformation.ListStackResourcesInput{StackName: &stackID})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, plain(err)
		}
		for _, r := range page.StackResourceSummaries {
			id := aws.ToString(r.LogicalResourceId)
			members = append(members, member{
				Resource{id, aws.ToString(r.ResourceType), aws.ToString(r.PhysicalResourceId), string(r.ResourceStatus)},
				aws.ToString(r.ResourceStatusReason), id, stackID,
			})
		}
	}
	slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.LogicalID, b.LogicalID) })
	return members, nil
}

// members adds the resources of nested stacks, each after the stack that holds it.
func (s *session) members(ctx context.Context, stack *types.Stack) ([]member, error) {
	all, err := s.ownMembers(ctx, aws.ToString(stack.StackId))
	for i := 0; err == nil && i < len(all); i++ {
		if parent := all[i]; isChildStack(parent.Type, parent.PhysicalID) && parent.Status != "DELETE_COMPLETE" {
			var children []member
			children, err = s.ownMembers(ctx, parent.PhysicalID)
			for j := range children {
				children[j].path = parent.path + "/" + children[j].path
			}
			all = slices.Insert(all, i+1, children...)
		}
	}
	return all, err
}

// blockers picks the resources that stopped a stack's rollback or deletion. A
// nested stack counts only if nothing in it does.
func blockers(stack *types.Stack, members []member) []member {
	status := map[types.StackStatus]string{
		types.StackStatusUpdateRollbackFailed: "UPDATE_FAILED",
		types.StackStatusRollbackFailed:       "DELETE_FAILED",
		types.StackStatusDeleteFailed:         "DELETE_FAILED",
	}[stack.StackStatus]
	var found []member
	for _, m := range members {
		if m.Status == status && !cancelled(m.reason) {
			found = slices.DeleteFunc(found, func(above member) bool { return strings.HasPrefix(m.path, above.path+"/") })
			found = append(found, m)
		}
	}
	return found
}

// pick finds the resources that the values of a flag name.
func (d *Deployed) pick(ctx context.Context, flag string, ids []string) ([]member, error) {
	members, err := d.session.members(ctx, d.stack)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	var picked []member
	for _, id := range ids {
		i := slices.IndexFunc(members, func(m member) bool { return id == m.path || id == m.apiName() })
		if i >= 0 && isFailed(members[i].Status) {
			picked = append(picked, members[i])
			continue
		}
		var failed []string
		for _, m := range blockers(d.stack, members) {
			failed = append(failed, m.path)
		}
		return nil, inputError(fmt.Errorf("%s %s: %s has no such resource that failed\nThose that did: %s",
			flag, id, d.Name, strings.Join(failed, ", ")))
	}
	return picked, nil
}
