package elasticloadbalancingv2

import (
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// listener is what both kinds of listener share.
type listener struct {
	cdk.Construct
	// l1 is nil if the listener is imported.
	l1   *cfnelb.Listener
	arn  string
	port int
	// hasAction is set even by an action that was refused, which is reported already.
	hasAction bool
}

func (l *listener) create(l1 cfnelb.ListenerProps, encrypted bool) {
	if encrypted && l1.SslPolicy == "" && cdk.FeatureEnabled(l, "@aws-cdk/aws-elasticloadbalancingv2:usePostQuantumTlsPolicy") {
		l1.SslPolicy = string(SSLPolicyTLS13_12PQ)
	}
	l1.Port = new(l.port)
	l.l1 = cfnelb.NewListener(l, "Resource", l1)
	l.arn = l.l1.Ref()
	where := cdk.CallerPosition()
	l.Node().AddValidation(func() {
		if !l.hasAction {
			cdk.AnnotationsOf(l).AddErrorAt(where, "the listener has no default action", "Set DefaultAction, or call AddTargets, AddTargetGroups or AddAction without a priority.")
		}
		if encrypted && len(l.l1.Props.Certificates) == 0 {
			cdk.AnnotationsOf(l).AddErrorAt(where, "the "+l1.Protocol+" listener has no certificate", "Set Certificates, or call AddCertificates.")
		}
	})
}

func (l *listener) setDefaultActions(actions []cfnelb.Listener_Action) {
	if l.hasAction {
		cdk.AnnotationsOf(l).AddWarning("@aws-cdk/aws-elbv2:listenerExistingDefaultActionReplaced",
			"the listener's default action was replaced; to keep both, give one a priority and conditions")
	}
	l.hasAction = true
	l.l1.Props.DefaultActions = actions
}

// L1 returns the CloudFormation resource, or nil if the listener is imported.
func (l *listener) L1() *cfnelb.Listener { return l.l1 }

// ARN returns the listener's ARN.
func (l *listener) ARN() string { return l.arn }

// Port returns the port that clients connect to, or 0 if it is not known.
func (l *listener) Port() int { return l.port }

// AddCertificates adds certificates. The first that a listener gets is its default.
func (l *listener) AddCertificates(id string, certificates []ListenerCertificate) {
	arns := certificateARNs(l, certificates)
	if l.l1 == nil {
		attachCertificates(cdk.NewConstruct(l, id), l.arn, arns)
		return
	}
	if len(arns) > 0 && len(l.l1.Props.Certificates) == 0 {
		l.l1.Props.Certificates = []cfnelb.Listener_Certificate{{CertificateArn: arns[0]}}
		arns = arns[1:]
	}
	for i, arn := range arns {
		attachCertificates(cdk.NewConstruct(l, id+strconv.Itoa(i+1)), l.arn, []string{arn})
	}
}

// SetAttribute sets an attribute of the listener, such as one that has no prop.
func (l *listener) SetAttribute(key, value string) {
	if l2.Owned(l, l.l1, "SetAttribute") {
		l.l1.Props.ListenerAttributes = withAttribute(l.l1.Props.ListenerAttributes, key, value)
	}
}

// RemoveAttribute leaves an attribute to AWS's default.
func (l *listener) RemoveAttribute(key string) {
	if l2.Owned(l, l.l1, "RemoveAttribute") {
		l.l1.Props.ListenerAttributes = withoutAttribute(l.l1.Props.ListenerAttributes, key)
	}
}

// ApplyRemovalPolicy says what becomes of the listener when it leaves its stack.
func (l *listener) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(l, l.l1, policy)
}
