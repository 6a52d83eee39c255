package deploy

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// Parameter is a value that the user gives for a template parameter.
type Parameter struct {
	// Stack is empty to mean every stack that declares Key.
	Stack, Key, Value string
	// UsePrevious asks for the deployed value in place of Value.
	UsePrevious bool
	// Origin is the file or flag that gave it.
	Origin string
}

// ParseParameter reads "KEY=VALUE" or "STACK:KEY=VALUE".
func ParseParameter(origin, pair string) (Parameter, error) {
	name, value, ok := strings.Cut(pair, "=")
	if !ok || name == "" {
		// The text may be a secret, so it is not repeated.
		return Parameter{}, inputError(fmt.Errorf("%s: write each parameter as KEY=VALUE or STACK:KEY=VALUE", origin))
	}
	p := Parameter{Key: name, Value: value, Origin: origin}
	if stack, key, ok := strings.Cut(name, ":"); ok {
		p.Stack, p.Key = stack, key
	}
	return p, nil
}

// ReadParameters reads a file in one of the AWS CLI's formats: a list of
// {"ParameterKey", "ParameterValue"} objects or of "KEY=VALUE" strings, or an
// object with a "Parameters" map.
func ReadParameters(file string) ([]Parameter, error) {
	file = strings.TrimPrefix(file, "file://")
	var raw json.RawMessage
	if err := textfile.ReadJSON(file, &raw); err != nil {
		return nil, inputError(err)
	}
	var content any
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(&content); err != nil {
		return nil, inputError(fmt.Errorf("%s: %w", file, err))
	}
	entries, ok := parameterEntries(content)
	if !ok {
		return nil, inputError(fmt.Errorf("%s: not a parameters file\n%s", file, parametersFormat))
	}
	var parameters []Parameter
	for i, entry := range entries {
		p, err := parameterOf(file, entry)
		if err != nil {
			return nil, inputError(fmt.Errorf("%s: entry %d: %w\n%s", placeOf(file, i, p.Key), i+1, err, parametersFormat))
		}
		if slices.ContainsFunc(parameters, func(q Parameter) bool { return q.Stack == p.Stack && q.Key == p.Key }) {
			return nil, inputError(fmt.Errorf("%s: entry %d: %s is given twice", placeOf(file, i, p.Key), i+1, p.Key))
		}
		parameters = append(parameters, p)
	}
	return parameters, nil
}

// placeOf returns "file:line" for an entry, which is an item of a list or a member of an object.
func placeOf(file string, index int, key string) string {
	data, _ := textfile.ReadFile(file, template.MaxSize)
	text, _ := textfile.Decode(file, data)
	// Only an object is read as JSON.
	doc, err := template.ParseDocument([]byte(`{"":` + text + "}"))
	if err != nil {
		return file
	}
	path := []string{""}
	if i := slices.IndexFunc(doc.Keys(""), func(key string) bool { return strings.EqualFold(key, "Parameters") }); i >= 0 {
		path = append(path, doc.Keys("")[i])
	}
	if _, isList := doc.At(path...).([]any); isList {
		key = strconv.Itoa(index)
	}
	return fmt.Sprintf("%s:%d", file, doc.Position(append(path, key)...).Line)
}

const parametersFormat = `Write it as [{"ParameterKey": "KEY", "ParameterValue": "VALUE"}].`

func parameterEntries(content any) ([]any, bool) {
	if object, ok := content.(map[string]any); ok {
		content = field(object, "Parameters")
	}
	values, ok := content.(map[string]any)
	if !ok {
		list, ok := content.([]any)
		return list, ok
	}
	var entries []any
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, map[string]any{"ParameterKey": key, "ParameterValue": values[key]})
	}
	return entries, true
}

