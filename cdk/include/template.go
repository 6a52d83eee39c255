// Package include brings an existing CloudFormation template, in JSON or YAML, into
// a stack. Its resources, parameters and the rest become constructs that Go code
// can change and refer to. It is the counterpart of aws-cdk-lib's CfnInclude.
package include

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// TemplateProps configures a [Template].
type TemplateProps struct {
	// TemplateFile is the path of the template, absolute or from the working
	// directory. It is required.
	TemplateFile string
	// Parameters replaces parameters of the template by values: strings, numbers,
	// lists or tokens. Those not named here stay parameters.
	Parameters map[string]any
	// PreserveLogicalIDs keeps the template's logical IDs, so that a stack deployed
	// from it keeps its resources. If false, IDs come from the construct path, and
	// one stack can include the template twice. If nil, it is true.
	PreserveLogicalIDs *bool
	// LoadNestedStacks includes the templates of AWS::CloudFormation::Stack resources
	// too, by logical ID. Those not named here keep their TemplateURL.
	LoadNestedStacks map[string]TemplateProps
}

// Template is an included template. Its methods find constructs by the logical IDs
// in the file. An ID that the file lacks fails synthesis, and gives a stand-in.
type Template struct {
	cdk.Construct
	props TemplateProps
	// source is nil if the file could not be read.
	source *template.Template
	given  map[string]any

	parameters map[string]*cdk.Parameter
	mappings   map[string]*cdk.Mapping
	conditions map[string]*cdk.Condition
	rules      map[string]*cdk.Rule
	outputs    map[string]*cdk.Output
	resources  map[string]*resource

	attributes map[*cdk.Node]func() cdk.Object
	inclusion  *cdk.Inclusion
	standIns   int
}

// NewTemplate reads a template and adds all of it to the stack of scope.
func NewTemplate(scope cdk.Scope, id string, props TemplateProps) *Template {
	t := &Template{props: props, attributes: map[*cdk.Node]func() cdk.Object{}}
	cdk.Register(t, scope, id)
	cdk.StackOf(t) // reports a template outside any stack once, not for each entry
	if t.read(); t.source == nil {
		return t
	}
	t.takeGivenParameters()
	t.mappings = addSection(t, "Mappings", cdk.NewConstruct(t, "$Mappings"), t.addMapping)
	t.parameters = addSection(t, "Parameters", t, t.addParameter)
	t.conditions = addSection(t, "Conditions", cdk.NewConstruct(t, "$Conditions"), t.addCondition)
	t.rules = addSection(t, "Rules", cdk.NewConstruct(t, "$Rules"), t.addRule)
	t.resources = addSection(t, "Resources", t, t.addResource)
	t.linkResources()
	t.outputs = addSection(t, "Outputs", cdk.NewConstruct(t, "$Outputs"), t.addOutput)
	t.inclusion = cdk.NewInclusion(t, "$Sections", cdk.InclusionProps{Sections: t.otherSections(), Attributes: t.attributes})
	return t
}

func (t *Template) read() {
	file := t.props.TemplateFile
	if file == "" {
		cdk.AnnotationsOf(t).AddError("TemplateFile is required", "Set it to the path of a JSON or YAML template.")
		return
	}
	data, err := textfile.ReadFile(file, template.MaxSize)
	if err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		} else if refused, ok := errors.AsType[*textfile.Error](err); ok {
			refused.File = ""
		}
		cdk.AnnotationsOf(t).AddError(fmt.Sprintf("%s: %v", file, err), "Correct TemplateFile. A relative path starts at the app's working directory.")
		return
	}
	if t.source, err = template.Parse(data); err != nil {
		if mistake, ok := errors.AsType[*template.Error](err); ok {
			mistake.File = file
		}
		cdk.AnnotationsOf(t).AddError(err.Error(), correctIt)
	}
}

const correctIt = "Correct the template."

// path leads to a value in the template.
type path []string

