package runner

import (
	"errors"
	"fmt"

	"github.com/cairn-cdk/cairn/assembly"
)

// Review says whether the chosen stacks of an assembly are fit to use. It returns
// their warning and info annotations, and as the error their error annotations
// and every lookup that the context did not answer.
func Review(a *assembly.Assembly, stacks []*assembly.Stack) ([]assembly.Annotation, error) {
	var notes []assembly.Annotation
	var errs []error
	for _, s := range stacks {
		for _, note := range s.Annotations() {
			if note.Type == assembly.MetadataError {
				errs = append(errs, fmt.Errorf("%s: %s", note.Path, note.Message))
			} else {
				notes = append(notes, note)
			}
		}
	}
	for _, missing := range a.Missing {
		errs = append(errs, fmt.Errorf("the app needs the %s lookup %q, and cairn cannot perform lookups\n"+
			"Put its value under that key in cdk.context.json.", missing.Provider, missing.Key))
	}
	return notes, errors.Join(errs...)
}
