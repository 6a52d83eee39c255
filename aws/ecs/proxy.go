package ecs

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ProxyConfiguration sends a task's traffic through an App Mesh proxy.
type ProxyConfiguration struct {
	// ContainerName names the proxy. It is required.
	ContainerName string
	Properties    AppMeshProxyConfigurationProps
}

// AppMeshProxyConfigurationProps says which traffic goes through the proxy.
type AppMeshProxyConfigurationProps struct {
	// AppPorts are the ports of the application.
	AppPorts []int
	// ProxyEgressPort and ProxyIngressPort are the ports of the proxy.
	ProxyEgressPort, ProxyIngressPort int
	// IgnoredUID and IgnoredGID are those of the proxy. One is required.
	IgnoredUID, IgnoredGID *int
	// EgressIgnoredIPs and EgressIgnoredPorts are reached directly.
	EgressIgnoredIPs   []string
	EgressIgnoredPorts []int
}

func (p *ProxyConfiguration) render(scope cdk.Scope) *cfnecs.TaskDefinition_ProxyConfiguration {
	if p == nil {
		return nil
	}
	l2.Required(scope, "ProxyConfiguration.ContainerName", p.ContainerName)
	rendered := &cfnecs.TaskDefinition_ProxyConfiguration{ContainerName: p.ContainerName, Type: "APPMESH"}
	add := func(name string, values []string) {
		if len(values) > 0 {
			rendered.ProxyConfigurationProperties = append(rendered.ProxyConfigurationProperties,
				cfnecs.TaskDefinition_KeyValuePair{Name: name, Value: strings.Join(values, ",")})
		}
	}
	numbers := func(name string, values ...int) {
		add(name, l2.Map(values, func(n int) string { return numberText(scope, n) }))
	}
	props := p.Properties
	numbers("AppPorts", props.AppPorts...)
	numbers("ProxyEgressPort", props.ProxyEgressPort)
	numbers("ProxyIngressPort", props.ProxyIngressPort)
	l2.Required(scope, "IgnoredUID or IgnoredGID", props.IgnoredUID != nil || props.IgnoredGID != nil)
	if props.IgnoredUID != nil {
		numbers("IgnoredUID", *props.IgnoredUID)
	}
	if props.IgnoredGID != nil {
		numbers("IgnoredGID", *props.IgnoredGID)
	}
	add("EgressIgnoredIPs", props.EgressIgnoredIPs)
	numbers("EgressIgnoredPorts", props.EgressIgnoredPorts...)
	return rendered
}
