package secretsmanager

import (
	"maps"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsam"
)

// SecretRotationProps configures a [SecretRotation].
type SecretRotationProps struct {
	// Secret, Application, VPC and Target are required. The secret must be attached to the
	// database, or hold its engine, host and port itself.
	Secret      *Secret
	Application SecretRotationApplication
	VPC         *ec2.VPC
	// Target is the database, whose default port is opened to the function.
	Target ec2.Connectable
	// MasterSecret may change the users. A multi-user application requires it.
	MasterSecret *Secret
	// VPCSubnets hold the function, which must reach Secrets Manager. If zero, they are the private ones.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroup is the function's. If nil, one is made.
	SecurityGroup *ec2.SecurityGroup
	// Endpoint is the way to Secrets Manager. It is needed only if it has no private DNS.
	Endpoint *ec2.InterfaceVPCEndpoint
	// ExcludeCharacters are left out of new passwords. If empty, the application decides.
	ExcludeCharacters string
	// AutomaticallyAfter and RotateImmediatelyOnUpdate are as in [RotationScheduleOptions].
	AutomaticallyAfter        *time.Duration
	RotateImmediatelyOnUpdate *bool
}

// SecretRotation rotates a database's secret with a function from the Serverless Application Repository.
type SecretRotation struct {
	cdk.Construct
	l1 *cfnsam.Application
}

// NewSecretRotation adds the function, and a schedule on the secret.
func NewSecretRotation(scope cdk.Scope, id string, props SecretRotationProps) *SecretRotation {
	r := &SecretRotation{}
	cdk.Register(r, scope, id)
	if !l2.Required(r, "Secret", props.Secret) || !l2.Required(r, "VPC", props.VPC) || !l2.Required(r, "Target", props.Target) || !l2.Required(r, "Application", props.Application) {
		return r
	}
	group := props.SecurityGroup
	if group == nil {
		group = ec2.NewSecurityGroup(r, "SecurityGroup", ec2.SecurityGroupProps{VPC: props.VPC})
	}
	props.Target.Connections().AllowDefaultPortFrom(group, "")

	// Added now, so that it runs before the transform of a later hosted rotation.
	cdk.StackOf(r).AddTransform("AWS::Serverless-2016-10-31")
	mapping := cdk.NewMapping(r, "SARMapping", cdk.MappingProps{Mapping: props.Application.byPartition(r)})
	r.l1 = cfnsam.NewApplication(r, "Resource", cfnsam.ApplicationProps{
		Location: cfnsam.Application_ApplicationLocation{
			ApplicationId:   mapping.FindInMap(cdk.AWSPartition, "applicationId"),
			SemanticVersion: mapping.FindInMap(cdk.AWSPartition, "semanticVersion"),
		},
		Parameters: r.parameters(props, group),
	})
	r.l1.ApplyRemovalPolicy(cdk.RemovalPolicyDestroy)

	// The application gives its function the permissions that it needs.
	schedule := newSchedule(props.Secret, "RotationSchedule", props.AutomaticallyAfter, props.RotateImmediatelyOnUpdate)
	schedule.l1.Props.SecretId, schedule.l1.Props.RotationLambdaARN = props.Secret.arn, r.l1.GetAtt("Outputs.RotationLambdaARN")
	props.Secret.DenyAccountRootDelete()
	if props.MasterSecret != nil {
		props.MasterSecret.DenyAccountRootDelete()
	}
	return r
}

func (r *SecretRotation) parameters(props SecretRotationProps, group *ec2.SecurityGroup) map[string]string {
	const longestFunctionName = 64
	stack, name := cdk.StackOf(r), cdk.UniqueID(r)
	host := "secretsmanager." + stack.Region() + "." + stack.URLSuffix()
	if props.Endpoint != nil {
		host = props.Endpoint.ID() + "." + host
	}
	parameters := map[string]string{
		"endpoint":            "https://" + host,
		"functionName":        name[max(0, len(name)-longestFunctionName):],
		"vpcSubnetIds":        strings.Join(props.VPC.SelectSubnets(props.VPCSubnets).SubnetIDs, ","),
		"vpcSecurityGroupIds": group.ID(),
		"excludeCharacters":   props.ExcludeCharacters,
		"kmsKeyArn":           keyARN(props.Secret.key),
	}
	if props.Application.IsMultiUser() && l2.Required(r, "for a multi-user application, MasterSecret", props.MasterSecret) {
		parameters["masterSecretArn"], parameters["masterSecretKmsKeyArn"] = props.MasterSecret.arn, keyARN(props.MasterSecret.key)
	}
	maps.DeleteFunc(parameters, func(_, value string) bool { return value == "" })
	return parameters
}

// L1 returns the application's CloudFormation resource.
func (r *SecretRotation) L1() *cfnsam.Application { return r.l1 }
