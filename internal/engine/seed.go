package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// A Survey is what read-only calls showed of an environment on AWS.
type Survey struct {
	Account, Region string
	// Stacks are the app's deployed root stacks.
	Stacks []*SurveyedStack
	// Outputs has, by stack name, the outputs of others that Fn::GetStackOutput reads.
	Outputs map[string][]Output
	Exports []Export
	// Importers is by export name.
	Importers map[string][]string
	// Parameters is by the text that names each in a template. Nil means that there is none.
	Parameters map[string]*SSMParameter
	// SecretKeys are the JSON keys that dynamic references read from secrets.
	SecretKeys []string
}

// A SurveyedStack is a deployed stack, and what the app wants it to be.
type SurveyedStack struct {
	// Stack has no StackId if the stack could not be described.
	Stack
	// Template is empty if it could not be read, and Processed if it has no transforms.
	Template, Processed string
	Policy              string
	// Resources is by logical ID, or nil if they could not be listed.
	Resources map[string]SurveyedResource
	// Wanted is the app's template, if it has one, and Given its parameter values.
	Wanted string
	Given  map[string]string
}

// A SurveyedResource is a resource that exists.
type SurveyedResource struct {
	Type, PhysicalID string
	// Nested is set for a nested stack.
	Nested *SurveyedStack
}

// A seeder writes surveyed stacks straight into the state, so that nothing
// which AWS has accepted can be refused.
//
// CloudFormation does not tell a resource's attributes, so the engine makes up
// those that do not follow from the physical ID. An output that reads one is held
// as the engine evaluates it, and so is all that reads the output: values then
// differ only where a change makes them.
type seeder struct {
	// roots is by the address of each stack name and export name in a family.
	roots map[address]*seedling
	// real maps the values that stand in for outputs to those on AWS.
	real map[string]string
	// circular says that a stack was read before its outputs were evaluated.
	circular    bool
	assumptions []string
}

type address struct{ account, region, kind, name string }

// A seedling is a stack that is being seeded.
type seedling struct {
	*run
	seeder  *seeder
	survey  *Survey
	seen    *SurveyedStack
	nested  map[string]*seedling
	started bool
	done    bool
	// held is the definition that the engine holds, and wanted the app's, or nil.
	held, wanted *binding
	// unexpanded says that both are as written, since only AWS can run their macros.
	unexpanded bool
}

// Seed makes an empty stage hold what was surveyed. It returns what it had to assume.
func (s *Stage) Seed(surveys []*Survey) (assumptions []string, _ error) {
	return update(s.engine.Environment("", ""), func(t *txn) ([]string, error) {
		// The target may be an engine too, whose IDs the made-up ones must not repeat.
		store.In[int](t.Tx, "counter").Put("seed", new(1<<40))
		sd := &seeder{roots: map[address]*seedling{}, real: map[string]string{}}
		var all []*seedling
		for _, survey := range surveys {
			home := t.in(survey.Account, survey.Region)
			home.seedSurroundings(survey)
			for _, seen := range survey.Stacks {
				all = append(all, sd.plant(home, survey, seen, nil, nil))
			}
		}
		for _, s := range all {
			s.ensure()
		}
		if sd.circular {
			for _, s := range all {
				s.grow(nil)
			}
		}
		return sd.assumptions, nil
	})
}

func (sd *seeder) assume(text string) {
	if !slices.Contains(sd.assumptions, text) {
		sd.assumptions = append(sd.assumptions, text)
	}
}

func (t *txn) seedSurroundings(survey *Survey) {
	t.countStacks(0)
	for _, export := range survey.Exports {
		_, rest, _ := strings.Cut(export.ExportingStackId, ":stack/")
		name, _, _ := strings.Cut(rest, "/")
		t.exports().Put(export.Name, &exportRecord{export.Value, export.ExportingStackId, name})
	}
	for export, names := range survey.Importers {
		for _, name := range names {
			t.importers(export).Put(name, &Empty{})
		}
	}
	for name, outputs := range survey.Outputs {
		s := &stackRecord{ID: t.arn("stack/" + name + "/outputs-only"), Name: name, Status: CreateComplete, Outputs: outputs}
		t.stacks().Put(s.ID, s)
		t.stackIDs().Put(name, &s.ID)
	}
	for selector, p := range survey.Parameters {
		if p != nil {
			t.seedParameter(selector, *p)
		}
	}
}

