package deploy

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/assembly"
)

// Deployed is a stack that exists on a target.
type Deployed struct {
	Name        string
	Environment assembly.Environment
	Status      string
	Reason      string
	// Nested is set if another stack owns this one.
	Nested bool

	stack   *types.Stack
	session *session
	// app is the stack of the app by which this one was found, or nil.
	app *assembly.Stack
	// skipped and retained are what a rollback and a deletion are to leave alone.
	skipped, retained []member
}

// Resource is a resource of a deployed stack.
type Resource struct {
	LogicalID, Type, PhysicalID, Status string
}

// Query chooses deployed stacks.
type Query struct {
	// Patterns match stack names, as in [Select]. None match all.
	Patterns []string
	// Region, if set, leaves out the other regions.
	Region string
	// Bootstrap and Nested let wildcards match those stacks, which otherwise are
	// only found by their full names.
	Bootstrap, Nested bool
}

// List returns the stacks that q asks for, sorted by name. Locally it looks in
// every account and region; on AWS, in the default one.
func (t *Target) List(ctx context.Context, q Query) ([]*Deployed, error) {
	envs, err := t.environments()
	if err != nil {
		return nil, err
	}
	r := &run{Target: t}
	var all []*Deployed
	for _, env := range envs {
		if q.Region != "" && env.Region != q.Region {
			continue
		}
		session, err := r.session(ctx, env, assembly.AssumeRole{})
		if err != nil {
			return nil, err
		}
		for pages := cloudformation.NewDescribeStacksPaginator(session.cfn, &cloudformation.DescribeStacksInput{}); pages.HasMorePages(); {
			page, err := pages.NextPage(ctx)
			if err != nil {
				return nil, plain(err)
			}
			for _, stack := range page.Stacks {
				if stack.StackStatus != types.StackStatusDeleteComplete {
					all = append(all, newDeployed(session, &stack))
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b *Deployed) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Environment.String(), b.Environment.String()))
	})
	return choose(all, q.Patterns, "the deployed stacks are", func(d *Deployed, pattern string) []string {
		if IsPattern(pattern) && (d.isBootstrap() && !q.Bootstrap || d.Nested && !q.Nested) {
			return nil
		}
		return []string{d.Name}
	})
}

// Find returns those of an app's stacks that are deployed, in the same order. It
// reaches them through the app's roles.
func (t *Target) Find(ctx context.Context, stacks []*assembly.Stack, opts Options) ([]*Deployed, error) {
	r := &run{Target: t, Options: opts}
	var found []*Deployed
	for _, s := range stacks {
		session, err := r.session(ctx, t.resolve(s.Environment), s.Properties.AssumeRole)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.DisplayName, err)
		}
		stack, err := session.describe(ctx, s.Name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.DisplayName, err)
		}
		if stack != nil {
			d := newDeployed(session, stack)
			d.app = s
			found = append(found, d)
		}
	}
	return found, nil
}

func newDeployed(session *session, stack *types.Stack) *Deployed {
	return &Deployed{
		Name: aws.ToString(stack.StackName), Environment: session.env,
		Status: string(stack.StackStatus), Reason: aws.ToString(stack.StackStatusReason),
		Nested: aws.ToString(stack.ParentId) != "", stack: stack, session: session,
	}
}

func (d *Deployed) isBootstrap() bool {
	return d.Name == bootstrapStackName || output(d.stack, "BootstrapVersion") != "" && output(d.stack, "BucketName") != ""
}

func output(stack *types.Stack, key string) string {
	for _, o := range stack.Outputs {
		if aws.ToString(o.OutputKey) == key {
			return aws.ToString(o.OutputValue)
		}
	}
	return ""
}

// Outputs returns the stack's outputs, with those made from a NoEcho parameter
// hidden.
func (d *Deployed) Outputs(ctx context.Context) (map[string]string, error) {
	return d.session.outputs(ctx, d.stack)
}

// Resources returns the stack's resources, sorted by logical ID.
func (d *Deployed) Resources(ctx context.Context) ([]Resource, error) {
	members, err := d.session.ownMembers(ctx, aws.ToString(d.stack.StackId))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	var resources []Resource
	for _, m := range members {
		resources = append(resources, m.Resource)
	}
	return resources, nil
}

func (d *Deployed) executionRole() *string {
	if d.app == nil {
		return nil
	}
	return optional(expand(d.app.Properties.CloudFormationExecutionRoleARN, d.Environment))
}

// describe returns the stack with a name or ID, or nil if there is none.
func (s *session) describe(ctx context.Context, name string) (*types.Stack, error) {
	out, err := s.cfn.DescribeStacks(ctx, &cloudformation.DescribeStacksInput{StackName: &name})
	switch {
	case refused(err, "does not exist"):
		return nil, nil
	case err != nil:
		return nil, plain(err)
	case len(out.Stacks) == 0:
		return nil, nil
	}
	return &out.Stacks[0], nil
}

func (s *session) templateBody(ctx context.Context, stack *types.Stack, stage types.TemplateStage) (string, error) {
	out, err := s.cfn.GetTemplate(ctx, &cloudformation.GetTemplateInput{StackName: stack.StackId, TemplateStage: stage})
	if err != nil {
		return "", fmt.Errorf("reading the deployed template: %w", plain(err))
	}
	return aws.ToString(out.TemplateBody), nil
}
