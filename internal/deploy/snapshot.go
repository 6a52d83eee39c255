package deploy

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine"
)

// A Snapshot is what a target holds that bears on an app.
type Snapshot struct {
	// State is a copy of a local target's whole state, or nil on AWS.
	State []byte
	// Surveys has what was read of each environment on AWS.
	Surveys []*engine.Survey
	// Assumptions say what could not be read or seen.
	Assumptions []string
}

// snapshotCalls is how many calls are under way at once. More would only be throttled.
const snapshotCalls = 6

const outsideStacks = "Only the app's stacks, and the exports, outputs and parameters that they read, were looked at. " +
	"A name that a retained, hand-made or other stack's resource holds is taken to be free, and no resource to have drifted."

// Snapshot reads what a deployment of stacks would start from. It changes
// nothing, and decrypts nothing. What it may not read becomes an assumption.
func (t *Target) Snapshot(ctx context.Context, stacks []*Stack) (Snapshot, error) {
	if t.local() {
		state, err := t.control.CopyState(ctx)
		if err != nil {
			return Snapshot{}, fmt.Errorf("copying the local state: %w", err)
		}
		return Snapshot{State: state}, nil
	}
	v := &surveyor{run: &run{Target: t}, sites: map[assembly.Environment]*site{}, assumptions: map[string]bool{}}
	if err := v.survey(ctx, stacks); err != nil {
		return Snapshot{}, fmt.Errorf("reading what is deployed: %w", err)
	}
	snapshot := Snapshot{Assumptions: append(slices.Sorted(maps.Keys(v.assumptions)), outsideStacks)}
	for _, site := range v.sites {
		snapshot.Surveys = append(snapshot.Surveys, site.Survey)
	}
	slices.SortFunc(snapshot.Surveys, func(a, b *engine.Survey) int { return strings.Compare(a.Account+a.Region, b.Account+b.Region) })
	return snapshot, nil
}

// A surveyor reads environments on AWS.
type surveyor struct {
	*run
	sites map[assembly.Environment]*site
	// mu guards assumptions, and the maps of the sites while calls are under way.
	mu          sync.Mutex
	assumptions map[string]bool
}

// A site is an environment that is being read.
type site struct {
	*engine.Survey
	env assembly.Environment
	// roles are those of the first stack of the app that is there.
	roles []assembly.AssumeRole
	// stacks has the deployed stacks by name, nested ones too. Nil means that there is none.
	stacks map[string]*engine.SurveyedStack
	// exports has the values by name, or is nil if they may not be listed.
	exports map[string]string
}

func (v *surveyor) site(env assembly.Environment, roles []assembly.AssumeRole) *site {
	if v.sites[env] == nil {
		v.sites[env] = &site{env: env, roles: roles, stacks: map[string]*engine.SurveyedStack{}, Survey: &engine.Survey{
			Account: env.Account, Region: env.Region,
			Outputs: map[string][]engine.Output{}, Importers: map[string][]string{}, Parameters: map[string]*engine.SSMParameter{},
		}}
	}
	return v.sites[env]
}

// startsAfresh reports a stack of the app that a deployment would create, so that
// any exports and locks under its name are on their way out.
func (s *site) startsAfresh(name string) bool {
	seen, ofApp := s.stacks[name]
	return ofApp && seen == nil
}

// readingRoles returns the roles to try: the lookup role, which may read most, first.
func (s *Stack) readingRoles() []assembly.AssumeRole {
	roles := []assembly.AssumeRole{s.Properties.AssumeRole}
	if l := s.Properties.LookupRole; l != nil {
		roles = slices.Insert(roles, 0, assembly.AssumeRole{
			AssumeRoleARN: l.ARN, AssumeRoleExternalID: l.AssumeRoleExternalID, AssumeRoleAdditionalOptions: l.AssumeRoleAdditionalOptions,
		})
	}
	return roles
}

func (v *surveyor) survey(ctx context.Context, stacks []*Stack) error {
	var apps []*reader
	var calls []func(context.Context) error
	for _, s := range stacks {
		env := v.resolve(s.Environment)
		isNew := v.sites[env] == nil
		r := &reader{surveyor: v, site: v.site(env, s.readingRoles()), roles: s.readingRoles(), app: s}
		if isNew {
			calls = append(calls, r.readExports)
		}
		apps, calls = append(apps, r), append(calls, r.readRoot)
	}
	if err := together(ctx, calls); err != nil {
		return err
	}
	for _, site := range v.sites {
		site.Exports = slices.DeleteFunc(site.Exports, func(e engine.Export) bool { return site.startsAfresh(nameIn(e.ExportingStackId)) })
	}
	calls = nil
	for _, r := range apps {
		if r.root != nil {
			r.site.Stacks = append(r.site.Stacks, r.root)
			calls = append(calls, r.importerCalls(r.root)...)
		}
	}
	if err := together(ctx, calls); err != nil {
		return err
	}
	return v.readInputs(ctx, apps)
}

func together(ctx context.Context, calls []func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(snapshotCalls)
	for _, call := range calls {
		group.Go(func() error { return call(ctx) })
	}
	return group.Wait()
}

func (v *surveyor) locked(change func()) {
	v.mu.Lock()
	defer v.mu.Unlock()
	change()
}

func (v *surveyor) assume(format string, args ...any) {
	v.locked(func() { v.assumptions[fmt.Sprintf(format, args...)] = true })
}

// A reader makes calls in one environment.
type reader struct {
	*surveyor
	site  *site
	roles []assembly.AssumeRole
	// app is the stack for which it reads, if any, and root that stack as deployed, or nil.
	app  *Stack
	root *engine.SurveyedStack
}

// try makes a call as each role in turn, and reports whether one was allowed to.
func (r *reader) try(ctx context.Context, call func(*session) error) (allowed bool, _ error) {
	var unreached error
	for _, role := range r.roles {
		s, err := r.session(ctx, r.site.env, role)
		if unreached = err; err != nil {
			continue
		}
		if err := call(s); !accessDenied(err) {
			return true, plain(err)
		}
	}
	if r.app == nil {
		return false, ctx.Err()
	}
	return false, unreached // The deployment could not sign in either.
}

func accessDenied(err error) bool {
	return slices.Contains([]string{"AccessDenied", "AccessDeniedException", "UnauthorizedOperation"}, errorCode(err))
}
