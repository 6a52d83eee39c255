package root

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// config is what the root reads of an entry in backend-config.json.
type config struct {
	ServiceType string         `json:"serviceType"`
	Output      map[string]any `json:"output"`
	DependsOn   []dependency   `json:"dependsOn"`
}

type dependency struct {
	category.Dependency
	TriggerProvider string `json:"triggerProvider"`
	// Exports names, for each parameter, the CloudFormation export that it takes.
	Exports map[string]string `json:"exports"`
}

func configOf(r category.Resource) (config, error) {
	var c config
	if r.Config != nil {
		if err := json.Unmarshal(r.Config, &c); err != nil {
			return c, fmt.Errorf("the entry of %s in backend-config.json: %w", r.ID(), err)
		}
	}
	return c, nil
}

// parameters returns what the root passes to n. Each source wins over those before it.
func (b backend) parameters(n Nested) (cdk.Object, error) {
	r := n.Resource
	parameters, err := category.Fields(n.Parameters)
	if err != nil {
		return nil, fmt.Errorf("parameters.json: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(r.EnvParameters)) {
		parameters = parameters.With(name, r.EnvParameters[name])
	}
	if isCognito(r) && isSet(parameters.Get("hostedUI")) && !isSet(parameters.Get("hostedUIProviderCreds")) {
		parameters = parameters.With("hostedUIProviderCreds", "[]")
	}
	for i, p := range parameters {
		if list, ok := decode(p.Value).([]any); ok {
			parameters[i].Value = commaList(list)
		}
	}
	c, err := configOf(r)
	if err != nil {
		return nil, err
	}
	for _, d := range c.DependsOn {
		// A GraphQL API has parameters of its own for auth, and triggers may have a stack of their own.
		if r.Service == "AppSync" && d.Category == "auth" || d.isTrigger() && b.separatesTriggers() {
			continue
		}
		if parameters, err = b.withDependency(parameters, d); err != nil {
			return nil, err
		}
	}
	// Amplify leaves the REST APIs' policies, which belong to no entry, on the root's own roles.
	if r.Config != nil {
		parameters = b.withImportedAuth(parameters)
	}
	return parameters.With("env", b.project.Env), nil
}

func (b backend) withDependency(parameters cdk.Object, d dependency) (cdk.Object, error) {
	for _, attribute := range d.Attributes {
		value, err := b.attribute(d.Dependency, attribute)
		if err != nil {
			return nil, err
		}
		parameters = parameters.With(d.parameter(attribute), value)
	}
	for _, name := range slices.Sorted(maps.Keys(d.Exports)) {
		parameters = parameters.With(name, map[string]string{"Fn::ImportValue": d.Exports[name]})
	}
	return parameters, nil
}

func (d dependency) parameter(attribute string) string {
	return category.Alphanumeric(d.Category+d.Name) + attribute
}

// stackOf returns the logical ID of a dependency's nested stack, if it has one.
func (b backend) stackOf(d category.Dependency) (string, bool) {
	for _, n := range b.nested {
		if n.Resource.Category == d.Category && n.Resource.Name == d.Name {
			return n.LogicalID, true
		}
	}
	return "", false
}

func (b backend) attribute(d category.Dependency, attribute string) (any, error) {
	if id, ok := b.stackOf(d); ok {
		return outputOf(id, attribute), nil
	}
	for _, r := range b.project.Find(d.Category, "") {
		if r.Name == d.Name {
			return b.importedAttribute(r, attribute)
		}
	}
	return nil, fmt.Errorf("its dependsOn names %s/%s, which is not in backend-config.json\nRestore that resource, or remove it from dependsOn.", d.Category, d.Name)
}

func outputOf(stack, name string) map[string][]string {
	return map[string][]string{"Fn::GetAtt": {stack, "Outputs." + name}}
}

// commaList joins a list as JavaScript does, since any other text would be a change to
// the stacks that Amplify has deployed.
func commaList(list []any) string {
	items := make([]string, len(list))
	for i, item := range list {
		switch item := item.(type) {
		case nil:
		case []any:
			items[i] = commaList(item)
		case map[string]any:
			items[i] = "[object Object]"
		default:
			items[i] = fmt.Sprint(item)
		}
	}
	return strings.Join(items, ",")
}

// decode returns the value that raw JSON stands for, and any other value as it is.
func decode(value any) any {
	raw, ok := value.(json.RawMessage)
	if !ok {
		return value
	}
	var decoded any
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	_ = decoder.Decode(&decoded) // It was cut from valid JSON.
	return decoded
}

func isSet(value any) bool {
	value = decode(value)
	return value != nil && value != false && value != ""
}
