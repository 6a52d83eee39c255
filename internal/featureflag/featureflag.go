// Package featureflag tells the CDK's feature flags from the rest of an app's context.
package featureflag

import "strings"

// Is reports whether a key of the context names a feature flag.
func Is(key string) bool {
	switch key {
	case "@aws-cdk/core:bootstrapQualifier", "@aws-cdk/core:stackResourceLimit", "@aws-cdk/core:permissionsBoundary":
		return false
	}
	return strings.HasPrefix(key, "@aws-cdk")
}
