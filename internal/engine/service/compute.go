package service

import "strings"

func computeModels() map[string]model {
	const function = "${in:lambda}:function:${last:FunctionName}"
	return map[string]model{
		"AWS::Lambda::Version":            {id: function + ":${digits:3}", attributes: map[string]string{"Version": "${digits:3}"}},
		"AWS::Lambda::Alias":              {id: function + ":${name}", unique: "${id}"},
		"AWS::Lambda::LayerVersion":       {name: "LayerName", generated: "${logical}", id: "${in:lambda}:layer:${name}:${digits:3}"},
		"AWS::Lambda::EventSourceMapping": {id: "${uuid}"},
		"AWS::Lambda::Permission":         {id: "${name}"},
		"AWS::Lambda::Url": {id: "${in:lambda}:function:${last:TargetFunctionArn}", attributes: map[string]string{
			"FunctionUrl": "https://${lower:32}.lambda-url.${region}.on.aws/",
		}},
		"AWS::Logs::LogGroup": {arn: "${in:logs}:log-group:${name}:*"},
		"AWS::ECR::Repository": {generated: "lower64", attributes: map[string]string{
			"RepositoryUri": "${account}.dkr.ecr.${region}.${domain}/${name}",
		}},
		"AWS::ECS::Service": {
			id: "${in:ecs}:service/${last:Cluster|=default}/${name}", unique: "${id}",
		},
		"AWS::ECS::TaskDefinition": {name: "Family", id: "${in:ecs}:task-definition/${name}:${digits:4}", unique: notUnique},
		"AWS::EKS::Cluster": {attributes: map[string]string{
			"ClusterSecurityGroupId": "sg-0${hex:16}",
			"Endpoint":               "https://${upper:32}.gr7.${region}.eks.${domain}",
			"OpenIdConnectIssuerUrl": "https://oidc.eks.${region}.${domain}/id/${upper:32}",
		}},
		"AWS::EMR::Cluster": {id: "j-${upper:13}", unique: notUnique},
		"AWS::ElasticLoadBalancing::LoadBalancer": {generated: "32", id: "${name}", unique: "${name}", attributes: map[string]string{
			"DNSName": "${name}-${digits:9}.${region}.elb.${domain}",
		}},
		"AWS::ElasticLoadBalancingV2::LoadBalancer": {
			generated: "32", unique: "${name}",
			physicalID: func(r *Resource) string {
				return r.expand("${in:elasticloadbalancing}:loadbalancer/") + loadBalancerFullName(r)
			},
			attribute: func(r *Resource, name string) any {
				if name == "LoadBalancerFullName" {
					return loadBalancerFullName(r)
				}
				return nil
			},
			attributes: map[string]string{"DNSName": "${name}-${digits:9}.${region}.elb.${domain}"},
		},
		"AWS::ElasticLoadBalancingV2::TargetGroup": {
			generated: "32", id: "${in:elasticloadbalancing}:targetgroup/${name}/${hex:16}", unique: "${name}",
			attributes: map[string]string{"TargetGroupFullName": "targetgroup/${name}/${hex:16}"},
		},
		"AWS::ElasticLoadBalancingV2::Listener":     {id: "${in:elasticloadbalancing}:listener/${tail:LoadBalancerArn}/${hex:16}"},
		"AWS::ElasticLoadBalancingV2::ListenerRule": {id: "${in:elasticloadbalancing}:listener-rule/${tail:ListenerArn}/${hex:16}"},
	}
}

func loadBalancerFullName(r *Resource) string {
	kind := strings.NewReplacer("application", "app", "network", "net", "gateway", "gwy").Replace(r.expand("${Type|=application}"))
	return kind + r.expand("/${name}/${hex:16}")
}
