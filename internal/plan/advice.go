package plan

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/spelling"
)

// construct is the label of the construct that the user wrote, which holds the resource.
func (p Place) construct() string { return strings.TrimSuffix(p.label(), "/Resource") }

// path names a stack as its app does. The name of a nested one is generated.
func (s *Stack) path() string {
	if s.Parent == nil {
		return s.Name
	}
	if owner := s.Parent.Resources[s.ParentLogicalID]; owner != nil && nestedScope(owner.ConstructPath) != "" {
		return strings.Trim(nestedScope(owner.ConstructPath), "/")
	}
	return s.Parent.path() + "/" + s.ParentLogicalID
}

var stackNameLike = regexp.MustCompile(`[-:\w]+`)

// nameNestedStacks puts paths for the generated names of nested stacks in messages.
func (p *Plan) nameNestedStacks() {
	stacks := stacksByKey(slices.Concat(p.Before, p.After))
	for i, f := range p.Findings {
		p.Findings[i].Message = stackNameLike.ReplaceAllStringFunc(f.Message, func(word string) string {
			if s := stacks[stackKey{f.Environment, word}]; s != nil {
				return s.path()
			}
			return word
		})
	}
}

// explainSelfCollisions names the change behind a replacement that collides with what it replaces.
func (p *Plan) explainSelfCollisions() {
	for i, f := range p.Findings {
		itself := strings.Contains(f.Message, "custom-named") || strings.Contains(f.Message, "held by "+f.LogicalID+",")
		if f.Rule != string(cause.NameCollision) || !itself {
			continue
		}
		at := slices.IndexFunc(p.Changes, func(c Change) bool { return auditKeyOf(c.Place) == auditKeyOf(f.Place) })
		if at < 0 || len(p.Changes[at].replacingProperties()) == 0 {
			continue
		}
		way := "remove the resource in one deployment and add it again in the next"
		if strings.Contains(f.Message, "custom-named") {
			way = "give the resource a new name, or none"
		}
		p.Findings[i].Fix = fmt.Sprintf("The change to %s replaces it, and the new one is created while the old one still exists. Undo that change, or %s.",
			listOfLabels(p.Changes[at].replacingProperties()), way)
	}
}

func (c *Change) replacingProperties() (properties []string) {
	for _, cause := range c.Causes {
		if cause.Replaces {
			properties = append(properties, cause.Property)
		}
	}
	return properties
}

// explainExport says what a locked export carries, which a generated name does not.
func explainExport(f *Finding, export string, before, after *family) {
	old := before.stackNamed(f.Stack)
	if old == nil {
		return
	}
	value := old.Template.At("Outputs", exportingOutputs(old)[export], "Value")
	id, _ := memberAt(value, "Ref").(string)
	what := "Ref"
	if pair, _ := memberAt(value, "Fn::GetAtt").([]any); len(pair) == 2 {
		id, _ = pair[0].(string)
		what, _ = pair[1].(string)
	}
	source := old.Resources[id]
	if source == nil || source.Type == "AWS::CloudFormation::Stack" {
		return
	}
	f.Message += fmt.Sprintf(". It is the %s of %s.", what, source.construct())
	if now := after.stackNamed(f.Stack); now != nil && now.Resources[id] == nil && gainsType(old, now, source.Type) {
		f.Fix += fmt.Sprintf(" If %s was only renamed, pin its logical ID to %s instead, which keeps the export.", source.construct(), id)
	}
}

func gainsType(before, after *Stack, typeName string) bool {
	for id, r := range after.Resources {
		if r.Type == typeName && before.Resources[id] == nil {
			return true
		}
	}
	return false
}

func (f *family) stackNamed(name string) *Stack {
	if f == nil {
		return nil
	}
	if i := slices.IndexFunc(f.stacks, func(s *Stack) bool { return s.Name == name }); i >= 0 {
		return f.stacks[i]
	}
	return nil
}

// meantValue returns the export, output or stored value whose name a need misspells, or "".
func (a *Account) meantValue(need engine.Need) string {
	var names []string
	for _, s := range a.Stacks() {
		switch {
		case s.Environment.Account != need.Account || s.Environment.Region != need.Region:
		case need.Kind == cause.ExportMissing:
			names = slices.AppendSeq(names, maps.Keys(s.Exports))
		case need.Kind == cause.OutputMissing:
			if s.Name == need.Stack {
				names = slices.AppendSeq(names, maps.Keys(s.Outputs))
			}
		default:
			for _, r := range s.Resources {
				if r.Type == "AWS::SSM::Parameter" {
					names = append(names, r.PhysicalID)
				}
			}
		}
	}
	return spelling.Meant(need.Name, names)
}

func didYouMean(name string) string {
	if name == "" {
		return ""
	}
	return "Did you mean " + name + "? "
}
