package ecs

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/servicediscovery"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ContainerInsights says how many metrics CloudWatch collects from a cluster.
type ContainerInsights string

// The levels of Container Insights.
const (
	ContainerInsightsDisabled ContainerInsights = "disabled"
	ContainerInsightsEnabled  ContainerInsights = "enabled"
	ContainerInsightsEnhanced ContainerInsights = "enhanced"
)

// ClusterProps configures a [Cluster].
type ClusterProps struct {
	// VPC is where the services run. If nil, one with two zones is made.
	VPC *ec2.VPC
	// ClusterName is chosen by CloudFormation if empty.
	ClusterName string
	// ContainerInsightsV2 is the account's default if empty.
	ContainerInsightsV2 ContainerInsights
	// EnableFargateCapacityProviders lets services use "FARGATE" and "FARGATE_SPOT" in a strategy.
	EnableFargateCapacityProviders bool
	// DefaultCloudMapNamespace makes the namespace in which services are found.
	DefaultCloudMapNamespace *CloudMapNamespaceOptions
	// ExecuteCommandConfiguration says how sessions in containers are encrypted and logged.
	ExecuteCommandConfiguration *ExecuteCommandConfiguration
	// ManagedStorageConfiguration encrypts storage with keys of your own.
	ManagedStorageConfiguration *ManagedStorageConfiguration
}

// ManagedStorageConfiguration names the keys of a cluster's storage. AWS's key is used for a nil one.
type ManagedStorageConfiguration struct {
	// FargateEphemeralStorageKMSKey encrypts the disks of tasks. Its policy lets Fargate use it.
	FargateEphemeralStorageKMSKey *kms.Key
	// KMSKey encrypts the EBS volumes that ECS manages.
	KMSKey *kms.Key
}

// CapacityProviderStrategy gives a provider, "FARGATE" or "FARGATE_SPOT", a share of the tasks.
type CapacityProviderStrategy struct {
	CapacityProvider string
	// Base is how many tasks it gets first. Only one provider can have one.
	Base *int
	// Weight is its share of the others. If nil, it gets none.
	Weight *int
}

// Cluster is a group of services and tasks, of this app or imported.
type Cluster struct {
	cdk.Construct
	// l1 is nil if the cluster is imported.
	l1             *cfnecs.Cluster
	env            cdk.Environment
	arn, name      string
	vpc            *ec2.VPC
	connections    *ec2.Connections
	namespace      *servicediscovery.Namespace
	executeCommand *ExecuteCommandConfiguration
	providers      *cfnecs.ClusterCapacityProviderAssociations
}

// NewCluster adds a cluster.
func NewCluster(scope cdk.Scope, id string, props ClusterProps) *Cluster {
	c := &Cluster{vpc: props.VPC, connections: ec2.NewConnections(ec2.ConnectionsProps{}), executeCommand: props.ExecuteCommandConfiguration.clone()}
	cdk.Register(c, scope, id)
	c.env = l2.Env(c)
	name := cdk.NewPhysicalName(c, props.ClusterName)
	l1 := cfnecs.ClusterProps{ClusterName: name.Property()}
	if level := l2.OneOf(c, "ContainerInsightsV2", props.ContainerInsightsV2, ContainerInsightsDisabled, ContainerInsightsEnabled, ContainerInsightsEnhanced); level != "" {
		l1.ClusterSettings = []cfnecs.Cluster_ClusterSettings{{Name: "containerInsights", Value: level}}
	}
	if c.executeCommand != nil || props.ManagedStorageConfiguration != nil {
		l1.Configuration = &cfnecs.Cluster_ClusterConfiguration{
			ExecuteCommandConfiguration: c.executeCommand.render(c),
			ManagedStorageConfiguration: c.encryptStorage(props.ManagedStorageConfiguration, props.ClusterName),
		}
	}
	c.l1 = cfnecs.NewCluster(c, "Resource", l1)
	c.name = name.Name(c.l1.Ref())
	c.arn = name.Derived(c.l1.AttrArn(), func(name string) string { return formatARN(c, "cluster", name) })
	if c.vpc == nil {
		c.vpc = ec2.NewVPC(c, "Vpc", ec2.VPCProps{MaxAZs: 2})
	}
	if props.DefaultCloudMapNamespace != nil {
		c.AddDefaultCloudMapNamespace(*props.DefaultCloudMapNamespace)
	}
	if props.EnableFargateCapacityProviders {
		c.EnableFargateCapacityProviders()
	}
	return c
}

func formatARN(scope cdk.Scope, resource, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "ecs", Resource: resource, ResourceName: name})
}

