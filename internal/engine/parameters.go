package engine

import (
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

type parameterValue struct {
	Key, Value string
	// Resolved is what Parameter Store gave for Value, if the type says to ask it.
	Resolved string `json:",omitempty"`
	NoEcho   bool   `json:",omitempty"`
}

const masked = "****"

func (d *definition) parameter(key string) (parameterValue, bool) {
	if d != nil {
		if i := slices.IndexFunc(d.Parameters, func(p parameterValue) bool { return p.Key == key }); i >= 0 {
			return d.Parameters[i], true
		}
	}
	return parameterValue{}, false
}

func (d *definition) describeParameters() []Parameter {
	parameters := make([]Parameter, len(d.Parameters))
	for i, p := range d.Parameters {
		if p.NoEcho {
			p.Value, p.Resolved = masked, ""
		}
		parameters[i] = Parameter{ParameterKey: p.Key, ParameterValue: &p.Value, ResolvedValue: p.Resolved}
	}
	return parameters
}

func (t *txn) parameterValues(source *template.Template, parameters []Parameter, previous *definition) ([]parameterValue, error) {
	given, err := givenParameters(parameters, func(key string) (string, bool) {
		p, ok := previous.parameter(key)
		return p.Value, ok
	})
	if err != nil {
		return nil, err
	}
	values, err := intrinsic.ParameterValues(source, given)
	if err != nil {
		return nil, err
	}
	var result []parameterValue
	for _, key := range slices.Sorted(maps.Keys(values)) {
		p := parameterValue{Key: key, Value: values[key], NoEcho: source.Parameters[key].NoEcho}
		if _, stored := intrinsic.StoredType(source.Parameters[key].Type); stored && p.Value != intrinsic.Unknown {
			found, err := t.readParameter(p.Value, false)
			if err != nil {
				return nil, cause.New(cause.ParameterMissing, "Parameter %s should either have input value or default value", key).Under("Parameters", key)
			}
			if found.Type == secureString {
				return nil, cause.New(cause.SecureString, "Parameters [%s] referenced by template have types not supported by CloudFormation.", found.Name).Under("Parameters", key)
			}
			p.Resolved = found.Value
		}
		result = append(result, p)
	}
	return result, nil
}

func givenParameters(parameters []Parameter, previous func(key string) (string, bool)) (map[string]string, error) {
	given := make(map[string]string, len(parameters))
	for _, p := range parameters {
		key, usePrevious := p.ParameterKey, p.UsePreviousValue != nil && *p.UsePreviousValue
		switch {
		case usePrevious && p.ParameterValue != nil && *p.ParameterValue != "":
			return nil, cause.New(cause.InvalidParameter, "Invalid input for parameter key %s. Cannot specify usePreviousValue as true and non empty value for a parameter", key)
		case usePrevious:
			var ok bool
			if given[key], ok = previous(key); !ok {
				return nil, cause.New(cause.ParameterMissing, "Invalid input for parameter key %s. Cannot specify usePreviousValue as true for a parameter key not in the previous template", key).Under("Parameters", key)
			}
		case p.ParameterValue != nil:
			given[key] = *p.ParameterValue
		}
	}
	return given, nil
}
