package plan

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Input is what a deployment is asked to do.
type Input struct {
	// App is nil for a plain template.
	App *assembly.Assembly
	// Stacks are those to deploy, each after its dependencies.
	Stacks       []*deploy.Stack
	Acknowledged []Acknowledgement
	// Strict makes a warning that is not acknowledged fail the plan.
	Strict bool
	// Force and ResetParameters are as in [deploy.Options].
	Force, ResetParameters bool
}

// An Account is a throwaway copy of where stacks are deployed, in any number of environments.
type Account struct {
	defaults assembly.Environment
	stage    *engine.Stage
	families map[stackKey]*family
	order    []stackKey
	// assumed has the outside values that are only taken to exist.
	assumed     map[engine.Need]bool
	assumptions []string
}

// A stackKey identifies a top-level stack.
type stackKey struct {
	assembly.Environment
	name string
}

// Empty returns an account that is bootstrapped and holds nothing else. Stacks that
// name no environment go to defaults.
func Empty(defaults assembly.Environment) *Account {
	return &Account{defaults: defaults, stage: engine.NewStage(), families: map[stackKey]*family{}, assumed: map[engine.Need]bool{}}
}

// Clone returns an independent copy.
func (a *Account) Clone() *Account {
	return &Account{a.defaults, a.stage.Clone(), maps.Clone(a.families), slices.Clone(a.order), maps.Clone(a.assumed), slices.Clone(a.assumptions)}
}

// Stacks returns what is deployed, each nested stack after its parent. Callers must not change them.
func (a *Account) Stacks() []*Stack {
	var all []*Stack
	for _, key := range a.order {
		all = append(all, a.families[key].stacks...)
	}
	return all
}

func (a *Account) keyOf(s *assembly.Stack) stackKey {
	env := s.Environment
	if env.Account == "" {
		env.Account = a.defaults.Account
	}
	if env.Region == "" {
		env.Region = a.defaults.Region
	}
	return stackKey{env, s.Name}
}

// Apply deploys one step, and returns its errors. After any, the account is as if
// the step had succeeded, and is of no use for proving more.
func (a *Account) Apply(ctx context.Context, in Input, step Step) ([]Finding, error) {
	key := a.keyOf(&assembly.Stack{Name: step.Stack, Environment: step.Environment})
	i := slices.IndexFunc(in.Stacks, func(s *deploy.Stack) bool { return a.keyOf(s.Stack) == key })
	if i < 0 {
		return nil, fmt.Errorf("%s in %s is not among the stacks to deploy", step.Stack, key.Environment)
	}
	s := in.Stacks[i]
	if step.Template != nil {
		var err error
		if s, err = s.WithTemplate(step.Template); err != nil {
			return nil, err
		}
	}
	out, err := a.deploy(ctx, in, s)
	if err != nil {
		return nil, err
	}
	findings, _ := a.judge(in, nil, s, out.Problems)
	return slices.DeleteFunc(findings, func(f Finding) bool { return f.Severity != Error }), nil
}

// Prepare deploys stacks that a plan is to start from.
func (a *Account) Prepare(ctx context.Context, stacks []*deploy.Stack) error {
	for _, s := range stacks {
		findings, err := a.Apply(ctx, Input{Stacks: stacks}, Step{Stack: s.Name, Environment: s.Environment})
		if err != nil {
			return err
		}
		for _, f := range findings {
			if !s.Adopts || f.Rule != string(cause.NameCollision) {
				return fmt.Errorf("%s cannot be created: %s", s.DisplayName, f.Message)
			}
		}
	}
	return nil
}

