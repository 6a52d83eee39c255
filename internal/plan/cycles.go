package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// stackCycles finds the stacks that need new values of each other. It takes the missing
// values that a ring explains out of outcomes.
func (a *Account) stackCycles(start *Account, keys []stackKey, outcomes map[stackKey]engine.Outcome) ([]Finding, error) {
	newReads := readsOf{}
	for _, key := range keys {
		newReads[key] = map[engine.Need]bool{}
		for need, found := range outcomes[key].Reads {
			existed, err := start.stage.Has(need)
			if err != nil {
				return nil, err
			}
			if !existed {
				newReads[key][need] = found
			}
		}
	}
	ids, edges := a.valueEdges(keys, newReads)
	var findings []Finding
	for i, key := range keys {
		ring := intrinsic.Tangle(ids[i], edges)
		if len(ring) == 0 {
			continue
		}
		var names, waits []string
		for j, other := range keys {
			if slices.Contains(ring, ids[j]) {
				names = append(names, other.name)
			}
		}
		out := outcomes[key]
		for _, need := range sortedNeeds(newReads[key]) {
			provider := a.provider(need)
			if provider == nil || provider.key() == key {
				continue
			}
			if j := slices.Index(keys, provider.key()); j >= 0 && slices.Contains(ring, ids[j]) {
				waits = append(waits, describeNeed(need)+" from "+provider.StackName)
				out.Problems = slices.DeleteFunc(out.Problems, func(p engine.Problem) bool { return p.Need == need })
			}
		}
		outcomes[key] = out
		findings = append(findings, Finding{
			Rule: "stack-cycle", Severity: Error, Place: a.families[key].placeOf(key.name, ""),
			Message: fmt.Sprintf("%s need each other's values, so none can be deployed first. %s reads %s.", strings.Join(names, ", "), key.name, strings.Join(waits, ", ")),
			Fix:     "Make the values flow one way: move the resource that closes the ring into the other stack, or into a new one that follows both.",
		})
	}
	return findings, nil
}
