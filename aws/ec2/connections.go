package ec2

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Connectable is what traffic can be allowed to or from: an instance, a
// database, a load balancer, a [SecurityGroup] or any [Peer].
type Connectable interface {
	Connections() *Connections
}

// ConnectionsProps configures [NewConnections].
type ConnectionsProps struct {
	// SecurityGroups receive the rules.
	SecurityGroups []*SecurityGroup
	// DefaultPort is where the resource listens. If zero, the DefaultPort methods are mistakes.
	DefaultPort Port
	// Peer is how the rules of others name this end, besides SecurityGroups.
	Peer Peer
}

// Connections opens a resource's security groups to others. Each method adds
// the rules at both ends, also to groups that either end gains later. If the
// ends are in different stacks, both rules go in the stack of the end whose
// method is called, so that only that stack depends on the other.
//
// An empty description gives a rule one that names the peer and the port.
type Connections struct {
	groups      watched[*SecurityGroup]
	peers       watched[Peer]
	defaultPort Port
}

// watched is a list whose watchers see each item, whenever it is added.
type watched[T any] struct {
	items    []T
	watchers []func(T)
}

func (w *watched[T]) add(item T) {
	w.items = append(w.items, item)
	for _, watch := range w.watchers {
		watch(item)
	}
}

func (w *watched[T]) watch(watch func(T)) {
	for _, item := range w.items {
		watch(item)
	}
	w.watchers = append(w.watchers, watch)
}

// NewConnections returns the connections of a resource that has the given security groups.
func NewConnections(props ConnectionsProps) *Connections {
	c := &Connections{defaultPort: props.DefaultPort}
	c.AddSecurityGroup(props.SecurityGroups...)
	if !l2.IsNil(props.Peer) {
		c.peers.add(props.Peer)
	}
	return c
}

// Connections returns c, which makes it a [Connectable].
func (c *Connections) Connections() *Connections { return c }

// SecurityGroups returns the groups that receive the rules.
func (c *Connections) SecurityGroups() []*SecurityGroup { return slices.Clone(c.groups.items) }

// DefaultPort returns where the resource listens, or the zero Port.
func (c *Connections) DefaultPort() Port { return c.defaultPort }

// AddSecurityGroup adds groups, which also get the rules allowed so far. It skips nil.
func (c *Connections) AddSecurityGroup(groups ...*SecurityGroup) {
	for _, group := range groups {
		if group != nil {
			c.groups.add(group)
			c.peers.add(group)
		}
	}
}

// AllowTo lets this end reach other.
func (c *Connections) AllowTo(other Connectable, port Port, description string) {
	c.connect(other, port, description, (*SecurityGroup).AddEgressRuleWith, (*SecurityGroup).AddIngressRuleWith)
}

// AllowFrom lets other reach this end.
func (c *Connections) AllowFrom(other Connectable, port Port, description string) {
	c.connect(other, port, description, (*SecurityGroup).AddIngressRuleWith, (*SecurityGroup).AddEgressRuleWith)
}

// AllowInternally lets the members of the security groups reach each other.
func (c *Connections) AllowInternally(port Port, description string) {
	c.eachPair(c, func(group *SecurityGroup, peer Peer) {
		group.AddIngressRule(peer, port, description)
		group.AddEgressRule(peer, port, description)
	})
}

// AllowToAnyIPv4 lets this end reach every IPv4 address.
func (c *Connections) AllowToAnyIPv4(port Port, description string) {
	c.AllowTo(PeerAnyIPv4(), port, description)
}

// AllowFromAnyIPv4 lets every IPv4 address reach this end.
func (c *Connections) AllowFromAnyIPv4(port Port, description string) {
	c.AllowFrom(PeerAnyIPv4(), port, description)
}

// AllowDefaultPortFrom lets other reach this end's default port.
func (c *Connections) AllowDefaultPortFrom(other Connectable, description string) {
	if c.hasDefaultPort("AllowDefaultPortFrom", c) {
		c.AllowFrom(other, c.defaultPort, description)
	}
}

// AllowDefaultPortFromAnyIPv4 lets every IPv4 address reach this end's default port.
func (c *Connections) AllowDefaultPortFromAnyIPv4(description string) {
	if c.hasDefaultPort("AllowDefaultPortFromAnyIPv4", c) {
		c.AllowFromAnyIPv4(c.defaultPort, description)
	}
}

// AllowDefaultPortInternally lets the members of the security groups reach each other's default port.
func (c *Connections) AllowDefaultPortInternally(description string) {
	if c.hasDefaultPort("AllowDefaultPortInternally", c) {
		c.AllowInternally(c.defaultPort, description)
	}
}

// AllowDefaultPortTo lets this end reach other, on this end's default port.
func (c *Connections) AllowDefaultPortTo(other Connectable, description string) {
	if c.hasDefaultPort("AllowDefaultPortTo", c) {
		c.AllowTo(other, c.defaultPort, description)
	}
}

// AllowToDefaultPort lets this end reach other's default port.
func (c *Connections) AllowToDefaultPort(other Connectable, description string) {
	if far := c.farEnd(other); far != nil && c.hasDefaultPort("AllowToDefaultPort", far) {
		c.AllowTo(far, far.defaultPort, description)
	}
}

type addRule func(*SecurityGroup, Peer, Port, SecurityGroupRuleOptions)

func (c *Connections) connect(other Connectable, port Port, description string, here, there addRule) {
	far := c.farEnd(other)
	if far == nil {
		return
	}
	c.eachPair(far, func(group *SecurityGroup, peer Peer) {
		here(group, peer, port, SecurityGroupRuleOptions{Description: description})
	})
	if far == c {
		return
	}
	far.eachPair(c, func(group *SecurityGroup, peer Peer) {
		there(group, peer, port, SecurityGroupRuleOptions{Description: description, RemoteRule: true})
	})
}

func (c *Connections) eachPair(far *Connections, visit func(*SecurityGroup, Peer)) {
	c.groups.watch(func(group *SecurityGroup) {
		far.peers.watch(func(peer Peer) { visit(group, peer) })
	})
}

func (c *Connections) farEnd(other Connectable) *Connections {
	if !l2.IsNil(other) {
		if far := other.Connections(); far != nil {
			return far
		}
	}
	c.fail("the other end of the connection is nil", "Give a resource, a security group or a peer.")
	return nil
}

func (c *Connections) hasDefaultPort(method string, end *Connections) bool {
	if end.defaultPort == (Port{}) {
		c.fail(method+" needs a default port, and there is none", "Name the port, with AllowFrom or AllowTo.")
		return false
	}
	return true
}

// fail reports on the first group, since Connections is no construct. With no group, no rule is lost.
func (c *Connections) fail(message, fix string) {
	position, reported := cdk.CallerPosition(), false
	c.groups.watch(func(group *SecurityGroup) {
		if !reported {
			reported = true
			cdk.AnnotationsOf(group).AddErrorAt(position, message, fix)
		}
	})
}
