package lambda

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// All text that is hashed here is what aws-cdk-lib hashes, to the byte: a difference would
// publish a version of an unchanged function, which Lambda refuses.

const (
	flagHashVersionProps = "@aws-cdk/aws-lambda:recognizeVersionProps"
	flagHashLayers       = "@aws-cdk/aws-lambda:recognizeLayerVersion"
)

// CurrentVersion returns a version that is published anew whenever the function changes,
// since its logical ID holds a hash of the function as it is at synthesis.
func (f *Function) CurrentVersion() *Version {
	if f.currentVersion != nil {
		return f.currentVersion
	}
	if !l2.Owned(f, f.l1, "CurrentVersion") {
		return f.LatestVersion()
	}
	o := f.versionOptions
	f.currentVersion = NewVersion(f, "CurrentVersion", VersionProps{
		Lambda: f, Description: o.Description, CodeSHA256: o.CodeSHA256, ProvisionedConcurrentExecutions: o.ProvisionedConcurrentExecutions,
		MinExecutionEnvironments: o.MinExecutionEnvironments, MaxExecutionEnvironments: o.MaxExecutionEnvironments, RemovalPolicy: o.RemovalPolicy,
		OnSuccess: o.OnSuccess, OnFailure: o.OnFailure, MaxEventAge: o.MaxEventAge, RetryAttempts: o.RetryAttempts,
	})
	const longestPrefix = 255 - 32 // the hash has 32 digits
	l1 := f.currentVersion.l1
	prefix, _ := cdk.StackOf(f).Resolve(l1.LogicalID()).(string)
	prefix = prefix[max(len(prefix)-longestPrefix, 0):]
	l1.OverrideLogicalID(cdk.LazyString(l1, func() string { return prefix + f.hash() }))
	return f.currentVersion
}

// InvalidateVersionBasedOn adds text to the hash of [Function.CurrentVersion], for a change
// that the template does not show, such as the value of a parameter. It cannot be a token.
func (f *Function) InvalidateVersionBasedOn(text string) {
	if cdk.IsUnresolved(text) {
		l2.Fail(f, "InvalidateVersionBasedOn was given a token", "Give text that is known at synthesis.")
	}
	if l2.Owned(f, f.l1, "InvalidateVersionBasedOn") {
		f.versionSalt += text
	}
}

func (f *Function) hash() string {
	entry := f.l1.Entry()
	properties := inOrder(propertiesOf(entry), "Code", "Handler", "Role", "Runtime", "Architectures", "CodeSigningConfigArn",
		"DeadLetterConfig", "Description", "Environment", "EphemeralStorage", "FileSystemConfigs", "FunctionName", "ImageConfig",
		"KmsKeyArn", "Layers", "MemorySize", "PackageType", "ReservedConcurrentExecutions", "RuntimeManagementConfig", "SnapStart",
		"Tags", "Timeout", "TracingConfig", "VpcConfig")
	var text []byte
	if cdk.FeatureEnabled(f, flagHashVersionProps) {
		text = l2.JSONText(slices.DeleteFunc(properties, isOutsideVersions))
	} else {
		id, _ := cdk.StackOf(f).Resolve(f.l1.LogicalID()).(string)
		text = l2.JSONText(cdk.Object{}.With("Resources", cdk.Object{}.With(id, entry.With("Properties", properties))))
	}
	if cdk.FeatureEnabled(f, flagHashLayers) {
		text = append(text, f.hashLayers()...)
	}
	return l2.MD5Hex(append(text, f.versionSalt...))
}

// isOutsideVersions reports whether Lambda keeps a property for the function as a whole.
func isOutsideVersions(property cdk.Field) bool {
	return slices.Contains([]string{"CodeSigningConfigArn", "ReservedConcurrentExecutions", "Tags", "TenancyConfig"}, property.Key)
}

func (f *Function) hashLayers() string {
	layers := cdk.Object{}
	for _, l := range f.layers {
		runtimes := l2.Map(l.runtimes, Runtime.facts)
		if l.anyRuntime {
			runtimes = knownRuntimes
		}
		switch {
		case l.l1 != nil:
			layers = layers.With(l.Node().ID(), inOrder(propertiesOf(l.l1.Entry()), "Content"))
		case cdk.IsUnresolved(l.arn):
			layer := cdk.Object{}.With("arn", cdk.StackOf(f).Resolve(l.arn))
			if runtimes != nil {
				layer = layer.With("runtimes", l2.Map(runtimes, func(r runtimeFacts) Runtime { return r.name }))
			}
			layers = layers.With(l.Node().ID(), layer)
		case runtimes != nil:
			layers = layers.With(l.arn, l2.Map(runtimes, runtimeFacts.hashed))
		}
	}
	return l2.MD5Hex(l2.JSONText(layers))
}

func (r runtimeFacts) hashed() any {
	image := "public.ecr.aws/sam/build-" + string(r.name)
	fields := cdk.Object{}.With("name", r.name).With("supportsInlineCode", r.traits&inlineCode != 0).
		With("supportsCodeGuruProfiling", r.traits&profiling != 0).With("supportsSnapStart", r.traits&snapStart != 0)
	if r.family != familyNone {
		fields = fields.With("family", r.family)
	}
	return fields.With("bundlingDockerImage", image).With("bundlingImage", image).With("isVariable", r.traits&variable != 0)
}

func propertiesOf(entry cdk.Object) cdk.Object {
	properties, _ := entry.Get("Properties").(cdk.Object)
	return properties
}

// inOrder moves the named keys to the front, in that order.
func inOrder(object cdk.Object, keys ...string) cdk.Object {
	rank := func(f cdk.Field) int {
		if i := slices.Index(keys, f.Key); i >= 0 {
			return i
		}
		return len(keys)
	}
	return slices.SortedStableFunc(slices.Values(object), func(a, b cdk.Field) int { return rank(a) - rank(b) })
}
