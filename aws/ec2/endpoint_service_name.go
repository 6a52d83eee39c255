package ec2

import (
	"cmp"
	"slices"
	"strings"
)

const awsServicePrefix = "com.amazonaws"

// GatewayVPCEndpointAWSService is a service that a gateway endpoint reaches, by the last part of its name.
type GatewayVPCEndpointAWSService string

// The services that have gateway endpoints.
const (
	GatewayVPCEndpointAWSServiceDynamoDB  GatewayVPCEndpointAWSService = "dynamodb"
	GatewayVPCEndpointAWSServiceS3        GatewayVPCEndpointAWSService = "s3"
	GatewayVPCEndpointAWSServiceS3Express GatewayVPCEndpointAWSService = "s3express"
)

// InterfaceVPCEndpointService is what an interface endpoint reaches: an
// [InterfaceVPCEndpointAWSService], or the result of [NewInterfaceVPCEndpointService].
type InterfaceVPCEndpointService interface {
	inRegion(region string) namedEndpointService
}

type namedEndpointService struct {
	name       string
	port       int
	privateDNS bool
}

func (s namedEndpointService) inRegion(string) namedEndpointService { return s }

// NewInterfaceVPCEndpointService names a PrivateLink service in full, such as
// "com.amazonaws.vpce.eu-west-1.vpce-svc-0123". If port is 0, it is 443.
func NewInterfaceVPCEndpointService(name string, port int) InterfaceVPCEndpointService {
	return namedEndpointService{name: name, port: cmp.Or(port, 443)}
}

// InterfaceVPCEndpointAWSService is one of AWS's own services. It is what follows the
// region in the service's name, such as "ecr.dkr", or else a whole name that starts with
// "aws." or "com.amazonaws.", in which "{region}" stands for the stack's region.
type InterfaceVPCEndpointAWSService string

// Name returns the service's whole name in a region, which may be a token.
func (s InterfaceVPCEndpointAWSService) Name(region string) string {
	short := string(s)
	if strings.HasPrefix(short, "aws.") || strings.HasPrefix(short, awsServicePrefix+".") {
		return strings.ReplaceAll(short, "{region}", region)
	}
	prefix, services := regionalEndpointPrefix(region)
	if !slices.Contains(strings.Fields(services), short) {
		prefix = awsServicePrefix
	}
	if s == InterfaceVPCEndpointAWSServiceTranscribe && strings.HasPrefix(region, "cn-") {
		short += ".cn"
	}
	return prefix + "." + region + "." + short
}

// Port returns the TCP port on which the service listens.
func (s InterfaceVPCEndpointAWSService) Port() int {
	if s == InterfaceVPCEndpointAWSServiceKeyspaces || s == InterfaceVPCEndpointAWSServiceKeyspacesFIPS {
		return 9142
	}
	return 443
}

func (s InterfaceVPCEndpointAWSService) inRegion(region string) namedEndpointService {
	return namedEndpointService{name: s.Name(region), port: s.Port(), privateDNS: true}
}

// InterfaceVPCEndpointAWSServiceProps configures [NewInterfaceVPCEndpointAWSService].
type InterfaceVPCEndpointAWSServiceProps struct {
	// Global leaves the region out of the service's name.
	Global bool
}

// NewInterfaceVPCEndpointAWSService names an AWS service that has an unusual prefix or
// port. If prefix is empty, it is the usual one. If port is 0, it is 443.
func NewInterfaceVPCEndpointAWSService(name, prefix string, port int, props InterfaceVPCEndpointAWSServiceProps) InterfaceVPCEndpointService {
	return customAWSService{name: name, prefix: prefix, port: cmp.Or(port, 443), global: props.Global}
}

type customAWSService struct {
	name, prefix string
	port         int
	global       bool
}

func (s customAWSService) inRegion(region string) namedEndpointService {
	name := InterfaceVPCEndpointAWSService(s.name).Name(region)
	if s.global {
		name = cmp.Or(s.prefix, awsServicePrefix) + "." + s.name
	} else if s.prefix != "" {
		name = s.prefix + "." + region + "." + s.name
	}
	return namedEndpointService{name: name, port: s.port, privateDNS: true}
}
