package elasticloadbalancingv2

// ApplicationProtocol is what an application load balancer speaks to clients or to targets.
type ApplicationProtocol string

// The values of [ApplicationProtocol].
const (
	ApplicationProtocolHTTP  ApplicationProtocol = "HTTP"
	ApplicationProtocolHTTPS ApplicationProtocol = "HTTPS"
)

// ApplicationProtocolVersion is the kind of HTTP that targets are sent.
type ApplicationProtocolVersion string

// The values of [ApplicationProtocolVersion].
const (
	ApplicationProtocolVersionGRPC  ApplicationProtocolVersion = "GRPC"
	ApplicationProtocolVersionHTTP1 ApplicationProtocolVersion = "HTTP1"
	ApplicationProtocolVersionHTTP2 ApplicationProtocolVersion = "HTTP2"
)

// Protocol is the protocol of a network listener or target group, or of a health check.
type Protocol string

// The values of [Protocol].
const (
	ProtocolHTTP   Protocol = "HTTP"
	ProtocolHTTPS  Protocol = "HTTPS"
	ProtocolTCP    Protocol = "TCP"
	ProtocolTLS    Protocol = "TLS"
	ProtocolUDP    Protocol = "UDP"
	ProtocolTCPUDP Protocol = "TCP_UDP"
)

// IPAddressType says which kinds of address clients reach a load balancer by.
type IPAddressType string

// The values of [IPAddressType].
const (
	IPAddressTypeIPv4                       IPAddressType = "ipv4"
	IPAddressTypeDualStack                  IPAddressType = "dualstack"
	IPAddressTypeDualStackWithoutPublicIPv4 IPAddressType = "dualstack-without-public-ipv4"
)

// TargetGroupIPAddressType is the kind of address that targets have.
type TargetGroupIPAddressType string

// The values of [TargetGroupIPAddressType].
const (
	TargetGroupIPAddressTypeIPv4 TargetGroupIPAddressType = "ipv4"
	TargetGroupIPAddressTypeIPv6 TargetGroupIPAddressType = "ipv6"
)

// TargetType is how a target group names its targets.
type TargetType string

// The values of [TargetType].
const (
	TargetTypeInstance TargetType = "instance"
	TargetTypeIP       TargetType = "ip"
	TargetTypeLambda   TargetType = "lambda"
	TargetTypeALB      TargetType = "alb"
)

// TargetGroupLoadBalancingAlgorithmType is how the target of a request is chosen.
type TargetGroupLoadBalancingAlgorithmType string

// The values of [TargetGroupLoadBalancingAlgorithmType].
const (
	TargetGroupLoadBalancingAlgorithmTypeRoundRobin               TargetGroupLoadBalancingAlgorithmType = "round_robin"
	TargetGroupLoadBalancingAlgorithmTypeLeastOutstandingRequests TargetGroupLoadBalancingAlgorithmType = "least_outstanding_requests"
	TargetGroupLoadBalancingAlgorithmTypeWeightedRandom           TargetGroupLoadBalancingAlgorithmType = "weighted_random"
)

// DesyncMitigationMode says how strictly requests that could be read in two ways are refused.
type DesyncMitigationMode string

// The values of [DesyncMitigationMode].
const (
	DesyncMitigationModeMonitor   DesyncMitigationMode = "monitor"
	DesyncMitigationModeDefensive DesyncMitigationMode = "defensive"
	DesyncMitigationModeStrictest DesyncMitigationMode = "strictest"
)

// XFFHeaderProcessingMode says what becomes of the X-Forwarded-For header.
type XFFHeaderProcessingMode string

// The values of [XFFHeaderProcessingMode].
const (
	XFFHeaderProcessingModeAppend   XFFHeaderProcessingMode = "append"
	XFFHeaderProcessingModePreserve XFFHeaderProcessingMode = "preserve"
	XFFHeaderProcessingModeRemove   XFFHeaderProcessingMode = "remove"
)

// ClientRoutingPolicy says how strongly DNS prefers an address in the client's own zone.
type ClientRoutingPolicy string

// The values of [ClientRoutingPolicy].
const (
	ClientRoutingPolicyAvailabilityZoneAffinity        ClientRoutingPolicy = "availability_zone_affinity"
	ClientRoutingPolicyPartialAvailabilityZoneAffinity ClientRoutingPolicy = "partial_availability_zone_affinity"
	ClientRoutingPolicyAnyAvailabilityZone             ClientRoutingPolicy = "any_availability_zone"
)

// ALPNPolicy says which HTTP versions a TLS listener negotiates.
type ALPNPolicy string

// The values of [ALPNPolicy].
const (
	ALPNPolicyHTTP1Only      ALPNPolicy = "HTTP1Only"
	ALPNPolicyHTTP2Only      ALPNPolicy = "HTTP2Only"
	ALPNPolicyHTTP2Optional  ALPNPolicy = "HTTP2Optional"
	ALPNPolicyHTTP2Preferred ALPNPolicy = "HTTP2Preferred"
	ALPNPolicyNone           ALPNPolicy = "None"
)

// MutualAuthenticationMode says what a listener does with clients' certificates.
type MutualAuthenticationMode string

// The values of [MutualAuthenticationMode].
const (
	MutualAuthenticationModeOff         MutualAuthenticationMode = "off"
	MutualAuthenticationModePassThrough MutualAuthenticationMode = "passthrough"
	MutualAuthenticationModeVerify      MutualAuthenticationMode = "verify"
)

// UnauthenticatedAction says what happens to a request of someone who has not signed in.
type UnauthenticatedAction string

// The values of [UnauthenticatedAction].
const (
	UnauthenticatedActionDeny         UnauthenticatedAction = "deny"
	UnauthenticatedActionAllow        UnauthenticatedAction = "allow"
	UnauthenticatedActionAuthenticate UnauthenticatedAction = "authenticate"
)

// RevocationType is the format of a file of revoked certificates.
type RevocationType string

// The values of [RevocationType].
const (
	RevocationTypeCRL RevocationType = "CRL"
)

// HTTPCodeELB names a count of responses that the load balancer itself gave.
type HTTPCodeELB string

// The values of [HTTPCodeELB].
const (
	HTTPCodeELB3XXCount HTTPCodeELB = "HTTPCode_ELB_3XX_Count"
	HTTPCodeELB4XXCount HTTPCodeELB = "HTTPCode_ELB_4XX_Count"
	HTTPCodeELB5XXCount HTTPCodeELB = "HTTPCode_ELB_5XX_Count"
	HTTPCodeELB500Count HTTPCodeELB = "HTTPCode_ELB_500_Count"
	HTTPCodeELB502Count HTTPCodeELB = "HTTPCode_ELB_502_Count"
	HTTPCodeELB503Count HTTPCodeELB = "HTTPCode_ELB_503_Count"
	HTTPCodeELB504Count HTTPCodeELB = "HTTPCode_ELB_504_Count"
)

// HTTPCodeTarget names a count of responses that targets gave.
type HTTPCodeTarget string

// The values of [HTTPCodeTarget].
const (
	HTTPCodeTarget2XXCount HTTPCodeTarget = "HTTPCode_Target_2XX_Count"
	HTTPCodeTarget3XXCount HTTPCodeTarget = "HTTPCode_Target_3XX_Count"
	HTTPCodeTarget4XXCount HTTPCodeTarget = "HTTPCode_Target_4XX_Count"
	HTTPCodeTarget5XXCount HTTPCodeTarget = "HTTPCode_Target_5XX_Count"
)
