package ecs

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

const firelensDriver = "awsfirelens"

// FireLensLogDriverProps configures [LogDriversFirelens].
type FireLensLogDriverProps struct {
	// Options configure the router's output, whose plugin is under "Name".
	Options map[string]string
	// SecretOptions are options that the execution role reads when a task starts.
	SecretOptions []NamedSecret
}

// LogDriversFirelens sends output to the task's log router. If the task has none at
// synthesis, it gets one that runs AWS's image of Fluent Bit.
func LogDriversFirelens(props FireLensLogDriverProps) LogDriver {
	return NewGenericLogDriver(GenericLogDriverProps{LogDriver: firelensDriver, Options: props.Options, SecretOptions: props.SecretOptions})
}

// FirelensLogRouterType is the program that routes logs.
type FirelensLogRouterType string

// The log routers.
const (
	FirelensLogRouterTypeFluentbit FirelensLogRouterType = "fluentbit"
	FirelensLogRouterTypeFluentd   FirelensLogRouterType = "fluentd"
)

// FirelensConfigFileType says where a router's configuration is.
type FirelensConfigFileType string

// The places of a configuration. Fargate reads only a file in the image.
const (
	FirelensConfigFileTypeS3   FirelensConfigFileType = "s3"
	FirelensConfigFileTypeFile FirelensConfigFileType = "file"
)

// FirelensConfig makes a container a log router.
type FirelensConfig struct {
	// Type is required.
	Type    FirelensLogRouterType
	Options *FirelensOptions
}

// FirelensOptions tunes a log router.
type FirelensOptions struct {
	// EnableECSLogMetadata adds the cluster and task to each record. If nil, it is true.
	EnableECSLogMetadata *bool
	// ConfigFileType and ConfigFileValue, a path or an object's ARN, name more
	// configuration. Set both or neither.
	ConfigFileType  FirelensConfigFileType
	ConfigFileValue string
}

// AddFirelensLogRouter adds a container that receives the output of those that use
// [LogDriversFirelens].
func (t *TaskDefinition) AddFirelensLogRouter(id string, config FirelensConfig, options ContainerDefinitionOptions) *ContainerDefinition {
	if t.hasLogRouter() {
		l2.Fail(t, "the task has two log routers", "Keep one.")
	}
	c := t.AddContainer(id, options)
	l2.Required(c, "FirelensConfig.Type", config.Type)
	c.definition().FirelensConfiguration = &cfnecs.TaskDefinition_FirelensConfiguration{
		Type:    l2.OneOf(c, "FirelensConfig.Type", config.Type, FirelensLogRouterTypeFluentbit, FirelensLogRouterTypeFluentd),
		Options: config.Options.bind(c),
	}
	return c
}

func (o *FirelensOptions) bind(c *ContainerDefinition) map[string]string {
	if o == nil {
		return nil
	}
	if (o.ConfigFileType == "") != (o.ConfigFileValue == "") {
		l2.Fail(c, "only one of ConfigFileType and ConfigFileValue is set", "Set both or neither.")
	}
	if o.ConfigFileType == FirelensConfigFileTypeS3 {
		bucket, _, _ := strings.Cut(o.ConfigFileValue, "/")
		c.AddToExecutionPolicy(allow(o.ConfigFileValue, "s3:GetObject"))
		c.AddToExecutionPolicy(allow(bucket, "s3:GetBucketLocation"))
	}
	return withoutEmpty(map[string]string{
		"enable-ecs-log-metadata": strconv.FormatBool(l2.Or(o.EnableECSLogMetadata, true)),
		"config-file-type":        l2.OneOf(c, "ConfigFileType", o.ConfigFileType, FirelensConfigFileTypeS3, FirelensConfigFileTypeFile),
		"config-file-value":       o.ConfigFileValue,
	})
}

func (t *TaskDefinition) hasLogRouter() bool {
	return slices.ContainsFunc(t.containers, func(c *ContainerDefinition) bool { return c.definition().FirelensConfiguration != nil })
}

func (c *ContainerDefinition) logsToFirelens() bool {
	logging := c.definition().LogConfiguration
	return logging != nil && logging.LogDriver == firelensDriver
}

// ensureLogRouter waits for synthesis, since the user may yet add a router.
func (t *TaskDefinition) ensureLogRouter() {
	cdk.AspectsOf(t.l1).Add(func(cdk.Scope) {
		if t.hasLogRouter() {
			return
		}
		first := t.containers[slices.IndexFunc(t.containers, (*ContainerDefinition).logsToFirelens)]
		t.AddFirelensLogRouter("log-router", FirelensConfig{Type: FirelensLogRouterTypeFluentbit}, ContainerDefinitionOptions{
			Image:                ObtainDefaultFluentBitECRImage(t, first.definition().LogConfiguration.Options["Name"]),
			Logging:              NewAWSLogDriver(AWSLogDriverProps{StreamPrefix: "firelens"}),
			MemoryReservationMiB: 50,
		})
	})
}

// ObtainDefaultFluentBitECRImage returns AWS's latest image of Fluent Bit, and lets the
// task pull it. For the output plugins "cloudwatch", "firehose" and "kinesis", the task
// may also write to any group or stream of that service.
func ObtainDefaultFluentBitECRImage(task *TaskDefinition, plugin string) ContainerImage {
	if task == nil {
		return nil
	}
	task.AddToExecutionRolePolicy(allow("*", "ecr:GetAuthorizationToken", "ecr:BatchCheckLayerAvailability", "ecr:GetDownloadUrlForLayer", "ecr:BatchGetImage"))
	switch plugin {
	case "cloudwatch":
		task.AddToTaskRolePolicy(allow("*", "logs:CreateLogGroup", "logs:CreateLogStream", "logs:DescribeLogStreams", "logs:PutLogEvents"))
	case "firehose":
		task.AddToTaskRolePolicy(allow("*", "firehose:PutRecordBatch"))
	case "kinesis":
		task.AddToTaskRolePolicy(allow("*", "kinesis:PutRecords"))
	}
	return ContainerImageFromRegistry(ssm.ValueForStringParameter(task, "/aws/service/aws-for-fluent-bit/latest"))
}
