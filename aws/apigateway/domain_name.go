package apigateway

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// Certificate is a certificate in AWS Certificate Manager.
type Certificate interface{ CertificateARN() string }

// DomainNameOptions configures a custom domain for one API.
type DomainNameOptions struct {
	// DomainName, such as "api.example.com", is required, in lower case.
	DomainName string
	// Certificate is required. That of an edge domain must be in us-east-1.
	Certificate Certificate
	// BasePath is the path under which the API is served. If empty, it is the root, and no
	// other API can be mapped. Only a regional domain takes one with slashes in it.
	BasePath string
	// EndpointType is [EndpointTypeRegional] if empty.
	EndpointType EndpointType
	// SecurityPolicy says which versions of TLS are spoken. If empty, API Gateway chooses.
	SecurityPolicy SecurityPolicy
	// EndpointAccessMode is required with the policies whose names have a year, and taken by no other.
	EndpointAccessMode EndpointAccessMode
	// MTLS has clients show certificates too.
	MTLS *MTLSConfig
}

// DomainNameProps configures a [DomainName].
type DomainNameProps struct {
	// Mapping is the API to serve at BasePath. If nil, map APIs later.
	Mapping *RestAPI
	// DomainName, such as "api.example.com", is required, in lower case.
	DomainName string
	// Certificate is required. That of an edge domain must be in us-east-1.
	Certificate Certificate
	// BasePath is the path under which the API is served. If empty, it is the root, and no
	// other API can be mapped. Only a regional domain takes one with slashes in it.
	BasePath string
	// EndpointType is [EndpointTypeRegional] if empty.
	EndpointType EndpointType
	// SecurityPolicy says which versions of TLS are spoken. If empty, API Gateway chooses.
	SecurityPolicy SecurityPolicy
	// EndpointAccessMode is required with the policies whose names have a year, and taken by no other.
	EndpointAccessMode EndpointAccessMode
	// MTLS has clients show certificates too.
	MTLS *MTLSConfig
}

// MTLSConfig names the S3 object that holds the certificates which clients' must derive from.
type MTLSConfig struct {
	// Bucket and Key are required.
	Bucket *s3.Bucket
	Key    string
	// Version is the latest if empty.
	Version string
}

// SecurityPolicy is a set of TLS versions and ciphers.
type SecurityPolicy string

// The policies. Those that end in Edge are for edge domains only, and the other ones with a year for the rest.
const (
	SecurityPolicyTLS10               SecurityPolicy = "TLS_1_0"
	SecurityPolicyTLS12               SecurityPolicy = "TLS_1_2"
	SecurityPolicyTLS13V13Of202509    SecurityPolicy = "SecurityPolicy_TLS13_1_3_2025_09"
	SecurityPolicyTLS13V13FIPS202509  SecurityPolicy = "SecurityPolicy_TLS13_1_3_FIPS_2025_09"
	SecurityPolicyTLS13V12PQ202509    SecurityPolicy = "SecurityPolicy_TLS13_1_2_PQ_2025_09"
	SecurityPolicyTLS13V12PFSPQ202509 SecurityPolicy = "SecurityPolicy_TLS13_1_2_PFS_PQ_2025_09"
	SecurityPolicyTLS13Of2025Edge     SecurityPolicy = "SecurityPolicy_TLS13_2025_EDGE"
	SecurityPolicyTLS12PFS2025Edge    SecurityPolicy = "SecurityPolicy_TLS12_PFS_2025_EDGE"
	SecurityPolicyTLS12Of2018Edge     SecurityPolicy = "SecurityPolicy_TLS12_2018_EDGE"
)

// EndpointAccessMode says how strictly a request must match the endpoint that it arrives at.
type EndpointAccessMode string

// The modes.
const (
	EndpointAccessModeBasic  EndpointAccessMode = "BASIC"
	EndpointAccessModeStrict EndpointAccessMode = "STRICT"
)

// DomainName is a custom domain for APIs, of this app or imported. It makes no DNS record.
type DomainName struct {
	cdk.Construct
	l1                           *cfnapigateway.DomainName
	name, aliasName, aliasZoneID string
	// multiLevel says whether a base path may have slashes in it.
	multiLevel bool
	basePaths  []string
}

