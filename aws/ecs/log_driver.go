package ecs

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// LogDriver says where a container's output goes. Fargate takes CloudWatch Logs, FireLens
// and Splunk; [NewGenericLogDriver] names any other.
type LogDriver interface {
	bindToTask(scope cdk.Scope, task *TaskDefinition) *cfnecs.TaskDefinition_LogConfiguration
}

func (c *ContainerDefinition) logTo(driver LogDriver) {
	if l2.Required(c, "Logging", driver) {
		c.definition().LogConfiguration = driver.bindToTask(c, c.task)
		if c.logsToFirelens() {
			c.task.ensureLogRouter()
		}
	}
}

func withoutEmpty(options map[string]string) map[string]string {
	maps.DeleteFunc(options, func(_, value string) bool { return value == "" })
	return options
}

// AWSLogDriverMode says what happens when logs cannot be sent as fast as they are written.
type AWSLogDriverMode string

// The modes: the container waits, or lines are dropped when a buffer is full.
const (
	AWSLogDriverModeBlocking    AWSLogDriverMode = "blocking"
	AWSLogDriverModeNonBlocking AWSLogDriverMode = "non-blocking"
)

// AWSLogDriverProps configures an [AWSLogDriver].
type AWSLogDriverProps struct {
	// StreamPrefix starts the name of each log stream. It is required.
	StreamPrefix string
	// LogGroup receives the logs. If nil, one is made.
	LogGroup *logs.LogGroup
	// LogRetention is for the group that is made. If 0, logs are kept for ever.
	LogRetention logs.RetentionDays
	// DatetimeFormat, in strftime's syntax, or else the regular expression
	// MultilinePattern, finds the first line of an event. If both are empty, each line is one.
	DatetimeFormat, MultilinePattern string
	// Mode is the account's default if empty.
	Mode AWSLogDriverMode
	// MaxBufferSize needs AWSLogDriverModeNonBlocking. If 0, ECS decides.
	MaxBufferSize cdk.Size
}

// AWSLogDriver sends output to CloudWatch Logs.
type AWSLogDriver struct {
	props AWSLogDriverProps
	group *logs.LogGroup
}

// NewAWSLogDriver sends output to CloudWatch Logs, and lets the execution role write there.
func NewAWSLogDriver(props AWSLogDriverProps) *AWSLogDriver {
	return &AWSLogDriver{props, props.LogGroup}
}

// LogDriversAWSLogs is [NewAWSLogDriver].
func LogDriversAWSLogs(props AWSLogDriverProps) *AWSLogDriver { return NewAWSLogDriver(props) }

// LogGroup returns the group. One that is made is nil until a container uses the driver.
func (d *AWSLogDriver) LogGroup() *logs.LogGroup { return d.group }

func (d *AWSLogDriver) bindToTask(scope cdk.Scope, task *TaskDefinition) *cfnecs.TaskDefinition_LogConfiguration {
	props := d.props
	l2.Required(scope, "StreamPrefix", props.StreamPrefix)
	l2.NotBoth(scope, "LogGroup", props.LogGroup != nil, "LogRetention", props.LogRetention != 0)
	if props.LogGroup == nil {
		if props.LogRetention == 0 {
			props.LogRetention = logs.RetentionDaysInfinite
		}
		d.group = logs.NewLogGroup(scope, "LogGroup", logs.LogGroupProps{Retention: props.LogRetention})
	}
	d.group.GrantWrite(task.ObtainExecutionRole())
	options := withoutEmpty(map[string]string{
		"awslogs-group": d.group.Name(), "awslogs-stream-prefix": props.StreamPrefix, "awslogs-region": d.group.Env().Region,
		"awslogs-datetime-format": props.DatetimeFormat, "awslogs-multiline-pattern": props.MultilinePattern,
		"mode": l2.OneOf(scope, "Mode", props.Mode, AWSLogDriverModeBlocking, AWSLogDriverModeNonBlocking),
	})
	if props.MaxBufferSize != 0 {
		if props.Mode != AWSLogDriverModeNonBlocking {
			l2.Fail(scope, "MaxBufferSize needs the non-blocking mode", "Set Mode to AWSLogDriverModeNonBlocking.")
		}
		options["max-buffer-size"] = fmt.Sprintf("%db", int64(props.MaxBufferSize))
	}
	return &cfnecs.TaskDefinition_LogConfiguration{LogDriver: "awslogs", Options: options}
}

