package engine

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

const (
	notChecked    = "NOT_CHECKED"
	inSync        = "IN_SYNC"
	driftModified = "MODIFIED"
	driftDeleted  = "DELETED"

	revertDrift = "REVERT_DRIFT"
)

// A finding compares a physical resource with what its template set. It holds no secret.
type finding struct {
	status           string
	expected, actual map[string]any
	differences      []diff.Leaf
}

func (t *txn) inspect(m *member) finding {
	v := m.Current
	if v == nil || m.Type == nestedStackType || service.IsCustom(m.Type) || m.Type == "AWS::CDK::Metadata" {
		return finding{status: notChecked}
	}
	record, declared := t.resources().Get(v.ResourceKey), v.visible()
	f := finding{status: inSync, expected: map[string]any{}, actual: map[string]any{}}
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		expected, actual := declared[name], record.Properties[name]
		show := func(value any) any { return value }
		if slices.Contains(v.Hidden, name) || holdsSecret(name, expected) || holdsSecret(name, actual) {
			show = mask
		}
		if f.expected[name] = show(expected); actual != nil {
			f.actual[name] = show(actual)
		}
		for _, leaf := range diff.Leaves(expected, actual) {
			// What a secret's reference stood for is not kept, so it cannot be compared.
			if text, _ := leaf.Before.(string); leaf.After == nil || !intrinsic.HasDynamicReferences(text) {
				f.status = driftModified
				f.differences = append(f.differences, diff.Leaf{Path: append([]string{name}, leaf.Path...), Before: show(leaf.Before), After: show(leaf.After)})
			}
		}
	}
	if record.Gone {
		return finding{status: driftDeleted, expected: f.expected}
	}
	return f
}

func mask(value any) any {
	if value == nil {
		return nil
	}
	return masked
}

var secretName = regexp.MustCompile(`(?i)(password|passphrase|secret|secretstring|secretkey|secretaccesskey|privatekey|(auth|access)token)$`)

// holdsSecret tells whether a value refers to a secret or has one, to judge by its names.
func holdsSecret(name string, value any) bool {
	switch value := value.(type) {
	case string:
		return secretName.MatchString(name) || intrinsic.HasDynamicReferences(value)
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return holdsSecret(name, item) })
	case map[string]any:
		for key, member := range value {
			if holdsSecret(key, member) {
				return true
			}
		}
	}
	return false
}

func (f finding) describe() StackResourceDrift {
	drift := StackResourceDrift{StackResourceDriftStatus: f.status, ExpectedProperties: intrinsic.JSON(f.expected), PropertyDifferences: []PropertyDifference{}}
	if f.actual != nil {
		drift.ActualProperties = intrinsic.JSON(f.actual)
	}
	for _, leaf := range f.differences {
		d := PropertyDifference{"/" + strings.Join(leaf.Path, "/"), valueText(leaf.Before), valueText(leaf.After), "NOT_EQUAL"}
		if leaf.Before == nil {
			d.DifferenceType, d.ExpectedValue = "ADD", "null"
		} else if leaf.After == nil {
			d.DifferenceType, d.ActualValue = "REMOVE", "null"
		}
		drift.PropertyDifferences = append(drift.PropertyDifferences, d)
	}
	return drift
}

// over returns v with the drifted properties as they were found.
func (f finding) over(v *version) *version {
	found := *v
	found.Properties = maps.Clone(v.Properties)
	for _, leaf := range f.differences {
		name := leaf.Path[0]
		if found.Properties[name] = f.actual[name]; f.expected[name] == masked {
			found.Hidden = append(slices.Clip(found.Hidden), name)
		}
	}
	return &found
}

// driftToRevert returns the member's drift status if the operation reverts drift, and else "".
func (r *run) driftToRevert(m *member) string {
	if r.stack.Operation.RevertDrift {
		if status := r.inspect(m).status; status == driftModified || status == driftDeleted {
			return status
		}
	}
	return ""
}
