package deploy

import "context"

// A Snapshot is what a target holds that bears on an app.
type Snapshot struct {
	// Assumptions say what could not be read or seen.
	Assumptions []string
}

// Snapshot reads what is deployed, and changes nothing.
func (t *Target) Snapshot(ctx context.Context, stacks []*Stack) (Snapshot, error) {
	return Snapshot{}, nil
}
