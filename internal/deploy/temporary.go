package deploy

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
)

// InlineTemplate is the key, beside Type and Properties, under which a nested stack of a
// temporary template may hold its own. [Stack.WithTemplate] makes an asset of it.
const InlineTemplate = "cairn:Template"

// WithTemplate returns a copy of the stack that has a temporary template, and the
// same parameters, roles, settings and assets.
func (s *Stack) WithTemplate(body []byte) (*Stack, error) {
	t := *s
	t.Stack, t.inline, t.keep = new(*s.Stack), map[string]string{}, maps.Clone(s.keep)
	t.Files, t.nested = slices.Clip(s.Files), slices.Clip(s.nested)
	if strings.Contains(string(body), InlineTemplate) {
		doc, err := template.ParseDocument(body)
		if err != nil {
			return nil, err
		}
		if body, err = t.extractNested(doc.Value); err != nil {
			return nil, err
		}
	}
	parsed, err := template.Parse(body)
	if err != nil {
		return nil, err
	}
	t.source = source{file: s.file + " (temporary)", body: string(body), template: parsed}
	// A parameter that only the deployed template has can have no other value.
	for key, p := range parsed.Parameters {
		if s.template != nil && s.template.Parameters[key] == nil && !isBootstrapVersion(key, p) {
			t.keep[key] = true
		}
	}
	return &t, nil
}

// extractNested turns the templates inside root into assets, and returns the text of the rest.
func (s *Stack) extractNested(root any) ([]byte, error) {
	resources := membersOf(membersOf(root)["Resources"])
	for _, id := range slices.Sorted(maps.Keys(resources)) {
		resource := membersOf(resources[id])
		inline := resource[InlineTemplate]
		if inline == nil {
			continue
		}
		delete(resource, InlineTemplate)
		body, err := s.extractNested(inline)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("%x.json", sha256.Sum256(body))
		if !renameInURL(membersOf(resource["Properties"]), name) {
			continue
		}
		if metadata := membersOf(resource["Metadata"]); metadata["aws:asset:path"] != nil {
			metadata["aws:asset:path"] = name
		}
		if err := s.addNested(name, body); err != nil {
			return nil, err
		}
	}
	return json.Marshal(root)
}

// renameInURL points TemplateURL at another file of its folder, if it ends in plain text.
func renameInURL(properties map[string]any, name string) bool {
	rename := func(value any) (any, bool) {
		text, _ := value.(string)
		folder := strings.LastIndex(text, "/") + 1
		if folder == 0 {
			return value, false
		}
		return text[:folder] + name, true
	}
	var renamed bool
	switch url := properties["TemplateURL"].(type) {
	case string:
		properties["TemplateURL"], renamed = rename(url)
	case map[string]any:
		if text, ok := url["Fn::Sub"]; ok {
			url["Fn::Sub"], renamed = rename(text)
		} else if join, _ := url["Fn::Join"].([]any); len(join) == 2 && join[0] == any("") {
			if parts, _ := join[1].([]any); len(parts) > 0 {
				parts[len(parts)-1], renamed = rename(parts[len(parts)-1])
			}
		}
	}
	return renamed
}

// addNested adds a template that is published beside the app's nested templates.
func (s *Stack) addNested(name string, body []byte) error {
	parsed, err := template.Parse(body)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(s.Files, func(f assembly.File) bool { return len(s.nested) > 0 && f.Path == s.nested[0].file })
	if i < 0 {
		return fmt.Errorf("%s has no asset that says where to publish a nested template", s.DisplayName)
	}
	asset := s.Files[i]
	asset.ID, asset.DisplayName, asset.Path = name, "a temporary nested template", name
	asset.Destinations = maps.Clone(asset.Destinations)
	for key, to := range asset.Destinations {
		to.ObjectKey = to.ObjectKey[:strings.LastIndex(to.ObjectKey, "/")+1] + name
		asset.Destinations[key] = to
	}
	s.Files, s.nested = append(s.Files, asset), append(s.nested, source{name, string(body), parsed})
	s.inline[name] = string(body)
	return nil
}

func membersOf(value any) map[string]any {
	object, _ := value.(map[string]any)
	return object
}