func parameterOf(file string, entry any) (Parameter, error) {
	if pair, ok := entry.(string); ok && strings.Contains(pair, "=") {
		return ParseParameter(file, pair)
	}
	object, _ := entry.(map[string]any)
	p := Parameter{Origin: file}
	if p.Key, _ = field(object, "ParameterKey").(string); p.Key == "" {
		return p, errors.New("it has no ParameterKey")
	}
	written := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if other, repeated := written[strings.ToLower(key)]; repeated {
			return p, fmt.Errorf("duplicate key %q, also written as %q", key, other)
		}
		written[strings.ToLower(key)] = key
	}
	previous, _ := template.Text(field(object, "UsePreviousValue"))
	p.UsePrevious = strings.EqualFold(previous, "true")
	var hasValue bool
	p.Value, hasValue = template.Text(field(object, "ParameterValue"))
	switch {
	case p.UsePrevious && p.Value != "":
		return p, fmt.Errorf("%s has both a ParameterValue and UsePreviousValue", p.Key)
	case !p.UsePrevious && !hasValue:
		return p, fmt.Errorf("%s needs a ParameterValue that is text; a list is its items joined by commas", p.Key)
	}
	return p, nil
}

// field finds a key in any letter case, as encoding/json does.
func field(object map[string]any, name string) any {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if strings.EqualFold(key, name) {
			return object[key]
		}
	}
	return nil
}

// SetParameters hands each parameter to the stacks that declare it. A later one
// overrides an earlier one, and one that no stack takes is an error.
func SetParameters(stacks []*Stack, parameters []Parameter) error {
	var errs []error
	for _, p := range parameters {
		declared := map[string]*template.Parameter{}
		for _, s := range stacks {
			if s.template == nil || !slices.Contains([]string{"", s.DisplayName, s.Name, s.ID}, p.Stack) {
				continue
			}
			maps.Copy(declared, s.template.Parameters)
			if s.template.Parameters[p.Key] == nil {
				continue
			}
			s.parameters[p.Key], s.keep[p.Key] = p.Value, p.UsePrevious
			if p.UsePrevious {
				delete(s.parameters, p.Key)
			}
		}
		if declared[p.Key] == nil {
			errs = append(errs, unknownParameter(p, slices.Sorted(maps.Keys(declared))))
		}
	}
	return inputError(errs...)
}

func unknownParameter(p Parameter, declared []string) error {
	text := fmt.Sprintf("%s: no stack to deploy has a parameter %q", p.Origin, p.Key)
	if p.Stack != "" {
		text = fmt.Sprintf("%s: no stack to deploy is called %q and has a parameter %q", p.Origin, p.Stack, p.Key)
	}
	if len(declared) > 0 {
		text += "\nThe parameters are " + strings.Join(declared, ", ") + "."
	}
	return errors.New(text)
}

// parameterValues returns the parameters of a change set. One that is not given
// keeps the value that it has in deployed, which may be nil, or else its default.
func (s *Stack) parameterValues(deployed *types.Stack, reset bool) ([]types.Parameter, error) {
	previous := deployedParameters(deployed)
	var values []types.Parameter
	var errs []error
	for _, key := range s.template.Keys("Parameters") {
		declared := s.template.Parameters[key]
		value, given := s.parameters[key]
		_, hasPrevious := previous[key]
		switch {
		case declared == nil:
		case given:
			values = append(values, types.Parameter{ParameterKey: &key, ParameterValue: &value})
		case hasPrevious && s.UsesPrevious(key, reset):
			values = append(values, types.Parameter{ParameterKey: &key, UsePreviousValue: new(true)})
		case s.keep[key]:
			errs = append(errs, s.mistake(fmt.Sprintf("parameter %s has no previous value to use\nGive it a ParameterValue.", key), "Parameters", key))
		case declared.Default == nil:
			errs = append(errs, s.mistake(fmt.Sprintf("parameter %s has no value\nPass --parameters %[1]s=VALUE or --parameters-file.", key), "Parameters", key))
		}
	}
	return values, errors.Join(errs...)
}

func deployedParameters(deployed *types.Stack) map[string]string {
	values := map[string]string{}
	if deployed != nil {
		for _, p := range deployed.Parameters {
			values[aws.ToString(p.ParameterKey)] = aws.ToString(p.ParameterValue)
		}
	}
	return values
}

// readsParameterStore reports a parameter whose value CloudFormation looks up
// anew for each change set.
func readsParameterStore(p *template.Parameter) bool {
	return strings.HasPrefix(p.Type, "AWS::SSM::Parameter::Value<")
}

func isBootstrapVersion(key string, p *template.Parameter) bool {
	return key == "BootstrapVersion" && readsParameterStore(p)
}
