package engine

const bootstrapVersionKey = "BootstrapVersion"

// A Family is a root stack that a stage was seeded with.
type Family struct {
	Account, Region string
	Status          Status
	// Original is the root's template before its transforms.
	Original string
	// Stacks has the root and then its nested stacks, each after its parent.
	Stacks []*StagedStack
}

// Adopt returns the stacks that [Stage.Seed] or [Stage.Restore] gave the stage and
// that wanted accepts, and makes them what a rehearsal would have left.
func (s *Stage) Adopt(wanted func(account, region, name string) bool) ([]Family, error) {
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
					home.run(stack).stageBootstrapVersion()
				case wanted(env.Account, env.Region, stack.Name):
					roots = append(roots, stack)
					home.run(stack).stageBootstrapVersion()
				}
			}
			for _, root := range roots {
				original := home.templates(root.ID).Get(root.Current.TemplateID).Body
				families = append(families, Family{env.Account, env.Region, root.Status, original, home.staged(root, "", "")})
			}
		}
		return families, nil
	})
}

// stageBootstrapVersion keeps the stage's version from counting as a new value.
func (r *run) stageBootstrapVersion() {
	for i, p := range r.stack.Current.Parameters {
		if p.Key == bootstrapVersionKey && p.Resolved != "" {
			r.stack.Current.Parameters[i].Resolved = stagedBootstrapVersion
		}
	}
}
