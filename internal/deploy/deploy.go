package deploy

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/internal/template"
)

// Deploy creates or updates stacks, which must each follow their dependencies.
// It runs [Target.Check] first. Past that, there is a result for every stack,
// whatever the error.
func (t *Target) Deploy(ctx context.Context, stacks []*Stack, opts Options) ([]Result, error) {
	r := &run{Target: t, Options: opts, secrets: secretsOf(stacks)}
	if err := r.check(ctx, stacks); err != nil {
		return nil, err
	}
	tasks := make([]*task, len(stacks))
	for i, after := range deployOrder(stacks) {
		s := stacks[i]
		tasks[i] = &task{
			Result: Result{Stack: s.DisplayName, Name: s.Name, Environment: t.resolve(s.Environment)},
			after:  after,
			do:     func(result *Result) error { return r.deploy(ctx, s, result) },
		}
	}
	return r.schedule(ctx, tasks)
}

// deployment is the work of deploying one stack.
type deployment struct {
	operator
	stack *Stack
}

func (r *run) deploy(ctx context.Context, s *Stack, result *Result) error {
	if s.template == nil {
		r.warn(s.DisplayName, "the stack has no resources, so it is not deployed")
		result.Outcome = Skipped
		return nil
	}
	session, err := r.session(ctx, result.Environment, s.Properties.AssumeRole)
	if err != nil {
		return err
	}
	d := deployment{operator{run: r, session: session, name: s.DisplayName, locate: s.constructPath}, s}
	if err := d.requireBootstrap(ctx); err != nil {
		return err
	}
	deployed, err := d.makeWay(ctx)
	if err != nil {
		return err
	}
	if deployed, result.Outcome, err = d.bringUpToDate(ctx, deployed); err != nil {
		return err
	}
	changed, err := d.protect(ctx, deployed)
	if err != nil {
		return err
	}
	if changed && result.Outcome == Unchanged {
		result.Outcome = Updated
	}
	result.Outputs, err = session.outputs(ctx, deployed)
	return err
}

// makeWay waits for an operation under way, and deletes a stack that was never
// created in full. It returns the stack to update, or nil if there is none.
func (d *deployment) makeWay(ctx context.Context) (*types.Stack, error) {
	deployed, err := d.settled(ctx, d.stack.Name)
	if err == nil && established(deployed) && !d.takesUpdate(deployed) {
		return nil, d.refuse(ctx, deployed, errors.New("the stack cannot be updated, since an earlier operation failed"))
	}
	if err != nil || established(deployed) {
		return deployed, err
	}
	if deployed == nil || deployed.StackStatus == types.StackStatusReviewInProgress {
		return nil, nil
	}
	d.warn(d.name, "its creation failed before (%s), so it is deleted and created again", deployed.StackStatus)
	return nil, d.delete(ctx, deployed, d.executionRole(), nil)
}

func (d *deployment) takesUpdate(deployed *types.Stack) bool {
	if status := deployed.StackStatus; status == types.StackStatusCreateFailed || status == types.StackStatusUpdateFailed {
		return d.stack.NoRollback
	}
	return !isFailed(string(deployed.StackStatus))
}

// established reports a stack that exists and is past its creation.
func established(s *types.Stack) bool {
	return s != nil && !slices.Contains([]types.StackStatus{
		types.StackStatusReviewInProgress, types.StackStatusRollbackComplete, types.StackStatusRollbackFailed,
	}, s.StackStatus)
}

func (d *deployment) executionRole() *string {
	return optional(expand(d.stack.Properties.CloudFormationExecutionRoleARN, d.env))
}

func (d *deployment) bringUpToDate(ctx context.Context, deployed *types.Stack) (*types.Stack, Outcome, error) {
	parameters, err := d.stack.parameterValues(deployed, d.ResetParameters)
	if err != nil {
		return nil, Failed, err
	}
	if deployed != nil {
		body, err := d.templateBody(ctx, deployed, types.TemplateStageOriginal)
		if err != nil {
			return nil, Failed, err
		}
		if d.sameTemplate(body, parameters) && d.sameSettings(deployed, parameters) && !d.Force {
			return deployed, Unchanged, nil
		}
	}
	if err := d.publishAssets(ctx); err != nil {
		return nil, Failed, err
	}
	return d.change(ctx, deployed, parameters)
}

// sameTemplate compares the deployed template with the new one. It warns of a new
// default that will have no effect, which surprises.
func (d *deployment) sameTemplate(body string, parameters []types.Parameter) bool {
	if body == d.stack.body {
		return true
	}
	old, err := template.Parse([]byte(body))
	if err != nil {
		return false
	}
	for _, p := range parameters {
		key := aws.ToString(p.ParameterKey)
		before, now := old.Parameters[key], d.stack.template.Parameters[key]
		if aws.ToBool(p.UsePreviousValue) && before != nil && now.Default != nil && !reflect.DeepEqual(before.Default, now.Default) {
			d.warn(d.name, "parameter %s keeps its deployed value; pass --no-previous-parameters to use its new default", key)
		}
	}
	return reflect.DeepEqual(old.Root, d.stack.template.Root)
}

// sameSettings reports whether a change set with the deployed template would be
// sure to change nothing.
func (d *deployment) sameSettings(deployed *types.Stack, parameters []types.Parameter) bool {
	if isFailed(string(deployed.StackStatus)) {
		return false
	}
	tags := map[string]string{}
	for _, tag := range deployed.Tags {
		tags[aws.ToString(tag.Key)] = aws.ToString(tag.Value)
	}
	want := d.stack.Properties
	if want.Tags != nil && !maps.Equal(tags, want.Tags) {
		return false
	}
	sorted := func(s []string) []string { return slices.Sorted(slices.Values(s)) }
	if want.NotificationARNs != nil && !slices.Equal(sorted(deployed.NotificationARNs), sorted(want.NotificationARNs)) {
		return false
	}
	return d.sameParameters(deployedParameters(deployed), parameters)
}

func (d *deployment) sameParameters(previous map[string]string, parameters []types.Parameter) bool {
	sent := map[string]types.Parameter{}
	for _, p := range parameters {
		sent[aws.ToString(p.ParameterKey)] = p
	}
	for key, declared := range d.stack.template.Parameters {
		if readsParameterStore(declared) && !isBootstrapVersion(key, declared) {
			return false
		}
		value := declared.Default
		if p, ok := sent[key]; ok {
			value = p.ParameterValue
		}
		// The deployed value of a NoEcho parameter cannot be read.
		if value != nil && (declared.NoEcho || *value != previous[key]) {
			return false
		}
	}
	return true
}

// protect sets termination protection, which no change set covers.
func (d *deployment) protect(ctx context.Context, deployed *types.Stack) (changed bool, err error) {
	want := d.stack.Properties.TerminationProtection
	if want == nil || *want == aws.ToBool(deployed.EnableTerminationProtection) {
		return false, nil
	}
	_, err = d.cfn.UpdateTerminationProtection(ctx, &cloudformation.UpdateTerminationProtectionInput{
		StackName: deployed.StackId, EnableTerminationProtection: want,
	})
	if err != nil {
		return false, fmt.Errorf("setting termination protection: %w", plain(err))
	}
	if !*want {
		d.warn(d.name, "termination protection is now off; to keep it, set TerminationProtection on the stack and deploy again")
	}
	return true, nil
}
