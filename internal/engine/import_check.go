package engine

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/service"
)

const changeSetImport = "IMPORT"

// checkImports refuses an IMPORT change set that names its resources wrongly.
func (t *txn) checkImports(s *stackRecord, b *binding, imports []ResourceToImport) error {
	var unprotected []string
	seen := map[string]bool{}
	for _, in := range imports {
		id := in.LogicalResourceId
		declared, identifiers := b.scope.Template.Resources[id], service.Facts(in.ResourceType).PrimaryIdentifier
		switch _, live := b.graph.DependsOn[id]; {
		case !live:
			return invalid("The logical resource ids [%s] provided in ResourceToImport do not exist in the template.", id)
		case seen[id] || t.members(s.ID).Get(id) != nil:
			return invalid("Resource [%s] in ResourceToImport is already in the stack, or is listed twice.", id)
		case declared.Type != in.ResourceType:
			return invalid("Resource type of [%s] passed in ResourceToImport does not match with resource type defined in the template.", id)
		case in.ResourceType == nestedStackType:
			return invalid("The local engine does not import a stack as a nested stack: [%s].", id)
		case len(identifiers) == 0 || service.IsCustom(in.ResourceType):
			return invalid("ResourceTypes [%s] are not supported for Import", in.ResourceType)
		case !slices.Equal(slices.Sorted(maps.Keys(in.ResourceIdentifier)), slices.Sorted(slices.Values(identifiers))):
			return invalid("Invalid resource identifier for resource type %s. Expected [%s]", in.ResourceType, strings.Join(identifiers, ", "))
		case declared.DeletionPolicy == nil:
			unprotected = append(unprotected, id)
		}
		seen[id] = true
	}
	if unprotected != nil {
		return invalid("The following resources to import [%s] must have DeletionPolicy attribute specified in the template.", strings.Join(unprotected, ", "))
	}
	return t.checkOnlyImports(s, b, seen)
}

// checkOnlyImports refuses a template that would do more than import.
func (t *txn) checkOnlyImports(s *stackRecord, b *binding, imported map[string]bool) error {
	p, _ := t.preview(s, b, nil)
	var others []string
	for _, c := range p.changes {
		sure := c.Action != "Modify" || slices.ContainsFunc(c.Details, func(d ResourceChangeDetail) bool { return d.Evaluation == static })
		if sure && !imported[c.LogicalID] {
			others = append(others, c.LogicalID)
		}
	}
	if others != nil {
		return invalid("You have modified resources [%s] in your template that are not being imported. Update, create or delete operations cannot be executed during import operations.", strings.Join(others, ", "))
	}
	if outputs, err := t.evaluateOutputs(b, p.resolver(false)); err != nil || !slices.Equal(outputs, s.Outputs) {
		return invalid("As part of the import operation, you cannot modify or add [Outputs]")
	}
	return nil
}

func findImport(imports []ResourceToImport, logicalID string) (ResourceToImport, bool) {
	if i := slices.IndexFunc(imports, func(in ResourceToImport) bool { return in.LogicalResourceId == logicalID }); i >= 0 {
		return imports[i], true
	}
	return ResourceToImport{}, false
}

// importable returns the resource that an import names, which no stack may have.
// If it was made through its service's own API, it is not stored yet and has no seed.
func (t *txn) importable(in ResourceToImport) (*resourceRecord, error) {
	var values []string
	for _, name := range service.Facts(in.ResourceType).PrimaryIdentifier {
		values = append(values, in.ResourceIdentifier[name])
	}
	label := strings.Join(values, "|")
	for _, record := range t.resources().All() {
		if record.Gone || record.Type != in.ResourceType || !record.HasIdentifier(in.ResourceIdentifier) {
			continue
		}
		if record.StackID != "" {
			return nil, errInStack(label, record.StackID)
		}
		return record, nil
	}
	outside := service.Resource{Type: in.ResourceType, Account: t.account, Region: t.region, Name: label, PhysicalID: label}
	if b := t.buckets().Get(label); in.ResourceType == bucketType && b != nil && b.Account == t.account && b.Region == t.region {
		outside.Properties = map[string]any{"BucketName": label}
	} else if p, err := t.getParameter(label); in.ResourceType == ssmParameterType && err == nil && p.Type != secureString && t.parameters().Get(label) != nil {
		outside.Properties = map[string]any{"Name": label, "Type": p.Type, "Value": p.Value}
	} else {
		return nil, service.NotFound(in.ResourceType, label)
	}
	return &resourceRecord{Resource: outside}, nil
}
