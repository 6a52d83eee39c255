package service

import (
	"slices"
	"strings"
)

func loadBalancingRules() map[string]rules {
	const prefix = "AWS::ElasticLoadBalancingV2::"
	return map[string]rules{
		"AWS::ElasticLoadBalancing::LoadBalancer": {check: regionalCertificate("Listeners/SSLCertificateId")},
		prefix + "LoadBalancer": {lengths: map[string]int{"Name": 32}, protected: func(v values) bool {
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
			ranges: map[string]span{"Port": {1, 65535}}, filed: forwardKeys, check: checkListener,
			claims: func(r *Resource) []Claim {
				port := r.values().text("Port")
				return claim(r.key("listener", r.values().text("LoadBalancerArn"), port), "A listener already exists on port %s of this load balancer", port)
			},
		},
		prefix + "ListenerCertificate": {check: regionalCertificate("Certificates/CertificateArn")},
		prefix + "ListenerRule": {
			ranges: map[string]span{"Priority": {1, 50000}},
			claims: func(r *Resource) []Claim {
				priority := r.values().text("Priority")
				return claim(r.key("rule priority", r.values().text("ListenerArn"), priority), "Priority '%s' is currently in use", priority)
			},
		},
	}
}

func checkHealthCheck(_ Host, r *Resource) error {
	v := r.values()
	timeout, interval := v.text("HealthCheckTimeoutSeconds"), v.textOr("HealthCheckIntervalSeconds", "30")
	if strings.HasPrefix(v.text("Protocol"), "HTTP") && (above(timeout, interval) || timeout != "" && timeout == interval) {
		return rejected("The health check's timeout must be smaller than its interval")
	}
	return nil
}

func forwardKeys(r *Resource) (keys []string) {
	v := r.values()
	for _, group := range slices.Concat(v.texts("DefaultActions/TargetGroupArn"), v.texts("DefaultActions/ForwardConfig/TargetGroups/TargetGroupArn")) {
		keys = append(keys, r.key("forwards to", group))
	}
	return keys
}

func checkListener(h Host, r *Resource) error {
	v := r.values()
	if protocol := v.text("Protocol"); (protocol == "HTTPS" || protocol == "TLS") && !v.has("Certificates") {
		return rejected("A certificate must be specified for %s listeners", protocol)
	}
	for _, key := range forwardKeys(r) {
		for _, other := range r.others(h, key) {
			if differ(other.values().text("LoadBalancerArn"), v.text("LoadBalancerArn")) {
				return rejected("A target group cannot be associated with more than one load balancer")
			}
		}
	}
	return certificatesIn(r.Region, v, "Certificates/CertificateArn")
}
