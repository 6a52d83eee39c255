package engine

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// lockImports makes names the exports that the stack holds locked.
func (r *run) lockImports(names []string) {
	s := r.stack
	for _, name := range s.Imports {
		r.importers(name).Delete(s.Name)
	}
	s.Imports = slices.Compact(slices.Sorted(slices.Values(names)))
	for _, name := range s.Imports {
		r.importers(name).Put(s.Name, &Empty{})
	}
}

// publish makes outputs the stack's outputs and exports.
func (r *run) publish(outputs []Output) {
	s := r.stack
	for _, o := range s.Outputs {
		if export := r.exports().Get(o.ExportName); export != nil && export.StackID == s.ID {
			r.exports().Delete(o.ExportName)
		}
	}
	s.Outputs = outputs
	for _, o := range outputs {
		if o.ExportName != "" && r.exports().Get(o.ExportName) == nil {
			r.exports().Put(o.ExportName, &exportRecord{o.OutputValue, s.ID, s.Name})
		}
	}
}

// exportConflicts says why outputs cannot be published. Their values are
// compared only if withValues is set.
func (r *run) exportConflicts(outputs []Output, withValues bool) []error {
	var errs []error
	values := map[string]string{}
	for _, o := range outputs {
		if o.ExportName == "" {
			continue
		}
		if _, twice := values[o.ExportName]; twice {
			errs = append(errs, cause.New(cause.ExportDuplicate, "The Outputs section contains duplicate Export names: [%s]. Specify a unique name for each export.", o.ExportName))
		} else if export := r.exports().Get(o.ExportName); export != nil && export.StackID != r.stack.ID {
			errs = append(errs, cause.New(cause.ExportDuplicate, "Export with name %s is already exported by stack %s", o.ExportName, export.StackName))
		}
		values[o.ExportName] = o.OutputValue
	}
	for _, o := range r.stack.Outputs {
		if value, kept := values[o.ExportName]; !kept {
			errs = r.appendIfImported(errs, o.ExportName, "Delete canceled. Cannot delete")
		} else if withValues && value != o.OutputValue && value != intrinsic.Unknown {
			errs = r.appendIfImported(errs, o.ExportName, "Update canceled. Cannot update")
		}
	}
	return errs
}

// exportsInUse says why the stack cannot lose its exports.
func (r *run) exportsInUse() []error { return r.exportConflicts(nil, false) }

func (r *run) appendIfImported(errs []error, exportName, refusal string) []error {
	if exportName == "" {
		return errs
	}
	importers := slices.DeleteFunc(r.importers(exportName).Names(), func(name string) bool { return name == r.stack.Name })
	if len(importers) == 0 {
		return errs
	}
	return append(errs, cause.New(cause.ExportInUse, "%s export %s as it is in use by %s", refusal, exportName, strings.Join(importers, ", ")).With(cause.Hint{Export: exportName}))
}

// ListExports lists the environment's exports, by name.
func (env *Environment) ListExports(in ListExportsInput) (ListExportsOutput, error) {
	return view(env, func(t *txn) (ListExportsOutput, error) {
		names, next, err := page(t.exports().Names(), in.NextToken, pageSize)
		out := ListExportsOutput{Exports: []Export{}, NextToken: next}
		for _, name := range names {
			export := t.exports().Get(name)
			out.Exports = append(out.Exports, Export{export.StackID, name, export.Value})
		}
		return out, err
	})
}

// ListImports lists the stacks that import an export. Like AWS, it fails if there are none.
func (env *Environment) ListImports(in ListImportsInput) (ListImportsOutput, error) {
	return view(env, func(t *txn) (out ListImportsOutput, err error) {
		names := t.importers(in.ExportName).Names()
		if len(names) == 0 {
			return out, invalid("Export '%s' is not imported by any stack.", in.ExportName)
		}
		out.Imports, out.NextToken, err = page(names, in.NextToken, pageSize)
		return out, err
	})
}
