// Package push turns a built Amplify backend into a cloud assembly, and after its
// deployment keeps the records that Amplify's own command line relies on.
package push

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/root"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// Push is one push of a backend. Its steps are New, Connect, Begin, the deployment of
// Stacks after Groundwork, and Finish. Nothing changes before Begin.
type Push struct {
	*Bundle
	// Stacks has the root stack.
	Stacks []*deploy.Stack
	// Groundwork is what `amplify init` would have made, if the local target lacks it.
	Groundwork []*deploy.Stack

	scratch string
	// pushed is backend/ as it was when the deployment began, and previous the record of the push before.
	pushed, previous tree
	// known is the amplify-meta.json in backend/.
	known object
	// flags are the files of feature flags, which only the uploaded record has.
	flags tree
}

// New packages a backend in scratch, a folder that must last as long as the push. It
// refuses what a push could not keep whole.
func New(project *amplify.Project, backend *amplify.Backend, scratch string) (*Push, error) {
	bundle, err := Write(project, backend, filepath.Join(scratch, "push"))
	if err != nil {
		return nil, err
	}
	p := &Push{Bundle: bundle, scratch: scratch}
	if err := readOptional(project.Path("backend", metaFile), &p.known); err != nil {
		return nil, err
	}
	p.Stacks, err = load(bundle.Assembly)
	return p, err
}

func load(app *assembly.Assembly) ([]*deploy.Stack, error) {
	stacks, err := deploy.Load(app.Stacks)
	for _, s := range stacks {
		// The project has no say in it, so it stays as it was set.
		s.Properties.TerminationProtection = nil
	}
	return stacks, err
}

// Environment returns where team-provider-info.json puts the root stack. A field is
// empty if it does not say.
func Environment(project *amplify.Project) assembly.Environment {
	var env assembly.Environment
	env.Region, _ = project.Provider["Region"].(string)
	for _, key := range []string{"AuthRoleArn", "StackId"} {
		arn, _ := project.Provider[key].(string)
		if fields := strings.Split(arn, ":"); len(fields) > 5 {
			env.Account = fields[4]
		}
	}
	return env
}

// Connect reads what the target holds of the environment.
func (p *Push) Connect(ctx context.Context, target *deploy.Target) error {
	project, local := p.project, target.Control() != nil
	if want, have := Environment(project).Account, target.Defaults().Account; !local && want != "" && want != have {
		return &deploy.InputError{Err: fmt.Errorf("the environment %s is in account %s, and the credentials are for %s\nPass --profile.", project.Env, want, have)}
	}
	deployed, err := p.find(ctx, target)
	switch {
	case err != nil:
		return err
	case deployed == nil && local:
		p.Groundwork, err = p.initialStack()
		return err
	case deployed == nil:
		return &deploy.InputError{Err: fmt.Errorf("the root stack of the environment %s, %s, does not exist in %s\nCreate the environment with `amplify init` or `amplify env add`.",
			project.Env, project.StackName, p.Stacks[0].Environment)}
	}
	archive, err := deployed.Bucket(project.DeploymentBucket).Get(ctx, recordKey)
	if err != nil {
		return err
	}
	if archive != nil {
		if p.previous, err = unzip(archive); err != nil {
			return fmt.Errorf("s3://%s/%s is damaged: %w\nRestore or delete it.", project.DeploymentBucket, recordKey, err)
		}
	}
	if local {
		return nil
	}
	return p.checkSocialProviders()
}

// find returns the root stack, or nil.
func (p *Push) find(ctx context.Context, target *deploy.Target) (*deploy.Deployed, error) {
	found, err := target.Find(ctx, p.Assembly.Stacks, deploy.Options{})
	if err != nil || len(found) == 0 || !found[0].Established() {
		return nil, err
	}
	return found[0], nil
}

// initialStack is the root stack with only its bucket and roles. The bucket must exist
// before a nested template can be put in it.
func (p *Push) initialStack() ([]*deploy.Stack, error) {
	base, err := root.Base(p.project.Project)
	if err != nil {
		return nil, err
	}
	template, err := protected(p.project, base.Template)
	if err != nil {
		return nil, err
	}
	app, err := newWriter(p.project, filepath.Join(p.scratch, "init")).finish(template)
	if err != nil {
		return nil, err
	}
	stacks, err := load(app)
	for _, s := range stacks {
		s.Adopts = true // The bucket outlives a root stack that was destroyed.
	}
	return stacks, err
}

// Begin writes the build/ folders, and notes what backend/ holds: an edit made while the
// deployment runs must not be recorded as pushed. It may add to Warnings.
func (p *Push) Begin() (err error) {
	if err := p.project.Write(p.backend); err != nil {
		return err
	}
	p.pushed, err = p.readBackend()
	return err
}
