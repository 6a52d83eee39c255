package deploy

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// Destroy deletes stacks, each after those that import from it or depend on it.
// It deletes none if one is protected or nested, or if one exports to a stack
// that would stay.
func (t *Target) Destroy(ctx context.Context, stacks []*Deployed, opts Options) ([]Result, error) {
	r := &run{Target: t, Options: opts}
	tasks, err := r.deletions(ctx, stacks)
	if err != nil {
		return nil, err
	}
	return r.schedule(ctx, tasks)
}

// CheckDestroy returns the reasons for which [Target.Destroy] would delete nothing.
func (t *Target) CheckDestroy(ctx context.Context, stacks []*Deployed) error {
	_, err := (&run{Target: t}).deletions(ctx, stacks)
	return err
}

func (r *run) deletions(ctx context.Context, stacks []*Deployed) ([]*task, error) {
	stacks = slices.Clone(stacks)
	slices.SortStableFunc(stacks, func(a, b *Deployed) int {
		return aws.ToTime(b.stack.CreationTime).Compare(aws.ToTime(a.stack.CreationTime))
	})
	tasks := make([]*task, len(stacks))
	var obstacles []error
	for i, d := range stacks {
		// Only an app says which stacks are independent. Without one, the newest
		// goes first, alone.
		if d.app == nil {
			r.Concurrency = 1
		}
		after, err := d.users(ctx, stacks)
		obstacles = append(obstacles, d.obstacle(), err)
		tasks[i] = &task{
			Result: Result{Stack: d.Name, Name: d.Name, Environment: d.Environment, Outcome: Deleted},
			after:  after,
			do:     func(*Result) error { return r.destroy(ctx, d) },
		}
	}
	return tasks, errors.Join(obstacles...)
}

// Retain has [Target.Destroy] leave behind resources whose deletion failed. They
// are named as for [Deployed.Skip].
func (d *Deployed) Retain(ctx context.Context, ids []string) (err error) {
	if d.stack.StackStatus != types.StackStatusDeleteFailed {
		return inputError(fmt.Errorf("--retain is for a stack that is DELETE_FAILED, and %s is %s\n"+
			"To keep a resource, deploy it with the deletion policy Retain before you destroy the stack.", d.Name, d.Status))
	}
	d.retained, err = d.pick(ctx, "--retain", ids)
	return err
}

func (r *run) destroy(ctx context.Context, d *Deployed) error {
	o, root := r.operatorOf(d), aws.ToString(d.stack.StackId)
	// A request can retain only the stack's own resources, so nested stacks that
	// hold others are deleted first, from the inside out.
	slices.SortStableFunc(d.retained, func(a, b member) int { return strings.Count(b.path, "/") - strings.Count(a.path, "/") })
	var order []string
	retain := map[string][]string{}
	for _, m := range d.retained {
		if m.nested() && retain[m.stackID] == nil {
			order = append(order, m.stackID)
		}
		retain[m.stackID] = append(retain[m.stackID], m.LogicalID)
	}
	for _, id := range append(order, root) {
		stack, err := o.settled(ctx, id)
		if err == nil && stack != nil && stack.StackStatus != types.StackStatusDeleteComplete {
			err = o.delete(ctx, stack, d.executionRole(), retain[id])
		}
		if err != nil {
			return err
		}
	}
	for _, m := range d.retained {
		o.warn(o.name, "%s (%s %s) is left behind, in no stack", m.path, m.Type, m.PhysicalID)
	}
	return nil
}

// Protected tells whether the stack has termination protection.
func (d *Deployed) Protected() bool { return aws.ToBool(d.stack.EnableTerminationProtection) }

func (d *Deployed) obstacle() error {
	switch {
	case d.Nested:
		return fmt.Errorf("%s is a nested stack\nRemove it from its parent, or destroy the parent.", d.Name)
	case d.Protected():
		return fmt.Errorf("%s has termination protection\nDeploy it with protection off, then destroy it.", d.Name)
	}
	return nil
}

// users returns the indexes of the doomed stacks that need d. A stack that imports
// from d and is not doomed is an error.
func (d *Deployed) users(ctx context.Context, doomed []*Deployed) ([]int, error) {
	var users []int
	for i, other := range doomed {
		if other.app != nil && slices.Contains(other.app.Dependencies, d.app) {
			users = append(users, i)
		}
	}
	held := map[string][]string{} // by importer
	for _, o := range d.stack.Outputs {
		importers, err := d.session.importers(ctx, aws.ToString(o.ExportName))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.Name, err)
		}
		for _, root := range importers {
			i := slices.IndexFunc(doomed, func(other *Deployed) bool { return other.Environment == d.Environment && other.Name == root })
			if i < 0 {
				held[root] = append(held[root], aws.ToString(o.ExportName))
			} else if doomed[i] != d {
				users = append(users, i)
			}
		}
	}
	var errs []error
	for _, importer := range slices.Sorted(maps.Keys(held)) {
		exports := slices.Compact(held[importer])
		what := exports[0] + ", which is"
		if len(exports) > 1 {
			what = fmt.Sprintf("%s and %d more, which are", exports[0], len(exports)-1)
		}
		errs = append(errs, fmt.Errorf("%s exports %s in use by %s\nDestroy %[3]s as well, or first deploy it with no import from %[1]s.", d.Name, what, importer))
	}
	return users, errors.Join(errs...)
}

// importers names the top-level stacks that import an export, themselves or in a
// nested stack.
func (s *session) importers(ctx context.Context, export string) ([]string, error) {
	var roots []string
	pages := cloudformation.NewListImportsPaginator(s.cfn, &cloudformation.ListImportsInput{ExportName: &export})
	for export != "" && pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if transient(err) {
			return nil, plain(err)
		}
		if err != nil {
			// "Not imported" comes as an error. So does a lack of permission to ask,
			// and then CloudFormation still guards the export.
			return roots, ctx.Err()
		}
		for _, name := range page.Imports {
			stack, err := s.describe(ctx, name)
			if err == nil && stack != nil && arn.IsARN(aws.ToString(stack.RootId)) {
				stack, err = s.describe(ctx, *stack.RootId)
			}
			if err != nil {
				return nil, err
			}
			if stack != nil {
				roots = append(roots, aws.ToString(stack.StackName))
			}
		}
	}
	return roots, nil
}
