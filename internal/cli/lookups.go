package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/lookup"
	"github.com/cairn-cdk/cairn/internal/lookup/live"
)

// asker puts an app's lookups to the target.
type asker struct {
	*cli
	ask func(context.Context, lookup.Query) (json.RawMessage, bool, error)
	// madeUp has a short label for the key of each answer that was made up.
	madeUp map[string]string
}

func (a *asker) answer(ctx context.Context, missing assembly.MissingContext) (json.RawMessage, error) {
	query, err := lookup.Parse(missing)
	if err != nil {
		return nil, err
	}
	// Leaving the local state closed lets other commands run meanwhile.
	if a.local() && !query.NeedsLocalState() {
		a.madeUp[query.Key] = query.Provider
		return lookup.Invent(query)
	}
	if a.ask == nil {
		target, err := a.existingTarget(ctx)
		if err != nil {
			return nil, err
		}
		a.ask = target.Lookups(live.Ask, func(e deploy.Event) {
			if warning, ok := e.(deploy.Warning); ok {
				a.stderr.message(yellow, "warning", warning.Message)
			}
		})
	}
	if !a.local() {
		a.stderr.message(dim, "Looking up", query.Key)
	}
	answer, madeUp, err := a.ask(ctx, query)
	if madeUp {
		a.madeUp[query.Key] = query.Provider + " " + query.ParameterName
	}
	return answer, err
}

func (a *asker) noteMadeUp(keys []string) {
	var labels []string
	for _, key := range keys {
		if label, ok := a.madeUp[key]; ok {
			labels = append(labels, label)
		}
	}
	if n := len(labels); n > 0 {
		slices.Sort(labels)
		a.stderr.message(dim, "note", fmt.Sprintf("the local target made up the answers to %s (%s), and does not save them",
			count(n, "lookup"), strings.Join(slices.Compact(labels), ", ")))
	}
}
