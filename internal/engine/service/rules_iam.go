package service

func iamRules() map[string]rules {
	return map[string]rules{
		"AWS::IAM::Role": {
			claims:  accountWideName("RoleName"),
			ranges:  map[string]span{"MaxSessionDuration": {3600, 43200}},
			lengths: map[string]int{"RoleName": 64, "Description": 1000},
		},
		"AWS::IAM::User":          {claims: accountWideName("UserName"), lengths: map[string]int{"UserName": 64}},
		"AWS::IAM::Group":         {claims: accountWideName("GroupName"), lengths: map[string]int{"GroupName": 128}},
		"AWS::IAM::ManagedPolicy": {claims: accountWideName("ManagedPolicyName"), lengths: map[string]int{"ManagedPolicyName": 128}},
		"AWS::IAM::OIDCProvider":  {claims: accountWideName("Url")},
		// The CDK's own resource for the same provider.
		"Custom::AWSCDKOpenIdConnectProvider": {claims: func(r *Resource) []Claim {
			native := *r
			native.Type = "AWS::IAM::OIDCProvider"
			return native.Claims()
		}},
	}
}
