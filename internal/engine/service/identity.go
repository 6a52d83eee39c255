package service

import "strings"

func identityModels() map[string]model {
	iamARN := func(kind string) string { return "arn:${partition}:iam::${account}:" + kind + "${Path|=/}${name}" }
	return map[string]model{
		"AWS::IAM::Role":            {arn: iamARN("role"), scope: perAccount, attributes: map[string]string{"RoleId": "AROA${upper:17}"}},
		"AWS::IAM::User":            {arn: iamARN("user"), scope: perAccount},
		"AWS::IAM::Group":           {arn: iamARN("group"), scope: perAccount},
		"AWS::IAM::InstanceProfile": {arn: iamARN("instance-profile"), scope: perAccount},
		"AWS::IAM::ManagedPolicy":   {id: iamARN("policy"), unique: "${name}", scope: perAccount},
		"AWS::IAM::Policy":          {id: "policy-${upper:12}", unique: notUnique},
		"AWS::IAM::AccessKey":       {id: "AKIA${upper:16}"},
		"AWS::KMS::Key":             {id: "${uuid}"},
		"AWS::KMS::Alias":           {arn: "${in:kms}:${name}"},
		"AWS::Cognito::UserPool": {id: "${region}_${upper:9}", attributes: map[string]string{
			"ProviderName": "cognito-idp.${region}.${domain}/${id}",
			"ProviderURL":  "https://cognito-idp.${region}.${domain}/${id}",
		}},
		"AWS::Cognito::UserPoolClient": {name: "ClientName", id: "${lower:26}", attributes: map[string]string{"ClientSecret": "${lower:52}"}},
		"AWS::Cognito::UserPoolDomain": {name: "Domain", unique: "${name}", attributes: map[string]string{"CloudFrontDistribution": "d${lower:13}.cloudfront.net"}},
		"AWS::Cognito::IdentityPool":   {id: "${region}:${uuid}"},

		// Amplify's resource that adds audiences to the OpenID Connect provider of a URL.
		"Custom::LambdaCallout": {attribute: func(r *Resource, name string) any {
			if host, ok := strings.CutPrefix(r.text("url"), "https://"); ok && name == "providerArn" {
				return r.expand("arn:${partition}:iam::${account}:oidc-provider/") + host
			}
			return nil
		}},
	}
}
