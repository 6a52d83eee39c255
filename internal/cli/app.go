package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/runner"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

type appFlags struct {
	app, output string
	context     []string
	noLookups   bool
}

func (f *appFlags) addAppFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&f.app, "app", "a", "", "`command` that runs the app, or an assembly's folder (default from cdk.json)")
	flags.StringVarP(&f.output, "output", "o", "", "`folder` that the app writes to (default cdk.out)")
	flags.StringArrayVarP(&f.context, "context", "c", nil, "context for the app, as `KEY=VALUE`; may be repeated")
	flags.BoolVar(&f.noLookups, "no-lookups", false, "fail on a lookup that cdk.context.json does not answer")
}

// readProject reads cdk.json and lays the flags over it.
func (c *cli) readProject() (*runner.Project, error) {
	p, err := runner.Load(".")
	if err != nil {
		return nil, badInput(err)
	}
	p.App, p.Output = cmp.Or(c.app, p.App), cmp.Or(c.output, p.Output)
	for _, pair := range c.context {
		if err := p.SetContext(pair); err != nil {
			return nil, badInput(err)
		}
	}
	return p, nil
}

// loadProject reads the project once, and warns of what will have no effect.
func (c *cli) loadProject() (*runner.Project, error) {
	if c.project != nil {
		return c.project, nil
	}
	p, err := c.readProject()
	if err != nil {
		return nil, err
	}
	if len(c.context) > 0 && p.AppIsFolder() {
		c.stderr.message(yellow, "warning", "--context has no effect on "+p.App+", which is synthesized already")
	}
	if len(p.Unsupported) > 0 {
		c.stderr.message(yellow, "warning", "cdk.json: cairn does not act on "+termtext.Printable(strings.Join(p.Unsupported, ", ")))
	}
	c.project = p
	return p, nil
}

// synth runs the app and returns its assembly, with the stacks that match.
func (c *cli) synth(ctx context.Context, patterns []string) (*assembly.Assembly, []*assembly.Stack, error) {
	project, err := c.loadProject()
	if err != nil {
		return nil, nil, err
	}
	c.assemblyLock.Release()
	if c.assemblyLock, err = c.holdAssembly(ctx, project); err != nil {
		return nil, nil, badInput(err)
	}
	var targetErr error
	asker := &asker{cli: c, madeUp: map[string]string{}}
	options := runner.Options{
		Output: os.Stderr,
		Defaults: func(ctx context.Context) (env assembly.Environment, _ error) {
			env, targetErr = c.defaults(ctx)
			return env, targetErr
		},
	}
	if c.local() {
		options.Local = asker.noteMadeUp
	}
	if !c.noLookups && !project.NoLookups {
		options.Lookup = asker.answer
	}
	a, err := project.Synth(ctx, options)
	if targetErr != nil {
		return nil, nil, err
	} else if err != nil {
		return nil, nil, badInput(err)
	}
	stacks, err := deploy.Select(a.Stacks, patterns)
	return a, stacks, err
}

// review shows the app's messages about stacks, and fails on its errors.
func (c *cli) review(a *assembly.Assembly, stacks []*assembly.Stack) error {
	notes, err := runner.Review(a, stacks, c.local())
	for _, note := range notes {
		style, label := dim, "note"
		if note.Type == assembly.MetadataWarning {
			style, label = yellow, "warning"
		}
		c.stderr.message(style, label, fmt.Sprintf("%s: %s", termtext.Printable(note.Path), note.Message))
	}
	return badInput(err)
}
