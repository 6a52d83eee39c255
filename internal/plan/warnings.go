package plan

import (
	"cmp"
	"maps"
	"slices"
)

// warningRules has each warning under its name in docs/rules.md. A rule gives the place,
// the message and the fix.
var warningRules = map[string]func(*audit) []Finding{
	"data-loss":        warnDataLoss,
	"deploy-order":     warnDeployOrder,
	"external-wait":    warnExternalWait,
	"image-rollback":   warnImageRollback,
	"left-behind":      warnLeftBehind,
	"mangled-token":    warnMangledToken,
	"mixed-foundation": warnMixedFoundation,
	"plaintext-secret": warnPlaintextSecret,
	"stale-reference":  warnStaleReference,
}

// warnings runs the rules over a plan that has its stacks, changes and errors. If the
// input is strict, those that are not acknowledged come back as errors.
func warnings(p *Plan, in Input) []Finding {
	a, acknowledged := newAudit(p, in), indexAcknowledgements(in)
	var all []Finding
	for _, rule := range slices.Sorted(maps.Keys(warningRules)) {
		found := warningRules[rule](a)
		slices.SortFunc(found, func(x, y Finding) int {
			return cmp.Or(a.stackAt(x.Place).position-a.stackAt(y.Place).position,
				cmp.Compare(x.LogicalID, y.LogicalID), cmp.Compare(x.Message, y.Message))
		})
		for _, f := range slices.Compact(found) {
			f.Rule, f.Severity = rule, Warning
			acknowledged.acknowledge(&f, a.stackAt(f.Place))
			if in.Strict && f.Acknowledged == "" {
				f.Severity = Error
				f.Fix += " If this is intended, acknowledge " + rule + " with a reason: --strict fails on any other warning."
			}
			all = append(all, f)
		}
	}
	return all
}
