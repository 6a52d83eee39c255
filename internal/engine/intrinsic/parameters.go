package intrinsic

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

const maxParameterSize = 4096

// StoredType returns T for the parameter type AWS::SSM::Parameter::Value<T>,
// whose value is the name of a Parameter Store parameter.
func StoredType(parameterType string) (string, bool) {
	inner, ok := strings.CutPrefix(parameterType, "AWS::SSM::Parameter::Value<")
	return strings.TrimSuffix(inner, ">"), ok
}

func isListType(parameterType string) bool {
	inner, _ := StoredType(parameterType)
	return strings.HasPrefix(inner, "List<") || strings.HasPrefix(inner, "CommaDelimitedList")
}

func isParameterType(name string) bool {
	inner, _ := StoredType(name)
	inner = strings.TrimSuffix(strings.TrimPrefix(inner, "List<"), ">")
	return inner == "String" || inner == "Number" || inner == "CommaDelimitedList" || strings.HasPrefix(inner, "AWS::")
}

func splitList(value string) []string {
	items := strings.Split(value, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

// ParameterValues fills in defaults and tests the constraints.
func ParameterValues(t *template.Template, given map[string]string) (map[string]string, error) {
	unknown := slices.DeleteFunc(sortedKeys(given), func(name string) bool { return t.Parameters[name] != nil })
	if len(unknown) > 0 {
		return nil, cause.New(cause.InvalidParameter, "Parameters: [%s] do not exist in the template", strings.Join(unknown, ", ")).Under("Parameters")
	}
	names := sortedKeys(t.Parameters)
	values := make(map[string]string, len(names))
	var missing []string
	for _, name := range names {
		if value, ok := given[name]; ok {
			values[name] = value
		} else if value := t.Parameters[name].Default; value != nil {
			values[name] = *value
		} else {
			missing = append(missing, name)
		}
	}
	if len(missing) > 0 {
		return nil, cause.New(cause.ParameterMissing, "Parameters: [%s] must have values", strings.Join(missing, ", ")).Under("Parameters", missing[0])
	}
	for _, name := range names {
		p := t.Parameters[name]
		demand := unmetDemand(p, values[name])
		if demand == "" {
			continue
		}
		err := cause.New(cause.InvalidParameter, "Parameter '%s' must %s", name, demand)
		if p.ConstraintDescription != "" {
			err = cause.New(cause.InvalidParameter, "Parameter %s failed to satisfy constraint: %s", name, p.ConstraintDescription)
		}
		return nil, err.Under("Parameters", name)
	}
	return values, nil
}

// unmetDemand says what the value must do and does not. It never quotes the value.
func unmetDemand(p *template.Parameter, value string) string {
	if value == Unknown {
		return ""
	}
	if len(value) > maxParameterSize {
		return "contain at most " + strconv.Itoa(maxParameterSize) + " bytes"
	}
	items := []string{value}
	if _, stored := StoredType(p.Type); !stored && isListType(p.Type) {
		items = splitList(value)
	}
	for _, item := range items {
		if isPlaceholder(item) {
			continue
		}
		if len(p.AllowedValues) > 0 && !slices.Contains(p.AllowedValues, item) && !slices.Contains(p.AllowedValues, value) {
			return "be one of AllowedValues"
		}
		check := unmetByText
		if p.Type == "Number" || p.Type == "List<Number>" {
			check = unmetByNumber
		}
		if demand := check(p, item); demand != "" {
			return demand
		}
	}
	return ""
}

func unmetByNumber(p *template.Parameter, value string) string {
	n, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil || math.IsNaN(n) || math.IsInf(n, 0):
		return "be a number."
	case p.MinValue != nil && n < *p.MinValue:
		return "be a number not less than " + strconv.FormatFloat(*p.MinValue, 'f', -1, 64)
	case p.MaxValue != nil && n > *p.MaxValue:
		return "be a number not greater than " + strconv.FormatFloat(*p.MaxValue, 'f', -1, 64)
	}
	return ""
}

func unmetByText(p *template.Parameter, value string) string {
	switch length := utf8.RuneCountInString(value); {
	case p.MinLength != nil && length < *p.MinLength:
		return "contain at least " + strconv.Itoa(*p.MinLength) + " characters"
	case p.MaxLength != nil && length > *p.MaxLength:
		return "contain at most " + strconv.Itoa(*p.MaxLength) + " characters"
	case p.AllowedPattern == "":
		return ""
	}
	// Patterns are Java's. One that Go cannot read, such as a look-ahead, is not tested.
	if pattern, err := regexp.Compile(`^(?:` + p.AllowedPattern + `)$`); err == nil && !pattern.MatchString(value) {
		return "match pattern " + p.AllowedPattern
	}
	return ""
}
