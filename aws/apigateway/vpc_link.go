package apigateway

import (
	"cmp"

	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// VPCLinkProps configures a [VPCLink].
type VPCLinkProps struct {
	// Targets are where the link leads. It needs one, which can also be added later.
	Targets []*elbv2.NetworkLoadBalancer
	// VPCLinkName is made from the construct's path if empty.
	VPCLinkName string
	// Description is shown in the console.
	Description string
}

// VPCLink lets REST APIs reach a network load balancer in a VPC. It is of this app or imported.
type VPCLink struct {
	cdk.Construct
	// l1 is nil if the link is imported.
	l1      *cfnapigateway.VpcLink
	id      string
	targets []*elbv2.NetworkLoadBalancer
}

// NewVPCLink adds a link.
func NewVPCLink(scope cdk.Scope, id string, props VPCLinkProps) *VPCLink {
	l := &VPCLink{}
	cdk.Register(l, scope, id)
	l.l1 = cfnapigateway.NewVpcLink(l, "Resource", cfnapigateway.VpcLinkProps{Name: cmp.Or(props.VPCLinkName, cdk.UniqueID(l)), Description: props.Description})
	l.id = l.l1.Ref()
	l.AddTargets(props.Targets...)
	where := cdk.CallerPosition()
	l.Node().AddValidation(func() {
		if len(l.targets) == 0 {
			cdk.AnnotationsOf(l).AddErrorAt(where, "the VPC link has no target", "Set Targets, or call AddTargets.")
		}
	})
	return l
}

// VPCLinkFromID imports a link.
func VPCLinkFromID(scope cdk.Scope, id, vpcLinkID string) *VPCLink {
	l := &VPCLink{id: vpcLinkID}
	cdk.Register(l, scope, id)
	l2.Required(l, "the link's ID", vpcLinkID)
	return l
}

// L1 returns the CloudFormation resource, or nil if the link is imported.
func (l *VPCLink) L1() *cfnapigateway.VpcLink { return l.l1 }

// ID returns the link's ID.
func (l *VPCLink) ID() string { return l.id }

// AddTargets adds load balancers that the link leads to.
func (l *VPCLink) AddTargets(targets ...*elbv2.NetworkLoadBalancer) {
	if !l2.Owned(l, l.l1, "AddTargets") {
		return
	}
	for _, target := range targets {
		if l2.Required(l, "each target", target) {
			l.targets = append(l.targets, target)
			l.l1.Props.TargetArns = append(l.l1.Props.TargetArns, target.ARN())
		}
	}
}

// ApplyRemovalPolicy says what becomes of the link when it leaves its stack.
func (l *VPCLink) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(l, l.l1, policy)
}

// connect sends an integration through its link, if it has one.
func (o IntegrationOptions) connect(m *Method, l1 *cfnapigateway.Method_Integration) {
	l1.ConnectionType = l2.OneOf(m, "ConnectionType", o.ConnectionType, ConnectionTypeInternet, ConnectionTypeVPCLink)
	link := o.VPCLink
	if link == nil {
		if o.ConnectionType == ConnectionTypeVPCLink {
			l2.Fail(m, "ConnectionTypeVPCLink needs a VPCLink", "Set it in the integration's options.")
		}
		return
	}
	l2.NotBoth(m, "VPCLink", true, "ConnectionTypeInternet", o.ConnectionType == ConnectionTypeInternet)
	l1.ConnectionType, l1.ConnectionId = string(ConnectionTypeVPCLink), link.id
	if l1.Uri != "" || o.ConnectionType == "" {
		return
	}
	l1.Uri = cdk.LazyString(m, func() string {
		if len(link.targets) != 1 {
			l2.Fail(m, "the integration has no URI, and its VPC link does not lead to exactly one known load balancer", "Set URI.")
			return ""
		}
		return "http://" + link.targets[0].DNSName()
	})
}
