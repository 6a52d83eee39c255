package runner

import (
	"errors"
	"fmt"

	"github.com/cairn-cdk/cairn/assembly"
)

// Review says whether the chosen stacks of an assembly are fit to use. It returns
// their warning and info annotations, and as the error their error annotations
// and every lookup that the context did not answer. local says that the stacks stay off AWS.
func Review(a *assembly.Assembly, stacks []*assembly.Stack, local bool) ([]assembly.Annotation, error) {
	var notes []assembly.Annotation
	var errs []error
	for _, s := range stacks {
		for _, note := range s.Annotations() {
			switch {
			case note.Message == localAnswersMark && local:
			case note.Message == localAnswersMark:
				errs = append(errs, fmt.Errorf("%s: %s\nPass --target aws, and the app's command in place of its folder.", s.DisplayName, note.Message))
			case note.Type == assembly.MetadataError:
				errs = append(errs, fmt.Errorf("%s: %s", note.Path, note.Message))
			default:
				notes = append(notes, note)
			}
		}
	}
	for _, missing := range a.Missing {
		errs = append(errs, fmt.Errorf("the app needs the %s lookup %q, and has no answer\n"+
			"Let cairn run the app, without --no-lookups, or put the answer under that key in cdk.context.json.", missing.Provider, missing.Key))
	}
	return notes, errors.Join(errs...)
}
