package deploy

import (
	"cmp"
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
	t.Stack, t.keep = new(*s.Stack), maps.Clone(s.keep)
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
		url, err := s.addNested(name, body)
		if err != nil {
			return nil, err
		}
		if properties := membersOf(resource["Properties"]); properties != nil {
			// A destination's placeholders are spelled as Fn::Sub's variables.
			properties["TemplateURL"] = map[string]any{"Fn::Sub": url}
			delete(properties, "TemplateBody")
		}
		if metadata := membersOf(resource["Metadata"]); metadata["aws:asset:path"] != nil {
			metadata["aws:asset:path"] = name
		}
	}
	return json.Marshal(root)
}

// addNested adds a template that is published beside the app's nested templates, and returns its URL.
func (s *Stack) addNested(name string, body []byte) (url string, _ error) {
	parsed, err := template.Parse(body)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(s.Files, func(f assembly.File) bool { return len(s.nested) > 0 && f.Path == s.nested[0].file })
	if i < 0 || len(s.Files[i].Destinations) == 0 {
		return "", fmt.Errorf("%s has no asset that says where to publish a nested template", s.DisplayName)
	}
	asset := s.Files[i]
	asset.ID, asset.DisplayName, asset.Path = name, "a temporary nested template", name
	asset.Destinations = maps.Clone(asset.Destinations)
	for key, to := range asset.Destinations {
		to.ObjectKey = to.ObjectKey[:strings.LastIndex(to.ObjectKey, "/")+1] + name
		asset.Destinations[key] = to
	}
	s.Files, s.nested = append(s.Files, asset), append(s.nested, source{name, string(body), parsed})
	to := asset.Destinations[slices.Min(slices.Collect(maps.Keys(asset.Destinations)))]
	return "https://s3." + cmp.Or(to.Region, "${AWS::Region}") + ".${AWS::URLSuffix}/" + to.BucketName + "/" + to.ObjectKey, nil
}

func membersOf(value any) map[string]any {
	object, _ := value.(map[string]any)
	return object
}
