package amplify

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/restapi"
	"github.com/cairn-cdk/cairn/internal/amplify/root"
)

// Source says where a stack's template comes from.
type Source string

// The sources of templates.
const (
	// Generated templates are made from the resource's inputs.
	Generated Source = "generated"
	// Ready templates are files that the user keeps.
	Ready Source = "ready"
	// Prebuilt templates are those that Amplify last wrote to build/.
	Prebuilt Source = "prebuilt"
	// NoStack is that of an imported resource, or one that CloudFormation does not deploy.
	NoStack Source = "none"
)

// Stack is a resource as it was built.
type Stack struct {
	Resource category.Resource
	Source   Source
	// LogicalID names its nested stack in the root.
	LogicalID string
	// TemplateFile is the template's absolute path. Template is JSON even if that file is YAML.
	TemplateFile string
	Template     json.RawMessage
	// Parameters is the object of its parameters.json, or nil.
	Parameters json.RawMessage
	// Files are its other JSON files in build/, by name, such as the template of auth's triggers.
	Files map[string]json.RawMessage
	// Overridden is set if an override.ts has run, and Console is what that printed.
	Overridden      bool
	Console         []string
	Notes, Warnings []string
}

// Backend is a whole project as it was built.
type Backend struct {
	// Resources has a stack for each resource, in the order of backend-config.json.
	Resources []*Stack
	// APIAuth is APIGatewayAuthStack, or nil if no REST API needs it.
	APIAuth *Stack
	Root    *Stack
}

// Stacks returns the resources, then APIAuth if there is one, then the root.
func (b *Backend) Stacks() []*Stack {
	stacks := slices.Clone(b.Resources)
	if b.APIAuth != nil {
		stacks = append(stacks, b.APIAuth)
	}
	return append(stacks, b.Root)
}

// BuildOptions configures [Project.Build].
type BuildOptions struct {
	// InMemory leaves the project's files as they are.
	InMemory bool
}

// Build builds every resource and the root stack. It writes nothing unless all succeed,
// and the error then joins those of all that failed.
func (p *Project) Build(ctx context.Context, options BuildOptions) (*Backend, error) {
	// This comes first, since other resources would fail for want of the same inputs.
	var unmigrated []error
	for _, r := range p.Resources {
		unmigrated = append(unmigrated, p.checkMigrated(r))
	}
	if err := errors.Join(unmigrated...); err != nil {
		return nil, err
	}
	stacks, err := p.buildAll(ctx, append(slices.Clone(p.Resources), p.Root()))
	if err != nil {
		return nil, err
	}
	last := len(stacks) - 1
	backend := &Backend{Resources: stacks[:last:last], Root: stacks[last]}
	if backend.APIAuth, err = p.buildAPIAuth(); err != nil {
		return nil, err
	}
	if err := p.nest(backend); err != nil {
		return nil, err
	}
	if !options.InMemory {
		err = p.Write(backend)
	}
	return backend, err
}

func (p *Project) buildAll(ctx context.Context, resources []category.Resource) ([]*Stack, error) {
	stacks, errs := make([]*Stack, len(resources)), make([]error, len(resources))
	var group errgroup.Group
	// An override's time limit runs on the clock, so it must not wait for a core.
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, r := range resources {
		group.Go(func() error {
			stacks[i], errs[i] = p.BuildResource(ctx, r)
			return nil
		})
	}
	_ = group.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// A mistake in one resource's inputs is also met by those that read them.
	var distinct []error
	for _, err := range errs {
		if err != nil && !slices.ContainsFunc(distinct, func(e error) bool { return e.Error() == err.Error() }) {
			distinct = append(distinct, err)
		}
	}
	return stacks, errors.Join(distinct...)
}

// BuildResource builds one resource in memory, from r.Inputs. [Project.Root] gives the
// root stack without its nested stacks.
func (p *Project) BuildResource(ctx context.Context, r category.Resource) (stack *Stack, err error) {
	// This runs on goroutines of its own, where the command could not report a panic.
	defer func() {
		if cause := recover(); cause != nil {
			stack, err = nil, fmt.Errorf("%s: internal error: %v\nThis is a bug in cairn.", r.ID(), cause)
		}
	}()
	generator := p.Category(r)
	if generator == nil {
		return p.passThrough(r)
	}
	generated, err := p.generate(ctx, generator, r)
	if err != nil {
		return nil, err
	}
	return p.finish(ctx, r, generated)
}

func (p *Project) buildAPIAuth() (*Stack, error) {
	generated, err := restapi.AuthStack(p.Project)
	if generated == nil || err != nil {
		return nil, err
	}
	return &Stack{
		Resource:     category.Resource{Category: "api", Name: apiAuthName, Dir: p.Path("backend", "api")},
		Source:       Generated,
		LogicalID:    apiAuthName,
		TemplateFile: p.apiAuthFile(),
		Template:     generated.Template,
		Parameters:   generated.Parameters,
	}, nil
}

const apiAuthName = "APIGatewayAuthStack"

func (p *Project) apiAuthFile() string { return p.Path("backend", "api", apiAuthName+".json") }

// nest adds the nested stacks to the root's template.
func (p *Project) nest(b *Backend) error {
	var nested []root.Nested
	owners := map[string]string{}
	for _, s := range b.Stacks() {
		if s == b.Root || s.Source == NoStack {
			continue
		}
		// In the deployment bucket, the templates of a category share a folder.
		for _, claim := range []string{"the nested stack " + s.LogicalID, "the template " + root.TemplateKey(s.Resource.Category, s.TemplateFile)} {
			if owner, taken := owners[claim]; taken {
				return fmt.Errorf("%s and %s would share %s; rename one of them", owner, s.Resource.ID(), claim)
			}
			owners[claim] = s.Resource.ID()
		}
		nested = append(nested, root.Nested{
			Resource: s.Resource, LogicalID: s.LogicalID, TemplateFile: s.TemplateFile,
			Template: s.Template, Parameters: s.Parameters, Files: s.Files,
		})
	}
	var err error
	b.Root.Template, err = root.Finish(b.Root.Template, p.Project, p.DeploymentBucket, nested)
	return err
}
