package codedeploy

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ECSDeploymentConfigRef is a [PredefinedECSDeploymentConfig] or an [*ECSDeploymentConfig].
type ECSDeploymentConfigRef interface {
	Name() string
	ARN() string
	forECS()
}

// PredefinedECSDeploymentConfig is a configuration that every account has.
type PredefinedECSDeploymentConfig string

// The configurations that every account has.
const (
	ECSDeploymentConfigAllAtOnce                    PredefinedECSDeploymentConfig = "CodeDeployDefault.ECSAllAtOnce"
	ECSDeploymentConfigCanary10Percent5Minutes      PredefinedECSDeploymentConfig = "CodeDeployDefault.ECSCanary10Percent5Minutes"
	ECSDeploymentConfigCanary10Percent15Minutes     PredefinedECSDeploymentConfig = "CodeDeployDefault.ECSCanary10Percent15Minutes"
	ECSDeploymentConfigLinear10PercentEvery1Minutes PredefinedECSDeploymentConfig = "CodeDeployDefault.ECSLinear10PercentEvery1Minutes"
	ECSDeploymentConfigLinear10PercentEvery3Minutes PredefinedECSDeploymentConfig = "CodeDeployDefault.ECSLinear10PercentEvery3Minutes"
)

// Name returns the name in CodeDeploy.
func (c PredefinedECSDeploymentConfig) Name() string { return string(c) }

// ARN returns the ARN in the account and region of the stack that uses it.
func (c PredefinedECSDeploymentConfig) ARN() string {
	return arnIn(anywhere(), configKind, c.Name())
}

func (PredefinedECSDeploymentConfig) forECS() {}

// ecsConfigIn returns the configuration of a group in env: the given one, or the default.
func ecsConfigIn(env cdk.Environment, given ECSDeploymentConfigRef) ECSDeploymentConfigRef {
	if l2.IsNil(given) {
		given = ECSDeploymentConfigAllAtOnce
	}
	if predefined, ok := given.(PredefinedECSDeploymentConfig); ok {
		return placedConfig{predefined.Name(), env}
	}
	return given
}

// ECSDeploymentConfigProps configures an [ECSDeploymentConfig].
type ECSDeploymentConfigProps struct {
	// TrafficRouting defaults to all at once.
	TrafficRouting TrafficRouting
	// DeploymentConfigName is the name in CodeDeploy. If empty, CloudFormation chooses one.
	DeploymentConfigName string
}

// ECSDeploymentConfig is a pace of your own for shifting a service's traffic. It is of this app or imported.
type ECSDeploymentConfig struct{ config }

// NewECSDeploymentConfig adds a configuration.
func NewECSDeploymentConfig(scope cdk.Scope, id string, props ECSDeploymentConfigProps) *ECSDeploymentConfig {
	c := &ECSDeploymentConfig{}
	cdk.Register(c, scope, id)
	c.create(ecsPlatform, props.DeploymentConfigName, props.TrafficRouting)
	return c
}

// ECSDeploymentConfigFromName imports a configuration in the stack's account and region.
func ECSDeploymentConfigFromName(scope cdk.Scope, id, name string) *ECSDeploymentConfig {
	c := &ECSDeploymentConfig{}
	cdk.Register(c, scope, id)
	c.importName(name)
	return c
}

func (*ECSDeploymentConfig) forECS() {}
