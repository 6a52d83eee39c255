package ec2

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// FlowLogTrafficType says which traffic a flow log records.
type FlowLogTrafficType string

// The kinds of traffic.
const (
	FlowLogTrafficTypeAccept FlowLogTrafficType = "ACCEPT"
	FlowLogTrafficTypeAll    FlowLogTrafficType = "ALL"
	FlowLogTrafficTypeReject FlowLogTrafficType = "REJECT"
)

// FlowLogMaxAggregationInterval is how many seconds one record may cover.
type FlowLogMaxAggregationInterval int

// The intervals that EC2 offers.
const (
	FlowLogMaxAggregationIntervalOneMinute  FlowLogMaxAggregationInterval = 60
	FlowLogMaxAggregationIntervalTenMinutes FlowLogMaxAggregationInterval = 600
)

// FlowLogResourceType is the thing whose traffic is recorded.
type FlowLogResourceType struct{ kind, id string }

// FlowLogResourceTypeFromVPC is every network interface in a VPC.
func FlowLogResourceTypeFromVPC(vpc *VPC) FlowLogResourceType {
	if vpc == nil {
		return FlowLogResourceType{}
	}
	return FlowLogResourceType{"VPC", vpc.id}
}

// FlowLogResourceTypeFromSubnet is every network interface in a subnet.
func FlowLogResourceTypeFromSubnet(subnet *Subnet) FlowLogResourceType {
	if subnet == nil {
		return FlowLogResourceType{}
	}
	return FlowLogResourceType{"Subnet", subnet.id}
}

// FlowLogResourceTypeFromNetworkInterfaceID is one network interface.
func FlowLogResourceTypeFromNetworkInterfaceID(id string) FlowLogResourceType {
	return FlowLogResourceType{"NetworkInterface", id}
}

// FlowLogResourceTypeFromTransitGatewayID is a transit gateway.
func FlowLogResourceTypeFromTransitGatewayID(id string) FlowLogResourceType {
	return FlowLogResourceType{"TransitGateway", id}
}

// FlowLogResourceTypeFromTransitGatewayAttachmentID is one attachment of a transit gateway.
func FlowLogResourceTypeFromTransitGatewayAttachmentID(id string) FlowLogResourceType {
	return FlowLogResourceType{"TransitGatewayAttachment", id}
}

// FlowLogOptions configures [VPC.AddFlowLog].
type FlowLogOptions struct {
	// Destination is where the records go. If nil, it is a new log group.
	Destination FlowLogDestination
	// TrafficType says what is recorded. If empty, everything is. A transit gateway takes none.
	TrafficType FlowLogTrafficType
	// LogFormat lists the fields of a record. If empty, they are LogFormatAllDefaultFields.
	LogFormat []LogFormat
	// MaxAggregationInterval is how much time one record may cover. If 0, it is ten
	// minutes, or one for a transit gateway, which allows no other.
	MaxAggregationInterval FlowLogMaxAggregationInterval
}

// FlowLogProps configures a [FlowLog].
type FlowLogProps struct {
	// ResourceType is what to watch. It is required.
	ResourceType FlowLogResourceType
	// FlowLogName is the Name tag. If empty, it is the construct's path.
	FlowLogName string
	// Destination is where the records go. If nil, it is a new log group.
	Destination FlowLogDestination
	// TrafficType says what is recorded. If empty, everything is. A transit gateway takes none.
	TrafficType FlowLogTrafficType
	// LogFormat lists the fields of a record. If empty, they are LogFormatAllDefaultFields.
	LogFormat []LogFormat
	// MaxAggregationInterval is how much time one record may cover. If 0, it is ten
	// minutes, or one for a transit gateway, which allows no other.
	MaxAggregationInterval FlowLogMaxAggregationInterval
}

// FlowLog records the IP traffic of a network or a part of one.
type FlowLog struct {
	cdk.Construct
	// l1 is nil if the flow log is imported.
	l1            *cfnec2.FlowLog
	id, keyPrefix string
	role          *iam.Role
	logGroup      *logs.LogGroup
	bucket        *s3.Bucket
}

