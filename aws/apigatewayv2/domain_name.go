package apigatewayv2

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigatewayv2"
)

// Certificate is a certificate in AWS Certificate Manager.
type Certificate = apigateway.Certificate

// MTLSConfig names the S3 object that holds the certificates which clients' must derive from.
type MTLSConfig = apigateway.MTLSConfig

// DomainNameProps configures a [DomainName].
type DomainNameProps struct {
	// DomainName, such as "api.example.com", is required.
	DomainName string
	// MTLS has clients show certificates too.
	MTLS *MTLSConfig
	// Certificate is required.
	Certificate Certificate
	// CertificateName is a label for it.
	CertificateName string
	// OwnershipCertificate proves that the domain is yours, where MTLS goes with an imported or private certificate.
	OwnershipCertificate Certificate
	// EndpointType is [EndpointTypeRegional] if empty.
	EndpointType EndpointType
	// IPAddressType is IPv4 if empty.
	IPAddressType IPAddressType
	// SecurityPolicy is the oldest version of TLS that is spoken. If empty, it is 1.2.
	SecurityPolicy SecurityPolicy
}

// EndpointOptions configures a further endpoint of a domain.
type EndpointOptions struct {
	// Certificate is required.
	Certificate Certificate
	// CertificateName is a label for it.
	CertificateName string
	// OwnershipCertificate proves that the domain is yours, where MTLS goes with an imported or private certificate.
	OwnershipCertificate Certificate
	// EndpointType is [EndpointTypeRegional] if empty.
	EndpointType EndpointType
	// IPAddressType is IPv4 if empty.
	IPAddressType IPAddressType
	// SecurityPolicy is the oldest version of TLS that is spoken. If empty, it is 1.2.
	SecurityPolicy SecurityPolicy
}

// EndpointType says where a domain is served.
type EndpointType string

// The types of endpoints.
const (
	EndpointTypeEdge     EndpointType = "EDGE"
	EndpointTypeRegional EndpointType = "REGIONAL"
)

// SecurityPolicy is the oldest version of TLS that a domain speaks.
type SecurityPolicy string

// The policies.
const (
	SecurityPolicyTLS10 SecurityPolicy = "TLS_1_0"
	SecurityPolicyTLS12 SecurityPolicy = "TLS_1_2"
)

// DomainName is a custom domain for APIs, of this app or imported. It makes no DNS record.
type DomainName struct {
	cdk.Construct
	l1    *cfnapigatewayv2.DomainName
	attrs DomainNameAttributes
}

// NewDomainName adds a domain.
func NewDomainName(scope cdk.Scope, id string, props DomainNameProps) *DomainName {
	d := &DomainName{}
	cdk.Register(d, scope, id)
	l2.Required(d, "DomainName", props.DomainName)
	d.l1 = cfnapigatewayv2.NewDomainName(d, "Resource", cfnapigatewayv2.DomainNameProps{DomainName: props.DomainName})
	d.attrs = DomainNameAttributes{d.l1.Ref(), d.l1.AttrRegionalDomainName(), d.l1.AttrRegionalHostedZoneId()}
	if m := props.MTLS; m != nil && l2.Required(d, "MTLS.Bucket", m.Bucket) && l2.Required(d, "MTLS.Key", m.Key) {
		d.l1.Props.MutualTlsAuthentication = &cfnapigatewayv2.DomainName_MutualTlsAuthentication{TruststoreUri: "s3://" + m.Bucket.Name() + "/" + m.Key, TruststoreVersion: m.Version}
	}
	if !l2.IsNil(props.OwnershipCertificate) {
		l2.Required(d, "MTLS, with OwnershipCertificate,", props.MTLS)
	}
	d.AddEndpoint(EndpointOptions{props.Certificate, props.CertificateName, props.OwnershipCertificate, props.EndpointType, props.IPAddressType, props.SecurityPolicy})
	return d
}

// AddEndpoint adds an endpoint of the other type, as for a move between types.
func (d *DomainName) AddEndpoint(options EndpointOptions) {
	if !l2.Owned(d, d.l1, "AddEndpoint") || !l2.Required(d, "Certificate", options.Certificate) {
		return
	}
	c := cfnapigatewayv2.DomainName_DomainNameConfiguration{
		CertificateArn: options.Certificate.CertificateARN(), CertificateName: options.CertificateName,
		EndpointType:  l2.OneOf(d, "EndpointType", cmp.Or(options.EndpointType, EndpointTypeRegional), EndpointTypeEdge, EndpointTypeRegional),
		IpAddressType: options.IPAddressType.checked(d), SecurityPolicy: string(options.SecurityPolicy),
	}
	if !l2.IsNil(options.OwnershipCertificate) {
		c.OwnershipVerificationCertificateArn = options.OwnershipCertificate.CertificateARN()
	}
	for _, other := range d.l1.Props.DomainNameConfigurations {
		if other.EndpointType == c.EndpointType {
			l2.Fail(d, "the domain already has an endpoint of the type "+c.EndpointType, "Give the new one another EndpointType.")
		}
	}
	d.l1.Props.DomainNameConfigurations = append(d.l1.Props.DomainNameConfigurations, c)
}

// DomainNameAttributes identifies an existing domain.
type DomainNameAttributes struct {
	// Name is required.
	Name string
	// RegionalDomainName and RegionalHostedZoneID are what an alias record points to.
	RegionalDomainName, RegionalHostedZoneID string
}

// DomainNameFromAttributes imports a domain.
func DomainNameFromAttributes(scope cdk.Scope, id string, attrs DomainNameAttributes) *DomainName {
	d := &DomainName{attrs: attrs}
	cdk.Register(d, scope, id)
	l2.Required(d, "Name", attrs.Name)
	return d
}

// L1 returns the CloudFormation resource, or nil if the domain is imported.
func (d *DomainName) L1() *cfnapigatewayv2.DomainName { return d.l1 }

// Name returns the domain's name.
func (d *DomainName) Name() string { return d.attrs.Name }

// RegionalDomainName returns the host that the domain's DNS record must point to.
func (d *DomainName) RegionalDomainName() string { return d.attrs.RegionalDomainName }

// RegionalHostedZoneID returns the hosted zone of that host, for an alias record.
func (d *DomainName) RegionalHostedZoneID() string { return d.attrs.RegionalHostedZoneID }
