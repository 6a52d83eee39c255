package plan

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/template"
)

const listenerRule = "AWS::ElasticLoadBalancingV2::ListenerRule"

// A rulePlace is what only one listener rule can have.
type rulePlace struct {
	listener string
	priority int
}

func placeOfRule(r *Resource) (rulePlace, bool) {
	if r.Type != listenerRule {
		return rulePlace{}, false
	}
	text, _ := template.Text(r.Properties["Priority"])
	priority, err := strconv.Atoi(text)
	return rulePlace{memberText(r.Properties, "ListenerArn"), priority}, err == nil
}

// rulePlaces says which rule has each place.
func rulePlaces(stacks []*Stack) map[rulePlace]resourceAddress {
	places := map[rulePlace]resourceAddress{}
	for _, s := range stacks {
		for id, resource := range s.Resources {
			if place, ok := placeOfRule(resource); ok {
				places[place] = resourceAddress{s.Environment, s.Name, id}
			}
		}
	}
	return places
}

// parkRules frees the priorities that s holds itself.
func (r *route) parkRules(s *deploy.Stack, causes []Finding) *route {
	if longer := r.park(s); longer.relieves(s, causes) {
		return longer
	}
	return nil
}

// parkRulesElsewhere frees the priorities that another stack holds and s needs.
func (r *route) parkRulesElsewhere(s *deploy.Stack, causes []Finding) *route {
	for _, owner := range r.pending() {
		if owner != s {
			if longer := r.park(owner); longer.relieves(s, causes) {
				return longer
			}
		}
	}
	return nil
}

// park moves the deployed listener rules of s off the priorities that the app gives to
// others. Each takes the next free number, which disturbs their order least.
func (r *route) park(s *deploy.Stack) *route {
	now := r.deployed(s)
	if now == nil {
		return nil
	}
	held, wanted := rulePlaces(r.stacks), rulePlaces(r.plan.After)
	taken, after := maps.Clone(held), stacksByKey(r.plan.After)
	maps.Copy(taken, wanted)
	var moves []string
	d := draftOf(now.Template).nest(s, now, r.stacks, func(member *Stack, d draft) {
		for _, id := range slices.Sorted(maps.Keys(member.Resources)) {
			place, isRule := placeOfRule(member.Resources[id])
			if claimant, claimed := wanted[place]; !isRule || !claimed || claimant == held[place] {
				continue
			}
			if next := after[stackKey{member.Environment, member.Name}]; next != nil && next.Resources[id] != nil {
				if final, _ := placeOfRule(next.Resources[id]); final == place {
					continue // The app itself gives the priority to two rules.
				}
			}
			for taken[place] != (resourceAddress{}) {
				place.priority++
			}
			if properties := draftObject(draftObject(d.section("Resources")[id])["Properties"]); properties != nil {
				taken[place], properties["Priority"] = resourceAddress{logicalID: id}, strconv.Itoa(place.priority)
				moves = append(moves, fmt.Sprintf("%s to %d", id, place.priority))
			}
		}
	})
	if len(moves) == 0 {
		return nil
	}
	return r.detour(s, d, behind, "Move listener rules to free priorities: "+strings.Join(moves, ", ")+".")
}
