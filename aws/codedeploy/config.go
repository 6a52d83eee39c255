package codedeploy

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncodedeploy"
)

// TrafficRouting says how fast traffic moves to the new version. The zero value moves it all at once.
type TrafficRouting struct {
	kind       string
	interval   time.Duration
	percentage int
}

// TimeBasedCanaryTrafficRoutingProps describes a shift in two steps.
type TimeBasedCanaryTrafficRoutingProps struct {
	// Interval is the time between the steps, in whole minutes.
	Interval time.Duration
	// Percentage is the share of the traffic that the first step moves.
	Percentage int
}

// TimeBasedLinearTrafficRoutingProps describes a shift in equal steps.
type TimeBasedLinearTrafficRoutingProps struct {
	// Interval is the time between the steps, in whole minutes.
	Interval time.Duration
	// Percentage is the share of the traffic that each step moves.
	Percentage int
}

const allAtOnce, timeBasedCanary, timeBasedLinear = "AllAtOnce", "TimeBasedCanary", "TimeBasedLinear"

// TrafficRoutingAllAtOnce moves all traffic in one step.
func TrafficRoutingAllAtOnce() TrafficRouting { return TrafficRouting{} }

// TrafficRoutingTimeBasedCanary moves a share of the traffic, and later the rest.
func TrafficRoutingTimeBasedCanary(props TimeBasedCanaryTrafficRoutingProps) TrafficRouting {
	return TrafficRouting{timeBasedCanary, props.Interval, props.Percentage}
}

// TrafficRoutingTimeBasedLinear moves the traffic in equal steps.
func TrafficRoutingTimeBasedLinear(props TimeBasedLinearTrafficRoutingProps) TrafficRouting {
	return TrafficRouting{timeBasedLinear, props.Interval, props.Percentage}
}

func (r TrafficRouting) render(scope cdk.Scope) *cfncodedeploy.DeploymentConfig_TrafficRoutingConfig {
	config := &cfncodedeploy.DeploymentConfig_TrafficRoutingConfig{Type: cmp.Or(r.kind, allAtOnce)}
	minutes := l2.Span{Unit: time.Minute}.Count(scope, "Interval", r.interval)
	switch r.kind {
	case timeBasedCanary:
		config.TimeBasedCanary = &cfncodedeploy.DeploymentConfig_TimeBasedCanary{CanaryInterval: &minutes, CanaryPercentage: &r.percentage}
	case timeBasedLinear:
		config.TimeBasedLinear = &cfncodedeploy.DeploymentConfig_TimeBasedLinear{LinearInterval: &minutes, LinearPercentage: &r.percentage}
	}
	return config
}

const configKind = "deploymentconfig"

// anywhere is the account and region of whichever stack uses a value.
func anywhere() cdk.Environment {
	return cdk.Environment{Account: cdk.AWSAccountID, Region: cdk.AWSRegion}
}

// placedConfig is a predefined configuration in the account and region of a group.
type placedConfig struct {
	name string
	env  cdk.Environment
}

func (c placedConfig) Name() string { return c.name }
func (c placedConfig) ARN() string  { return arnIn(c.env, configKind, c.name) }
func (placedConfig) forECS()        {}
func (placedConfig) forLambda()     {}

// config is a deployment configuration of the user's own, on any compute platform that shifts traffic.
type config struct {
	identity
	l1 *cfncodedeploy.DeploymentConfig
}

func (c *config) create(platform, configName string, routing TrafficRouting) {
	name := checkedName(c, "DeploymentConfigName", configName)
	c.l1 = cfncodedeploy.NewDeploymentConfig(c, "Resource", cfncodedeploy.DeploymentConfigProps{
		DeploymentConfigName: name.Property(), ComputePlatform: platform, TrafficRoutingConfig: routing.render(c),
	})
	c.env, c.name = l2.Env(c), name.Name(c.l1.Ref())
	c.arn = name.Derived(arnIn(anywhere(), configKind, c.l1.Ref()), c.arnOf)
}

func (c *config) arnOf(name string) string { return localARN(c, configKind, name) }

func (c *config) importName(name string) {
	l2.Required(c, "the configuration's name", name)
	c.env, c.name, c.arn = l2.Env(c), name, c.arnOf(name)
}

// L1 returns the CloudFormation resource, or nil if the configuration is imported.
func (c *config) L1() *cfncodedeploy.DeploymentConfig { return c.l1 }

// ApplyRemovalPolicy says what becomes of the configuration when it leaves its stack.
func (c *config) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(c, c.l1, policy) }
