package amplify

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/template"
)

// acceptStack checks a plugin's stack, and fills in what the plugin may leave out.
func acceptStack(s *category.Stack) error {
	if s == nil || !isObject(s.Template) {
		return errors.New("its answer has no object at stack.template")
	}
	parsed, err := template.Parse(s.Template)
	if err != nil {
		return fmt.Errorf("stack.template: %w", err)
	}
	if string(s.Parameters) == "null" {
		s.Parameters = nil
	}
	if s.Parameters != nil && !isObject(s.Parameters) {
		return errors.New("stack.parameters must be an object")
	}
	// A shorter or odder marker could match JSON's own syntax.
	if marker := s.HashMarker; marker != "" && (len(marker) < 8 || category.Alphanumeric(marker) != marker) {
		return errors.New("stack.hashMarker must be 8 or more letters and digits")
	}
	names := slices.Sorted(maps.Keys(s.Files))
	if s.File != "" {
		names = append(names, s.File)
	}
	for _, name := range names {
		if err := checkName("its answer", "file", name); err != nil {
			return err
		}
		if filepath.Ext(name) != ".json" || name == parametersFile {
			return fmt.Errorf("its answer: the file %q must end in .json, and cannot be %s", name, parametersFile)
		}
	}
	if parsed.Parameters["env"] == nil {
		return errors.New("stack.template must declare the parameter env, which the root stack passes in")
	}
	if s.Members == nil {
		for _, id := range parsed.Keys("Resources") {
			s.Members = append(s.Members, category.Member{Path: []string{lowerFirstWord(id)}, LogicalID: id})
		}
	}
	for _, member := range s.Members {
		if len(member.Path) == 0 || member.LogicalID != "" && parsed.Resources[member.LogicalID] == nil {
			return fmt.Errorf("stack.members: %q needs a path, and must be a resource of the template", member.LogicalID)
		}
	}
	return nil
}

func acceptMigration(m *category.Migration) error {
	if !isObject(m.Inputs) {
		return errors.New("its answer has no object at migration.inputs")
	}
	names := slices.Clone(m.Obsolete)
	if m.OldTemplate != "" {
		names = append(names, m.OldTemplate)
	}
	for _, name := range names {
		if !filepath.IsLocal(name) || filepath.Clean(name) == "." {
			return fmt.Errorf("its migration names %q, which is not inside the resource's folder", name)
		}
	}
	return nil
}

// lowerFirstWord makes "topic" of "Topic", and "snsTopic" of "SNSTopic".
func lowerFirstWord(id string) string {
	end := strings.IndexFunc(id, func(r rune) bool { return r < 'A' || r > 'Z' })
	if end < 0 {
		return strings.ToLower(id)
	}
	if end > 1 && id[end] >= 'a' {
		end--
	}
	return strings.ToLower(id[:end]) + id[end:]
}
