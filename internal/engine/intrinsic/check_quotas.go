package intrinsic

import (
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func (c *checker) quotas() error {
	t := c.template
	for _, q := range []struct {
		section     string
		count, most int
	}{
		{"Resources", len(t.Resources), 500},
		{"Parameters", len(t.Parameters), 200},
		{"Outputs", len(t.Outputs), 200},
		{"Mappings", len(t.Mappings), 200},
	} {
		if q.count > q.most {
			return formatError(cause.LimitExceeded, "Number of %s, %d, is greater than maximum allowed, %d", strings.ToLower(q.section), q.count, q.most).Under(q.section)
		}
	}
	for _, name := range sortedKeys(t.Mappings) {
		if count := len(t.Mappings[name]); count > 200 {
			return formatError(cause.LimitExceeded, "Number of attributes in mapping %s, %d, is greater than maximum allowed, 200", name, count).Under("Mappings", name)
		}
	}
	for _, section := range []string{"Parameters", "Mappings", "Resources", "Outputs"} {
		entries, _ := t.Root[section].(map[string]any)
		for _, name := range sortedKeys(entries) {
			if len(name) > 255 {
				return formatError(cause.LimitExceeded, "%s name %s is longer than 255 characters.", strings.TrimSuffix(section, "s"), name).Under(section, name)
			}
		}
	}
	if len(t.Description) > 1024 {
		return formatError(cause.LimitExceeded, "'Description' length is greater than 1024.").Under("Description")
	}
	return nil
}

func (c *checker) dynamicQuota() error {
	if count := len(sortedSet(c.dynamic)); count > 60 {
		return formatError(cause.LimitExceeded, "Number of dynamic references, %d, is greater than maximum allowed, 60", count).Under("Resources")
	}
	return nil
}
