package service

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/spelling"
)

// words returns the service and the short name of the type.
func (r *Resource) words() (service, short string) {
	parts := strings.Split(r.Type, "::")
	return strings.ToLower(parts[len(parts)/2]), parts[len(parts)-1]
}

func (r *Resource) nameProperty() string {
	if name := r.model().name; name != "" || IsCustom(r.Type) {
		return name
	}
	facts := r.facts()
	_, short := r.words()
	candidates := []string{short + "Name", "Name"}
	if len(facts.PrimaryIdentifier) == 1 {
		candidates = []string{facts.PrimaryIdentifier[0], short + "Name", "Name"}
	}
	for _, name := range candidates {
		if facts.Properties[name].Type.Kind == schema.String {
			return name
		}
	}
	return ""
}

func (r *Resource) genericID() string {
	if IsCustom(r.Type) {
		return r.Name + "-" + intrinsic.Placeholder
	}
	fields := r.facts().RefIdentifier
	values := make([]string, len(fields))
	for i, field := range fields {
		values[i] = r.field(field)
	}
	if len(values) == 0 {
		return r.Name
	}
	return strings.Join(values, "|")
}

// genericIdentity is the primary identifier if the template decides all of it,
// or else the ARN if the name does.
func (r *Resource) genericIdentity() string {
	facts, nameProperty := r.facts(), r.nameProperty()
	var values []string
	for _, field := range facts.PrimaryIdentifier {
		if field == nameProperty {
			values = append(values, r.Name)
		} else if value := r.text(field); value != "" {
			values = append(values, value)
		}
	}
	if len(values) == len(facts.PrimaryIdentifier) && !IsCustom(r.Type) {
		return strings.Join(values, "|")
	}
	_, path, _ := strings.Cut(facts.ARNTemplate, "${Account}:")
	if nameProperty != "" && strings.Count(path, "${") == 1 && strings.HasSuffix(path, "Name}") {
		return r.Name
	}
	return ""
}

func isARN(field string) bool { return strings.HasSuffix(strings.ToLower(field), "arn") }

// field makes up the value of an identifier, an attribute or a variable of the ARN.
func (r *Resource) field(name string) string {
	_, short := r.words()
	if value := r.text(strings.ReplaceAll(name, ".", "/")); value != "" {
		return value
	}
	if pattern, ok := r.model().attributes[name]; ok {
		return r.expand(pattern)
	}
	switch lower := strings.ToLower(name); {
	case isARN(name):
		return r.arn()
	case strings.Contains(lower, "dns"), strings.HasSuffix(lower, "domainname"), strings.HasSuffix(lower, "address"), strings.HasSuffix(lower, "endpoint"):
		return r.host(name)
	case name == r.nameProperty(), strings.Contains(lower, "name"):
		return r.Name
	case name == "Id" && r.facts().ARNTemplate == "":
		return r.Name
	case strings.HasSuffix(lower, "url"), strings.HasSuffix(lower, "uri"):
		return "https://" + r.host(name)
	case strings.HasSuffix(lower, "hostedzoneid"):
		return r.expand("Z${upper:13}")
	case strings.HasSuffix(lower, "accountid"), lower == "ownerid":
		return r.Account
	case lower == "id", lower == strings.ToLower(short)+"id":
		return r.expand("${lower:12}")
	case strings.HasSuffix(lower, "id"), strings.HasSuffix(lower, "identifier"):
		return r.expand("${lower:12:" + name + "}")
	case strings.HasSuffix(lower, "status"), strings.HasSuffix(lower, "state"):
		return "ACTIVE"
	case strings.HasSuffix(lower, "version"), strings.HasSuffix(lower, "revision"):
		return "1"
	case strings.HasSuffix(lower, "port"):
		return "443"
	}
	return r.expand("${lower:8:" + name + "}-" + intrinsic.Placeholder)
}

func (r *Resource) host(field string) string {
	service, _ := r.words()
	return r.expand("${lower:12:" + field + "}." + service + ".${region}.${domain}")
}

func (r *Resource) arn() string {
	if pattern := r.model().arn; pattern != "" {
		return r.expand(pattern)
	}
	if strings.HasPrefix(r.model().id, "${in:") || strings.HasPrefix(r.model().id, "arn:") {
		return r.expand(r.model().id)
	}
	shape := r.facts().ARNTemplate
	if shape == "" {
		service, short := r.words()
		return r.expand("${in:" + service + "}:" + strings.ToLower(short) + "/${name}")
	}
	return os.Expand(shape, func(variable string) string {
		switch {
		case variable == "Partition", variable == "Region", variable == "Account":
			return r.variable(strings.ToLower(variable))
		case r.text(variable) != "":
			return r.text(variable)
		case strings.HasSuffix(shape, "${"+variable+"}") && r.PhysicalID != "" && !strings.ContainsAny(r.PhysicalID, ":|"):
			return r.PhysicalID
		case isARN(variable):
			return r.Name
		}
		return strings.TrimSuffix(r.field(variable), "-"+intrinsic.Placeholder)
	})
}

// CheckAttribute refuses an attribute that a type lacks.
func CheckAttribute(typeName, name string) error {
	if _, ok := Facts(typeName).Attribute(name); !ok {
		hint := cause.Hint{Meant: spelling.Meant(name, slices.Collect(maps.Keys(Facts(typeName).Attributes)))}
		return cause.New(cause.UnresolvedReference, "Requested attribute %s does not exist in schema for %s", name, typeName).With(hint)
	}
	return nil
}

// Attribute returns what Fn::GetAtt reads.
func (r *Resource) Attribute(name string) (any, error) {
	if err := CheckAttribute(r.Type, name); err != nil {
		return nil, err
	}
	m := r.model()
	if m.attribute != nil {
		if value := m.attribute(r, name); value != nil {
			return value, nil
		}
	}
	attribute, _ := r.facts().Attribute(name)
	if pattern, ok := m.attributes[name]; ok && attribute.Type.Kind == schema.List {
		var items []any
		for item := range strings.FieldsSeq(r.expand(pattern)) {
			items = append(items, item)
		}
		return items, nil
	} else if ok {
		return r.expand(pattern), nil
	}
	// A custom resource's list or object says nothing of the attribute with its name.
	value := r.at(strings.ReplaceAll(name, ".", "/"))
	if _, isText := value.(string); isText || value != nil && !IsCustom(r.Type) {
		return value, nil
	}
	return r.genericAttribute(name, attribute.Type.Kind), nil
}

func (r *Resource) genericAttribute(name string, kind schema.Kind) any {
	if _, listed := r.facts().Attributes[name]; !listed || IsCustom(r.Type) {
		return r.placeholder(name)
	}
	if ref := r.facts().RefIdentifier; len(ref) == 1 && ref[0] == name {
		return r.PhysicalID
	}
	switch kind {
	case schema.List:
		return []any{r.placeholder(name)}
	case schema.Integer, schema.Number:
		return "1"
	case schema.Boolean:
		return "false"
	case schema.String:
		return r.field(name)
	default:
		return r.placeholder(name)
	}
}

func (r *Resource) placeholder(attribute string) string {
	value := madeUp(r.Seed+attribute, alphabets["lower"], 8) + "-" + intrinsic.Placeholder
	if isARN(attribute) {
		return r.expand("${in:cairn}:placeholder/") + value
	}
	return value
}
