package ecs

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// PortMapping is a port, or a range of them, that a container listens on.
type PortMapping struct {
	// ContainerPort or ContainerPortRange, such as "9000-9010", is required.
	ContainerPort      int
	ContainerPortRange string
	// HostPort must be 0 or ContainerPort, except on a bridge network, where 0 is any port.
	HostPort int
	// Protocol is TCP if empty.
	Protocol Protocol
	// Name is how Service Connect refers to the port.
	Name string
	// AppProtocol lets Service Connect handle and count requests. It needs Name.
	AppProtocol AppProtocol
}

// AddPortMappings opens ports.
func (c *ContainerDefinition) AddPortMappings(mappings ...PortMapping) {
	d := c.definition()
	for _, m := range mappings {
		m.Protocol = cmp.Or(m.Protocol, ProtocolTCP)
		c.checkPort(m)
		rendered := cfnecs.TaskDefinition_PortMapping{
			ContainerPort: l2.Optional(m.ContainerPort), ContainerPortRange: m.ContainerPortRange, HostPort: l2.Optional(m.HostPort), Name: m.Name,
			Protocol:    l2.OneOf(c, "PortMapping.Protocol", m.Protocol, ProtocolTCP, ProtocolUDP),
			AppProtocol: l2.OneOf(c, "PortMapping.AppProtocol", m.AppProtocol, AppProtocolHTTP, AppProtocolHTTP2, AppProtocolGRPC),
		}
		if c.task.networkMode == NetworkModeBridge && m.ContainerPortRange == "" {
			rendered.HostPort = &m.HostPort
		}
		c.ports, d.PortMappings = append(c.ports, m), append(d.PortMappings, rendered)
	}
}

func (c *ContainerDefinition) checkPort(m PortMapping) {
	if m.AppProtocol != "" {
		l2.Required(c, "with AppProtocol, PortMapping.Name", m.Name)
	}
	if m.ContainerPortRange != "" {
		l2.NotBoth(c, "PortMapping.ContainerPortRange", true, "a single port", m.ContainerPort != 0 || m.HostPort != 0)
		l2.Matches(c, "PortMapping.ContainerPortRange", m.ContainerPortRange, `^\d+-\d+$`, "two ports with a hyphen between them")
		return
	}
	l2.Between(c, "PortMapping.ContainerPort", m.ContainerPort, 1, 65535)
	known := !cdk.IsUnresolved(m.HostPort) && !cdk.IsUnresolved(m.ContainerPort)
	if known && c.task.networkMode != NetworkModeBridge && m.HostPort != 0 && m.HostPort != m.ContainerPort {
		l2.Fail(c, fmt.Sprintf("the network mode %q cannot map the host's port %d to %d", c.task.networkMode, m.HostPort, m.ContainerPort), "Leave HostPort out.")
	}
}

// PortMappings returns the container's ports.
func (c *ContainerDefinition) PortMappings() []PortMapping { return slices.Clone(c.ports) }

// FindPortMapping returns the mapping of a port, or nil. An empty protocol is TCP.
func (c *ContainerDefinition) FindPortMapping(port int, protocol Protocol) *PortMapping {
	return c.findPort(func(m PortMapping) bool {
		return m.ContainerPort == port && m.Protocol == cmp.Or(protocol, ProtocolTCP)
	})
}

// FindPortMappingByName returns the mapping with a name, or nil.
func (c *ContainerDefinition) FindPortMappingByName(name string) *PortMapping {
	return c.findPort(func(m PortMapping) bool { return name != "" && m.Name == name })
}

func (c *ContainerDefinition) findPort(matches func(PortMapping) bool) *PortMapping {
	if i := slices.IndexFunc(c.ports, matches); i >= 0 {
		return new(c.ports[i])
	}
	return nil
}

// ContainerPort returns the first port. It is a mistake if there is none, or it is a range.
func (c *ContainerDefinition) ContainerPort() int {
	if len(c.ports) == 0 || c.ports[0].ContainerPortRange != "" {
		l2.Fail(c, fmt.Sprintf("the container %q has no port to send traffic to", c.name), "Make a single port the first of its PortMappings.")
		return 80
	}
	return c.ports[0].ContainerPort
}

// IngressPort returns the first port as it is reached from outside, or 0 if Docker chooses it.
func (c *ContainerDefinition) IngressPort() int {
	if c.task.networkMode == NetworkModeBridge && len(c.ports) > 0 {
		return c.ports[0].HostPort
	}
	return c.ContainerPort()
}