// deploy creates, updates or skips a stack, as deploy.Target.Deploy would.
func (a *Account) deploy(ctx context.Context, in Input, s *deploy.Stack) (engine.Outcome, error) {
	key := a.keyOf(s.Stack)
	deployed := a.families[key]
	if s.Template() == nil {
		if deployed == nil {
			return engine.Outcome{}, nil
		}
		failure := engine.Failure{Kind: cause.InvalidTemplate, Stack: s.Name, Message: noResourcesLeft}
		return engine.Outcome{Problems: []engine.Problem{{Failure: failure}}}, nil
	}
	next, err := familyOf(key, s)
	if err != nil {
		return engine.Outcome{}, err
	}
	if in.App != nil { // A deploy.Stack has a copy, to which no dependency points.
		if i := slices.IndexFunc(in.App.Stacks, func(original *assembly.Stack) bool { return original.TemplateFile == s.TemplateFile }); i >= 0 {
			next.artifact = in.App.Stacks[i]
		}
	}
	if deployed != nil {
		for name, value := range deployed.staged[0].Parameters {
			if s.UsesPrevious(name, in.ResetParameters) {
				next.Parameters[name] = value
			}
		}
		if s.Properties.TerminationProtection == nil {
			next.protected = deployed.protected
		}
		if next.NotificationARNs == nil {
			next.NotificationARNs = deployed.NotificationARNs
		}
		next.Unchanged = !in.Force && !deployed.hasFailed() && deployed.isSame(next)
	}
	var out engine.Outcome
	if !next.Unchanged || readsStoredValues(next.Template) {
		if out, err = a.run(ctx, next); err != nil {
			return out, err
		}
	}
	if out.Stacks == nil {
		next.show(deployed.staged)
		a.families[key] = next
	} else if deployed != nil {
		out.Problems = append(deployed.obstacle(s.NoRollback), out.Problems...)
	}
	return out, nil
}

// run rehearses a family, and makes it the account's.
func (a *Account) run(ctx context.Context, f *family) (engine.Outcome, error) {
	if err := ctx.Err(); err != nil {
		return engine.Outcome{}, err
	}
	out, err := a.stage.Rehearse(f.Rehearsal)
	if err != nil {
		return out, fmt.Errorf("rehearsing %s: %w", f.StackName, err)
	}
	if out.Stacks == nil {
		return out, nil
	}
	key := f.key()
	if deployed := a.families[key]; deployed == nil {
		a.order = append(a.order, key)
	} else {
		out.Stacks = keepUnseen(out.Stacks, deployed.staged)
	}
	f.show(out.Stacks)
	a.families[key] = f
	return out, nil
}

// keepUnseen adds the nested stacks that stay, though their new template is not to be had.
func keepUnseen(now, before []*engine.StagedStack) []*engine.StagedStack {
	for _, old := range before {
		isParent := func(s *engine.StagedStack) bool {
			r := s.Resources[old.ParentLogicalID]
			return s.Name == old.ParentName && r != nil && r.Type == "AWS::CloudFormation::Stack"
		}
		if slices.ContainsFunc(now, isParent) && !slices.ContainsFunc(now, func(s *engine.StagedStack) bool { return s.Name == old.Name }) {
			now = append(now, old)
		}
	}
	return now
}

// isSame tells whether next asks for nothing new of a deployed family.
func (f *family) isSame(next *family) bool {
	root := f.staged[0]
	for name, declared := range next.Template.Parameters {
		value, given := next.Parameters[name]
		if !given && declared.Default != nil {
			value = *declared.Default
		}
		if deployed, ok := root.Parameters[name]; !ok || value != deployed {
			return false
		}
	}
	for url, nested := range next.nested {
		if old, ok := f.nested[url]; ok && !sameTemplate(old.Template, nested.Template) {
			return false
		}
	}
	sorted := func(list []string) []string { return slices.Sorted(slices.Values(list)) }
	return (next.Tags == nil || maps.Equal(next.Tags, root.Tags)) &&
		slices.Equal(sorted(next.NotificationARNs), sorted(f.NotificationARNs)) &&
		(f.body == next.body || sameTemplate(f.Template, next.Template))
}

func sameTemplate(a, b *template.Template) bool { return reflect.DeepEqual(a.Root, b.Root) }

func readsStoredValues(t *template.Template) bool {
	for name, p := range t.Parameters {
		if _, stored := intrinsic.StoredType(p.Type); stored && name != "BootstrapVersion" {
			return true
		}
	}
	return false
}

// provider returns the stack that has a value, with its nested stacks, or nil.
func (a *Account) provider(need engine.Need) *family {
	for _, key := range a.order {
		if f := a.families[key]; key.Account == need.Account && key.Region == need.Region && f.provides(need) {
			return f
		}
	}
	return nil
}

func (f *family) provides(need engine.Need) bool {
	return slices.ContainsFunc(f.stacks, func(s *Stack) (found bool) {
		switch need.Kind {
		case cause.ExportMissing:
			_, found = s.Exports[need.Name]
		case cause.OutputMissing:
			_, found = s.Outputs[need.Name]
			found = found && s.Name == need.Stack
		default:
			for _, r := range s.Resources {
				found = found || r.Type == "AWS::SSM::Parameter" && strings.TrimPrefix(r.PhysicalID, "/") == strings.TrimPrefix(need.Name, "/")
			}
		}
		return found
	})
}
