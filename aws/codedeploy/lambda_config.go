package codedeploy

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaDeploymentConfigRef is a [PredefinedLambdaDeploymentConfig] or a [*LambdaDeploymentConfig].
type LambdaDeploymentConfigRef interface {
	Name() string
	ARN() string
	forLambda()
}

// PredefinedLambdaDeploymentConfig is a configuration that every account has.
type PredefinedLambdaDeploymentConfig string

// The configurations that every account has.
const (
	LambdaDeploymentConfigAllAtOnce                     PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaAllAtOnce"
	LambdaDeploymentConfigCanary10Percent5Minutes       PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaCanary10Percent5Minutes"
	LambdaDeploymentConfigCanary10Percent10Minutes      PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaCanary10Percent10Minutes"
	LambdaDeploymentConfigCanary10Percent15Minutes      PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaCanary10Percent15Minutes"
	LambdaDeploymentConfigCanary10Percent30Minutes      PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaCanary10Percent30Minutes"
	LambdaDeploymentConfigLinear10PercentEvery1Minute   PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaLinear10PercentEvery1Minute"
	LambdaDeploymentConfigLinear10PercentEvery2Minutes  PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaLinear10PercentEvery2Minutes"
	LambdaDeploymentConfigLinear10PercentEvery3Minutes  PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaLinear10PercentEvery3Minutes"
	LambdaDeploymentConfigLinear10PercentEvery10Minutes PredefinedLambdaDeploymentConfig = "CodeDeployDefault.LambdaLinear10PercentEvery10Minutes"
)

// Name returns the name in CodeDeploy.
func (c PredefinedLambdaDeploymentConfig) Name() string { return string(c) }

// ARN returns the ARN in the account and region of the stack that uses it.
func (c PredefinedLambdaDeploymentConfig) ARN() string {
	return arnIn(anywhere(), configKind, c.Name())
}

func (PredefinedLambdaDeploymentConfig) forLambda() {}

// lambdaConfigIn returns the configuration of a group in env: the given one, or the default.
func lambdaConfigIn(env cdk.Environment, given LambdaDeploymentConfigRef) LambdaDeploymentConfigRef {
	if l2.IsNil(given) {
		given = LambdaDeploymentConfigCanary10Percent5Minutes
	}
	if predefined, ok := given.(PredefinedLambdaDeploymentConfig); ok {
		return placedConfig{predefined.Name(), env}
	}
	return given
}

// LambdaDeploymentConfigProps configures a [LambdaDeploymentConfig].
type LambdaDeploymentConfigProps struct {
	// TrafficRouting defaults to all at once.
	TrafficRouting TrafficRouting
	// DeploymentConfigName is the name in CodeDeploy. If empty, CloudFormation chooses one.
	DeploymentConfigName string
}

// LambdaDeploymentConfig is a pace of your own for shifting an alias. It is of this app or imported.
type LambdaDeploymentConfig struct{ config }

// NewLambdaDeploymentConfig adds a configuration.
func NewLambdaDeploymentConfig(scope cdk.Scope, id string, props LambdaDeploymentConfigProps) *LambdaDeploymentConfig {
	c := &LambdaDeploymentConfig{}
	cdk.Register(c, scope, id)
	c.create(lambdaPlatform, props.DeploymentConfigName, props.TrafficRouting)
	return c
}

// LambdaDeploymentConfigFromName imports a configuration in the stack's account and region.
func LambdaDeploymentConfigFromName(scope cdk.Scope, id, name string) *LambdaDeploymentConfig {
	c := &LambdaDeploymentConfig{}
	cdk.Register(c, scope, id)
	c.importName(name)
	return c
}

func (*LambdaDeploymentConfig) forLambda() {}
