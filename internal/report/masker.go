package report

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/template"
)

// Masker hides secrets in parsed templates that are no part of a plan, by the same rules.
type Masker struct{ secrets *secrets }

// NewMasker finds the secrets of some versions of a template.
func NewMasker(templates ...map[string]any) Masker {
	s := newSecrets()
	for _, t := range templates {
		for _, resource := range object(t["Resources"]) {
			s.collect(stackKey{}, resource, false)
		}
	}
	for _, t := range templates {
		for name, declaration := range object(t["Parameters"]) {
			noEcho, _ := template.Text(object(declaration)["NoEcho"])
			if entry := (resourceKey{stackKey{}, name}); strings.EqualFold(noEcho, "true") || s.entries[entry] || s.isName(name) {
				s.entries[entry] = true
				s.collect(stackKey{}, object(declaration)["Default"], true)
			}
		}
	}
	s.hideValues()
	return Masker{s}
}

// Scrub hides the secrets within a text, such as a service's message.
func (m Masker) Scrub(text string) string { return m.secrets.scrub(text) }

// Holds tells whether the parameter or mapping of that name holds a secret.
func (m Masker) Holds(name string) bool { return m.secrets.entries[resourceKey{stackKey{}, name}] }

// Mask returns a template of the same shape, in which text stands for each secret.
func (m Masker) Mask(t map[string]any) map[string]any {
	masked := object(m.mask(t, false))
	for _, section := range []string{"Parameters", "Mappings", "Resources"} {
		for name, entry := range object(t[section]) {
			if object(entry) == nil {
				continue
			}
			shown := object(m.mask(entry, section != "Resources" && (m.Holds(name) || m.secrets.isName(name))))
			for _, key := range []string{"Type", "NoEcho"} {
				if value, has := object(entry)[key]; has && section == "Parameters" {
					shown[key] = value
				}
			}
			if properties := object(shown["Properties"]); shown["Type"] == "AWS::ApiGateway::ApiKey" && properties["Value"] != nil {
				properties["Value"] = m.mask(properties["Value"], true)
			}
			object(masked[section])[name] = shown
		}
	}
	return masked
}

func (m Masker) mask(value any, secret bool) any {
	switch v := value.(type) {
	case nil:
		return nil
	case map[string]any:
		masked := make(map[string]any, len(v))
		for key, member := range v {
			masked[key] = m.mask(member, secret || m.secrets.isMember(v, key))
		}
		return masked
	case []any:
		masked := slices.Clone(v)
		for i, item := range v {
			masked[i] = m.mask(item, secret || m.secrets.isItem(v, i))
		}
		return masked
	}
	text, _ := template.Text(value)
	if secret && !harmless.MatchString(text) {
		return mask
	}
	if clean := m.secrets.scrub(text); clean != text {
		return clean
	}
	return value
}
