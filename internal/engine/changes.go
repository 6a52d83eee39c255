package engine

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// A change is the stored form of a ResourceChange, from which both of
// DescribeChangeSet's views are made.
type change struct {
	LogicalID, Type, Action string

	PhysicalID, Replacement, PolicyAction, ChangeSetID string                 `json:",omitempty"`
	Details                                            []ResourceChangeDetail `json:",omitempty"`
	DriftStatus                                        string                 `json:",omitempty"`
	// Before and After are the resource as a template would write it, masked.
	Before, After map[string]any `json:",omitempty"`
}

const (
	static             = "Static"
	dynamic            = "Dynamic"
	directModification = "DirectModification"
)

func contextOf(v *version, hidden []string) map[string]any {
	properties := v.visible()
	context := map[string]any{"Properties": properties}
	if v.Metadata != nil {
		context["Metadata"] = v.Metadata
	}
	if v.DeletionPolicy != "" {
		context["DeletionPolicy"] = v.DeletionPolicy
	}
	if v.UpdateReplacePolicy != "" {
		context["UpdateReplacePolicy"] = v.UpdateReplacePolicy
	}
	if len(hidden) > 0 {
		properties = maps.Clone(properties)
		context["Properties"] = properties
	}
	for _, name := range hidden {
		if name == metadataKey {
			context["Metadata"] = masked
		} else if properties[name] != nil {
			properties[name] = masked
		}
	}
	return context
}

func attributeTarget(attribute string) ResourceTargetDefinition {
	return ResourceTargetDefinition{Attribute: attribute, RequiresRecreation: diff.Never.String()}
}

func attributeDetails(before, after *version) []ResourceChangeDetail {
	var details []ResourceChangeDetail
	add := func(attribute string, changed bool, source string) {
		if changed {
			details = append(details, ResourceChangeDetail{Target: attributeTarget(attribute), Evaluation: static, ChangeSource: source})
		}
	}
	add("DeletionPolicy", before.DeletionPolicy != after.DeletionPolicy, directModification)
	add("UpdateReplacePolicy", before.UpdateReplacePolicy != after.UpdateReplacePolicy, directModification)
	add("Tags", !slices.Equal(before.StackTags, after.StackTags), "")
	return details
}

// explain gives the reasons why a target changes or, unless sure is set, might.
func (p *preview) explain(id string, target ResourceTargetDefinition, uses intrinsic.Uses, sure bool) []ResourceChangeDetail {
	var details []ResourceChangeDetail
	add := func(evaluation, source, entity string) {
		if detail := (ResourceChangeDetail{target, evaluation, source, entity}); !slices.Contains(details, detail) {
			details = append(details, detail)
		}
	}
	var byParameter, byNewResource bool
	for _, name := range uses.Parameters {
		before, existed := p.stack.Current.parameter(name)
		if after, _ := p.next.parameter(name); sure && (!existed || before.Value != after.Value) {
			add(static, "ParameterReference", name)
			byParameter = true
		}
	}
	for _, read := range uses.Resources {
		effect, evaluation := p.effects[read.Name], dynamic
		if effect == brandNew {
			evaluation, byNewResource = static, true
		}
		if effect.disturbs(read.Attribute) && read.Attribute == "" {
			add(evaluation, "ResourceReference", read.Name)
		} else if effect.disturbs(read.Attribute) {
			add(evaluation, "ResourceAttribute", read.Name+"."+read.Attribute)
		}
	}
	slices.SortFunc(details, func(a, b ResourceChangeDetail) int { return strings.Compare(a.CausingEntity, b.CausingEntity) })
	switch {
	case !sure && len(details) > 0:
	case byParameter, byNewResource && p.rewritten(id, target):
		add(dynamic, directModification, "")
	case !byNewResource:
		add(static, directModification, "")
	}
	return details
}

// rewritten tells whether the template's own text for a target has changed.
func (p *preview) rewritten(id string, target ResourceTargetDefinition) bool {
	path := []string{"Resources", id, target.Attribute, target.Name}
	if target.Name == "" {
		path = path[:3]
	}
	return !diff.Equal(p.processedTemplate(p.stack, p.stack.Current).At(path...), p.next.scope.Template.At(path...))
}

// describe returns one view of the change. That with values leaves out a
// change which only follows from attributes that may stay as they are.
func (c change) describe(withValues bool) (_ ResourceChange, shown bool) {
	described := ResourceChange{
		Action: c.Action, PolicyAction: c.PolicyAction, LogicalResourceId: c.LogicalID, PhysicalResourceId: c.PhysicalID,
		ResourceType: c.Type, Replacement: c.Replacement, ChangeSetId: c.ChangeSetID, ResourceDriftStatus: c.DriftStatus,
		Scope: []string{}, Details: append([]ResourceChangeDetail{}, c.Details...),
	}
	if withValues {
		described.Details = c.detailsWithValues()
		if c.Before != nil {
			described.BeforeContext = intrinsic.JSON(c.Before)
		}
		if c.After != nil {
			described.AfterContext = intrinsic.JSON(c.After)
		}
	}
	for _, detail := range described.Details {
		if !slices.Contains(described.Scope, detail.Target.Attribute) {
			described.Scope = append(described.Scope, detail.Target.Attribute)
		}
	}
	return described, c.Action != "Modify" || len(described.Details) > 0
}

func (c change) detailsWithValues() []ResourceChangeDetail {
	details := slices.Clone(c.Details)
	for _, d := range c.Details {
		isDirect := func(other ResourceChangeDetail) bool {
			return other.Target == d.Target && other.ChangeSource == directModification
		}
		if d.Evaluation == static && d.CausingEntity != "" && !slices.ContainsFunc(details, isDirect) {
			details = append(details, ResourceChangeDetail{Target: d.Target, Evaluation: dynamic, ChangeSource: directModification})
		}
	}
	result := []ResourceChangeDetail{}
	for _, d := range details {
		if d.Evaluation == dynamic && d.CausingEntity != "" {
			continue
		}
		for _, d.Target = range c.targetsWithValues(d.Target) {
			result = append(result, d)
		}
	}
	return result
}

// targetsWithValues splits a target into the smallest parts that differ.
func (c change) targetsWithValues(whole ResourceTargetDefinition) []ResourceTargetDefinition {
	before, after, path := c.Before[whole.Attribute], c.After[whole.Attribute], []string{"", whole.Attribute}
	if whole.Name != "" {
		beforeAll, _ := before.(map[string]any)
		afterAll, _ := after.(map[string]any)
		before, after, path = beforeAll[whole.Name], afterAll[whole.Name], append(path, whole.Name)
	} else if whole.Attribute == "Properties" || whole.Attribute == "Tags" {
		return []ResourceTargetDefinition{whole}
	}
	leaves := diff.Leaves(before, after)
	if leaves == nil { // Both are masked.
		leaves = []diff.Leaf{{Before: before, After: after}}
	}
	targets := make([]ResourceTargetDefinition, len(leaves))
	for i, leaf := range leaves {
		t := whole
		t.Path, t.AttributeChangeType = strings.Join(slices.Concat(path, leaf.Path), "/"), "Modify"
		t.BeforeValue, t.AfterValue = valueText(leaf.Before), valueText(leaf.After)
		if leaf.Before == nil {
			t.AttributeChangeType = "Add"
		} else if leaf.After == nil {
			t.AttributeChangeType = "Remove"
		}
		targets[i] = t
	}
	return targets
}

func valueText(v any) string {
	if text, isText := v.(string); isText || v == nil {
		return text
	}
	return intrinsic.JSON(v)
}
