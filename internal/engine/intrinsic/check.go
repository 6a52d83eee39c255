package intrinsic

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/spelling"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Check finds the mistakes that hold whatever the parameters are: quotas,
// unknown types, malformed calls and names that the template lacks. The
// template's transforms must have run; declared lists them.
func Check(t *template.Template, declared []template.Transform) error {
	c := &checker{template: t, transforms: declared}
	for _, check := range []func() error{c.quotas, c.declarations, c.allTypes, c.conditions, c.resources, c.outputs, c.dynamicQuota} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// CheckAll is Check that goes on past a mistake. Each resource and output has its own.
func CheckAll(t *template.Template, declared []template.Transform) []error {
	c := &checker{template: t, transforms: declared}
	errs := []error{c.quotas(), c.declarations(), c.conditions()}
	for _, id := range sortedKeys(t.Resources) {
		c.lacking, c.lackingPath = nil, nil
		errs = append(errs, c.types(id), c.resource(id), c.report(unresolvedInResources))
	}
	for _, name := range sortedKeys(t.Outputs) {
		c.lacking, c.lackingPath = nil, nil
		errs = append(errs, c.output(name), c.report(unresolvedInOutputs))
	}
	return slices.DeleteFunc(append(errs, c.dynamicQuota()), func(err error) bool { return err == nil })
}

type checker struct {
	template   *template.Template
	transforms []template.Transform

	// The names that the current section lacks, and the first place that uses one.
	lacking     []string
	lackingPath []string
	path        []string
	// dynamic lists the dynamic references that are written out whole.
	dynamic []string
}

func declares(transforms []template.Transform, name string) bool {
	return slices.ContainsFunc(transforms, func(t template.Transform) bool { return t.Name == name })
}

func (c *checker) declarations() error {
	t := c.template
	for _, name := range sortedKeys(t.Parameters) {
		if !isParameterType(t.Parameters[name].Type) {
			return formatError(cause.InvalidTemplate, "Unrecognized parameter type: %s", t.Parameters[name].Type).Under("Parameters", name, "Type")
		}
		if t.Resources[name] != nil {
			return templateError("all parameters and resources must have unique names, but %s is both", name).Under("Resources", name)
		}
	}
	return nil
}

func (c *checker) allTypes() error { return c.types(sortedKeys(c.template.Resources)...) }

func (c *checker) types(logicalIDs ...string) error {
	t := c.template
	var unknown []string
	var first string
	for _, id := range logicalIDs {
		facts, ok := schema.Lookup(t.Resources[id].Type)
		if !ok || facts.Transform != "" && !declares(c.transforms, facts.Transform) {
			if unknown = append(unknown, t.Resources[id].Type); first == "" {
				first = id
			}
		}
	}
	if len(unknown) > 0 {
		return formatError(cause.UnknownType, "Unrecognized resource types: [%s]", strings.Join(sortedSet(unknown), ", ")).Under("Resources", first, "Type")
	}
	return nil
}

func (c *checker) conditions() error {
	for _, name := range sortedKeys(c.template.Conditions) {
		if err := c.walkAt(c.template.Conditions[name], "Conditions", name); err != nil {
			return err
		}
	}
	return c.report("Template format error: Unresolved dependencies [%s]. Cannot reference resources in the Conditions block of the template")
}

func (c *checker) resources() error {
	for _, id := range sortedKeys(c.template.Resources) {
		if err := c.resource(id); err != nil {
			return err
		}
	}
	return c.report(unresolvedInResources)
}

func (c *checker) resource(id string) error {
	r := c.template.Resources[id]
	if err := c.conditionExists(r.Condition, "Resources", id, "Condition"); err != nil {
		return err
	}
	c.path = []string{"Resources", id, "DependsOn"}
	for _, name := range r.DependsOn {
		c.needResource(name)
	}
	for i, part := range resourceParts(r) {
		if err := c.walkAt(part, "Resources", id, resourcePartNames[i]); err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) outputs() error {
	for _, name := range sortedKeys(c.template.Outputs) {
		if err := c.output(name); err != nil {
			return err
		}
	}
	return c.report(unresolvedInOutputs)
}

func (c *checker) output(name string) error {
	o := c.template.Outputs[name]
	if err := c.conditionExists(o.Condition, "Outputs", name, "Condition"); err != nil {
		return err
	}
	if err := c.walkAt(o.Value, "Outputs", name, "Value"); err != nil {
		return err
	}
	return c.walkAt(o.ExportName, "Outputs", name, "Export", "Name")
}

const (
	unresolvedInResources = "Template format error: Unresolved resource dependencies [%s] in the Resources block of the template"
	unresolvedInOutputs   = "Unresolved resource dependencies [%s] in the Outputs block of the template"
)

func (c *checker) report(format string) error {
	if len(c.lacking) == 0 {
		return nil
	}
	return cause.New(cause.UnresolvedReference, format, strings.Join(sortedSet(c.lacking), ", ")).With(c.hintFor(slices.Min(c.lacking))).Under(c.lackingPath...)
}

func (c *checker) hintFor(name string) cause.Hint {
	return cause.Hint{Meant: spelling.Meant(name, slices.Concat(sortedKeys(c.template.Resources), sortedKeys(c.template.Parameters)))}
}

func (c *checker) hintForCondition(name string) cause.Hint {
	return cause.Hint{Meant: spelling.Meant(name, sortedKeys(c.template.Conditions))}
}

func (c *checker) conditionExists(name string, path ...string) error {
	if _, ok := c.template.Conditions[name]; name != "" && !ok {
		return formatError(cause.UnresolvedReference, "Unresolved condition dependency %s in the %s block of the template", name, path[0]).With(c.hintForCondition(name)).Under(path...)
	}
	return nil
}

func (c *checker) needResource(name string) {
	if c.template.Resources[name] != nil && c.path[0] != "Conditions" {
		return
	}
	if c.lacking = append(c.lacking, name); c.lackingPath == nil || slices.Compare(c.path, c.lackingPath) < 0 {
		c.lackingPath = slices.Clone(c.path)
	}
}

func (c *checker) needName(name string) {
	if _, pseudo := (Stack{}).pseudo(name); !pseudo && c.template.Parameters[name] == nil {
		c.needResource(name)
	}
}

func (c *checker) walkAt(v any, path ...string) error {
	c.path = append(c.path[:0], path...)
	return cause.Under(c.walk(v), path...)
}

func (c *checker) descend(step string, v any) error {
	c.path = append(c.path, step)
	err := c.walk(v)
	c.path = c.path[:len(c.path)-1]
	return err
}

func (c *checker) walk(v any) error {
	if name, argument, ok := call(v); ok {
		if err := c.call(name, argument); err != nil {
			return err
		}
	}
	switch v := v.(type) {
	case string:
		if HasDynamicReferences(v) {
			c.dynamic = append(c.dynamic, dynamicReference.FindAllString(v, -1)...)
		}
	case []any:
		for i, item := range v {
			if err := c.descend(strconv.Itoa(i), item); err != nil {
				return cause.Under(err, strconv.Itoa(i))
			}
		}
	case map[string]any:
		var first firstError
		for key, member := range v {
			first.note(key, c.descend(key, member))
		}
		return first.err
	}
	return nil
}

func (c *checker) call(function string, argument any) error {
	args, err := arguments(function, argument)
	if err != nil {
		return err
	}
	extended := function == "Fn::Length" || function == "Fn::ToJsonString" || function == "Fn::FindInMap" && len(args) == 4
	if extended && !declares(c.transforms, languageExtensions) {
		return templateError("this use of %s needs the transform %s", function, languageExtensions)
	}
	switch function {
	case "Ref":
		name, ok := argument.(string)
		if !ok {
			return misuse(function)
		}
		c.needName(name)
	case "Fn::GetAtt":
		logicalID, _, err := attributeArguments(argument)
		if err != nil {
			return err
		}
		return c.attributeOf(logicalID)
	case "Fn::Sub":
		return c.sub(argument)
	case "Fn::If":
		name, ok := args[0].(string)
		if !ok {
			return misuse(function)
		}
		if _, ok := c.template.Conditions[name]; !ok {
			return cause.New(cause.UnresolvedReference, "Template error: unresolved condition dependency %s in Fn::If", name).With(c.hintForCondition(name))
		}
	}
	return nil
}

func (c *checker) attributeOf(logicalID string) error {
	if c.template.Resources[logicalID] == nil {
		return cause.New(cause.UnresolvedReference, "Template error: instance of Fn::GetAtt references undefined resource %s", logicalID).With(c.hintFor(logicalID))
	}
	c.needResource(logicalID)
	return nil
}

func (c *checker) sub(argument any) error {
	text, variables, err := subArguments(argument)
	if err != nil {
		return err
	}
	for name, isVariable := range subParts(text) {
		if _, given := variables[name]; given || !isVariable {
			continue
		}
		if logicalID, _, dotted := strings.Cut(name, "."); !dotted {
			c.needName(name)
		} else if c.template.Resources[logicalID] == nil {
			return cause.New(cause.UnresolvedReference, "Template error: instance of Fn::Sub references invalid resource attribute %s", name).With(c.hintFor(logicalID))
		} else {
			c.needResource(logicalID)
		}
	}
	return nil
}
