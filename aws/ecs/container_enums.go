package ecs

// Protocol is the transport protocol of a port.
type Protocol string

// The transport protocols.
const (
	ProtocolTCP Protocol = "tcp"
	ProtocolUDP Protocol = "udp"
)

// AppProtocol is what Service Connect expects on a port.
type AppProtocol string

// The application protocols.
const (
	AppProtocolHTTP  AppProtocol = "http"
	AppProtocolHTTP2 AppProtocol = "http2"
	AppProtocolGRPC  AppProtocol = "grpc"
)

// ContainerDependencyCondition is the state of a container that another waits for.
type ContainerDependencyCondition string

// The states to wait for.
const (
	ContainerDependencyConditionStart    ContainerDependencyCondition = "START"
	ContainerDependencyConditionComplete ContainerDependencyCondition = "COMPLETE"
	ContainerDependencyConditionSuccess  ContainerDependencyCondition = "SUCCESS"
	ContainerDependencyConditionHealthy  ContainerDependencyCondition = "HEALTHY"
)

// VersionConsistency says whether ECS pins an image's tag to a digest for a whole deployment.
type VersionConsistency string

// The settings of version consistency.
const (
	VersionConsistencyEnabled  VersionConsistency = "enabled"
	VersionConsistencyDisabled VersionConsistency = "disabled"
)

// UlimitName is a resource that the kernel limits.
type UlimitName string

// The limited resources.
const (
	UlimitNameCore       UlimitName = "core"
	UlimitNameCPU        UlimitName = "cpu"
	UlimitNameData       UlimitName = "data"
	UlimitNameFsize      UlimitName = "fsize"
	UlimitNameLocks      UlimitName = "locks"
	UlimitNameMemlock    UlimitName = "memlock"
	UlimitNameMsgqueue   UlimitName = "msgqueue"
	UlimitNameNice       UlimitName = "nice"
	UlimitNameNofile     UlimitName = "nofile"
	UlimitNameNproc      UlimitName = "nproc"
	UlimitNameRSS        UlimitName = "rss"
	UlimitNameRtprio     UlimitName = "rtprio"
	UlimitNameRttime     UlimitName = "rttime"
	UlimitNameSigpending UlimitName = "sigpending"
	UlimitNameStack      UlimitName = "stack"
)