func (p path) to(steps ...string) path { return slices.Concat(p, steps) }

// fail reports a mistake at a place in the template.
func (t *Template) fail(at path, message, fix string) {
	mistake := template.Error{File: t.props.TemplateFile, Position: t.source.Position(at...), Cause: message}
	cdk.AnnotationsOf(t).AddError(mistake.Error(), fix)
}

// Resource returns a resource. For its typed properties, use [As].
func (t *Template) Resource(logicalID string) *cdk.Resource {
	if r, ok := find(t, "Resources", t.resources, logicalID); ok {
		return r.current
	}
	return cdk.NewResource(t, t.standInID(), cdk.ResourceProps{Type: "Custom::Missing"})
}

// Parameter returns a parameter that [TemplateProps.Parameters] has not replaced.
func (t *Template) Parameter(logicalID string) *cdk.Parameter {
	if _, replaced := t.given[logicalID]; replaced {
		t.fail(path{"Parameters", logicalID}, fmt.Sprintf("the parameter %q was replaced by a value", logicalID),
			"Use that value, or take it out of TemplateProps.Parameters.")
	} else if p, ok := find(t, "Parameters", t.parameters, logicalID); ok {
		return p
	}
	return cdk.NewParameter(t, t.standInID(), cdk.ParameterProps{})
}

// Condition returns a condition.
func (t *Template) Condition(logicalID string) *cdk.Condition {
	if c, ok := find(t, "Conditions", t.conditions, logicalID); ok {
		return c
	}
	return cdk.NewCondition(t, t.standInID(), cdk.ConditionProps{})
}

// Mapping returns a mapping.
func (t *Template) Mapping(logicalID string) *cdk.Mapping {
	if m, ok := find(t, "Mappings", t.mappings, logicalID); ok {
		return m
	}
	return cdk.NewMapping(t, t.standInID(), cdk.MappingProps{})
}

// Output returns an output.
func (t *Template) Output(logicalID string) *cdk.Output {
	if o, ok := find(t, "Outputs", t.outputs, logicalID); ok {
		return o
	}
	return cdk.NewOutput(t, t.standInID(), cdk.OutputProps{})
}

// Rule returns a rule.
func (t *Template) Rule(logicalID string) *cdk.Rule {
	if rule, ok := find(t, "Rules", t.rules, logicalID); ok {
		return rule
	}
	return cdk.NewRule(t, t.standInID(), cdk.RuleProps{})
}

// NestedTemplate returns the template of a nested stack that is named in
// [TemplateProps.LoadNestedStacks]. The stack itself is its [cdk.StackOf].
func (t *Template) NestedTemplate(logicalID string) *Template {
	if r, ok := find(t, "Resources", t.resources, logicalID); ok && r.nested != nil {
		return r.nested
	} else if ok {
		t.fail(path{"Resources", logicalID}, fmt.Sprintf("%q was not loaded as a nested stack", logicalID), "Name it in LoadNestedStacks.")
	}
	standIn := &Template{}
	cdk.Register(standIn, t, t.standInID())
	return standIn
}

func find[T any](t *Template, section string, entries map[string]T, logicalID string) (T, bool) {
	entry, ok := entries[logicalID]
	// An unreadable file and a refused entry have been reported already.
	if !ok && t.source != nil && t.source.At(section, logicalID) == nil {
		t.fail(path{section}, fmt.Sprintf("%s has no %q", section, logicalID), choices(entries))
	}
	return entry, ok
}

func choices[T any](entries map[string]T) string {
	const most = 20
	switch ids := slices.Sorted(maps.Keys(entries)); {
	case len(ids) == 0:
		return "Add it to the template."
	case len(ids) > most:
		return "Use a logical ID as the template spells it."
	default:
		return fmt.Sprintf("Use one of %q.", ids)
	}
}

func (t *Template) standInID() string {
	t.standIns++
	return "$Missing" + strconv.Itoa(t.standIns)
}
