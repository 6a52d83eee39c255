package service

import (
	"cmp"
	"slices"
	"strings"
)

func loadBalancingRules() map[string]rules {
	const prefix = "AWS::ElasticLoadBalancingV2::"
	return map[string]rules{
		"AWS::ElasticLoadBalancing::LoadBalancer": {check: regionalCertificate("Listeners/SSLCertificateId")},
		prefix + "LoadBalancer": {lengths: map[string]int{"Name": 32}, filed: filedByID, check: checkLoadBalancer, protected: func(v values) bool {
			return v.by("LoadBalancerAttributes", "Key")["deletion_protection.enabled"].on("Value")
		}},
		prefix + "TargetGroup": {
			ranges: map[string]span{
				"Port": {1, 65535}, "HealthCheckIntervalSeconds": {5, 300}, "HealthCheckTimeoutSeconds": {2, 120},
				"HealthyThresholdCount": {2, 10}, "UnhealthyThresholdCount": {2, 10},
			},
			lengths: map[string]int{"Name": 32}, filed: filedByID, check: checkHealthCheck,
		},
		prefix + "Listener": {
			ranges: map[string]span{"Port": {1, 65535}}, filed: func(r *Resource) []string { return append(filedByID(r), forwardKeys(r)...) }, check: checkListener,
			claims: func(r *Resource) []Claim {
				port := r.values().text("Port")
				return claim(r.key("listener", r.values().text("LoadBalancerArn"), port), "A listener already exists on port %s of this load balancer", port)
			},
		},
		prefix + "ListenerCertificate": {check: regionalCertificate("Certificates/CertificateArn")},
		prefix + "ListenerRule": {
			ranges: map[string]span{"Priority": {1, 50000}}, filed: forwardKeys, check: checkActions,
			claims: func(r *Resource) []Claim {
				priority := r.values().text("Priority")
				return claim(r.key("rule priority", r.values().text("ListenerArn"), priority), "Priority '%s' is currently in use", priority)
			},
		},
	}
}

func balancerPlacement(h Host, r *Resource) placement {
	if r.values().has("SubnetMappings") {
		return r.placement(h, "SubnetMappings/SubnetId", "SecurityGroups")
	}
	return r.placement(h, "Subnets", "SecurityGroups")
}

func checkLoadBalancer(h Host, r *Resource) error {
	p := balancerPlacement(h, r)
	if old := r.stored(h); old != nil && differ(balancerPlacement(h, old).vpc(), p.vpc()) {
		return notAllowed("A load balancer cannot move to the subnets of another VPC")
	}
	if zone := repeated(p.zones); zone != "" {
		return rejected("A load balancer cannot be attached to several subnets in %s", zone)
	}
	if r.values().textOr("Type", "application") != "application" {
		return p.checkOneVPC(h, r)
	}
	return cmp.Or(p.checkOneVPC(h, r), p.checkTwoZones())
}

func checkHealthCheck(_ Host, r *Resource) error {
	v := r.values()
	timeout, interval := v.text("HealthCheckTimeoutSeconds"), v.textOr("HealthCheckIntervalSeconds", "30")
	if strings.HasPrefix(v.text("Protocol"), "HTTP") && (above(timeout, interval) || timeout != "" && timeout == interval) {
		return rejected("The health check's timeout must be smaller than its interval")
	}
	return nil
}

// actionsOf returns the actions of a listener or a rule.
func actionsOf(r *Resource) []values {
	return slices.Concat(r.values().objects("DefaultActions"), r.values().objects("Actions"))
}

func forwardKeys(r *Resource) (keys []string) {
	for _, action := range actionsOf(r) {
		for _, group := range slices.Concat(action.texts("TargetGroupArn"), action.texts("ForwardConfig/TargetGroups/TargetGroupArn")) {
			keys = append(keys, r.key("forwards to", group))
		}
	}
	return keys
}

// listenerOf returns the properties of a listener, or of a rule's listener if a stack made it.
func listenerOf(h Host, r *Resource) values {
	if !r.values().has("ListenerArn") {
		return r.values()
	}
	listener, _ := r.byID(h, r.values().text("ListenerArn"))
	return listener
}

func checkListener(h Host, r *Resource) error {
	v := r.values()
	if protocol := v.text("Protocol"); (protocol == "HTTPS" || protocol == "TLS") && !v.has("Certificates") {
		return rejected("A certificate must be specified for %s listeners", protocol)
	}
	return cmp.Or(checkActions(h, r), certificatesIn(r.Region, v, "Certificates/CertificateArn"))
}

func checkActions(h Host, r *Resource) error {
	listener := listenerOf(h, r)
	for _, key := range forwardKeys(r) {
		for _, other := range r.others(h, key) {
			if differ(listenerOf(h, other).text("LoadBalancerArn"), listener.text("LoadBalancerArn")) {
				return rejected("A target group cannot be associated with more than one load balancer")
			}
		}
	}
	for _, action := range actionsOf(r) {
		if kind := action.text("Type"); strings.HasPrefix(kind, "authenticate-") && listener.text("Protocol") == "HTTP" {
			return rejected("Actions of type %s are supported only on HTTPS listeners", kind)
		}
		if client, ok := r.byID(h, action.text("AuthenticateCognitoConfig/UserPoolClientId")); ok && client.off("GenerateSecret") {
			return rejected("The user pool client of a load balancer must have a client secret: set its GenerateSecret")
		}
	}
	return nil
}
