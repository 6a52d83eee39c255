package engine

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

const (
	capabilityIAM        = "CAPABILITY_IAM"
	capabilityNamedIAM   = "CAPABILITY_NAMED_IAM"
	capabilityAutoExpand = "CAPABILITY_AUTO_EXPAND"
)

// iamTypes need a capability. The value is the property that makes it the named one.
var iamTypes = map[string]string{
	"AWS::IAM::AccessKey":           "",
	"AWS::IAM::Group":               "GroupName",
	"AWS::IAM::GroupPolicy":         "",
	"AWS::IAM::InstanceProfile":     "InstanceProfileName",
	"AWS::IAM::ManagedPolicy":       "ManagedPolicyName",
	"AWS::IAM::Policy":              "",
	"AWS::IAM::Role":                "RoleName",
	"AWS::IAM::RolePolicy":          "",
	"AWS::IAM::User":                "UserName",
	"AWS::IAM::UserPolicy":          "",
	"AWS::IAM::UserToGroupAddition": "",
}

// neededCapability returns the IAM capability that a template needs, if any,
// and the types that need it.
func neededCapability(t *template.Template) (capability string, types []string) {
	for _, r := range t.Resources {
		nameProperty, ok := iamTypes[r.Type]
		if !ok {
			continue
		}
		if types = append(types, r.Type); r.Properties[nameProperty] != nil {
			capability = capabilityNamedIAM
		} else if capability == "" {
			capability = capabilityIAM
		}
	}
	slices.Sort(types)
	return capability, slices.Compact(types)
}

func missingCapability(name string) error {
	return cause.New(cause.CapabilityMissing, "Requires capabilities : [%s]", name)
}

func checkCapabilities(t *template.Template, given []string) error {
	needed, _ := neededCapability(t)
	if needed == "" || slices.Contains(given, needed) || slices.Contains(given, capabilityNamedIAM) {
		return nil
	}
	return missingCapability(needed)
}

func checkResourceTypes(t *template.Template, allowed []string) error {
	if len(allowed) == 0 {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(t.Resources)) {
		if name := t.Resources[id].Type; !matchesAny(allowed, name) {
			return cause.New(cause.InvalidTemplate, "Resource type %s is not allowed by parameter ResourceTypes [%s]", name, strings.Join(allowed, ", ")).Under("Resources", id, "Type")
		}
	}
	return nil
}

// matchesAny matches text against patterns in which "*" is any text.
func matchesAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := regexp.MatchString("^"+strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*")+"$", text)
		return matched
	})
}

func (t *txn) checkTypesKept(s *stackRecord, b *binding) error {
	if s.Current == nil {
		return nil
	}
	var changed []string
	for _, id := range b.graph.Order {
		if m := t.members(s.ID).Get(id); m != nil && m.Current != nil && m.Type != b.scope.Template.Resources[id].Type {
			changed = append(changed, id)
		}
	}
	if changed == nil {
		return nil
	}
	slices.Sort(changed)
	return errTypeChange(changed...)
}

func errTypeChange(changed ...string) error {
	return cause.New(cause.TypeChange, "Update of resource type is not permitted. The new template modifies resource type of the following resources: [%s]", strings.Join(changed, ", ")).Under("Resources", changed[0], "Type")
}

var namePattern = regexp.MustCompile(`^[a-zA-Z][-a-zA-Z0-9]*$`)

// checkName tests the name of a new stack or change set.
func checkName(field, name string) error {
	const prefix = "1 validation error detected: Value '%s' at '%s' failed to satisfy constraint: Member must "
	if len(name) > 128 {
		return invalid(prefix+"have length less than or equal to 128", name, field)
	}
	if !namePattern.MatchString(name) {
		return invalid(prefix+"satisfy regular expression pattern: [a-zA-Z][-a-zA-Z0-9]*", name, field)
	}
	return nil
}

// checkChoice tests an optional argument that has a fixed set of values.
func checkChoice(field, value string, choices ...string) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return invalid("1 validation error detected: Value '%s' at '%s' failed to satisfy constraint: Member must satisfy enum value set: [%s]", value, field, strings.Join(choices, ", "))
}
