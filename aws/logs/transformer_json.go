package logs

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// JSONMutatorProps configures a [JSONMutatorProcessor]. Type is required, and so are the
// options that go with it.
type JSONMutatorProps struct {
	Type              JSONMutatorType
	AddKeysOptions    AddKeysProperty
	DeleteKeysOptions ProcessorDeleteKeysProperty
	MoveKeysOptions   MoveKeysProperty
	RenameKeysOptions RenameKeysProperty
	CopyValueOptions  CopyValueProperty
	ListToMapOptions  ListToMapProperty
}

// JSONMutatorType is a change to an event's structure.
type JSONMutatorType string

// The changes to structure.
const (
	JSONMutatorTypeAddKeys    JSONMutatorType = "ADD_KEYS"
	JSONMutatorTypeDeleteKeys JSONMutatorType = "DELETE_KEYS"
	JSONMutatorTypeMoveKeys   JSONMutatorType = "MOVE_KEYS"
	JSONMutatorTypeRenameKeys JSONMutatorType = "RENAME_KEYS"
	JSONMutatorTypeCopyValue  JSONMutatorType = "COPY_VALUE"
	JSONMutatorTypeListToMap  JSONMutatorType = "LIST_TO_MAP"
)

// AddKeysProperty lists the fields to add.
type AddKeysProperty struct{ Entries []AddKeyEntryProperty }

// AddKeyEntryProperty gives the field Key a fixed value.
type AddKeyEntryProperty struct {
	Key, Value        string
	OverwriteIfExists bool
}

// ProcessorDeleteKeysProperty lists the fields to delete.
type ProcessorDeleteKeysProperty struct{ WithKeys []string }

// MoveKeysProperty lists the fields to move.
type MoveKeysProperty struct{ Entries []MoveKeyEntryProperty }

// MoveKeyEntryProperty moves the field Source under Target.
type MoveKeyEntryProperty struct {
	Source, Target    string
	OverwriteIfExists bool
}

// RenameKeysProperty lists the fields to rename.
type RenameKeysProperty struct{ Entries []RenameKeyEntryProperty }

// RenameKeyEntryProperty renames the field Key.
type RenameKeyEntryProperty struct {
	Key, RenameTo     string
	OverwriteIfExists bool
}

// CopyValueProperty lists the fields to copy.
type CopyValueProperty struct{ Entries []CopyValueEntryProperty }

// CopyValueEntryProperty copies the field Source to Target.
type CopyValueEntryProperty struct {
	Source, Target    string
	OverwriteIfExists bool
}

// ListToMapProperty turns a list of objects into one object.
type ListToMapProperty struct {
	// Source is the list, and Key the field of each item that becomes its key. Both are required.
	Source, Key string
	// ValueKey is the field of each item that becomes its value. If empty, the whole item does.
	ValueKey string
	// Target holds the result. If empty, the event's root does.
	Target string
	// Flatten keeps one value for each key, in place of a list.
	Flatten bool
	// FlattenedElement is which one: "first" or "last". Flatten requires it.
	FlattenedElement string
}

// JSONMutatorProcessor adds, deletes and rearranges fields.
type JSONMutatorProcessor struct{ props JSONMutatorProps }

// NewJSONMutatorProcessor returns a step for a [Transformer].
func NewJSONMutatorProcessor(props JSONMutatorProps) *JSONMutatorProcessor {
	return &JSONMutatorProcessor{props}
}

func (p *JSONMutatorProcessor) render(scope cdk.Scope) (step cfnlogs.Transformer_Processor) {
	switch o := p.props; o.Type {
	case JSONMutatorTypeAddKeys:
		step.AddKeys = &cfnlogs.Transformer_AddKeys{Entries: l2.Map(requiredList(scope, "AddKeysOptions", o.AddKeysOptions.Entries),
			func(e AddKeyEntryProperty) cfnlogs.Transformer_AddKeyEntry {
				return cfnlogs.Transformer_AddKeyEntry{Key: e.Key, Value: e.Value, OverwriteIfExists: &e.OverwriteIfExists}
			})}
	case JSONMutatorTypeDeleteKeys:
		step.DeleteKeys = &cfnlogs.Transformer_DeleteKeys{WithKeys: requiredList(scope, "DeleteKeysOptions", o.DeleteKeysOptions.WithKeys)}
	case JSONMutatorTypeMoveKeys:
		step.MoveKeys = &cfnlogs.Transformer_MoveKeys{Entries: l2.Map(requiredList(scope, "MoveKeysOptions", o.MoveKeysOptions.Entries),
			func(e MoveKeyEntryProperty) cfnlogs.Transformer_MoveKeyEntry {
				return cfnlogs.Transformer_MoveKeyEntry{Source: e.Source, Target: e.Target, OverwriteIfExists: &e.OverwriteIfExists}
			})}
	case JSONMutatorTypeRenameKeys:
		step.RenameKeys = &cfnlogs.Transformer_RenameKeys{Entries: l2.Map(requiredList(scope, "RenameKeysOptions", o.RenameKeysOptions.Entries),
			func(e RenameKeyEntryProperty) cfnlogs.Transformer_RenameKeyEntry {
				return cfnlogs.Transformer_RenameKeyEntry{Key: e.Key, RenameTo: e.RenameTo, OverwriteIfExists: &e.OverwriteIfExists}
			})}
	case JSONMutatorTypeCopyValue:
		step.CopyValue = &cfnlogs.Transformer_CopyValue{Entries: l2.Map(requiredList(scope, "CopyValueOptions", o.CopyValueOptions.Entries),
			func(e CopyValueEntryProperty) cfnlogs.Transformer_CopyValueEntry {
				return cfnlogs.Transformer_CopyValueEntry{Source: e.Source, Target: e.Target, OverwriteIfExists: &e.OverwriteIfExists}
			})}
	case JSONMutatorTypeListToMap:
		step.ListToMap = o.ListToMapOptions.render(scope)
	default:
		failType(scope, "Type", o.Type)
	}
	return step
}

func (o ListToMapProperty) render(scope cdk.Scope) *cfnlogs.Transformer_ListToMap {
	if o.Flatten {
		l2.Required(scope, "with Flatten, FlattenedElement", o.FlattenedElement)
	}
	return &cfnlogs.Transformer_ListToMap{
		Source: o.Source, Key: o.Key, ValueKey: o.ValueKey, Target: o.Target, Flatten: &o.Flatten,
		FlattenedElement: l2.OneOf(scope, "FlattenedElement", o.FlattenedElement, "first", "last"),
	}
}
