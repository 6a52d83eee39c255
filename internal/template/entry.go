package template

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// sectionReader goes on after a mistake and keeps the first in the source, so
// that the answer does not depend on the order of maps.
type sectionReader struct {
	doc     *Document
	lenient bool
	first   *Error
}

// An entry is an object of the template, with the path that leads to it.
type entry struct {
	*sectionReader
	members map[string]any
	path    []string
}

func (e entry) object(key string) entry {
	members, ok := e.members[key].(map[string]any)
	if !ok && e.members[key] != nil {
		e.fail(key, "Any %s member must be an object.", key)
	}
	return entry{e.sectionReader, members, append(slices.Clip(e.path), key)}
}

func (e entry) text(key string) string {
	text, ok := Text(e.members[key])
	if !ok && e.members[key] != nil {
		e.fail(key, "Every %s member must be a string.", key)
	}
	return text
}

func (e entry) texts(key, complaint string) []string {
	var texts []string
	for _, item := range oneOrMany(e.members[key]) {
		if text, ok := Text(item); ok {
			texts = append(texts, text)
		} else {
			e.fail(key, "%s", complaint)
		}
	}
	return texts
}

func (e entry) require(key string) {
	if e.members[key] == nil {
		e.fail(key, "[/%s] Every %s object must contain a %s member.", strings.Join(e.path, "/"), e.path[0], key)
	}
}

func (e entry) allowOnly(allowed []string, complaint string) {
	for key := range e.members {
		if !slices.Contains(allowed, key) {
			e.report(key, fmt.Sprintf(complaint, key))
		}
	}
}

func (e entry) fail(key, format string, args ...any) {
	e.report(key, errorAt(Position{}, format, args...).Cause)
}

func (e entry) report(key, cause string) {
	if e.lenient {
		return
	}
	at := e.doc.Position(append(slices.Clip(e.path), key)...)
	if f := e.first; f == nil || cmp.Or(at.Line-f.Line, at.Column-f.Column, strings.Compare(cause, f.Cause)) < 0 {
		e.first = &Error{Position: at, Cause: cause, Fix: e.misspelling(key)}
	}
}

// misspelling explains a key that is missing or not allowed only because of its letter case.
func (e entry) misspelling(key string) (fix string) {
	if len(e.path) == 1 { // The keys of a section are the user's own names.
		return ""
	}
	for _, wanted := range slices.Concat(sectionKeys, parameterKeys, resourceKeys, outputKeys) {
		fix = max(fix, letterCase(key, wanted))
	}
	if e.members[key] == nil {
		for written := range e.members {
			fix = max(fix, letterCase(written, key))
		}
	}
	return fix
}
