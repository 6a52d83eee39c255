package convert

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/token"
)

// The sections whose entries become constructs.
const (
	parameters = "Parameters"
	mappings   = "Mappings"
	conditions = "Conditions"
	rules      = "Rules"
	resources  = "Resources"
	outputs    = "Outputs"
)

// A writer writes the file of one stack.
type writer struct {
	*file
	template *template.Template
	pkg      *packageNames
	// variables are the names in the stack's function.
	variables namespace
	// constructors make resources in another way than by their L1, by logical ID. Each returns
	// an expression for a *cdk.Resource, and answers for all of its properties.
	// The logical ID, DependsOn and the other attributes are set as usual.
	constructors map[string]func() string

	entries  map[entryKey]*entry
	declared []*entry // each after those that it refers to
	order    map[uintptr][]string
	scripts  []script
	at       place
}

type entryKey struct{ section, logicalID string }

// An entry is a member of a section, on its way to Go statements.
type entry struct {
	entryKey
	value    any
	id       string // the construct's
	variable string
	l1       *l1 // of a resource that is written as one

	started, finished bool
	// creation is the expression that makes the construct, if there is one.
	creation   string
	statements []string
}

// A place is the entry and the innermost key that are being written.
type place struct {
	entry *entry
	key   string
}

func newWriter(t *template.Template, pkg *packageNames) *writer {
	w := &writer{
		file: newFile(), template: t, pkg: pkg, variables: namespace{},
		constructors: map[string]func() string{}, entries: map[entryKey]*entry{}, order: map[uintptr][]string{},
	}
	w.use("cdk")
	w.recordOrder(t.Root, nil)
	return w
}

// stackProps returns the fields of cdk.StackProps that come from the template.
func (w *writer) stackProps() []string {
	var fields []string
	if text, _ := w.template.Root["Description"].(string); text != "" {
		fields = append(fields, "Description: "+literal(text))
	}
	if text, _ := w.template.Root["AWSTemplateFormatVersion"].(string); text != "" {
		fields = append(fields, "TemplateFormatVersion: "+literal(text))
	}
	return fields
}

// writeContent writes the statements that fill the variable stack.
func (w *writer) writeContent() error {
	if err := checkPaths(w.template.Root); err != nil {
		return err
	}
	w.nameEntries()
	for _, statement := range w.transforms() {
		w.printf("%s\n", statement)
	}
	for _, section := range []string{parameters, mappings, conditions, rules, resources, outputs} {
		for _, logicalID := range w.keys(w.template.Root[section]) {
			w.declare(w.entries[entryKey{section, logicalID}])
		}
	}
	rest := w.otherSections()

	code := slices.Clone(rest)
	for _, e := range w.declared {
		code = append(append(code, e.creation), e.statements...)
	}
	used := identifiers(w.body.String() + strings.Join(code, "\n"))
	apart := true
	for i, e := range w.declared {
		text := e.source(used[e.variable])
		// One-line declarations of a kind stand together.
		long := strings.Contains(text, "\n")
		if apart || long || w.declared[i-1].section != e.section {
			w.printf("\n")
		}
		w.printf("%s\n", text)
		apart = long
	}
	w.printf("\n%s\n", strings.Join(rest, "\n"))
	for _, s := range w.scripts {
		if used[s.name] {
			w.tail = append(w.tail, fmt.Sprintf("const %s = %s", s.name, quote(s.text)))
		}
	}
	return nil
}

func (e *entry) source(bound bool) string {
	switch {
	case e.creation == "":
		return strings.Join(e.statements, "\n")
	case bound:
		return strings.Join(append([]string{e.variable + " := " + e.creation}, e.statements...), "\n")
	}
	return strings.Join(append([]string{e.creation}, e.statements...), "\n")
}

func (e *entry) addf(format string, arguments ...any) {
	e.statements = append(e.statements, fmt.Sprintf(format, arguments...))
}

// nameEntries gives each entry a variable and a construct ID. Sections have their
// own logical IDs but share both of these, so resources choose first.
func (w *writer) nameEntries() {
	ids := map[string]bool{"Default": true} // which would leave an empty logical ID
	maps.Copy(w.variables, w.pkg.declared)
	var named []*entry
	for _, section := range []string{resources, parameters, conditions, mappings, rules, outputs} {
		members := object(w.template.Root[section])
		for _, logicalID := range w.keys(members) {
			e := &entry{entryKey: entryKey{section, logicalID}, value: members[logicalID]}
			if !ids[logicalID] {
				e.id, ids[logicalID] = logicalID, true
			}
			w.entries[e.entryKey], named = e, append(named, e)
		}
	}
	for _, e := range named {
		kind := strings.TrimSuffix(e.section, "s")
		for id := e.logicalID + kind; e.id == ""; id += kind {
			if !ids[id] {
				e.id, ids[id] = id, true
			}
		}
		if typeName, ok := object(e.value)["Type"].(string); ok && e.section == resources {
			kind = shortTypeName(typeName)
		}
		e.variable = w.variables.claim(variableNames(e.logicalID, kind)...)
	}
}

