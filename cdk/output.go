package cdk

import "fmt"

const maxExportNameLength = 255

// Output is a value that the stack shows once it is deployed.
type Output struct {
	element
	// Props may be changed until synthesis, except for Key.
	Props OutputProps
}

// OutputProps configures an [Output].
type OutputProps struct {
	// Value is required. Join a list with [FnJoin].
	Value string
	// Description says what the value is.
	Description string
	// ExportName lets other stacks in the account and region import the value, which
	// cannot change while one does. If empty, it is not exported.
	ExportName string
	// Condition shows the output only where it is true.
	Condition *Condition
	// Key is the output's name. If empty, it comes from the construct's path.
	Key string
}

// NewOutput adds an output to a stack's template.
func NewOutput(scope Scope, id string, props OutputProps) *Output {
	o := &Output{Props: props}
	registerElement(o, scope, id, sectionOutputs)
	if props.Key != "" {
		o.OverrideLogicalID(props.Key)
	}
	return o
}

// ImportValue returns a token that imports the output in another stack, by its
// export name. It does not order the two stacks.
func (o *Output) ImportValue() string {
	return FnImportValue(o.node.storeNamed("export name", resolveFunc(func(ctx *ResolveContext) any {
		switch {
		case o.Props.ExportName == "":
			return mistake(o.node.path+" is imported, but not exported", "Set its ExportName.")
		case ctx.Stack() == o.stack:
			return mistake(o.node.path+" is imported by its own stack", "Use the value itself.")
		}
		return o.Props.ExportName
	})))
}

func (o *Output) render(r *resolver) any {
	value := r.optional("Value", o.Props.Value)
	if value == omitted {
		r.missing("Value")
	}
	body := Object{}.add("Description", r.optional("Description", o.Props.Description)).add("Value", value)
	if name := r.optional("ExportName", o.Props.ExportName); name != omitted {
		if text, ok := name.(string); ok && (len(text) > maxExportNameLength || keepOnly(text, ":-") != text) {
			r.fail(InvalidValue, fmt.Sprintf("%q cannot be an export name", text), "Use at most 255 letters, digits, colons and hyphens.")
		}
		body = body.add("Export", Object{{"Name", name}})
	}
	return body.add("Condition", r.conditionName(o.Props.Condition))
}
