package sandbox

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
)

//go:embed ambient.d.ts
var ambient string

// Declarations returns a .d.ts file that declares every module an override can import. In it,
// @aws-amplify/cli-extensibility-helper exports the type of the override's first argument as
// typeName, such as "AmplifyDDBResourceTemplate". A tsconfig.json need only include the file.
func Declarations(typeName string, template json.RawMessage, members []Member) ([]byte, error) {
	d := &declarer{identifier: regexp.MustCompile(`^[A-Za-z_$][\w$]*$`)}
	if !d.identifier.MatchString(typeName) {
		return nil, fmt.Errorf("%q cannot be the name of a TypeScript type", typeName)
	}
	types, err := memberTypes(template, members)
	if err != nil {
		return nil, err
	}
	d.out.WriteString(ambient)
	references := map[string]string{}
	for _, resourceType := range slices.Compact(slices.Sorted(maps.Values(types))) {
		references[resourceType] = d.resource(resourceType)
	}
	root := &memberTree{}
	for _, m := range members {
		root.add(m.Path, references[types[m.LogicalID]])
	}
	d.printf("\ndeclare module '@aws-amplify/cli-extensibility-helper' {\n  export interface %s extends AmplifyCDKL1 {\n", typeName)
	for _, name := range slices.Sorted(maps.Keys(root.children)) {
		d.printf("    readonly %s: %s;\n", d.key(name), d.member(root.children[name]))
	}
	d.printf("  }\n}\n")
	return d.out.Bytes(), nil
}

// A memberTree is a resource, given by a reference to its type, or a group of further members.
type memberTree struct {
	reference string
	children  map[string]*memberTree
}

func (t *memberTree) add(path []string, reference string) {
	if len(path) == 0 {
		t.reference = reference
		return
	}
	if t.children == nil {
		t.children = map[string]*memberTree{}
	}
	if t.children[path[0]] == nil {
		t.children[path[0]] = &memberTree{}
	}
	t.children[path[0]].add(path[1:], reference)
}

type declarer struct {
	out        bytes.Buffer
	identifier *regexp.Regexp
}

func (d *declarer) printf(format string, args ...any) { fmt.Fprintf(&d.out, format, args...) }

func (d *declarer) key(name string) string {
	if d.identifier.MatchString(name) {
		return name
	}
	quoted, _ := json.Marshal(name) // a string always has a JSON form
	return string(quoted)
}

// member returns a member's type. A group takes any key, since its names come from inputs that change.
func (d *declarer) member(t *memberTree) string {
	if t.reference != "" {
		return t.reference
	}
	var entries, types []string
	for _, name := range slices.Sorted(maps.Keys(t.children)) {
		types = append(types, d.member(t.children[name]))
		entries = append(entries, d.key(name)+": "+types[len(types)-1])
	}
	others := "any"
	if types = slices.Compact(types); len(types) == 1 {
		others = types[0]
	}
	return "{ " + strings.Join(append(entries, "[name: string]: "+others), "; ") + " }"
}

// resource declares a type under the CDK's name for it, and returns a reference to it.
func (d *declarer) resource(resourceType string) string {
	s, parts := shapeOf(resourceType), strings.Split(resourceType, "::")
	if s.Open || len(parts) != 3 {
		return "import('aws-cdk-lib').CfnResource & Record<string, any>"
	}
	module, name := "aws-cdk-lib/"+strings.ToLower(parts[0]+"-"+parts[1]), "Cfn"+parts[2]
	d.printf("\ndeclare module '%s' {\n  import * as cdk from 'aws-cdk-lib';\n", module)
	d.printf("  /** %s */\n  export interface %s extends cdk.CfnResource {\n", resourceType, name)
	if s.TagProperty != "" {
		d.printf("    readonly cdkTagManager: cdk.TagManager;\n")
		if _, taken := s.Properties["tags"]; !taken || s.TagProperty == "tags" {
			d.printf("    get tags(): cdk.TagManager;\n")
		}
		if s.TagProperty == "tags" {
			d.printf("    set tags(tags: cdk.TagManager | %s);\n", typeScript(s.Properties["tags"].Type, name))
			delete(s.Properties, "tags")
		}
	}
	d.fields(s.Properties, name, "    ")
	for _, key := range slices.Sorted(maps.Keys(s.Attributes)) {
		t, ok := map[schema.Kind]string{schema.String: "string", schema.Number: "number", schema.List: "string[]"}[s.Attributes[key].Type.Kind]
		if !ok {
			t = "cdk.IResolvable"
		}
		d.printf("    readonly %s: %s;\n", d.key(key), t)
	}
	d.printf("  }\n  export namespace %s {\n", name)
	for _, structName := range slices.Sorted(maps.Keys(s.Structs)) {
		d.printf("    interface %sProperty {\n", structName)
		d.fields(s.Structs[structName], name, "      ")
		d.printf("    }\n")
	}
	d.printf("  }\n}\n")
	return fmt.Sprintf("import('%s').%s", module, name)
}

func (d *declarer) fields(all fields, owner, indent string) {
	for _, key := range slices.Sorted(maps.Keys(all)) {
		optional := "?"
		if all[key].Required {
			optional = ""
		}
		d.printf("%s%s%s: %s;\n", indent, d.key(key), optional, typeScript(all[key].Type, owner))
	}
}

// typeScript writes a type whose structs are in the namespace owner.
func typeScript(t valueType, owner string) string {
	const orToken = " | cdk.IResolvable"
	switch t.Kind {
	case schema.String, schema.Number:
		return string(t.Kind)
	case schema.Boolean:
		return "boolean" + orToken
	case schema.DateTime:
		return "Date" + orToken
	case schema.Struct:
		return owner + "." + t.Name + "Property" + orToken
	case schema.Map:
		return "Record<string, " + typeScript(*t.Element, owner) + ">" + orToken
	case schema.List:
		if t.Element.Kind == schema.String {
			return "string[]"
		}
		return "Array<" + typeScript(*t.Element, owner) + ">" + orToken
	case schema.Union:
		var members []string
		for _, member := range t.Members {
			members = append(members, typeScript(member, owner))
		}
		return strings.Join(members, " | ")
	default:
		return "any"
	}
}