// seedParameter stores one version of a parameter. Those between it and the
// versions that are there get a placeholder.
func (t *txn) seedParameter(selector string, p SSMParameter) {
	name, number := intrinsic.SplitVersion(selector)
	if parts := strings.SplitN(name, ":", 6); len(parts) == 6 && parts[0] == "arn" {
		t, name = t.in(parts[4], parts[3]), strings.TrimPrefix(parts[5], "parameter")
	}
	number = max(1, cmp.Or(number, p.Version))
	unread := func(n int) parameterVersion { return parameterVersion{n, p.Type, intrinsic.Placeholder, "text", t.now} }
	versions := *cmp.Or(t.parameters().Get(name), &[]parameterVersion{unread(number)})
	for len(versions) < maxParameterVersions && versions[0].Number > number {
		versions = slices.Insert(versions, 0, unread(versions[0].Number-1))
	}
	for versions[len(versions)-1].Number < number {
		versions = append(versions[max(0, len(versions)+1-maxParameterVersions):], unread(versions[len(versions)-1].Number+1))
	}
	if i := number - versions[0].Number; i >= 0 {
		versions[i].Value = p.Value
	}
	t.parameters().Put(name, &versions)
}

// plant stores a stack and its nested stacks with their outputs, and no resource yet.
func (sd *seeder) plant(t *txn, survey *Survey, seen *SurveyedStack, parent, root *seedling) *seedling {
	record := &stackRecord{
		ID: seen.StackId, Name: seen.StackName, Status: seen.StackStatus, Created: t.now,
		Protected: seen.EnableTerminationProtection, Policy: seen.Policy,
	}
	outputs := seen.Outputs
	if record.ID == "" { // Only its exports tell of it.
		record.ID = t.arn("stack/" + record.Name + "/" + t.newUUID())
		for _, name := range t.exports().Names() {
			if export := t.exports().Get(name); export.StackName == record.Name {
				record.ID, outputs = export.StackID, append(outputs, Output{OutputValue: export.Value, ExportName: name})
			}
		}
	}
	if !record.Status.isStable() && !strings.HasSuffix(string(record.Status), "_FAILED") {
		record.Status = UpdateComplete
	}
	s := &seedling{run: t.run(record), seeder: sd, survey: survey, seen: seen, nested: map[string]*seedling{}}
	if root = cmp.Or(root, s); parent != nil {
		record.ParentID, record.RootID, record.Depth = parent.stack.ID, root.stack.ID, parent.stack.Depth+1
	}
	t.countStacks(1)
	t.stackIDs().Put(record.Name, &record.ID)
	s.publish(outputs)
	sd.roots[address{t.account, t.region, "stack", record.Name}] = root
	for _, o := range outputs {
		sd.roots[address{t.account, t.region, "export", o.ExportName}] = root
	}
	for id, resource := range seen.Resources {
		if resource.Nested != nil {
			s.nested[id] = sd.plant(t, survey, resource.Nested, s, root)
		}
	}
	return s
}

func (s *seedling) ensure() {
	if !s.started {
		s.started = true
		s.grow(nil)
		s.done = true
	}
}

// A seedResolver seeds the stack that a value comes from before it answers.
type seedResolver struct {
	liveResolver
	seedling *seedling
}

func (s *seedling) resolver() intrinsic.Resolver {
	return lenientResolver{seedResolver{liveResolver{s.txn, s.stack.ID}, s}}
}

func (r seedResolver) await(at address) {
	sd := r.seedling.seeder
	if source := sd.roots[at]; source != nil {
		source.ensure()
		own := source.stack.ID == r.seedling.stack.RootID
		sd.circular = sd.circular || !source.done && !own
	}
}

// Ref answers as a rehearsal does for a resource that only a macro makes.
func (r seedResolver) Ref(id string) (string, error) {
	if r.seedling.member(id) == nil {
		return StandIn(id), nil
	}
	return r.liveResolver.Ref(id)
}

func (r seedResolver) GetAtt(id, attribute string) (any, error) {
	if value, err := r.liveResolver.GetAtt(id, attribute); err == nil {
		return value, nil
	}
	return StandIn(id + attribute), nil
}

func (r seedResolver) ImportValue(name string) (string, error) {
	r.await(address{r.account, r.region, "export", name})
	return r.liveResolver.ImportValue(name)
}

func (r seedResolver) StackOutput(ref intrinsic.OutputRef) (string, error) {
	at := address{r.account, cmp.Or(ref.Region, r.region), "stack", ref.StackName}
	if parts := strings.Split(ref.RoleARN, ":"); len(parts) > 5 {
		at.account = parts[4]
	}
	r.await(at)
	return r.liveResolver.StackOutput(ref)
}
