package intrinsic

import (
	"regexp"
	"strconv"
	"strings"
)

// A DynamicReference is a {{resolve:Service:Key}} in an evaluated value.
type DynamicReference struct {
	Service, Key string
	// Path leads to the string that holds it, without the positions in lists.
	Path []string
}

var dynamicReference = regexp.MustCompile(`\{\{resolve:(ssm-secure|ssm|secretsmanager):([^{}]*)\}\}`)

// Text returns the reference as a template writes it.
func (r DynamicReference) Text() string { return "{{resolve:" + r.Service + ":" + r.Key + "}}" }

// HasDynamicReferences tells whether an evaluated value may hold any.
func HasDynamicReferences(v any) bool {
	switch v := v.(type) {
	case string:
		return strings.Contains(v, "{{resolve:")
	case []any:
		for _, item := range v {
			if HasDynamicReferences(item) {
				return true
			}
		}
	case map[string]any:
		for _, member := range v {
			if HasDynamicReferences(member) {
				return true
			}
		}
	}
	return false
}

// ResolveDynamicReferences returns properties with each reference replaced by
// what resolve gives. It does not change its argument.
func ResolveDynamicReferences(properties map[string]any, resolve func(DynamicReference) (string, error)) (map[string]any, error) {
	var size int
	resolved, err := resolveUnder(properties, nil, func(r DynamicReference) (string, error) {
		value, err := resolve(r)
		if size += len(value) - len(r.Text()); size > maxTextSize {
			return "", tooLong("the dynamic references")
		}
		return value, err
	})
	properties, _ = resolved.(map[string]any)
	return properties, err
}

func resolveUnder(v any, path []string, resolve func(DynamicReference) (string, error)) (result any, err error) {
	if !HasDynamicReferences(v) {
		return v, nil
	}
	switch v := v.(type) {
	case []any:
		return mapItems(v, func(item any) (any, error) { return resolveUnder(item, path, resolve) })
	case map[string]any:
		object := make(map[string]any, len(v))
		for _, key := range sortedKeys(v) {
			if object[key], err = resolveUnder(v[key], append(path[:len(path):len(path)], key), resolve); err != nil {
				return nil, err
			}
		}
		return object, nil
	}
	text, _ := v.(string)
	result = dynamicReference.ReplaceAllStringFunc(text, func(match string) (value string) {
		if parts := dynamicReference.FindStringSubmatch(match); err == nil {
			value, err = resolve(DynamicReference{parts[1], parts[2], path})
		}
		return value
	})
	return result, err
}

// SplitVersion cuts ":version" from the name or ARN of a Parameter Store
// parameter. The version is 0 if there is none.
func SplitVersion(selector string) (name string, version int) {
	i := strings.LastIndexByte(selector, ':')
	if n, err := strconv.Atoi(selector[i+1:]); i >= 0 && err == nil && n > 0 {
		return selector[:i], n
	}
	return selector, 0
}
