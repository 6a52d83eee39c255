package local

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/featureflag"
	"github.com/cairn-cdk/cairn/internal/lookup"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/runner"
)

// App is one version of an app, and how to deploy it. Set either Build or Assembly.
type App struct {
	// Build adds the stacks to an empty app. It is called for each use, and again once
	// the lookups that it made are answered: from cdk.context.json, else from the
	// account's Parameter Store, else with made-up values that never change.
	Build func(app *cdk.App)
	// Props configure the app that Build is given. Their Context wins over the project's,
	// as the command's -c does. OutDir must be empty.
	Props cdk.AppProps
	// Assembly is the folder of a cloud assembly, such as a saved cdk.out, in any language.
	Assembly string

	// Project is the folder whose cdk.json and cdk.context.json give the context and
	// acknowledge warnings. If empty, it is the test's own, which need have neither.
	Project string
	// Parameters are the values of template parameters, under "KEY" or, for one stack,
	// "STACK:KEY". One that is left out keeps its deployed value, or else has its default.
	Parameters map[string]string
	// Stacks chooses stacks by name or construct path, with * and ** as wildcards. Those
	// that they depend on come too. If empty, all are chosen.
	Stacks []string
}

// A loader reads stacks. A deployment needs their assets, and a plan does not.
type loader func([]*assembly.Stack) ([]*deploy.Stack, error)

func (a *Account) load(app App, read loader) plan.Input {
	a.t.Helper()
	a.must(app.check())
	project, err := runner.Load(cmp.Or(app.Project, "."))
	a.must(err)
	var v plan.Input
	v.Acknowledged, err = plan.Acknowledgements(project)
	a.must(err)
	if app.Build != nil {
		v.App, err = a.synth(app, project)
	} else {
		v.App, err = assembly.Read(app.Assembly)
	}
	a.must(err)
	v.Stacks, err = app.choose(v.App, read)
	a.must(err)
	return v
}

func (app App) check() error {
	switch {
	case (app.Build == nil) == (app.Assembly == ""):
		return errors.New("local.App needs either Build or Assembly\nSet one of them.")
	case app.Props.OutDir != "":
		return errors.New("local.App does not take Props.OutDir\nTo save an assembly, run cairn synth --output FOLDER.")
	case app.Build == nil && !reflect.ValueOf(app.Props).IsZero():
		return errors.New("local.App has Props, which cannot change an Assembly\nLeave them out, or set Build.")
	case app.Project != "":
		if _, err := os.Stat(filepath.Join(app.Project, "cdk.json")); err != nil {
			return fmt.Errorf("local.App.Project: %w\nGive the folder that has cdk.json.", err)
		}
	}
	return nil
}

func (app App) choose(from *assembly.Assembly, read loader) ([]*deploy.Stack, error) {
	if len(from.Stacks) == 0 {
		return nil, errors.New("the app has no stacks\nAdd them to the app that Build is given.")
	}
	chosen, err := deploy.Select(from.Stacks, app.Stacks)
	if err != nil {
		return nil, err
	}
	chosen = deploy.WithDependencies(from.Stacks, chosen)
	if _, err := runner.Review(from, chosen, true); err != nil {
		return nil, err
	}
	stacks, err := read(chosen)
	if err != nil {
		return nil, err
	}
	var general, specific []deploy.Parameter
	for _, name := range slices.Sorted(maps.Keys(app.Parameters)) {
		p := deploy.Parameter{Key: name, Value: app.Parameters[name], Origin: "local.App.Parameters"}
		if stack, key, ok := strings.Cut(name, ":"); ok {
			p.Stack, p.Key = stack, key
			specific = append(specific, p)
		} else {
			general = append(general, p)
		}
	}
	return stacks, deploy.SetParameters(stacks, append(general, specific...))
}

// maxBuilds stops an app that asks something new every time.
const maxBuilds = 20

// synth builds the app, and again for as long as it makes new lookups.
func (a *Account) synth(app App, project *runner.Project) (*assembly.Assembly, error) {
	props, err := app.propsIn(project)
	if err != nil {
		return nil, err
	}
	props.OutDir = a.t.TempDir()
	for range maxBuilds {
		root := cdk.NewApp(props)
		app.Build(root)
		if _, err := root.Synth(a.ctx); err != nil {
			return nil, fmt.Errorf("synthesis failed:\n%w", err)
		}
		built, err := assembly.Read(props.OutDir)
		if err != nil || len(built.Missing) == 0 || project.NoLookups {
			return built, err
		}
		for _, missing := range built.Missing {
			if props.Context[missing.Key], err = a.lookUp(missing); err != nil {
				return nil, fmt.Errorf("the lookup %s failed: %w", missing.Key, err)
			}
		}
	}
	return nil, fmt.Errorf("the app still makes new lookups after %d builds\nGive its lookups the same arguments every time.", maxBuilds)
}

func (a *Account) lookUp(missing assembly.MissingContext) (value any, _ error) {
	query, err := lookup.Parse(missing)
	if err != nil {
		return nil, err
	}
	answer, _, err := a.target.Lookups(lookup.AskParameter, nil)(a.ctx, query)
	if err == nil {
		err = json.Unmarshal(answer, &value)
	}
	return value, err
}

// propsIn gives the app what the command would pass in its environment, which parallel tests share.
func (app App) propsIn(project *runner.Project) (cdk.AppProps, error) {
	props := app.Props
	props.Context = map[string]any{}
	for key, text := range project.Context {
		var value any
		if err := json.Unmarshal(text, &value); err != nil {
			return props, fmt.Errorf("the project's context %q cannot be read: %w", key, err)
		}
		props.Context[key] = value
		if props.FlagDefaults == "" && featureflag.Is(key) {
			props.FlagDefaults = cdk.FlagDefaultsLegacy
		}
	}
	maps.Copy(props.Context, app.Props.Context)
	return props, nil
}
