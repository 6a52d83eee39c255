package certificatemanager

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/acmpca"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncertificatemanager"
)

// KeyAlgorithm is the type and size of a certificate's key.
type KeyAlgorithm string

// The algorithms that ACM knows. It issues certificates with the first three.
const (
	KeyAlgorithmRSA2048      KeyAlgorithm = "RSA_2048"
	KeyAlgorithmECPrime256v1 KeyAlgorithm = "EC_prime256v1"
	KeyAlgorithmECSecp384r1  KeyAlgorithm = "EC_secp384r1"
	KeyAlgorithmECSecp521r1  KeyAlgorithm = "EC_secp521r1"
	KeyAlgorithmRSA1024      KeyAlgorithm = "RSA_1024"
	KeyAlgorithmRSA3072      KeyAlgorithm = "RSA_3072"
	KeyAlgorithmRSA4096      KeyAlgorithm = "RSA_4096"
)

// CertificateProps describes a public certificate.
type CertificateProps struct {
	// DomainName is required, and has at most 64 characters. It may start with "*.".
	DomainName string
	// SubjectAlternativeNames are further domains that the certificate is valid for.
	SubjectAlternativeNames []string
	// Validation says how you prove that the domains are yours. By default it is by email.
	Validation CertificateValidation
	// CertificateName is the Name tag. If empty, it is the construct's path.
	CertificateName string
	// KeyAlgorithm is RSA with 2,048 bits if empty.
	KeyAlgorithm KeyAlgorithm
	// AllowExport lets the private key be exported, which AWS charges for.
	AllowExport bool
	// TransparencyLoggingEnabled records the certificate in public logs, as browsers demand.
	// If nil, it is recorded.
	TransparencyLoggingEnabled *bool
}

// PrivateCertificateProps describes a certificate that a private authority signs.
type PrivateCertificateProps struct {
	// CertificateAuthority is required.
	CertificateAuthority *acmpca.CertificateAuthority
	// The other fields are as in [CertificateProps].
	DomainName              string
	SubjectAlternativeNames []string
	KeyAlgorithm            KeyAlgorithm
	AllowExport             bool
}

// Certificate is a certificate in ACM: public or private, of this app or imported.
type Certificate struct {
	cdk.Construct
	l1  *cfncertificatemanager.Certificate
	arn string
	env cdk.Environment
}

// NewCertificate requests a public certificate. One for CloudFront must be in us-east-1.
func NewCertificate(scope cdk.Scope, id string, props CertificateProps) *Certificate {
	c := request(scope, id, props)
	props.Validation.apply(c, &c.l1.Props)
	if props.TransparencyLoggingEnabled != nil {
		c.l1.Props.CertificateTransparencyLoggingPreference = "DISABLED"
		if *props.TransparencyLoggingEnabled {
			c.l1.Props.CertificateTransparencyLoggingPreference = "ENABLED"
		}
	}
	path := []rune(c.Node().Path())
	cdk.TagsOf(c).Add("Name", cmp.Or(props.CertificateName, string(path[:min(len(path), 255)])))
	return c
}

// NewPrivateCertificate requests a certificate from a private authority. It needs no validation.
func NewPrivateCertificate(scope cdk.Scope, id string, props PrivateCertificateProps) *Certificate {
	c := request(scope, id, CertificateProps{
		DomainName: props.DomainName, SubjectAlternativeNames: props.SubjectAlternativeNames, KeyAlgorithm: props.KeyAlgorithm, AllowExport: props.AllowExport,
	})
	if l2.Required(c, "CertificateAuthority", props.CertificateAuthority) {
		c.l1.Props.CertificateAuthorityArn = props.CertificateAuthority.ARN()
	}
	return c
}

// request makes what public and private certificates share.
func request(scope cdk.Scope, id string, props CertificateProps) *Certificate {
	c := &Certificate{}
	cdk.Register(c, scope, id)
	l2.Required(c, "DomainName", props.DomainName)
	l2.Matches(c, "DomainName", props.DomainName, `^.{1,64}$`, "at most 64 characters; a longer name can go in SubjectAlternativeNames")
	l1 := cfncertificatemanager.CertificateProps{
		DomainName: props.DomainName, SubjectAlternativeNames: slices.Clone(props.SubjectAlternativeNames), KeyAlgorithm: string(props.KeyAlgorithm),
	}
	if props.AllowExport {
		l1.CertificateExport = "ENABLED"
	}
	c.l1 = cfncertificatemanager.NewCertificate(c, "Resource", l1)
	c.arn, c.env = c.l1.Ref(), l2.Env(c)
	return c
}

// CertificateFromARN imports a certificate, public or private.
func CertificateFromARN(scope cdk.Scope, id, arn string) *Certificate {
	c := &Certificate{arn: arn}
	cdk.Register(c, scope, id)
	c.env = l2.EnvOfARN(c, cdk.StackOf(c).SplitARN(arn, cdk.ARNFormatSlashResourceName))
	return c
}

// L1 returns the CloudFormation resource, or nil if the certificate is imported.
func (c *Certificate) L1() *cfncertificatemanager.Certificate { return c.l1 }

// ARN returns the certificate's ARN.
func (c *Certificate) ARN() string { return c.arn }

// CertificateARN is [Certificate.ARN], under the name by which other packages accept a certificate.
func (c *Certificate) CertificateARN() string { return c.arn }

// Env returns the certificate's account and region.
func (c *Certificate) Env() cdk.Environment { return c.env }

// ApplyRemovalPolicy says what becomes of the certificate when it leaves its stack.
func (c *Certificate) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}

// MetricDaysToExpiry is the fewest days that the certificate had left, by default over a day.
func (c *Certificate) MetricDaysToExpiry(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/CertificateManager", MetricName: "DaysToExpiry", DimensionsMap: map[string]string{"CertificateArn": c.arn},
		Statistic: "Minimum", Period: l2.Day,
	}).With(options)
}
