package engine

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// A violation is what early validation found wrong with a resource.
type violation struct{ LogicalID, Type, Check, Reason string }

const (
	propertyCheck  = "AWS::EarlyValidation::PropertyValidation"
	existenceCheck = "AWS::EarlyValidation::ResourceExistenceCheck"
)

var validationNames = map[string]string{propertyCheck: "PROPERTY_VALIDATION", existenceCheck: "NAME_CONFLICT_VALIDATION"}

// validateEarly notes in the change set what is sure to fail when a change is applied.
func (p *preview) validateEarly(c change, want *version) {
	if !p.engine.options.EarlyValidation || p.changeSet == nil || c.Type == nestedStackType || want.Metadata == intrinsic.Unknown {
		return
	}
	wanted := p.sketch(c, want)
	check, err := propertyCheck, wanted.Validate()
	if identity, _ := wanted.Identity(); err == nil && c.Action == "Add" && wanted.CustomNamed() && p.isTaken(wanted, identity) {
		check, err = existenceCheck, service.AlreadyExists(c.Type, identity.Label)
	}
	if err != nil {
		p.changeSet.Violations = append(p.changeSet.Violations, violation{c.LogicalID, c.Type, check, err.Error()})
	}
}

func (t *txn) isTaken(r *service.Resource, identity service.Identity) bool {
	return t.holderOf(identity.Key) != nil ||
		r.Type == bucketType && t.buckets().Get(r.Name) != nil ||
		r.Type == ssmParameterType && t.parameters().Get(r.Name) != nil
}

func (c *changeSet) validationError() error {
	if len(c.Violations) == 0 {
		return nil
	}
	var checks []string
	for _, v := range c.Violations {
		checks = append(checks, v.Check)
	}
	slices.Sort(checks)
	return invalid("The following hook(s)/validation failed: [%s]. To troubleshoot Early Validation errors, use the DescribeEvents API for detailed failure information.", strings.Join(slices.Compact(checks), ", "))
}
