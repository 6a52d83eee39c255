package intrinsic

import (
	"maps"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

const (
	include               = "AWS::Include"
	languageExtensions    = "AWS::LanguageExtensions"
	serverless            = "AWS::Serverless-2016-10-31"
	serverlessApplication = "AWS::Serverless::Application"
)

// Transform runs the template's transforms, and returns the root of the
// result. fetch reads the location of an AWS::Include.
func (s *Scope) Transform(fetch func(location string) ([]byte, error)) (map[string]any, error) {
	x := &includer{evaluator: s.Evaluator(nil), fetch: fetch}
	root := maps.Clone(s.Template.Root)
	delete(root, "Transform")
	included, err := x.walk(root)
	if err != nil {
		return nil, err
	}
	root, _ = included.(map[string]any)
	for _, transform := range s.Template.Transforms {
		switch transform.Name {
		case languageExtensions:
			root, err = s.expand(root)
		case serverless:
			err = onlyApplications(root)
		default:
			included, err = x.apply(root, transform)
			root, _ = included.(map[string]any)
		}
		if err != nil {
			return nil, err
		}
	}
	return root, nil
}

func transformError(name, format string, args ...any) *cause.Error {
	return cause.New(cause.TransformFailed, "Transform %s failed with: "+format, append([]any{name}, args...)...)
}

func onlyApplications(root map[string]any) error {
	resources, _ := root["Resources"].(map[string]any)
	for _, id := range sortedKeys(resources) {
		resource, _ := resources[id].(map[string]any)
		if name, _ := resource["Type"].(string); strings.HasPrefix(name, "AWS::Serverless::") && name != serverlessApplication {
			return transformError(serverless, "the local engine does not expand %s. Use the plain resource types instead.", name).Under("Resources", id, "Type")
		}
	}
	return nil
}

type includer struct {
	evaluator *Evaluator
	fetch     func(location string) ([]byte, error)
	fetched   int // bytes
}

// walk copies v, with each Fn::Transform applied.
func (x *includer) walk(v any) (any, error) {
	switch v := v.(type) {
	case []any:
		return mapItems(v, x.walk)
	case map[string]any:
		return x.object(v)
	}
	return v, nil
}

func (x *includer) object(object map[string]any) (any, error) {
	members := map[string]any{}
	for _, key := range sortedKeys(object) {
		if key == "Fn::Transform" {
			continue
		}
		var err error
		if members[key], err = x.walk(object[key]); err != nil {
			return nil, cause.Under(err, key)
		}
	}
	calls, isList := object["Fn::Transform"].([]any)
	if one, ok := object["Fn::Transform"]; ok && !isList {
		calls = []any{one}
	}
	var result any = members
	for _, item := range calls {
		fields, _ := item.(map[string]any)
		name, ok := fields["Name"].(string)
		if !ok {
			return nil, cause.New(cause.InvalidTemplate, "Key Name of transform definition must be a string.")
		}
		parameters, _ := fields["Parameters"].(map[string]any)
		var err error
		if result, err = x.apply(members, template.Transform{Name: name, Parameters: parameters}); err != nil {
			return nil, cause.Under(err, "Fn::Transform")
		}
	}
	return result, nil
}

// apply merges an included snippet into the object that names it.
func (x *includer) apply(into map[string]any, transform template.Transform) (any, error) {
	if transform.Name != include {
		return nil, transformError(transform.Name, "the local engine runs no macros. It supports %s and %s.", include, languageExtensions)
	}
	value, err := x.evaluator.Value(transform.Parameters["Location"])
	if err != nil {
		return nil, err
	}
	location, _ := value.(string)
	data, err := x.fetch(location)
	if err != nil {
		return nil, transformError(include, "%s", err)
	}
	if x.fetched += len(data); x.fetched > maxTextSize {
		return nil, cause.New(cause.LimitExceeded, "Template error: the files of %s add up to more than %d bytes", include, maxTextSize)
	}
	snippet, err := template.ParseDocument(data)
	if err != nil {
		return nil, transformError(include, "The specified S3 object's content should be valid Yaml/JSON: %s", err)
	}
	members, isObject := snippet.Value.(map[string]any)
	if !isObject && len(into) == 0 {
		return snippet.Value, nil
	}
	if !isObject {
		return nil, transformError(include, "%s must hold an object, to be merged with the keys beside it.", location)
	}
	maps.Copy(into, members)
	return into, nil
}

func mapItems(list []any, change func(any) (any, error)) (any, error) {
	items := make([]any, len(list))
	for i, item := range list {
		var err error
		if items[i], err = change(item); err != nil {
			return nil, err
		}
	}
	return items, nil
}
