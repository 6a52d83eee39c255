package plan

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// FromStacks returns an account in which stacks are deployed, and all exists that they use from outside.
// A parameter for which they have no value is taken to have the one that it is given in wanted.
func FromStacks(ctx context.Context, defaults assembly.Environment, stacks, wanted []*deploy.Stack) (*Account, error) {
	a := Empty(defaults)
	var families []*family
	for _, s := range stacks {
		if s.Template() == nil {
			continue
		}
		f, err := familyOf(a.keyOf(s.Stack), s)
		if err != nil {
			return nil, err
		}
		a.guessParameters(f, wanted)
		families = append(families, f)
	}
	return a, a.settle(ctx, families)
}

// guessParameters fills in the deployed values that are not known.
func (a *Account) guessParameters(f *family, wanted []*deploy.Stack) {
	var given map[string]string
	if i := slices.IndexFunc(wanted, func(s *deploy.Stack) bool { return a.keyOf(s.Stack) == f.key() }); i >= 0 {
		given = wanted[i].Parameters()
	}
	for _, name := range slices.Sorted(maps.Keys(f.Template.Parameters)) {
		declared := f.Template.Parameters[name]
		if _, known := f.Parameters[name]; known || declared.Default != nil {
			continue
		}
		value, ok := given[name]
		if !ok && len(declared.AllowedValues) > 0 {
			value = declared.AllowedValues[0]
		} else if !ok {
			value = engine.StandIn(f.StackName + name)
		}
		f.Parameters[name] = value
		a.assumptions = append(a.assumptions, f.StackName+": the deployed value of parameter "+name+" is not known, and is taken not to change.")
	}
}

// settle puts stacks that are known to be deployed into the account. Their order need not
// be one in which they could be created: if one reads from a later one, it starts again in a better one.
func (a *Account) settle(ctx context.Context, families []*family) error {
	blank := a.Clone()
	reads, early, err := a.place(ctx, families)
	if err == nil && len(early) > 0 {
		families = a.providersFirst(families, reads)
		*a = *blank
		reads, early, err = a.place(ctx, families)
	}
	if err == nil && len(early) > 0 { // They read from each other, which takes two rounds on AWS too.
		_, _, err = a.place(ctx, families)
	}
	if err != nil {
		return err
	}
	for _, f := range families {
		for _, need := range sortedNeeds(reads[f.key()]) {
			if found, err := a.stage.Has(need); err != nil {
				return err
			} else if found {
				continue
			}
			if err := a.stage.Supply(need); err != nil {
				return err
			}
			a.assumed[need] = true
		}
	}
	return nil
}

// readsOf has what each stack read from outside itself, and whether it was there.
type readsOf map[stackKey]map[engine.Need]bool

// place deploys families unchecked. early lists the values that were read before they were made.
func (a *Account) place(ctx context.Context, families []*family) (reads readsOf, early []engine.Need, _ error) {
	reads = readsOf{}
	for _, f := range families {
		placed := *f
		placed.Deployed = true
		out, err := a.run(ctx, &placed)
		if err != nil {
			return nil, nil, err
		}
		reads[f.key()] = out.Reads
	}
	for _, needs := range reads {
		for need, found := range needs {
			if !found && a.provider(need) != nil {
				early = append(early, need)
			}
		}
	}
	return reads, early, nil
}

func (a *Account) providersFirst(families []*family, reads readsOf) []*family {
	keys := make([]stackKey, len(families))
	for i, f := range families {
		keys[i] = f.key()
	}
	ids, edges := a.valueEdges(keys, reads)
	order, _ := intrinsic.Sort(ids, edges)
	sorted := make([]*family, len(order))
	for i, id := range order {
		sorted[i] = families[slices.Index(ids, id)]
	}
	return sorted
}

// valueEdges gives each stack an ID, and says which of the others it reads from.
func (a *Account) valueEdges(keys []stackKey, reads readsOf) (ids []string, edges map[string][]string) {
	edges = map[string][]string{}
	for i, key := range keys {
		id := strconv.Itoa(i)
		ids, edges[id] = append(ids, id), nil
		for _, need := range sortedNeeds(reads[key]) {
			if provider := a.provider(need); provider != nil && provider.key() != key {
				edges[id] = append(edges[id], strconv.Itoa(slices.Index(keys, provider.key())))
			}
		}
	}
	return ids, edges
}

func sortedNeeds(reads map[engine.Need]bool) []engine.Need {
	return slices.SortedFunc(maps.Keys(reads), func(a, b engine.Need) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Account+a.Region+a.Stack, b.Account+b.Region+b.Stack), cmp.Compare(a.Name, b.Name),
			cmp.Compare(strconv.FormatBool(a.Secure), strconv.FormatBool(b.Secure)))
	})
}
