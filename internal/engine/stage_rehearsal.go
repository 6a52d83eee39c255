package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// A rehearsal is what one call of [Stage.Rehearse] has met so far.
type rehearsal struct {
	Rehearsal
	problems []Problem
	reads    map[Need]bool
	secrets  []string
	// stack and logicalID are what is being worked on.
	stack     *stackRecord
	logicalID string
	// paths has the logical IDs that lead to each nested stack, and opaque the stacks
	// whose real template is not known. Both are by stack ID.
	paths  map[string][]string
	opaque map[string]bool
	// unread has the members whose properties could not be evaluated.
	unread map[*member]bool
}

func newRehearsal(in Rehearsal) *rehearsal {
	return &rehearsal{Rehearsal: in, reads: map[Need]bool{}, paths: map[string][]string{}, opaque: map[string]bool{}, unread: map[*member]bool{}}
}

// rehearsing tells whether a failure is to be noted and passed over.
func (r *run) rehearsing() bool {
	return r.rehearsal != nil && (r.stack.Status == CreateInProgress || r.stack.Status == UpdateInProgress)
}

func (r *rehearsal) note(s *stackRecord, logicalID string, err error) {
	c := causeOf(err)
	r.add(s, Problem{Failure: Failure{c.Kind, s.Name, logicalID, err.Error()}, Hint: c.Hint})
}

func (r *rehearsal) add(s *stackRecord, p Problem) {
	aboutStandIn := strings.Contains(p.Message, intrinsic.Placeholder) && (p.Kind == cause.InvalidProperty || p.Kind == cause.InvalidTemplate)
	repeated := slices.ContainsFunc(r.problems, func(q Problem) bool {
		return p.Kind == q.Kind && p.Stack == q.Stack && p.Need == q.Need &&
			(p.LogicalID == q.LogicalID && p.LogicalID != "" || p.Message == q.Message && (p.LogicalID == "" || q.LogicalID == ""))
	})
	if !r.Deployed && !r.opaque[s.ID] && !aboutStandIn && !repeated {
		r.problems = append(r.problems, p)
	}
}

// miss notes a missing value once, on the first resource that reads it.
func (r *rehearsal) miss(need Need, err error) {
	i := slices.IndexFunc(r.problems, func(p Problem) bool { return p.Need == need && p.Stack == r.stack.Name })
	if i >= 0 {
		r.problems[i].LogicalID = cmp.Or(r.problems[i].LogicalID, r.logicalID)
		return
	}
	r.add(r.stack, Problem{Failure: Failure{need.Kind, r.stack.Name, r.logicalID, err.Error()}, Need: need})
}

// hide keeps the texts in a value out of messages: all of them, or those whose names tell of a secret.
func (r *rehearsal) hide(name string, value any, all bool) {
	const shortestSecret = 4 // Hiding "1" would garble a message and protect nothing.
	switch value := value.(type) {
	case string:
		if len(value) >= shortestSecret && (all || secretName.MatchString(name)) {
			r.secrets = append(r.secrets, value)
		}
	case []any:
		for _, item := range value {
			r.hide(name, item, all)
		}
	case map[string]any:
		for key, member := range value {
			r.hide(key, member, all)
		}
	}
}

// outcome adds what the cleanup could not delete to the problems.
func (r *rehearsal) outcome(cleanup []Failure) Outcome {
	for _, failure := range cleanup {
		if failure.Kind == cause.LeftBehind {
			r.problems = append(r.problems, Problem{Failure: failure})
		}
	}
	slices.SortFunc(r.secrets, func(a, b string) int { return len(b) - len(a) })
	for i := range r.problems {
		for _, secret := range r.secrets {
			r.problems[i].Message = strings.ReplaceAll(r.problems[i].Message, secret, masked)
		}
	}
	return Outcome{Problems: r.problems, Reads: r.reads}
}