// GenericLogDriverProps configures [NewGenericLogDriver].
type GenericLogDriverProps struct {
	// LogDriver is Docker's name for the driver. It is required.
	LogDriver string
	// Options go to the driver, and so do SecretOptions, which the execution role may read.
	Options       map[string]string
	SecretOptions []NamedSecret
}

type genericLogDriver GenericLogDriverProps

// NewGenericLogDriver names any driver.
func NewGenericLogDriver(props GenericLogDriverProps) LogDriver {
	return genericLogDriver{props.LogDriver, maps.Clone(props.Options), slices.Clone(props.SecretOptions)}
}

func (d genericLogDriver) bindToTask(scope cdk.Scope, task *TaskDefinition) *cfnecs.TaskDefinition_LogConfiguration {
	l2.Required(scope, "LogDriver", d.LogDriver)
	return &cfnecs.TaskDefinition_LogConfiguration{
		LogDriver: d.LogDriver, Options: maps.Clone(d.Options),
		SecretOptions: l2.Map(d.SecretOptions, func(s NamedSecret) cfnecs.TaskDefinition_Secret { return s.bind(scope, task) }),
	}
}

// SplunkLogFormat is how a line is put into a Splunk event.
type SplunkLogFormat string

// The formats of Splunk events.
const (
	SplunkLogFormatInline SplunkLogFormat = "inline"
	SplunkLogFormatJSON   SplunkLogFormat = "json"
	SplunkLogFormatRaw    SplunkLogFormat = "raw"
)

// SplunkLogDriverProps configures [LogDriversSplunk]. Docker decides for an unset field.
type SplunkLogDriverProps struct {
	// SecretToken and URL are those of the HTTP Event Collector. Both are required.
	SecretToken Secret
	URL         string
	// Source, SourceType and Index file the events.
	Source, SourceType, Index string
	// CAPath and CAName check the server's certificate, unless InsecureSkipVerify is "true".
	CAPath, CAName, InsecureSkipVerify string
	Format                             SplunkLogFormat
	// VerifyConnection tries the server when the container starts.
	VerifyConnection *bool
	// Gzip compresses, at a GzipLevel from -1 to 9.
	Gzip      *bool
	GzipLevel *int
	// Tag is a template that names the container in each event.
	Tag string
	// Labels, Env and EnvRegex choose the labels and variables that events carry.
	Labels, Env []string
	EnvRegex    string
}

type splunkLogDriver SplunkLogDriverProps

// LogDriversSplunk sends output to Splunk.
func LogDriversSplunk(props SplunkLogDriverProps) LogDriver {
	props.Labels, props.Env = slices.Clone(props.Labels), slices.Clone(props.Env)
	return splunkLogDriver(props)
}

func (d splunkLogDriver) bindToTask(scope cdk.Scope, task *TaskDefinition) *cfnecs.TaskDefinition_LogConfiguration {
	l2.Required(scope, "URL", d.URL)
	options := withoutEmpty(map[string]string{
		"splunk-url": d.URL, "splunk-source": d.Source, "splunk-sourcetype": d.SourceType, "splunk-index": d.Index,
		"splunk-capath": d.CAPath, "splunk-caname": d.CAName, "splunk-insecureskipverify": d.InsecureSkipVerify,
		"splunk-format": l2.OneOf(scope, "Format", d.Format, SplunkLogFormatInline, SplunkLogFormatJSON, SplunkLogFormatRaw),
		"tag":           d.Tag, "labels": strings.Join(d.Labels, ","), "env": strings.Join(d.Env, ","), "env-regex": d.EnvRegex,
	})
	if d.VerifyConnection != nil {
		options["splunk-verify-connection"] = strconv.FormatBool(*d.VerifyConnection)
	}
	if d.Gzip != nil {
		options["splunk-gzip"] = strconv.FormatBool(*d.Gzip)
	}
	if d.GzipLevel != nil && l2.Between(scope, "GzipLevel", *d.GzipLevel, -1, 9) {
		options["splunk-gzip-level"] = numberText(scope, *d.GzipLevel)
	}
	return genericLogDriver{"splunk", options, []NamedSecret{{"splunk-token", d.SecretToken}}}.bindToTask(scope, task)
}
