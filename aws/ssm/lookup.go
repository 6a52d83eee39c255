package ssm

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// LookupOptions tune [ValueFromLookupWith].
type LookupOptions struct {
	// DefaultValue is the value if the parameter does not exist. If nil, that is an error.
	DefaultValue *string
	// AdditionalCacheKey keeps the answer apart from that of other lookups of the parameter.
	AdditionalCacheKey string
}

// ValueFromLookup returns the text of a parameter, which is read before synthesis and kept
// in cdk.context.json. Until then it is "dummy-value-for-" and the name. The stack must
// have an account and a region.
func ValueFromLookup(scope cdk.Scope, name string) string {
	return ValueFromLookupWith(scope, name, LookupOptions{})
}

// ValueFromLookupWith is [ValueFromLookup] with options.
func ValueFromLookupWith(scope cdk.Scope, name string, options LookupOptions) string {
	placeholder := cmp.Or(l2.Or(options.DefaultValue, ""), "dummy-value-for-"+name)
	if !l2.Required(scope, "the parameter's name", name) {
		return placeholder
	}
	value, _ := cdk.LookupContext(scope, cdk.ContextQuery{
		Provider: "ssm", Props: map[string]any{"parameterName": name},
		DummyValue: placeholder, MustExist: new(options.DefaultValue == nil), AdditionalCacheKey: options.AdditionalCacheKey,
	}, placeholder)
	return value
}
