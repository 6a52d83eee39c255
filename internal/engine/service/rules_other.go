package service

import (
	"cmp"
	"strings"
)

// otherRules has the services with only a rule or two.
func otherRules() map[string]rules {
	return map[string]rules{
		"AWS::ApplicationAutoScaling::ScalableTarget": {check: ordered("MinCapacity", "MaxCapacity")},
		"AWS::AutoScaling::AutoScalingGroup":          {check: ordered("MinSize", "DesiredCapacity", "MaxSize")},
		"AWS::CloudWatch::Alarm":                      {check: ordered("DatapointsToAlarm", "EvaluationPeriods")},
		"AWS::CloudWatch::Dashboard": {claims: func(r *Resource) []Claim {
			name := r.values().text("DashboardName")
			return claim(r.accountKey("dashboard", name), "The dashboard %s already exists, and dashboards have no region", name)
		}},
		"AWS::DSQL::Cluster":   {protected: protectedBy("DeletionProtectionEnabled")},
		"AWS::EKS::Cluster":    {protected: protectedBy("DeletionProtection"), update: updateKubernetes},
		"AWS::Kinesis::Stream": {ranges: map[string]span{"RetentionPeriodHours": {24, 8760}}, check: checkStream},
		"AWS::KMS::Key": {
			ranges: map[string]span{"PendingWindowInDays": {7, 30}, "RotationPeriodInDays": {90, 2560}},
			update: fixed(map[string]string{"KeySpec": "SYMMETRIC_DEFAULT", "KeyUsage": "ENCRYPT_DECRYPT", "MultiRegion": "false", "Origin": "AWS_KMS"}),
		},
		"AWS::KMS::Alias":                {check: checkKeyAlias},
		"AWS::Logs::LogGroup":            {protected: protectedBy("DeletionProtectionEnabled"), update: fixed(map[string]string{"LogGroupClass": "STANDARD"})},
		"AWS::NetworkFirewall::Firewall": {protected: protectedBy("DeleteProtection")},
		secretType: {check: func(_ Host, r *Resource) error {
			if v := r.values(); v.has("SecretString") && v.has("GenerateSecretString") {
				return rejected("Only one of SecretString and GenerateSecretString can be given")
			}
			return nil
		}},
		"AWS::ServiceDiscovery::Service": {claims: func(r *Resource) []Claim {
			v := r.values()
			key := r.key("discovery service", cmp.Or(v.text("NamespaceId"), v.text("DnsConfig/NamespaceId")), v.text("Name"))
			return claim(key, "The service %s already exists in its namespace", v.text("Name"))
		}},
		"AWS::SSM::Parameter": {update: func(old, next values) error {
			if old.text("Tier") == "Advanced" && next.text("Tier") == "Standard" {
				return notAllowed("An advanced parameter cannot be changed to a standard one")
			}
			return nil
		}},
	}
}

// ordered refuses numbers that do not rise in the order of their paths.
func ordered(paths ...string) func(Host, *Resource) error {
	return func(_ Host, r *Resource) error {
		for i, low := range paths {
			for _, high := range paths[i+1:] {
				if above(r.values().text(low), r.values().text(high)) {
					return rejected("%s must not be greater than %s", low, high)
				}
			}
		}
		return nil
	}
}

func updateKubernetes(old, next values) error {
	from, to := versionNumbers(old.text("Version")), versionNumbers(next.text("Version"))
	if len(from) == 2 && len(to) == 2 && to[1] > from[1]+1 {
		return notAllowed("Kubernetes can be upgraded by only one minor version in an update")
	}
	return nil
}

func checkStream(_ Host, r *Resource) error {
	if v := r.values(); v.text("StreamModeDetails/StreamMode") == "ON_DEMAND" && v.has("ShardCount") {
		return rejected("ShardCount cannot be given when StreamMode is ON_DEMAND")
	}
	return nil
}

func checkKeyAlias(_ Host, r *Resource) error {
	if name := r.values().text("AliasName"); name != "" && (!strings.HasPrefix(name, "alias/") || strings.HasPrefix(name, "alias/aws/")) {
		return rejected("AliasName must begin with alias/, and not with alias/aws/")
	}
	return nil
}
