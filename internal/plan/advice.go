package plan

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/spelling"
)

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
	source, what := carriedBy(old, exportingOutputs(old)[export], before.stacks)
	if source == nil {
		return
	}
	f.Message += fmt.Sprintf(". It is the %s of %s.", what, source.label())
	if now := after.stackNamed(f.Stack); now != nil && source.Stack == old.Name && now.Resources[source.LogicalID] == nil && gainsType(old, now, source.Type) {
		f.Fix += fmt.Sprintf(" If %s was only renamed, pin its logical ID to %s instead, which keeps the export.", source.label(), source.LogicalID)
	}
}

// explainOutsiders adds to the fix the importers that no deployment of the app reaches.
func (a *Account) explainOutsiders(f *Finding, export string, app *assembly.Assembly) {
	var outsiders []string
	for _, s := range a.Stacks() {
		key := stackKey{s.Environment, s.root().Name}
		if app != nil && s.Environment == f.Environment && slices.Contains(s.Imports, export) && !slices.Contains(outsiders, key.name) &&
			!slices.ContainsFunc(app.Stacks, func(own *assembly.Stack) bool { return a.keyOf(own) == key }) {
			outsiders = append(outsiders, key.name)
		}
	}
	if len(outsiders) > 0 {
		f.Fix += fmt.Sprintf(" The app does not have %s. If you dropped that, first run: cairn destroy %s", listOfLabels(outsiders), strings.Join(outsiders, " "))
	}
}

// carriedBy returns the resource whose Ref or attribute an output is, through nested stacks too, or nil.
func carriedBy(s *Stack, output string, among []*Stack) (source *Resource, what string) {
	value := s.Template.At("Outputs", output, "Value")
	id, _ := memberAt(value, "Ref").(string)
	what = "Ref"
	if pair, _ := memberAt(value, "Fn::GetAtt").([]any); len(pair) == 2 {
		id, _ = pair[0].(string)
		what, _ = pair[1].(string)
	}
	inner, nested := strings.CutPrefix(what, "Outputs.")
	if !nested {
		return s.Resources[id], what
	}
	for _, child := range among {
		if child.Parent == s && child.ParentLogicalID == id && child.Template != nil {
			return carriedBy(child, inner, among)
		}
	}
	return nil, ""
}

// The CDK starts the outputs that it makes for strong and weak references with these.
const (
	generatedExport = "ExportsOutput"
	generatedOutput = "PublishOutput"
)

// describeGenerated says what an output with a generated name carries. For any other, it returns "".
func describeGenerated(s *Stack, output string, among []*Stack) string {
	if strings.HasPrefix(output, generatedExport) || strings.HasPrefix(output, generatedOutput) {
		if source, what := carriedBy(s, output, among); source != nil {
			return "the " + what + " of " + source.label()
		}
	}
	return ""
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
