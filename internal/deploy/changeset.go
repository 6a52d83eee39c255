package deploy

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// change creates and executes a change set. deployed is nil for a new stack.
func (d *deployment) change(ctx context.Context, deployed *types.Stack, parameters []types.Parameter) (*types.Stack, Outcome, error) {
	in := d.changeSetInput(parameters)
	action, outcome := Update, Updated
	if deployed == nil {
		action, outcome, in.ChangeSetType = Create, Created, types.ChangeSetTypeCreate
	}
	var err error
	if len(d.stack.body) <= maxInlineTemplate {
		in.TemplateBody = &d.stack.body
	} else if in.TemplateURL, err = d.publishTemplate(ctx); err != nil {
		return nil, Failed, err
	}
	set, err := d.cfn.CreateChangeSet(ctx, in)
	if err != nil {
		return nil, Failed, plain(err)
	}
	changes, err := d.awaitChangeSet(ctx, set)
	if err != nil {
		d.discard(ctx, set, deployed == nil)
		if deployed != nil && errors.Is(err, errNoChanges) {
			if isFailed(string(deployed.StackStatus)) {
				return nil, Failed, d.refuse(ctx, deployed, errors.New("nothing has changed since the deployment that failed"))
			}
			return deployed, Unchanged, nil
		}
		return nil, Failed, err
	}

	d.emit(StackStarted{d.name, d.env, action, changes})
	after, err := d.operate(ctx, aws.ToString(set.StackId), deployed, func() error {
		_, err := d.cfn.ExecuteChangeSet(ctx, &cloudformation.ExecuteChangeSetInput{
			StackName: set.StackId, ChangeSetName: set.Id, DisableRollback: &d.stack.NoRollback, ClientRequestToken: requestToken(),
		})
		return err
	}, types.StackStatusCreateComplete, types.StackStatusUpdateComplete, types.StackStatusImportComplete)
	return after, outcome, err
}

func (d *deployment) changeSetInput(parameters []types.Parameter) *cloudformation.CreateChangeSetInput {
	// A name of its own keeps two deployments from deleting each other's set.
	name := requestToken()
	in := &cloudformation.CreateChangeSetInput{
		StackName:        &d.stack.Name,
		ChangeSetName:    name,
		ClientToken:      name,
		ChangeSetType:    types.ChangeSetTypeUpdate,
		Parameters:       parameters,
		RoleARN:          d.executionRole(),
		NotificationARNs: d.stack.Properties.NotificationARNs,
		Capabilities: []types.Capability{
			types.CapabilityCapabilityIam, types.CapabilityCapabilityNamedIam, types.CapabilityCapabilityAutoExpand,
		},
	}
	if d.stack.Adopts {
		in.ImportExistingResources = new(true)
	}
	if tags := d.stack.Properties.Tags; tags != nil {
		in.Tags = []types.Tag{} // An empty list removes tags, where none would keep them.
		for _, key := range slices.Sorted(maps.Keys(tags)) {
			in.Tags = append(in.Tags, types.Tag{Key: &key, Value: new(tags[key])})
		}
	}
	return in
}

// requestToken makes a call safe for the SDK to repeat.
func requestToken() *string { return new("cairn-" + rand.Text()) }

var errNoChanges = errors.New("the template has nothing to deploy")

// awaitChangeSet waits until a change set can be executed, and counts its changes.
func (d *deployment) awaitChangeSet(ctx context.Context, set *cloudformation.CreateChangeSetOutput) (changes int, err error) {
	in := &cloudformation.DescribeChangeSetInput{StackName: set.StackId, ChangeSetName: set.Id}
	for pause := (backoff{}); ; {
		out, err := d.cfn.DescribeChangeSet(ctx, in)
		if err != nil {
			return 0, plain(err)
		}
		switch reason := aws.ToString(out.StatusReason); out.Status {
		case types.ChangeSetStatusCreatePending, types.ChangeSetStatusCreateInProgress:
			if err := pause.wait(ctx); err != nil {
				return 0, err
			}
		case types.ChangeSetStatusCreateComplete:
			changes += len(out.Changes)
			if in.NextToken = optional(aws.ToString(out.NextToken)); in.NextToken == nil {
				return changes, nil
			}
		default:
			if strings.Contains(reason, "didn't contain changes") || strings.Contains(reason, "No updates are to be performed") {
				return 0, errNoChanges
			}
			return 0, fmt.Errorf("the change set is %s: %s%s", out.Status, reason, d.validationErrors(ctx, set, reason))
		}
	}
}

// validationErrors gives a line for each finding of AWS's checks of a change set. Its
// reason names only the check, and the findings go when the change set is discarded.
func (d *deployment) validationErrors(ctx context.Context, set *cloudformation.CreateChangeSetOutput, reason string) string {
	if !strings.Contains(reason, "AWS::EarlyValidation") {
		return ""
	}
	var lines strings.Builder
	in := &cloudformation.DescribeEventsInput{StackName: set.StackId, ChangeSetName: set.Id}
	for pages := cloudformation.NewDescribeEventsPaginator(d.cfn, in); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			fmt.Fprintf(&lines, "\nThe details cannot be read: %v", plain(err))
			break
		}
		for _, e := range page.OperationEvents {
			if e.EventType == types.EventTypeValidationError && e.ValidationFailureMode != types.HookFailureModeWarn {
				id := aws.ToString(e.LogicalResourceId)
				fmt.Fprintf(&lines, "\n%s: %s", cmp.Or(d.stack.constructPath([]string{id}), id), aws.ToString(e.ValidationStatusReason))
				if path := aws.ToString(e.ValidationPath); path != "" {
					fmt.Fprintf(&lines, " (at %s)", path)
				}
			}
		}
	}
	return lines.String()
}

// discard removes a change set that will not run, and the empty stack that was
// made to hold it.
func (d *deployment) discard(ctx context.Context, set *cloudformation.CreateChangeSetOutput, newStack bool) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	_, err := d.cfn.DeleteChangeSet(ctx, &cloudformation.DeleteChangeSetInput{StackName: set.StackId, ChangeSetName: set.Id})
	if err == nil && newStack {
		// Somebody else may have filled the stack in the meantime.
		var stack *types.Stack
		if stack, err = d.describe(ctx, aws.ToString(set.StackId)); stack != nil && stack.StackStatus == types.StackStatusReviewInProgress {
			_, err = d.cfn.DeleteStack(ctx, &cloudformation.DeleteStackInput{StackName: set.StackId})
		}
	}
	if err != nil {
		d.warn(d.name, "an unused change set is left behind: %v", plain(err))
	}
}
