package apigateway

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkinesisfirehose"
)

const flagLogARNWithoutWildcard = "@aws-cdk/aws-apigateway:logGroupDestinationArnWithoutWildcard"

// AccessLogDestination takes a stage's access log.
type AccessLogDestination interface {
	// BindToStage returns the ARN to write to.
	BindToStage(stage *Stage) string
}

type destinationFunc func(*Stage) string

func (f destinationFunc) BindToStage(stage *Stage) string { return f(stage) }

// NewLogGroupLogDestination writes the access log to a log group.
func NewLogGroupLogDestination(group *logs.LogGroup) AccessLogDestination {
	return destinationFunc(func(s *Stage) string {
		if !l2.Required(s, "the log group", group) {
			return unknown
		}
		if !cdk.FeatureEnabled(s, flagLogARNWithoutWildcard) {
			return group.ARN()
		}
		env := group.Env()
		return cdk.StackOf(group).FormatARN(cdk.ARN{
			Service: "logs", Account: env.Account, Region: env.Region, Resource: "log-group", ResourceName: group.Name(), Format: cdk.ARNFormatColonResourceName,
		})
	})
}

// NewFirehoseLogDestination writes the access log to a delivery stream, whose name
// must begin with "amazon-apigateway-".
func NewFirehoseLogDestination(stream *cfnkinesisfirehose.DeliveryStream) AccessLogDestination {
	return destinationFunc(func(s *Stage) string {
		if !l2.Required(s, "the delivery stream", stream) {
			return unknown
		}
		if name := stream.Props.DeliveryStreamName; l2.Required(s, "the stream's DeliveryStreamName", name) {
			l2.Matches(s, "the stream's DeliveryStreamName", name, `^amazon-apigateway-`, `a name that begins with "amazon-apigateway-"`)
		}
		return stream.AttrArn()
	})
}

// AccessLogFormat is a line of an access log, with variables such as
// [AccessLogFieldContextRequestID] in it. Convert any text for a format of your own.
type AccessLogFormat string

// AccessLogFormatCLF is the Common Log Format.
const AccessLogFormatCLF AccessLogFormat = `$context.identity.sourceIp $context.identity.caller $context.identity.user [$context.requestTime] ` +
	`"$context.httpMethod $context.resourcePath $context.protocol" $context.status $context.responseLength $context.requestId`

// JSONWithStandardFieldProps chooses the fields of a line beside the request's ID.
type JSONWithStandardFieldProps struct {
	IP, User, Caller, RequestTime, HTTPMethod, ResourcePath, Status, Protocol, ResponseLength bool
}

// AccessLogFormatJSONWithStandardFields returns a JSON format with all the usual fields.
func AccessLogFormatJSONWithStandardFields() AccessLogFormat {
	return AccessLogFormatJSONWithStandardFieldsWith(JSONWithStandardFieldProps{true, true, true, true, true, true, true, true, true})
}

// AccessLogFormatJSONWithStandardFieldsWith returns a JSON format with some of the usual fields.
func AccessLogFormatJSONWithStandardFieldsWith(fields JSONWithStandardFieldProps) AccessLogFormat {
	text := `{"requestId":"` + AccessLogFieldContextRequestID + `"`
	add := func(wanted bool, key, variable string) {
		if wanted {
			text += `,"` + key + `":"` + variable + `"`
		}
	}
	add(fields.IP, "ip", AccessLogFieldContextIdentitySourceIP)
	add(fields.User, "user", AccessLogFieldContextIdentityUser)
	add(fields.Caller, "caller", AccessLogFieldContextIdentityCaller)
	add(fields.RequestTime, "requestTime", AccessLogFieldContextRequestTime)
	add(fields.HTTPMethod, "httpMethod", AccessLogFieldContextHTTPMethod)
	add(fields.ResourcePath, "resourcePath", AccessLogFieldContextResourcePath)
	add(fields.Status, "status", AccessLogFieldContextStatus)
	add(fields.Protocol, "protocol", AccessLogFieldContextProtocol)
	add(fields.ResponseLength, "responseLength", AccessLogFieldContextResponseLength)
	return AccessLogFormat(text + "}")
}