func isLogicalID(id string) bool { return template.Alphanumeric(id) && len(id) <= 255 }

// declare works out an entry's statements, once, after those of what it refers to.
func (w *writer) declare(e *entry) {
	if e.started {
		return
	}
	e.started = true
	outer := w.at
	w.at = place{entry: e}
	if isLogicalID(e.logicalID) {
		w.construct(e)
	}
	if e.creation == "" {
		e.statements = []string{w.stackOverride(e.value, e.section, e.logicalID)}
	} else if e.id != e.logicalID && e.section != outputs || e.section == resources && w.constructors[e.logicalID] != nil {
		e.statements = slices.Insert(e.statements, 0, fmt.Sprintf("%s.OverrideLogicalID(%q)", e.variable, e.logicalID))
	}
	w.at, e.finished = outer, true
	w.declared = append(w.declared, e)
}

// construct sets e.creation, unless no construct can hold the entry.
func (w *writer) construct(e *entry) {
	switch e.section {
	case parameters:
		w.parameter(e)
	case mappings:
		w.mapping(e)
	case conditions:
		e.create("cdk.NewCondition", "cdk.ConditionProps", []string{"Expression: " + w.predicate(e.value)})
	case rules:
		w.rule(e)
	case resources:
		w.resource(e)
	case outputs:
		w.output(e)
	}
}

// create makes the construct, on one line if its one field is short.
func (e *entry) create(constructor, propsType string, fields []string) {
	e.creation = fmt.Sprintf("%s(stack, %q, %s)", constructor, e.id, composite(propsType, fields))
	if len(fields) > 1 || len(fields) == 1 && len(e.creation) > lineWidth+10 {
		e.creation = fmt.Sprintf("%s(stack, %q, %s)", constructor, e.id, block(propsType, fields))
	}
}

// find returns the entry with that name in one of the sections, declared. It returns nil
// if Go has no variable for it here: a macro makes it, or the reference closes a ring.
func (w *writer) find(name any, sections ...string) *entry {
	logicalID, _ := name.(string)
	for _, section := range sections {
		if e := w.entries[entryKey{section, logicalID}]; e != nil {
			if w.declare(e); e.finished && e.creation != "" {
				return e
			}
		}
	}
	return nil
}

// recordOrder notes the order of each object's keys in the source, by the map's identity.
func (w *writer) recordOrder(value any, path []string) {
	switch v := value.(type) {
	case []any:
		for i, item := range v {
			w.recordOrder(item, append(path, strconv.Itoa(i)))
		}
	case map[string]any:
		if len(v) > 1 && w.template.Document != nil {
			w.order[reflect.ValueOf(v).Pointer()] = w.template.Keys(path...)
		}
		for key, member := range v {
			w.recordOrder(member, append(path, key))
		}
	}
}

// keys returns an object's keys in the order of the source, and any others sorted.
func (w *writer) keys(value any) []string {
	rest := maps.Clone(object(value))
	var keys []string
	for _, key := range w.order[reflect.ValueOf(object(value)).Pointer()] {
		if _, ok := rest[key]; ok {
			keys = append(keys, key)
			delete(rest, key)
		}
	}
	return append(keys, slices.Sorted(maps.Keys(rest))...)
}

// checkPaths refuses the names that no override's path can hold, down to an entry's members.
func checkPaths(root map[string]any) error {
	var check func(value any, path []string) error
	check = func(value any, path []string) error {
		for _, key := range slices.Sorted(maps.Keys(object(value))) {
			at := slices.Concat(path, []string{printable(key)})
			if key == "" || !token.Plain(key) {
				return fmt.Errorf("%s: the name %q cannot be written in Go; rename or remove it", strings.Join(at, "."), key)
			}
			if isConstructSection(at[0]) && (len(at) == 1 || len(at) == 2 && at[0] != mappings) {
				if err := check(object(value)[key], at); err != nil {
					return err
				}
			}
		}
		return nil
	}
	return check(root, nil)
}

func isConstructSection(name string) bool {
	return slices.Contains([]string{parameters, mappings, conditions, rules, resources, outputs}, name)
}