// NewFlowLog adds a flow log, and what its destination needs.
func NewFlowLog(scope cdk.Scope, id string, props FlowLogProps) *FlowLog {
	f := &FlowLog{}
	cdk.Register(f, scope, id)
	cdk.TagsOf(f).Add("Name", cmp.Or(props.FlowLogName, f.Node().Path()))
	l2.Required(f, "ResourceType", props.ResourceType.id)
	interval := props.MaxAggregationInterval
	if interval != 0 && interval != FlowLogMaxAggregationIntervalOneMinute && interval != FlowLogMaxAggregationIntervalTenMinutes {
		l2.Fail(f, fmt.Sprintf("MaxAggregationInterval is %d", interval), "Use FlowLogMaxAggregationIntervalOneMinute or FlowLogMaxAggregationIntervalTenMinutes.")
	}
	traffic := props.TrafficType
	switch {
	case !strings.HasPrefix(props.ResourceType.kind, "TransitGateway"):
		traffic = cmp.Or(traffic, FlowLogTrafficTypeAll)
	case traffic != "" || interval == FlowLogMaxAggregationIntervalTenMinutes:
		l2.Fail(f, "a transit gateway's flow log records all traffic, a minute at a time", "Leave TrafficType and MaxAggregationInterval out.")
	}
	f.l1 = cfnec2.NewFlowLog(f, "FlowLog", cfnec2.FlowLogProps{
		ResourceType: props.ResourceType.kind, ResourceId: props.ResourceType.id,
		TrafficType:            l2.OneOf(f, "TrafficType", traffic, FlowLogTrafficTypeAccept, FlowLogTrafficTypeAll, FlowLogTrafficTypeReject),
		LogFormat:              strings.Join(l2.Strings(props.LogFormat), " "),
		MaxAggregationInterval: l2.Optional(int(interval)),
	})
	f.id = f.l1.Ref()
	if props.Destination == nil {
		props.Destination = FlowLogDestinationToCloudWatchLogs(nil, nil)
	}
	props.Destination.bind(f)
	return f
}

// FlowLogFromID refers to a flow log that exists.
func FlowLogFromID(scope cdk.Scope, id, flowLogID string) *FlowLog {
	f := &FlowLog{id: flowLogID}
	cdk.Register(f, scope, id)
	l2.Required(f, "flowLogID", flowLogID)
	return f
}

// AddFlowLog records the VPC's traffic.
func (v *VPC) AddFlowLog(id string, options FlowLogOptions) *FlowLog {
	return NewFlowLog(v, id, FlowLogProps{
		ResourceType: FlowLogResourceTypeFromVPC(v), Destination: options.Destination, TrafficType: options.TrafficType,
		LogFormat: options.LogFormat, MaxAggregationInterval: options.MaxAggregationInterval,
	})
}

// L1 returns the CloudFormation resource, or nil if the flow log is imported.
func (f *FlowLog) L1() *cfnec2.FlowLog { return f.l1 }

// ID returns the flow log's ID.
func (f *FlowLog) ID() string { return f.id }

// IAMRole returns the role that delivers the records, or nil if there is none.
func (f *FlowLog) IAMRole() *iam.Role { return f.role }

// LogGroup returns the log group that gets the records, or nil if they go elsewhere.
func (f *FlowLog) LogGroup() *logs.LogGroup { return f.logGroup }

// Bucket returns the bucket that gets the records, or nil if they go elsewhere.
func (f *FlowLog) Bucket() *s3.Bucket { return f.bucket }

// KeyPrefix returns where in the bucket the records go.
func (f *FlowLog) KeyPrefix() string { return f.keyPrefix }

// ApplyRemovalPolicy says what becomes of the flow log, not its records, when it leaves its stack.
func (f *FlowLog) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(f, f.l1, policy)
}
