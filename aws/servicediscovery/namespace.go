// Package servicediscovery describes AWS Cloud Map: namespaces, and the services whose
// instances are found in them by DNS or through the API. ECS registers the instances.
package servicediscovery

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfn "github.com/cairn-cdk/cairn/cfn/cfnservicediscovery"
)

// NamespaceType says how the instances in a namespace are found.
type NamespaceType string

// The types of namespace. All answer API calls; the DNS ones also have a hosted zone.
const (
	NamespaceTypeHTTP       NamespaceType = "HTTP"
	NamespaceTypeDNSPrivate NamespaceType = "DNS_PRIVATE"
	NamespaceTypeDNSPublic  NamespaceType = "DNS_PUBLIC"
)

// HTTPNamespaceProps configures [NewHTTPNamespace]. Name is required.
type HTTPNamespaceProps struct{ Name, Description string }

// PublicDNSNamespaceProps configures [NewPublicDNSNamespace]. Name is a domain, and required.
type PublicDNSNamespaceProps struct{ Name, Description string }

// PrivateDNSNamespaceProps configures [NewPrivateDNSNamespace].
type PrivateDNSNamespaceProps struct {
	// Name is a domain, and required.
	Name, Description string
	// VPC is where the names resolve. It is required.
	VPC *ec2.VPC
}

// NamespaceAttributes describes a namespace that exists. All fields are required.
type NamespaceAttributes struct{ NamespaceARN, NamespaceID, NamespaceName string }

// Namespace is a group of services of any type, of this app or imported.
type Namespace struct {
	cdk.Construct
	// l1 is nil if the namespace is imported.
	l1                          *cdk.Resource
	kind                        NamespaceType
	arn, id, name, hostedZoneID string
}

func newNamespace(scope cdk.Scope, id string, kind NamespaceType, name string) *Namespace {
	n := &Namespace{kind: kind, name: name}
	cdk.Register(n, scope, id)
	l2.Required(n, "Name", name)
	return n
}

// NewHTTPNamespace adds a namespace without DNS, which is enough for Service Connect.
func NewHTTPNamespace(scope cdk.Scope, id string, props HTTPNamespaceProps) *Namespace {
	n := newNamespace(scope, id, NamespaceTypeHTTP, props.Name)
	l1 := cfn.NewHttpNamespace(n, "Resource", cfn.HttpNamespaceProps{Name: props.Name, Description: props.Description})
	n.l1, n.arn, n.id = &l1.Resource, l1.AttrArn(), l1.AttrId()
	return n
}

// NewPrivateDNSNamespace adds a namespace whose names resolve in a VPC.
func NewPrivateDNSNamespace(scope cdk.Scope, id string, props PrivateDNSNamespaceProps) *Namespace {
	n := newNamespace(scope, id, NamespaceTypeDNSPrivate, props.Name)
	l1 := cfn.NewPrivateDnsNamespace(n, "Resource", cfn.PrivateDnsNamespaceProps{Name: props.Name, Description: props.Description})
	if l2.Required(n, "VPC", props.VPC) {
		l1.Props.Vpc = props.VPC.ID()
	}
	n.l1, n.arn, n.id, n.hostedZoneID = &l1.Resource, l1.AttrArn(), l1.AttrId(), l1.AttrHostedZoneId()
	return n
}

// NewPublicDNSNamespace adds a namespace whose names resolve on the internet.
func NewPublicDNSNamespace(scope cdk.Scope, id string, props PublicDNSNamespaceProps) *Namespace {
	n := newNamespace(scope, id, NamespaceTypeDNSPublic, props.Name)
	l1 := cfn.NewPublicDnsNamespace(n, "Resource", cfn.PublicDnsNamespaceProps{Name: props.Name, Description: props.Description})
	n.l1, n.arn, n.id, n.hostedZoneID = &l1.Resource, l1.AttrArn(), l1.AttrId(), l1.AttrHostedZoneId()
	return n
}

// HTTPNamespaceFromAttributes refers to a namespace without DNS that exists.
func HTTPNamespaceFromAttributes(scope cdk.Scope, id string, attributes NamespaceAttributes) *Namespace {
	return importNamespace(scope, id, NamespaceTypeHTTP, attributes)
}

// PrivateDNSNamespaceFromAttributes refers to a private namespace that exists.
func PrivateDNSNamespaceFromAttributes(scope cdk.Scope, id string, attributes NamespaceAttributes) *Namespace {
	return importNamespace(scope, id, NamespaceTypeDNSPrivate, attributes)
}

// PublicDNSNamespaceFromAttributes refers to a public namespace that exists.
func PublicDNSNamespaceFromAttributes(scope cdk.Scope, id string, attributes NamespaceAttributes) *Namespace {
	return importNamespace(scope, id, NamespaceTypeDNSPublic, attributes)
}

func importNamespace(scope cdk.Scope, id string, kind NamespaceType, attributes NamespaceAttributes) *Namespace {
	n := newNamespace(scope, id, kind, attributes.NamespaceName)
	n.arn, n.id = attributes.NamespaceARN, attributes.NamespaceID
	l2.Required(n, "NamespaceARN", n.arn)
	l2.Required(n, "NamespaceID", n.id)
	return n
}

// CreateService adds a service to the namespace.
func (n *Namespace) CreateService(id string, props ServiceProps) *Service {
	l2.NotBoth(n, "CreateService", true, "ServiceProps.Namespace", props.Namespace != nil)
	props.Namespace = n
	return NewService(n, id, props)
}

// L1 returns the CloudFormation resource, or nil if the namespace is imported.
func (n *Namespace) L1() *cdk.Resource { return n.l1 }

// ARN returns the namespace's ARN.
func (n *Namespace) ARN() string { return n.arn }

// ID returns the namespace's ID.
func (n *Namespace) ID() string { return n.id }

// Name returns the namespace's name.
func (n *Namespace) Name() string { return n.name }

// Type returns how instances are found.
func (n *Namespace) Type() NamespaceType { return n.kind }

// HostedZoneID returns the ID of the zone, or "" if the namespace has none or is imported.
func (n *Namespace) HostedZoneID() string { return n.hostedZoneID }

// ApplyRemovalPolicy says what becomes of the namespace when it leaves its stack.
func (n *Namespace) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(n, n.l1, policy)
}
