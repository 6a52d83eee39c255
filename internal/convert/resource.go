package convert

import (
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
)

func (w *writer) resource(e *entry) {
	body := object(e.value)
	typeName, _ := body["Type"].(string)
	properties := object(body["Properties"])
	if typeName == "" || properties == nil && body["Properties"] != nil {
		return
	}
	if constructor := w.constructors[e.logicalID]; constructor != nil {
		e.creation = constructor()
	} else if !w.typedResource(e, lookupL1(typeName), properties) {
		fields := []string{"Type: " + literal(typeName)}
		if len(properties) > 0 {
			fields = append(fields, "Properties: "+w.json(properties))
		}
		e.create("cdk.NewResource", "cdk.ResourceProps", fields)
	}
	for _, key := range w.keys(body) {
		if key != "Type" && key != "Properties" && !w.attribute(e, key, body[key]) {
			e.addf("%s.AddOverride(%s, %s)", e.variable, overridePath(key), w.json(body[key]))
		}
	}
}

// typedResource writes a resource as its L1, and reports whether that can hold it.
func (w *writer) typedResource(e *entry, l *l1, properties map[string]any) bool {
	if l == nil || l.Transform != "" && !w.hasTransform(l.Transform) {
		return false
	}
	var overrides []propertyOverride
	fields, ok := w.structFields(properties, l.props(), &overrideSite{found: &overrides})
	if !ok {
		return false
	}
	e.l1 = l
	e.create(w.use(l.pkg)+".New"+l.name, l.props().goType(), fields)
	for _, o := range overrides {
		if o.code == "" {
			e.addf("%s.AddPropertyDeletionOverride(%s) // required, but not in the template", e.variable, overridePath(o.path...))
		} else {
			e.addf("%s.AddPropertyOverride(%s, %s)", e.variable, overridePath(o.path...), o.code)
		}
	}
	return true
}

// attribute writes what stands beside a resource's properties, and reports whether it could.
func (w *writer) attribute(e *entry, key string, value any) bool {
	option := ""
	switch key {
	case "Metadata":
		e.statements = append(e.statements, w.metadata(e.variable, object(value))...)
		return object(value) != nil
	case "DependsOn":
		return w.dependsOn(e, dependencies(value))
	case "DeletionPolicy", "UpdateReplacePolicy":
		w.deletionPolicy(e, key, value)
		return true
	case "Condition":
		if condition := w.find(value, conditions); condition != nil {
			option = condition.variable
		}
	case "CreationPolicy":
		option, _ = w.field(value, shapeOf[cdk.CreationPolicy](), nil)
	case "UpdatePolicy":
		option, _ = w.field(value, shapeOf[cdk.UpdatePolicy](), nil)
	case "Description", "Version":
		option = w.textField(value)
	}
	if option != "" {
		e.addf("%s.Options.%s = %s", e.variable, key, option)
	}
	return option != ""
}

func (w *writer) dependsOn(e *entry, names []string) bool {
	var variables []string
	for _, name := range names {
		target := w.find(name, resources)
		if target == nil {
			return false
		}
		variables = append(variables, target.variable)
	}
	if len(variables) > 0 {
		e.statements = append(e.statements, call(e.variable+".Node().AddDependency", variables...))
	}
	return len(variables) > 0
}

func (w *writer) deletionPolicy(e *entry, key string, value any) {
	body := object(e.value)
	name, _ := value.(string)
	removal := map[string]string{"Delete": "Destroy", "Retain": "Retain"}[name]
	switch {
	case removal != "" && body["DeletionPolicy"] == any(name) && body["UpdateReplacePolicy"] == any(name):
		if key == "DeletionPolicy" {
			e.addf("%s.ApplyRemovalPolicy(cdk.RemovalPolicy%s)", e.variable, removal)
		}
	case slices.Contains([]string{"Delete", "Retain", "RetainExceptOnCreate", "Snapshot"}, name):
		e.addf("%s.Options.%s = cdk.DeletionPolicy%s", e.variable, key, name)
	case isToken(value):
		e.addf("%s.Options.%s = cdk.DeletionPolicy(%s)", e.variable, key, w.text(value))
	default:
		e.addf("%s.AddOverride(%q, %s)", e.variable, key, w.json(value))
	}
}