// NewDomainName adds a domain.
func NewDomainName(scope cdk.Scope, id string, props DomainNameProps) *DomainName {
	kind := cmp.Or(props.EndpointType, EndpointTypeRegional)
	d := &DomainName{multiLevel: kind == EndpointTypeRegional && props.SecurityPolicy != SecurityPolicyTLS10}
	cdk.Register(d, scope, id)
	l2.Required(d, "DomainName", props.DomainName)
	l2.Matches(d, "DomainName", props.DomainName, `^[^A-Z]+$`, "lower case")
	props.checkSecurityPolicy(d)
	d.l1 = cfnapigateway.NewDomainName(d, "Resource", cfnapigateway.DomainNameProps{
		DomainName: props.DomainName, SecurityPolicy: string(props.SecurityPolicy),
		EndpointAccessMode:    l2.OneOf(d, "EndpointAccessMode", props.EndpointAccessMode, EndpointAccessModeBasic, EndpointAccessModeStrict),
		EndpointConfiguration: &cfnapigateway.DomainName_EndpointConfiguration{Types: []string{kind.checked(d)}},
	})
	if m := props.MTLS; m != nil && l2.Required(d, "MTLS.Bucket", m.Bucket) && l2.Required(d, "MTLS.Key", m.Key) {
		d.l1.Props.MutualTlsAuthentication = &cfnapigateway.DomainName_MutualTlsAuthentication{TruststoreUri: "s3://" + m.Bucket.Name() + "/" + m.Key, TruststoreVersion: m.Version}
	}
	certificate := ""
	if l2.Required(d, "Certificate", props.Certificate) {
		certificate = props.Certificate.CertificateARN()
	}
	d.name = d.l1.Ref()
	if kind == EndpointTypeEdge {
		d.l1.Props.CertificateArn, d.aliasName, d.aliasZoneID = certificate, d.l1.AttrDistributionDomainName(), d.l1.AttrDistributionHostedZoneId()
	} else {
		d.l1.Props.RegionalCertificateArn, d.aliasName, d.aliasZoneID = certificate, d.l1.AttrRegionalDomainName(), d.l1.AttrRegionalHostedZoneId()
	}
	switch {
	case props.Mapping == nil:
	case isMultiLevel(props.BasePath):
		d.AddAPIMapping(props.Mapping.stage, APIMappingOptions{BasePath: props.BasePath})
	default:
		d.AddBasePathMapping(props.Mapping, BasePathMappingOptions{BasePath: props.BasePath})
	}
	return d
}

func (p DomainNameProps) checkSecurityPolicy(scope cdk.Scope) {
	policy := string(p.SecurityPolicy)
	switch enhanced := strings.HasPrefix(policy, "SecurityPolicy_"); {
	case cdk.IsUnresolved(policy):
	case !enhanced && p.EndpointAccessMode != "":
		l2.Fail(scope, "EndpointAccessMode is set, but SecurityPolicy takes none", "Drop it, or choose a policy whose name has a year.")
	case enhanced:
		l2.Required(scope, "EndpointAccessMode", p.EndpointAccessMode)
		l2.NotBoth(scope, "MTLS", p.MTLS != nil, "the SecurityPolicy "+policy, true)
		if strings.HasSuffix(policy, "_EDGE") != (p.EndpointType == EndpointTypeEdge) {
			l2.Fail(scope, policy+" does not suit the EndpointType", "Use a policy that ends in Edge for an edge domain, and only there.")
		}
	}
}

// AddDomainName adds a custom domain that leads to the API.
func (a *RestAPI) AddDomainName(id string, options DomainNameOptions) *DomainName {
	d := NewDomainName(a, id, DomainNameProps{
		a, options.DomainName, options.Certificate, options.BasePath, options.EndpointType, options.SecurityPolicy, options.EndpointAccessMode, options.MTLS,
	})
	a.domain = cmp.Or(a.domain, d)
	return d
}

// DomainNameAttributes identifies an existing domain.
type DomainNameAttributes struct {
	// DomainName is required.
	DomainName string
	// DomainNameAliasTarget and DomainNameAliasHostedZoneID are what an alias record points to.
	DomainNameAliasTarget, DomainNameAliasHostedZoneID string
}

// DomainNameFromAttributes imports a domain.
func DomainNameFromAttributes(scope cdk.Scope, id string, attrs DomainNameAttributes) *DomainName {
	d := &DomainName{name: attrs.DomainName, aliasName: attrs.DomainNameAliasTarget, aliasZoneID: attrs.DomainNameAliasHostedZoneID, multiLevel: true}
	cdk.Register(d, scope, id)
	l2.Required(d, "DomainName", attrs.DomainName)
	return d
}

// L1 returns the CloudFormation resource, or nil if the domain is imported.
func (d *DomainName) L1() *cfnapigateway.DomainName { return d.l1 }

// Name returns the domain's name.
func (d *DomainName) Name() string { return d.name }

// AliasDomainName returns the host that the domain's DNS record must point to.
func (d *DomainName) AliasDomainName() string { return d.aliasName }

// AliasHostedZoneID returns the hosted zone of that host, for an alias record.
func (d *DomainName) AliasHostedZoneID() string { return d.aliasZoneID }

// ApplyRemovalPolicy says what becomes of the domain when it leaves its stack.
func (d *DomainName) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(d, d.l1, policy)
}
