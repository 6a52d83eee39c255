package cloudfront

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// RealtimeLogConfig streams a log of requests to Kinesis, within seconds.
type RealtimeLogConfig struct {
	cdk.Construct
	l1 *cfncloudfront.RealtimeLogConfig
}

// RealtimeLogConfigProps configures a RealtimeLogConfig.
type RealtimeLogConfigProps struct {
	// EndPoints is where the log goes. It is required.
	EndPoints []Endpoint
	// Fields, such as "timestamp" and "c-ip", make up a record. They are required.
	Fields []string
	// SamplingRate is the percentage of requests that are logged, from 1 to 100.
	SamplingRate int
	// RealtimeLogConfigName is generated if empty.
	RealtimeLogConfigName string
}

// Endpoint is where a real-time log goes.
type Endpoint struct {
	stream *kinesis.Stream
	role   *iam.Role
}

// EndpointFromKinesisStream sends the log to a stream. CloudFront writes as role, which
// is given the permissions. If it is nil, one is made.
func EndpointFromKinesisStream(stream *kinesis.Stream, role *iam.Role) Endpoint {
	return Endpoint{stream, role}
}

// NewRealtimeLogConfig adds a real-time log configuration.
func NewRealtimeLogConfig(scope cdk.Scope, id string, props RealtimeLogConfigProps) *RealtimeLogConfig {
	c := &RealtimeLogConfig{}
	cdk.Register(c, scope, id)
	l2.Required(c, "EndPoints", props.EndPoints)
	l2.Required(c, "Fields", props.Fields)
	l2.Between(c, "SamplingRate", props.SamplingRate, 1, 100)
	c.l1 = cfncloudfront.NewRealtimeLogConfig(c, "Resource", cfncloudfront.RealtimeLogConfigProps{
		Name:         cmp.Or(props.RealtimeLogConfigName, generatedName(c, 0)),
		EndPoints:    l2.Map(props.EndPoints, c.endpoint),
		Fields:       slices.Clone(props.Fields),
		SamplingRate: new(float64(props.SamplingRate)),
	})
	return c
}

func (c *RealtimeLogConfig) endpoint(e Endpoint) cfncloudfront.RealtimeLogConfig_EndPoint {
	if !l2.Required(c, "an endpoint's stream", e.stream) {
		return cfncloudfront.RealtimeLogConfig_EndPoint{}
	}
	role := e.role
	if role == nil {
		role = c.defaultRole()
	}
	e.stream.Grant(role, "kinesis:DescribeStreamSummary", "kinesis:DescribeStream", "kinesis:PutRecord", "kinesis:PutRecords")
	if key := e.stream.EncryptionKey(); key != nil {
		key.Grant(role, "kms:GenerateDataKey")
	}
	return cfncloudfront.RealtimeLogConfig_EndPoint{
		StreamType:          "Kinesis",
		KinesisStreamConfig: &cfncloudfront.RealtimeLogConfig_KinesisStreamConfig{RoleArn: role.ARN(), StreamArn: e.stream.ARN()},
	}
}

func (c *RealtimeLogConfig) defaultRole() *iam.Role {
	const id = "RealtimeLogKinesisRole"
	if role, ok := c.Node().Child(id).(*iam.Role); ok {
		return role
	}
	return iam.NewRole(c, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("cloudfront.amazonaws.com")})
}

// ARN returns the configuration's ARN.
func (c *RealtimeLogConfig) ARN() string { return c.l1.Ref() }

// Name returns the configuration's name.
func (c *RealtimeLogConfig) Name() string { return c.l1.Props.Name }

// L1 returns the CloudFormation resource.
func (c *RealtimeLogConfig) L1() *cfncloudfront.RealtimeLogConfig { return c.l1 }

// ApplyRemovalPolicy says what becomes of the configuration when it leaves its stack.
func (c *RealtimeLogConfig) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	c.l1.ApplyRemovalPolicy(policy)
}