func (c *Cluster) encryptStorage(storage *ManagedStorageConfiguration, clusterName string) *cfnecs.Cluster_ManagedStorageConfiguration {
	if storage == nil {
		return nil
	}
	rendered := &cfnecs.Cluster_ManagedStorageConfiguration{}
	if storage.KMSKey != nil {
		rendered.KmsKeyId = storage.KMSKey.ID()
	}
	key := storage.FargateEphemeralStorageKMSKey
	if key == nil {
		return rendered
	}
	rendered.FargateEphemeralStorageKmsKeyId = key.ID()
	ofCluster := map[string]any{"kms:EncryptionContext:aws:ecs:clusterAccount": []string{cdk.AWSAccountID}}
	if clusterName != "" && clusterName != cdk.GenerateNameIfNeeded {
		ofCluster["kms:EncryptionContext:aws:ecs:clusterName"] = []string{clusterName}
	}
	fargate := []iam.Principal{iam.ServicePrincipal("fargate.amazonaws.com")}
	key.AddToResourcePolicy(iam.PolicyStatement{
		Sid: "Allow generate data key access for Fargate tasks.", Principals: fargate, Resources: []string{"*"},
		Actions: []string{"kms:GenerateDataKeyWithoutPlaintext"}, Conditions: iam.Conditions{"StringEquals": ofCluster},
	})
	key.AddToResourcePolicy(iam.PolicyStatement{
		Sid: "Allow grant creation permission for Fargate tasks.", Principals: fargate, Resources: []string{"*"},
		Actions:    []string{"kms:CreateGrant"},
		Conditions: iam.Conditions{"StringEquals": ofCluster, "ForAllValues:StringEquals": {"kms:GrantOperations": []string{"Decrypt"}}},
	})
	return rendered
}

// EnableFargateCapacityProviders lets services use "FARGATE" and "FARGATE_SPOT" in a strategy.
func (c *Cluster) EnableFargateCapacityProviders() {
	if c.providers == nil && l2.Owned(c, c.l1, "EnableFargateCapacityProviders") {
		c.providers = cfnecs.NewClusterCapacityProviderAssociations(c, c.Node().ID(), cfnecs.ClusterCapacityProviderAssociationsProps{
			Cluster: c.name, CapacityProviders: []string{"FARGATE", "FARGATE_SPOT"},
			DefaultCapacityProviderStrategy: []cfnecs.ClusterCapacityProviderAssociations_CapacityProviderStrategy{},
		})
	}
}

// CapacityProviderNames returns the providers that were enabled.
func (c *Cluster) CapacityProviderNames() []string {
	if c.providers == nil {
		return nil
	}
	return slices.Clone(c.providers.Props.CapacityProviders)
}

// AddDefaultCapacityProviderStrategy places the tasks that name no launch type or
// strategy. It can be called once.
func (c *Cluster) AddDefaultCapacityProviderStrategy(strategy ...CapacityProviderStrategy) {
	for _, share := range strategy {
		if !slices.Contains(c.CapacityProviderNames(), share.CapacityProvider) {
			l2.Fail(c, fmt.Sprintf("the cluster has no capacity provider %q", share.CapacityProvider), `Set EnableFargateCapacityProviders, and name "FARGATE" or "FARGATE_SPOT".`)
			return
		}
	}
	if !l2.Required(c, "the strategy", strategy) {
		return
	}
	if len(c.providers.Props.DefaultCapacityProviderStrategy) > 0 {
		l2.Fail(c, "the cluster has a default strategy already", "Give all providers in one call.")
	}
	checkStrategy(c, strategy)
	c.providers.Props.DefaultCapacityProviderStrategy = l2.Map(strategy, func(s CapacityProviderStrategy) cfnecs.ClusterCapacityProviderAssociations_CapacityProviderStrategy {
		return cfnecs.ClusterCapacityProviderAssociations_CapacityProviderStrategy{CapacityProvider: s.CapacityProvider, Base: l2.Copy(s.Base), Weight: l2.Copy(s.Weight)}
	})
}

func checkStrategy(scope cdk.Scope, strategy []CapacityProviderStrategy) {
	bases := 0
	for _, share := range strategy {
		l2.Required(scope, "CapacityProvider", share.CapacityProvider)
		if l2.Or(share.Base, 0) != 0 {
			bases++
		}
	}
	if bases > 1 {
		l2.Fail(scope, "more than one capacity provider has a Base", "Keep one.")
	}
}

// ARNForTasks returns the ARN of the cluster's tasks whose ID matches a pattern, such as "*".
func (c *Cluster) ARNForTasks(pattern string) string {
	return cdk.StackOf(c).FormatARN(cdk.ARN{Service: "ecs", Account: c.env.Account, Region: c.env.Region, Resource: "task", ResourceName: c.name + "/" + pattern})
}

// GrantTaskProtection lets g protect the cluster's tasks from being scaled in.
func (c *Cluster) GrantTaskProtection(g iam.Grantee) *iam.Grant {
	return iam.GrantOnPrincipal(c, iam.GrantOptions{Grantee: g, Actions: []string{"ecs:UpdateTaskProtection"}, ResourceARNs: []string{c.ARNForTasks("*")}})
}

// L1 returns the CloudFormation resource, or nil if the cluster is imported.
func (c *Cluster) L1() *cfnecs.Cluster { return c.l1 }

// ARN returns the cluster's ARN.
func (c *Cluster) ARN() string { return c.arn }

// Name returns the cluster's name.
func (c *Cluster) Name() string { return c.name }

// Env returns the cluster's account and region.
func (c *Cluster) Env() cdk.Environment { return c.env }

// VPC returns where the services run, or nil if the cluster was imported by its ARN.
func (c *Cluster) VPC() *ec2.VPC { return c.vpc }

// Connections returns the security groups that were given on import.
func (c *Cluster) Connections() *ec2.Connections { return c.connections }

// ApplyRemovalPolicy says what becomes of the cluster when it leaves its stack.
func (c *Cluster) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}
