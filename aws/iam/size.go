package iam

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/token"
)

// Sizes are in characters. The first two stay under IAM's quotas of 10,240 and 6,144.
const (
	maxInlineSize  = 10000
	maxManagedSize = 6000
	maxMergedSize  = 2000

	// What a token is taken to stand for.
	actionTokenSize    = 20
	conditionTokenSize = 19
	arnTokenSize       = 150

	contextARNSize = "@aws-cdk/aws-iam.arnSizeEstimate"
)

// sizer estimates the size of an identity's statements once deployed. The estimate
// decides which policy a statement ends up in, so it follows aws-cdk-lib's.
type sizer struct{ arn int }

func sizerFor(scope cdk.Scope) sizer {
	if setting := scope.Node().Context(contextARNSize); setting != nil {
		if size, err := strconv.Atoi(fmt.Sprint(setting)); err == nil {
			return sizer{size}
		}
		cdk.AnnotationsOf(scope).AddError(fmt.Sprintf("the context's %s is %v", contextARNSize, setting), "Give a whole number of characters.")
	}
	return sizer{arnTokenSize}
}

func (z sizer) statement(s PolicyStatement) int {
	size := len(`"Effect": "Allow",`)
	if s.Effect == EffectDeny {
		size = len(`"Effect": "Deny",`)
	}
	return size + conditionsSize(s.Conditions) +
		listSize("Action", s.Actions, actionTokenSize) + listSize("NotAction", s.NotActions, actionTokenSize) +
		listSize("Resource", s.Resources, z.arn) + listSize("NotResource", s.NotResources, z.arn)
}

// growth is how much larger s becomes by absorbing other.
func (z sizer) growth(s, other *flatStatement) int {
	added := func(to *valueSet[string], values []string, tokenSize int) (size int) {
		for _, value := range values {
			if !to.has(value) {
				size += valueSize(value, tokenSize)
			}
		}
		return size
	}
	return added(&s.actions, other.actions.items, actionTokenSize) + added(&s.resources, other.resources.items, z.arn)
}

func listSize(key string, values []string, tokenSize int) int {
	if len(values) == 0 {
		return 0
	}
	size := len(key) + len(`"":[]`)
	for _, value := range values {
		size += valueSize(value, tokenSize)
	}
	return size
}

func valueSize(value string, tokenSize int) int {
	if token.In(value) {
		return tokenSize + len(`"",`)
	}
	return len(value) + len(`"",`)
}

func conditionsSize(conditions Conditions) (size int) {
	if len(conditions) == 0 {
		return len("{}")
	}
	data, _ := json.Marshal(conditions) // what is not JSON is reported when it is rendered
	for rest := string(data); ; size += conditionTokenSize {
		before, _, after, found := token.Cut(rest)
		if size, rest = size+len(before), after; !found {
			return size
		}
	}
}
