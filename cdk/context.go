package cdk

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"

	"github.com/cairn-cdk/cairn/internal/featureflag"
)

// The variables through which a CDK command line talks to an app.
const (
	envOutDir          = "CDK_OUTDIR"
	envContext         = "CDK_CONTEXT_JSON"
	envContextOverflow = "CONTEXT_OVERFLOW_LOCATION_ENV"
)

// Context keys that the core reads.
const (
	contextPathMetadata       = "aws:cdk:enable-path-metadata"
	contextBootstrapQualifier = "@aws-cdk/core:bootstrapQualifier"
	contextResourceLimit      = "@aws-cdk/core:stackResourceLimit"

	flagCheckSecretUsage     = "@aws-cdk/core:checkSecretUsage"
	flagPartitionLiterals    = "@aws-cdk/core:enablePartitionLiterals"
	flagValidateSnapshot     = "@aws-cdk/core:validateSnapshotRemovalPolicy"
	flagPrefixInUniqueNames  = "@aws-cdk/core:includePrefixInUniqueNameGeneration"
	flagMutatingAspects      = "@aws-cdk/core:aspectPrioritiesMutating"
	flagExplicitStackTags    = "@aws-cdk/core:explicitStackTags"
	flagCrossStackReferences = "@aws-cdk/core:defaultCrossStackReferences"
	flagValidateTemplates    = "@aws-cdk/core:validateAgainstDefaultRules"
	flagNewStyleSynthesis    = "@aws-cdk/core:newStyleStackSynthesis"
)

// FlagDefaults says what a feature flag means when the context does not set it.
type FlagDefaults string

// The sets of defaults.
const (
	// FlagDefaultsRecommended are the flags of a new aws-cdk-lib 2.278.0 project.
	// The set never changes.
	FlagDefaultsRecommended FlagDefaults = "recommended"
	// FlagDefaultsLegacy is how aws-cdk-lib behaves where a flag is not set.
	FlagDefaultsLegacy FlagDefaults = "legacy"
)

// Context returns the JSON value set for key on the construct or the nearest
// scope above it, or nil. The app has those of cdk.json and [AppProps].
func (n *Node) Context(key string) any {
	for ; n != nil; n = n.parent {
		if n.extras != nil {
			if value, ok := n.extras.context[key]; ok {
				return value
			}
		}
	}
	return nil
}

// SetContext sets a context value for the construct and all below it. It must
// come before the first child, which may already have read the old value.
func (n *Node) SetContext(key string, value any) {
	if len(n.children) > 0 {
		n.fail(InvalidContext, fmt.Sprintf("the context key %q is set after %s was added", key, n.children[0].path),
			"Set context before adding children.")
	}
	n.putContext(key, value)
	if key == contextPermissionsBoundary {
		n.enforceBoundary()
	}
}

// FeatureEnabled reports whether a feature flag, such as
// "@aws-cdk/aws-iam:minimizePolicies", is on for a construct.
func FeatureEnabled(scope Scope, flag string) bool { return scope.Node().enabled(flag) }

func (n *Node) enabled(flag string) bool {
	switch value := n.Context(flag).(type) {
	case nil:
		return isOnUnlessSet(flag)
	case bool:
		return value
	case string: // as the command line's -c gives it
		if strings.EqualFold(value, "true") || strings.EqualFold(value, "false") {
			return strings.EqualFold(value, "true")
		}
	}
	n.app.report(n.app.node, Diagnostic{Code: InvalidContext,
		Message: fmt.Sprintf("the flag %q is %v", flag, n.Context(flag)), Fix: "Set it to true or false."})
	return false
}

// loadContext lays the command line's context over the program's, and that over the defaults.
func (a *App) loadContext(props AppProps) {
	project, err := contextFromEnvironment()
	if err != nil {
		a.node.fail(InvalidContext, err.Error(), "It must hold one JSON object, as the cairn and cdk commands write it.")
	}
	defaults := props.FlagDefaults
	if defaults == "" {
		defaults = FlagDefaultsRecommended
		for key := range project {
			if featureflag.Is(key) {
				defaults = FlagDefaultsLegacy
			}
		}
	}
	context := map[string]any{}
	switch defaults {
	case FlagDefaultsRecommended:
		context = recommendedFlags()
	case FlagDefaultsLegacy:
	default:
		a.node.fail(InvalidValue, fmt.Sprintf("FlagDefaults is %q", defaults), "Use FlagDefaultsRecommended or FlagDefaultsLegacy.")
	}
	maps.Copy(context, props.Context)
	maps.Copy(context, project)
	a.node.extra().context = context
	if !a.node.enabled(flagNewStyleSynthesis) {
		a.node.fail(InvalidContext, flagNewStyleSynthesis+" is off, and the CDK's legacy synthesizer is not supported",
			"Remove the flag, and bootstrap the account again.")
	}
}

func contextFromEnvironment() (map[string]any, error) {
	var context map[string]any
	if text := os.Getenv(envContext); text != "" {
		if err := json.Unmarshal([]byte(text), &context); err != nil {
			return nil, fmt.Errorf("%s cannot be read: %w", envContext, err)
		}
	}
	if file := os.Getenv(envContextOverflow); file != "" {
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &context)
		}
		if err != nil {
			return nil, fmt.Errorf("the file that %s names cannot be read: %w", envContextOverflow, err)
		}
	}
	return context, nil
}
