package ses

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

const service = iam.ServicePrincipal("ses.amazonaws.com")

// EventDestination is where a configuration set's events go.
type EventDestination struct {
	bind func(*ConfigurationSetEventDestination)
}

// EventDestinationSNSTopic publishes events to a topic. SES is let in through the topic's
// policy, unless the topic is imported.
func EventDestinationSNSTopic(topic *sns.Topic) EventDestination {
	return EventDestination{func(d *ConfigurationSetEventDestination) {
		if !l2.Required(d, "the topic", topic) {
			return
		}
		d.l1.Props.EventDestination.SnsDestination = &cfnses.ConfigurationSetEventDestination_SnsDestination{TopicARN: topic.ARN()}
		added := topic.AddToResourcePolicy(iam.PolicyStatement{
			Actions: []string{"sns:Publish"}, Resources: []string{topic.ARN()}, Principals: []iam.Principal{service},
			Conditions: d.onlyThisSet(cdk.AWSPartition),
		})
		if added.Policy != nil {
			d.Node().AddDependency(added.Policy)
		}
	}}
}

func (d *ConfigurationSetEventDestination) onlyThisSet(partition string) iam.Conditions {
	stack := cdk.StackOf(d)
	arn := stack.FormatARN(cdk.ARN{Partition: partition, Service: "ses", Resource: "configuration-set", ResourceName: d.l1.Props.ConfigurationSetName})
	return iam.Conditions{"StringEquals": {"AWS:SourceAccount": stack.Account(), "AWS:SourceArn": arn}}
}

// CloudWatchDimensionSource says where in a message a dimension's value is.
type CloudWatchDimensionSource string

// The places.
const (
	CloudWatchDimensionSourceEmailHeader CloudWatchDimensionSource = "emailHeader"
	CloudWatchDimensionSourceLinkTag     CloudWatchDimensionSource = "linkTag"
	CloudWatchDimensionSourceMessageTag  CloudWatchDimensionSource = "messageTag"
)

// CloudWatchDimension splits the counts of events by a value in each message. All fields are required.
type CloudWatchDimension struct {
	Source CloudWatchDimensionSource
	// Name is that of the header or tag, and of the dimension.
	Name string
	// DefaultValue stands in for a message that has none.
	DefaultValue string
}

// EventDestinationCloudWatchDimensions counts events in CloudWatch metrics.
func EventDestinationCloudWatchDimensions(dimensions []CloudWatchDimension) EventDestination {
	dimensions = slices.Clone(dimensions)
	return EventDestination{func(d *ConfigurationSetEventDestination) {
		l2.Required(d, "the dimensions", dimensions)
		metrics := &cfnses.ConfigurationSetEventDestination_CloudWatchDestination{}
		for _, dimension := range dimensions {
			l2.Required(d, "a dimension's Source", dimension.Source)
			l2.Required(d, "a dimension's Name", dimension.Name)
			l2.Required(d, "a dimension's DefaultValue", dimension.DefaultValue)
			metrics.DimensionConfigurations = append(metrics.DimensionConfigurations, cfnses.ConfigurationSetEventDestination_DimensionConfiguration{
				DimensionName: dimension.Name, DefaultDimensionValue: dimension.DefaultValue,
				DimensionValueSource: l2.OneOf(d, "a dimension's Source", dimension.Source,
					CloudWatchDimensionSourceEmailHeader, CloudWatchDimensionSourceLinkTag, CloudWatchDimensionSourceMessageTag),
			})
		}
		d.l1.Props.EventDestination.CloudWatchDestination = metrics
	}}
}

// EventDestinationEventBus sends events to EventBridge. SES takes only the bus named "default".
func EventDestinationEventBus(bus *events.EventBus) EventDestination {
	return EventDestination{func(d *ConfigurationSetEventDestination) {
		if !l2.Required(d, "the bus", bus) {
			return
		}
		if !strings.HasSuffix(bus.ARN(), ":event-bus/default") {
			l2.Fail(d, "SES sends events only to the default bus", `Give events.EventBusFromName(scope, id, "default"), and forward from there with a rule.`)
		}
		d.l1.Props.EventDestination.EventBridgeDestination = &cfnses.ConfigurationSetEventDestination_EventBridgeDestination{EventBusArn: bus.ARN()}
	}}
}

// FirehoseDeliveryStreamDestination is a stream of Amazon Data Firehose that gets events.
type FirehoseDeliveryStreamDestination struct {
	// DeliveryStreamARN is required.
	DeliveryStreamARN string
	// Role is what SES assumes to write; it is granted nothing here. If nil, one is made that may write.
	Role *iam.Role
}

// EventDestinationFirehoseDeliveryStream writes events to a stream.
func EventDestinationFirehoseDeliveryStream(stream FirehoseDeliveryStreamDestination) EventDestination {
	return EventDestination{func(d *ConfigurationSetEventDestination) {
		if !l2.Required(d, "DeliveryStreamARN", stream.DeliveryStreamARN) {
			return
		}
		role := stream.Role
		if role == nil {
			write := &iam.PolicyDocument{}
			write.AddStatements(iam.PolicyStatement{Actions: []string{"firehose:PutRecordBatch"}, Resources: []string{stream.DeliveryStreamARN}})
			role = iam.NewRole(d, "FirehoseDeliveryStreamIamRole", iam.RoleProps{
				AssumedBy:      iam.PrincipalWithConditions{Principal: service, Conditions: d.onlyThisSet(cdk.StackOf(d).Partition())},
				InlinePolicies: []iam.InlinePolicy{{Name: "AllowFirehoseDeliveryStreamPublish", Document: write}},
			})
		}
		d.l1.Props.EventDestination.KinesisFirehoseDestination = &cfnses.ConfigurationSetEventDestination_KinesisFirehoseDestination{
			DeliveryStreamARN: stream.DeliveryStreamARN, IAMRoleARN: role.ARN(),
		}
	}}
}
