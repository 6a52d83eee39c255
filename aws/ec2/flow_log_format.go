package ec2

// LogFormat is a part of a flow log's record. A record's parts are joined with spaces.
type LogFormat string

// LogFormatField is a field that has no constant here, such as "reject-reason".
func LogFormatField(field string) LogFormat { return LogFormat("${" + field + "}") }

// LogFormatCustom is any text, in which ${name} stands for a field.
func LogFormatCustom(format string) LogFormat { return LogFormat(format) }

// LogFormatAllDefaultFields is the record of a flow log that is given no format.
const LogFormatAllDefaultFields LogFormat = "${version} ${account-id} ${interface-id} ${srcaddr} ${dstaddr} ${srcport} ${dstport} " +
	"${protocol} ${packets} ${bytes} ${start} ${end} ${action} ${log-status}"

// The fields of a record.
const (
	LogFormatVersion                 LogFormat = "${version}"
	LogFormatAccountID               LogFormat = "${account-id}"
	LogFormatInterfaceID             LogFormat = "${interface-id}"
	LogFormatSrcAddr                 LogFormat = "${srcaddr}"
	LogFormatDstAddr                 LogFormat = "${dstaddr}"
	LogFormatSrcPort                 LogFormat = "${srcport}"
	LogFormatDstPort                 LogFormat = "${dstport}"
	LogFormatProtocol                LogFormat = "${protocol}"
	LogFormatPackets                 LogFormat = "${packets}"
	LogFormatBytes                   LogFormat = "${bytes}"
	LogFormatStartTimestamp          LogFormat = "${start}"
	LogFormatEndTimestamp            LogFormat = "${end}"
	LogFormatAction                  LogFormat = "${action}"
	LogFormatLogStatus               LogFormat = "${log-status}"
	LogFormatVPCID                   LogFormat = "${vpc-id}"
	LogFormatSubnetID                LogFormat = "${subnet-id}"
	LogFormatInstanceID              LogFormat = "${instance-id}"
	LogFormatTCPFlags                LogFormat = "${tcp-flags}"
	LogFormatTrafficType             LogFormat = "${type}"
	LogFormatPktSrcAddr              LogFormat = "${pkt-srcaddr}"
	LogFormatPktDstAddr              LogFormat = "${pkt-dstaddr}"
	LogFormatRegion                  LogFormat = "${region}"
	LogFormatAZID                    LogFormat = "${az-id}"
	LogFormatSublocationType         LogFormat = "${sublocation-type}"
	LogFormatSublocationID           LogFormat = "${sublocation-id}"
	LogFormatPktSrcAWSService        LogFormat = "${pkt-src-aws-service}"
	LogFormatPktDstAWSService        LogFormat = "${pkt-dst-aws-service}"
	LogFormatFlowDirection           LogFormat = "${flow-direction}"
	LogFormatTrafficPath             LogFormat = "${traffic-path}"
	LogFormatECSClusterARN           LogFormat = "${ecs-cluster-arn}"
	LogFormatECSClusterName          LogFormat = "${ecs-cluster-name}"
	LogFormatECSContainerInstanceARN LogFormat = "${ecs-container-instance-arn}"
	LogFormatECSContainerInstanceID  LogFormat = "${ecs-container-instance-id}"
	LogFormatECSContainerID          LogFormat = "${ecs-container-id}"
	LogFormatECSSecondContainerID    LogFormat = "${ecs-second-container-id}"
	LogFormatECSServiceName          LogFormat = "${ecs-service-name}"
	LogFormatECSTaskDefinitionARN    LogFormat = "${ecs-task-definition-arn}"
	LogFormatECSTaskARN              LogFormat = "${ecs-task-arn}"
	LogFormatECSTaskID               LogFormat = "${ecs-task-id}"
)
