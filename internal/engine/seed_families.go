package engine

import "github.com/cairn-cdk/cairn/internal/template"

const bootstrapVersionKey = "BootstrapVersion"

// A Family is a root stack that a stage was seeded with.
type Family struct {
	Account, Region string
	Status          Status
	Protected       bool
	// Body is the root's template as it was given, and Source that parsed. Both
	// are empty if it could not be read.
	Body             string
	Source           *template.Template
	NotificationARNs []string
	// Stacks has the root and then its nested stacks, each after its parent.
	Stacks []*StagedStack
}

// Adopt returns the stacks that [Stage.Seed] or [Stage.Restore] gave the stage,
// and makes them what a rehearsal would have left.
func (s *Stage) Adopt() ([]Family, error) {
	return update(s.engine.Environment("", ""), func(t *txn) (families []Family, _ error) {
		t.rehearsal = newRehearsal(Rehearsal{})
		for _, env := range t.environments().All() {
			home := t.in(env.Account, env.Region)
			var roots []*stackRecord
			for _, id := range home.stackIDs().All() {
				switch stack := home.stacks().Get(*id); {
				case stack.Current == nil:
				case stack.ParentID != "":
					t.rehearsal.paths[stack.ID] = []string{stack.Name}
					home.run(stack).adopt()
				default:
					roots = append(roots, stack)
					home.run(stack).adopt()
				}
			}
			for _, root := range roots {
				families = append(families, home.family(root))
			}
		}
		return families, nil
	})
}

func (t *txn) family(root *stackRecord) Family {
	text, stacks := t.templates(root.ID).Get(root.Current.TemplateID), t.staged(root, "", "")
	source := stacks[0].Template
	if text.Processed != "" {
		var err error
		if source, err = template.Parse([]byte(text.Body)); err != nil {
			source = &template.Template{Document: &template.Document{}}
		}
	}
	return Family{t.account, t.region, root.Status, root.Protected, text.Body, source, root.Current.NotificationARNs, stacks}
}

// adopt binds the stack's template whatever its faults, and keeps the stage's
// bootstrap version from counting as a new value.
func (r *run) adopt() {
	d := r.stack.Current
	scope := r.scopeOf(r.stack, d, r.processedTemplate(r.stack, d))
	graph, _ := scope.GraphDespite()
	r.bindings[bindingKey{r.stack.ID, d}] = &binding{d, scope, graph}
	for i, p := range d.Parameters {
		if p.Key == bootstrapVersionKey && p.Resolved != "" {
			d.Parameters[i].Resolved = stagedBootstrapVersion
		}
	}
}
