package deploy

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/cairn-cdk/cairn/internal/lookup"
)

// Lookups returns a function that answers lookups with read-only calls, each as the role
// that it names. Of what apps look up, a local target holds only Parameter Store's
// values; it makes up the rest, and says so. So there, ask may be [lookup.AskParameter].
func (t *Target) Lookups(ask lookup.Asker, progress func(Event)) func(context.Context, lookup.Query) (answer json.RawMessage, madeUp bool, err error) {
	r := &run{Target: t, Options: Options{Progress: progress}}
	return func(ctx context.Context, q lookup.Query) (json.RawMessage, bool, error) {
		role := q.Role()
		if t.local() {
			role.AssumeRoleARN = ""
		}
		s, err := r.session(ctx, q.Environment(), role)
		if err != nil {
			return nil, false, err
		}
		if !t.local() || q.NeedsLocalState() {
			answer, err := ask.Answer(ctx, s.config, q)
			if !t.local() || !errors.Is(err, lookup.ErrNotFound) {
				return answer, false, plain(err)
			}
		}
		answer, err := lookup.Invent(q)
		return answer, true, err
	}
}
