package engine

// Enrol puts the environment among [Engine.KnownEnvironments] before it has a stack.
func (env *Environment) Enrol() error {
	_, err := update(env, func(t *txn) (int, error) { return t.countStacks(0), nil })
	return err
}

// KnownEnvironments lists the environments that ever held a stack or were enrolled.
func (e *Engine) KnownEnvironments() ([]*Environment, error) {
	return view(e.Environment("", ""), func(t *txn) (all []*Environment, _ error) {
		for _, record := range t.environments().All() {
			all = append(all, e.Environment(record.Account, record.Region))
		}
		return all, nil
	})
}
