package ecs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ExecuteCommandLogging says where sessions in containers are logged.
type ExecuteCommandLogging string

// Sessions are logged nowhere, with the container's own logs, or as LogConfiguration says.
const (
	ExecuteCommandLoggingNone     ExecuteCommandLogging = "NONE"
	ExecuteCommandLoggingDefault  ExecuteCommandLogging = "DEFAULT"
	ExecuteCommandLoggingOverride ExecuteCommandLogging = "OVERRIDE"
)

// ExecuteCommandConfiguration holds a cluster's settings for ECS Exec.
type ExecuteCommandConfiguration struct {
	// KMSKey encrypts sessions, beyond TLS.
	KMSKey *kms.Key
	// Logging is ExecuteCommandLoggingDefault if empty.
	Logging ExecuteCommandLogging
	// LogConfiguration goes with ExecuteCommandLoggingOverride, and with nothing else.
	LogConfiguration *ExecuteCommandLogConfiguration
}

// ExecuteCommandLogConfiguration names a log group, a bucket or both for sessions.
type ExecuteCommandLogConfiguration struct {
	CloudWatchLogGroup *logs.LogGroup
	S3Bucket           *s3.Bucket
	S3KeyPrefix        string
	// CloudWatchEncryptionEnabled and S3EncryptionEnabled, if true, insist that the
	// destination is encrypted.
	CloudWatchEncryptionEnabled, S3EncryptionEnabled *bool
}

// ExecuteCommandConfiguration returns the settings for ECS Exec, or nil.
func (c *Cluster) ExecuteCommandConfiguration() *ExecuteCommandConfiguration {
	return c.executeCommand.clone()
}

func (e *ExecuteCommandConfiguration) clone() *ExecuteCommandConfiguration {
	if e == nil {
		return nil
	}
	return &ExecuteCommandConfiguration{e.KMSKey, e.Logging, l2.Copy(e.LogConfiguration)}
}

func (e *ExecuteCommandConfiguration) render(c *Cluster) *cfnecs.Cluster_ExecuteCommandConfiguration {
	if e == nil {
		return nil
	}
	rendered := &cfnecs.Cluster_ExecuteCommandConfiguration{
		Logging: l2.OneOf(c, "ExecuteCommandConfiguration.Logging", e.Logging, ExecuteCommandLoggingNone, ExecuteCommandLoggingDefault, ExecuteCommandLoggingOverride),
	}
	if e.KMSKey != nil {
		rendered.KmsKeyId = e.KMSKey.ARN()
	}
	to := e.LogConfiguration
	if (to != nil) != (e.Logging == ExecuteCommandLoggingOverride) {
		l2.Fail(c, "only one of LogConfiguration and ExecuteCommandLoggingOverride is set", "Set both or neither.")
	}
	if to == nil {
		return rendered
	}
	rendered.LogConfiguration = &cfnecs.Cluster_ExecuteCommandLogConfiguration{
		CloudWatchEncryptionEnabled: l2.Copy(to.CloudWatchEncryptionEnabled), S3EncryptionEnabled: l2.Copy(to.S3EncryptionEnabled), S3KeyPrefix: to.S3KeyPrefix,
	}
	if to.CloudWatchLogGroup != nil {
		rendered.LogConfiguration.CloudWatchLogGroupName = to.CloudWatchLogGroup.Name()
	} else if l2.Or(to.CloudWatchEncryptionEnabled, false) {
		l2.Required(c, "with CloudWatchEncryptionEnabled, CloudWatchLogGroup", to.CloudWatchLogGroup)
	}
	if to.S3Bucket != nil {
		rendered.LogConfiguration.S3BucketName = to.S3Bucket.Name()
	} else if l2.Or(to.S3EncryptionEnabled, false) {
		l2.Required(c, "with S3EncryptionEnabled, S3Bucket", to.S3Bucket)
	}
	return rendered
}

// allowExecuteCommand gives the task role what the agent in each container needs.
func (s *FargateService) allowExecuteCommand() {
	config := l2.Or(s.cluster.executeCommand, ExecuteCommandConfiguration{})
	to := l2.Or(config.LogConfiguration, ExecuteCommandLogConfiguration{})
	add := s.task.AddToTaskRolePolicy
	add(allow("*", "ssmmessages:CreateControlChannel", "ssmmessages:CreateDataChannel", "ssmmessages:OpenControlChannel", "ssmmessages:OpenDataChannel"))
	if key := config.KMSKey; key != nil {
		add(allow(key.ARN(), "kms:Decrypt", "kms:GenerateDataKey"))
		if config.Logging == "" || config.Logging == ExecuteCommandLoggingDefault || l2.Or(to.CloudWatchEncryptionEnabled, false) {
			key.AddToResourcePolicy(iam.PolicyStatement{
				Actions:    []string{"kms:Encrypt*", "kms:Decrypt*", "kms:ReEncrypt*", "kms:GenerateDataKey*", "kms:Describe*"},
				Principals: []iam.Principal{iam.ServicePrincipal("logs." + s.env.Region + ".amazonaws.com")}, Resources: []string{"*"},
				Conditions: iam.Conditions{"ArnLike": {"kms:EncryptionContext:aws:logs:arn": s.logsARN("*")}},
			})
		}
	}
	if config.Logging == ExecuteCommandLoggingNone {
		return
	}
	if to.CloudWatchLogGroup != nil || !cdk.FeatureEnabled(s, "@aws-cdk/aws-ecs:reduceEc2FargateCloudWatchPermissions") {
		groups := "*"
		if to.CloudWatchLogGroup != nil {
			groups = s.logsARN("log-group:" + to.CloudWatchLogGroup.Name() + ":*")
		}
		add(allow("*", "logs:DescribeLogGroups"))
		add(allow(groups, "logs:CreateLogStream", "logs:DescribeLogStreams", "logs:PutLogEvents"))
	}
	if to.S3Bucket != nil {
		add(allow("*", "s3:GetBucketLocation"))
		add(allow(s3ARN(s, to.S3Bucket.Name()+"/*"), "s3:PutObject"))
		if l2.Or(to.S3EncryptionEnabled, false) {
			add(allow(s3ARN(s, to.S3Bucket.Name()), "s3:GetEncryptionConfiguration"))
		}
	}
}

func (s *FargateService) logsARN(resource string) string {
	return cdk.StackOf(s).FormatARN(cdk.ARN{Service: "logs", Resource: resource})
}
