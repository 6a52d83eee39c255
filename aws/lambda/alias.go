package lambda

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// VersionWeight sends a share of an alias's invocations, from 0 to 1, to another version.
type VersionWeight struct {
	Version *Version
	Weight  float64
}

// AliasOptions is [AliasProps] without the name and the version.
type AliasOptions struct {
	Description                     string
	AdditionalVersions              []VersionWeight
	ProvisionedConcurrentExecutions int
	OnSuccess, OnFailure            Destination
	MaxEventAge                     time.Duration
	RetryAttempts                   *int
}

// AliasProps configures an [Alias].
type AliasProps struct {
	// AliasName is required.
	AliasName string
	// Version is what the alias runs, usually [Function.CurrentVersion]. It is required.
	Version *Version
	// Description says what the alias is for.
	Description string
	// AdditionalVersions take their shares of the invocations, and Version the rest.
	AdditionalVersions []VersionWeight
	// ProvisionedConcurrentExecutions keeps that many environments warm. If 0, none.
	ProvisionedConcurrentExecutions int
	// OnSuccess, OnFailure, MaxEventAge and RetryAttempts are those of [EventInvokeConfigOptions].
	OnSuccess, OnFailure Destination
	MaxEventAge          time.Duration
	RetryAttempts        *int
}

// Alias is a fixed name for a version that changes, of this app or imported.
type Alias struct {
	invocable
	l1        *cfnlambda.Alias
	aliasName string
	version   *Version
	scaling   *ScalableFunctionAttribute
}

// NewAlias adds an alias.
func NewAlias(scope cdk.Scope, id string, props AliasProps) *Alias {
	a := &Alias{}
	cdk.Register(a, scope, id)
	a.point(props.AliasName, "Version", props.Version)
	a.l1 = cfnlambda.NewAlias(a, "Resource", cfnlambda.AliasProps{
		Name:            props.AliasName,
		Description:     props.Description,
		FunctionName:    a.version.parent.Name(),
		FunctionVersion: a.version.qualifier,
		RoutingConfig:   a.routing(props.AdditionalVersions),
	})
	// All three come from the resource, so that whatever uses one waits for the alias.
	a.qualify(a.version.parent, arnPart(a.l1.Ref(), qualifierPart))
	a.arn = cdk.NewPhysicalName(a, props.AliasName).Derived(a.l1.Ref(), func(name string) string { return a.parent.ARN() + ":" + name })
	a.name = arnPart(a.arn, namePart) + ":" + props.AliasName
	if count := a.provisioned(props.ProvisionedConcurrentExecutions); count != nil {
		a.l1.Props.ProvisionedConcurrencyConfig = &cfnlambda.Alias_ProvisionedConcurrencyConfiguration{ProvisionedConcurrentExecutions: count}
	}
	a.configureAsyncInvokeIfSet(EventInvokeConfigOptions{props.OnSuccess, props.OnFailure, props.MaxEventAge, props.RetryAttempts})
	return a
}

func (a *Alias) point(name, versionProp string, version *Version) {
	a.start(a)
	l2.Required(a, "AliasName", name)
	if a.aliasName, a.version = name, version; version == nil {
		a.version = required(a, versionProp, nil).LatestVersion()
	}
}

func (a *Alias) routing(weights []VersionWeight) *cfnlambda.Alias_AliasRoutingConfiguration {
	if len(weights) == 0 {
		return nil
	}
	routing, total := &cfnlambda.Alias_AliasRoutingConfiguration{}, 0.0
	for _, w := range weights {
		if l2.Required(a, "each Version of AdditionalVersions", w.Version) && l2.Between(a, "a Weight of AdditionalVersions", w.Weight, 0, 1) {
			routing.AdditionalVersionWeights = append(routing.AdditionalVersionWeights,
				cfnlambda.Alias_VersionWeight{FunctionVersion: w.Version.qualifier, FunctionWeight: &w.Weight})
			total += max(w.Weight, 0) // a token is negative
		}
	}
	l2.Between(a, "the sum of the weights of AdditionalVersions", total, 0, 1)
	return routing
}

// AddAlias adds an alias that follows [Function.CurrentVersion].
func (f *Function) AddAlias(name string, options AliasOptions) *Alias {
	return NewAlias(f, "Alias"+name, AliasProps{
		AliasName: name, Version: f.CurrentVersion(), Description: options.Description, AdditionalVersions: options.AdditionalVersions,
		ProvisionedConcurrentExecutions: options.ProvisionedConcurrentExecutions,
		OnSuccess:                       options.OnSuccess, OnFailure: options.OnFailure, MaxEventAge: options.MaxEventAge, RetryAttempts: options.RetryAttempts,
	})
}

// AliasAttributes describes an alias that exists. Both fields are required.
type AliasAttributes struct {
	AliasName    string
	AliasVersion *Version
}

// AliasFromAttributes imports an alias.
func AliasFromAttributes(scope cdk.Scope, id string, attrs AliasAttributes) *Alias {
	a := &Alias{}
	cdk.Register(a, scope, id)
	a.point(attrs.AliasName, "AliasVersion", attrs.AliasVersion)
	a.importQualified(a.version.parent, attrs.AliasName)
	return a
}

// L1 returns the CloudFormation resource, or nil if the alias is imported.
func (a *Alias) L1() *cfnlambda.Alias { return a.l1 }

// AliasName returns the alias's own name, without the function's.
func (a *Alias) AliasName() string { return a.aliasName }

// Version returns the version that the alias points to.
func (a *Alias) Version() *Version { return a.version }

// Lambda returns the function that this is an alias of.
func (a *Alias) Lambda() Invocable { return a.parent }

// ApplyRemovalPolicy says what becomes of the alias when it leaves its stack.
func (a *Alias) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(a, a.l1, policy) }
