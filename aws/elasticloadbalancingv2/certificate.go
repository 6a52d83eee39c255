package elasticloadbalancingv2

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ListenerCertificate is a certificate that a listener presents, such as a *certificatemanager.Certificate.
type ListenerCertificate interface{ CertificateARN() string }

type certificateARN string

func (c certificateARN) CertificateARN() string { return string(c) }

// ListenerCertificateFromARN names a certificate of Certificate Manager or IAM.
func ListenerCertificateFromARN(arn string) ListenerCertificate { return certificateARN(arn) }

// ListenerCertificateFromCertificateManager returns its argument, which a listener also takes as it is.
func ListenerCertificateFromCertificateManager(certificate ListenerCertificate) ListenerCertificate {
	return certificate
}

// ApplicationListenerCertificateProps configures an [ApplicationListenerCertificate]. Both fields are required.
type ApplicationListenerCertificateProps struct {
	Listener     *ApplicationListener
	Certificates []ListenerCertificate
}

// ApplicationListenerCertificate gives a listener certificates beside its default one.
type ApplicationListenerCertificate struct {
	cdk.Construct
	l1 *cfnelb.ListenerCertificate
}

// NewApplicationListenerCertificate adds certificates to a listener, which may be in another stack.
func NewApplicationListenerCertificate(scope cdk.Scope, id string, props ApplicationListenerCertificateProps) *ApplicationListenerCertificate {
	c := &ApplicationListenerCertificate{}
	cdk.Register(c, scope, id)
	if l2.Required(c, "Listener", props.Listener) && l2.Required(c, "Certificates", props.Certificates) {
		c.l1 = attachCertificates(c, props.Listener.arn, certificateARNs(c, props.Certificates))
	}
	return c
}

// L1 returns the CloudFormation resource.
func (c *ApplicationListenerCertificate) L1() *cfnelb.ListenerCertificate { return c.l1 }

func certificateARNs(scope cdk.Scope, certificates []ListenerCertificate) []string {
	var arns []string
	for _, certificate := range certificates {
		if l2.Required(scope, "each certificate", certificate) {
			arns = append(arns, certificate.CertificateARN())
		}
	}
	return arns
}

func attachCertificates(scope cdk.Scope, listenerARN string, arns []string) *cfnelb.ListenerCertificate {
	return cfnelb.NewListenerCertificate(scope, "Resource", cfnelb.ListenerCertificateProps{
		ListenerArn: listenerARN,
		Certificates: l2.Map(arns, func(arn string) cfnelb.ListenerCertificate_Certificate {
			return cfnelb.ListenerCertificate_Certificate{CertificateArn: arn}
		}),
	})
}
