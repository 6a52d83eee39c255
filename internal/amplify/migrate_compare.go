package amplify

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/edits"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Difference is a place where an old template and its successor differ.
type Difference struct {
	// File is the name of the old template.
	File string `json:"file"`
	edits.Difference
}

// compareTemplates compares the resource's stack, and those beside it such as auth's
// triggers, with the old templates that they replace.
func (m *Migrated) compareTemplates(p *Project) {
	successors := map[string][]byte{}
	for name, content := range m.Stack.Files {
		if slices.Contains(m.Obsolete, filepath.Join(m.resource.Dir, name)) {
			successors[name] = content
		}
	}
	if m.derived.OldTemplate != "" {
		successors[m.derived.OldTemplate] = m.Stack.Template
	}
	for _, name := range slices.Sorted(maps.Keys(successors)) {
		if err := m.compareTemplate(name, successors[name]); err != nil {
			m.Warnings = append(m.Warnings, fmt.Sprintf("%s cannot be searched for hand edits: %v", p.Rel(filepath.Join(m.resource.Dir, name)), err))
		}
	}
}

func (m *Migrated) compareTemplate(name string, successor []byte) error {
	var before, after edits.Stack
	var err error
	if before.Template, err = readOldObject(filepath.Join(m.resource.Dir, name)); err != nil {
		return err
	}
	if path := filepath.Join(m.resource.Dir, parametersFile); exists(path) {
		if before.Values, err = readOldObject(path); err != nil {
			return err
		}
	}
	if after.Template, err = parseObject(successor); err != nil {
		return err
	}
	if after.Values, err = parseObject(m.Stack.Parameters); err != nil {
		return err
	}
	perEnvironment := append(slices.Collect(maps.Keys(m.resource.EnvParameters)), "env")
	for _, d := range edits.Compare(m.resource.Service, before, after, perEnvironment) {
		m.Differences = append(m.Differences, Difference{name, d})
	}
	return nil
}

func readOldObject(path string) (map[string]any, error) {
	read := os.ReadFile
	if filepath.Ext(path) == ".json" {
		read = category.ReadStandardJSON
	}
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	return parseObject(data)
}

func parseObject(data []byte) (map[string]any, error) {
	document, err := template.ParseDocument(data)
	if err != nil {
		return nil, err
	}
	value, ok := document.Value.(map[string]any)
	if !ok {
		return nil, errors.New("it holds no object")
	}
	return value, nil
}
