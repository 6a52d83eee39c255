package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

const (
	// maxRounds stops an app that asks something new on every run.
	maxRounds = 20
	// localAnswersMark is an error annotation, since the cdk command heeds those too.
	localAnswersMark = "this stack was synthesized with the answers of cairn's local target to its lookups; synthesize it again for AWS"
)

// lookups is the state of one [Project.Synth].
type lookups struct {
	*Project
	Options
	context map[string]json.RawMessage
	// local holds the keys that the local target answered.
	local []string
}

// runUntilAnswered runs the app, and again for as long as it asks something new.
func (p *Project) runUntilAnswered(ctx context.Context, opts Options, defaults assembly.Environment) (*assembly.Assembly, error) {
	l := &lookups{Project: p, Options: opts, context: maps.Clone(p.Context)}
	if opts.Local != nil && opts.Lookup != nil {
		l.answerAgain(ctx)
	}
	ahead := len(l.local)
	for range maxRounds {
		a, err := p.runOnce(ctx, l.context, defaults, opts.Output)
		if err != nil {
			return nil, err
		}
		questions := slices.DeleteFunc(slices.Clone(a.Missing), func(m assembly.MissingContext) bool { return l.context[m.Key] != nil })
		if len(questions) == 0 || opts.Lookup == nil {
			return a, l.markLocal(ahead)
		}
		if err := l.answer(ctx, questions); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("the app still asks for new lookups after %d runs\nGive its lookups the same arguments on every run.", maxRounds)
}

// namingLookups adds, to the error of a target that cannot be reached, what the app would ask it.
func (p *Project) namingLookups(ctx context.Context, unreachable error) error {
	dir, err := os.MkdirTemp("", "cairn-lookups")
	if err != nil {
		return unreachable
	}
	defer os.RemoveAll(dir) //nolint:errcheck // A leftover temporary folder does no harm.
	trial := *p
	trial.Output = dir
	a, err := trial.runOnce(ctx, p.Context, assembly.Environment{}, io.Discard)
	if err != nil || len(a.Missing) == 0 {
		return unreachable
	}
	return fmt.Errorf("the lookup %s needs credentials: %w", a.Missing[0].Key, unreachable)
}

// answerAgain only saves time, so it passes over what fails. The app asks again if it still cares.
func (l *lookups) answerAgain(ctx context.Context) {
	_ = l.answer(ctx, slices.DeleteFunc(l.lastQuestions(), func(m assembly.MissingContext) bool { return l.context[m.Key] != nil }))
}

// lastQuestions returns every lookup of the latest run, if the app is one that lists them.
func (l *lookups) lastQuestions() (questions []assembly.MissingContext) {
	if textfile.ReadJSON(filepath.Join(l.path(l.Project.Output), assembly.LookupsFile), &questions) != nil {
		return nil
	}
	return questions
}

// answer keeps what it learns, even if some lookups fail.
func (l *lookups) answer(ctx context.Context, questions []assembly.MissingContext) error {
	var fresh []Answer
	var errs []error
	for _, question := range questions {
		value, err := l.Lookup(ctx, question)
		switch {
		case ctx.Err() != nil:
			return errors.Join(ctx.Err(), l.addAnswers(ctx, fresh))
		case err != nil:
			errs = append(errs, fmt.Errorf("the lookup %s failed: %w", question.Key, err))
			continue
		case l.Local != nil:
			l.local = append(l.local, question.Key)
		default:
			fresh = append(fresh, Answer{Key: question.Key, Value: value})
		}
		l.context[question.Key] = value
	}
	return errors.Join(append(errs, l.addAnswers(ctx, fresh))...)
}

// markLocal keeps an assembly that rests on local answers from being deployed to AWS.
// The first few were given ahead, and the app may no longer want them.
func (l *lookups) markLocal(ahead int) error {
	used := l.local[ahead:]
	for _, question := range l.lastQuestions() {
		if slices.Contains(l.local[:ahead], question.Key) {
			used = append(used, question.Key)
		}
	}
	if len(used) == 0 {
		return nil
	}
	l.Local(used)
	return markStacks(l.path(l.Project.Output))
}

// markStacks edits plain JSON, so as to keep what a newer manifest has and cairn does not know.
func markStacks(dir string) error {
	file := filepath.Join(dir, assembly.ManifestFile)
	var known assembly.Manifest
	var whole map[string]any
	if err := errors.Join(textfile.ReadJSON(file, &known), textfile.ReadJSON(file, &whole)); err != nil {
		return err
	}
	artifacts, _ := whole["artifacts"].(map[string]any)
	for id, artifact := range known.Artifacts {
		if artifact.Type == assembly.ArtifactNestedAssembly {
			if err := markStacks(filepath.Join(dir, artifact.Properties.DirectoryName)); err != nil {
				return err
			}
		} else if written, ok := artifacts[id].(map[string]any); ok && artifact.Type == assembly.ArtifactStack {
			metadata := assembly.Metadata{}
			maps.Copy(metadata, artifact.Metadata)
			metadata["/"] = append(metadata["/"], assembly.MetadataEntry{Type: assembly.MetadataError, Data: localAnswersMark})
			written["metadata"] = metadata
		}
	}
	if err := replaceJSON(file, whole); err != nil {
		return errors.Join(err, os.Remove(file))
	}
	return nil
}
