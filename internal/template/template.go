package template

// Template is a parsed CloudFormation template. Its sections point into Root,
// and their functions are not evaluated. It is safe to read concurrently.
type Template struct {
	// Document gives positions and key order: t.Position("Resources", id, "Type").
	*Document
	// Root is the whole template.
	Root map[string]any

	FormatVersion string
	Description   string
	Metadata      map[string]any
	Transforms    []Transform
	Parameters    map[string]*Parameter
	Rules         map[string]*Rule
	Mappings      map[string]map[string]map[string]any // by name, first key and second key
	Conditions    map[string]any
	Resources     map[string]*Resource
	Outputs       map[string]*Output

	// NeedsTransform is set if the template has a Transform section or calls
	// Fn::Transform. Its structure cannot be judged before those have run, so the
	// sections leave out what is malformed; [Template.Transformed] checks the result.
	NeedsTransform bool
}

// Transform is an entry of the Transform section.
type Transform struct {
	Name       string
	Parameters map[string]any
}

// Parameter is an entry of the Parameters section. Scalars are given as text,
// and what the template leaves out is nil or empty.
type Parameter struct {
	Type                  string
	Default               *string
	Description           string
	NoEcho                bool
	AllowedValues         []string
	AllowedPattern        string
	MinLength, MaxLength  *int
	MinValue, MaxValue    *float64
	ConstraintDescription string
}

// Rule is an entry of the Rules section.
type Rule struct {
	Condition  any // the RuleCondition, or nil
	Assertions []Assertion
}

// Assertion is what a rule demands.
type Assertion struct {
	Assert      any
	Description string
}

// Resource is an entry of the Resources section. Attributes that functions may
// compute have type any, and are nil if left out.
type Resource struct {
	Type string
	// Properties may itself be a function call, such as {"Fn::If": [...]}.
	Properties          map[string]any
	DependsOn           []string
	Condition           string
	DeletionPolicy      any
	UpdateReplacePolicy any
	CreationPolicy      any
	UpdatePolicy        any
	Metadata            any
}

// Output is an entry of the Outputs section.
type Output struct {
	Value       any
	Description string
	Condition   string
	ExportName  any // nil if the output is not exported
}

// Parse reads a template and checks its structure. It does not look at
// references, resource types or quotas. An error is an [*Error]; of several
// mistakes in the structure, it is the first in the source.
func Parse(data []byte) (_ *Template, err error) {
	defer func() { err = withHabit(err, data) }()
	doc, err := ParseDocument(data)
	if err != nil {
		return nil, err
	}
	root, ok := doc.Value.(map[string]any)
	if !ok {
		return nil, errorAt(doc.Position(), "unsupported structure.")
	}
	return readSections(doc, root, root["Transform"] != nil || !doc.ordinary && contains(root, isTransformCall))
}

// Transformed returns the template that transforms made of t, given as root,
// and checks its structure. Positions still refer to the source of t.
func (t *Template) Transformed(root map[string]any) (*Template, error) {
	return readSections(&Document{Value: root, YAML: t.YAML, places: t.places}, root, false)
}

func isTransformCall(key string, _ any) bool { return key == "Fn::Transform" }

// contains tells whether any member or item inside value matches. An item has an empty key.
func contains(value any, matches func(key string, value any) bool) bool {
	switch v := value.(type) {
	case map[string]any:
		for key, member := range v {
			if matches(key, member) || contains(member, matches) {
				return true
			}
		}
	case []any:
		for _, item := range v {
			if matches("", item) || contains(item, matches) {
				return true
			}
		}
	}
	return false
}
