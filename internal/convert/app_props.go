package convert

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
)

// deploymentProps returns the fields of cdk.StackProps that do not come from the template.
func (s *Stack) deploymentProps() []string {
	props := cdk.StackProps{Synthesizer: s.synthesizer}
	if name := cmp.Or(s.Name, s.ID); name != s.usualName() {
		props.StackName = name
	}
	if s.artifact == nil {
		props.Synthesizer.SkipBootstrapVersionRule = true
		return goFields(reflect.ValueOf(props))
	}
	given := s.artifact.Properties
	props.Env = cdk.Environment(s.artifact.Environment)
	props.Tags, props.NotificationARNs = given.Tags, given.NotificationARNs
	props.TerminationProtection = given.TerminationProtection != nil && *given.TerminationProtection
	fields := goFields(reflect.ValueOf(props))
	if s.secretsFile != "" {
		return append(fields, fmt.Sprintf("ParameterValues: %s(%s, %s)", secretsFunction, quote(s.secretsFile), goValue(s.values)))
	} else if len(s.values) > 0 {
		return append(fields, "ParameterValues: "+goValue(s.values))
	}
	return fields
}

// usualName is the name that the stack gets with no StackName, or "" if that has a hash in it.
func (s *Stack) usualName() string {
	name := ""
	for _, above := range s.scopes {
		if !above.stage {
			return ""
		}
		name += above.id + "-"
	}
	return name + s.ID
}

// goValue writes props of package cdk as a literal.
func goValue(value any) string { return goLiteral(reflect.ValueOf(value), true) }

func goLiteral(v reflect.Value, typed bool) string {
	var items []string
	switch v.Kind() {
	case reflect.String:
		return quote(v.String())
	case reflect.Pointer:
		return "&" + goLiteral(v.Elem(), true)
	case reflect.Struct:
		items = goFields(v)
	case reflect.Slice:
		for i := range v.Len() {
			items = append(items, goLiteral(v.Index(i), false))
		}
	case reflect.Map:
		values := v.Interface().(map[string]string)
		for _, key := range slices.Sorted(maps.Keys(values)) {
			items = append(items, quote(key)+": "+quote(values[key]))
		}
	default:
		return fmt.Sprint(v)
	}
	if !typed {
		return composite("", items)
	}
	return composite(v.Type().String(), items)
}

// goFields writes the fields of a struct that are set.
func goFields(v reflect.Value) (fields []string) {
	for field, value := range v.Fields() {
		if !value.IsZero() && (value.Kind() != reflect.Map || value.Len() > 0) {
			fields = append(fields, field.Name+": "+goLiteral(value, true))
		}
	}
	return fields
}
