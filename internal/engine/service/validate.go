package service

import (
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/schema"
)

// Validate refuses properties that the type lacks, and the absence of those
// that it requires.
func (r *Resource) Validate() error {
	facts := r.facts()
	problems := missing(nil, "#", facts.Properties, r.Properties)
	for name := range r.Properties {
		if _, ok := facts.Properties[name]; !ok && !facts.OpenProperties {
			problems = append(problems, "#: extraneous key ["+name+"] is not permitted")
		}
	}
	if len(problems) == 0 {
		return nil
	}
	return handlerError(cause.InvalidProperty, "InvalidRequest", "Model validation failed ("+slices.Min(problems)+")")
}

func missing(problems []string, path string, declared map[string]schema.Property, object map[string]any) []string {
	for name, property := range declared {
		value := object[name]
		if value == nil && property.Required {
			problems = append(problems, path+": required key ["+name+"] not found")
		}
		// A property that AWS has retyped still accepts its older shapes.
		if _, scalar := value.(string); value != nil && !scalar && len(property.PreviousTypes) == 0 {
			problems = missingInside(problems, path+"/"+name, property.Type, value)
		}
	}
	return problems
}

func missingInside(problems []string, path string, t schema.Type, value any) []string {
	if object, ok := value.(map[string]any); ok && t.Kind == schema.Struct {
		return missing(problems, path, t.Definition.Properties, object)
	}
	if list, ok := value.([]any); ok && t.Kind == schema.List {
		for i, item := range list {
			problems = missingInside(problems, path+"/"+strconv.Itoa(i), *t.Element, item)
		}
	}
	return problems
}
