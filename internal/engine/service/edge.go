package service

import "strings"

func edgeModels() map[string]model {
	return map[string]model{
		"AWS::CertificateManager::Certificate": {id: "${in:acm}:certificate/${uuid}"},
		"AWS::CloudFront::Distribution":        {id: "E${upper:13}", attributes: map[string]string{"DomainName": "d${lower:13}.cloudfront.net"}},
		"AWS::CloudFront::OriginAccessControl": {id: "E${upper:13}"},
		"AWS::CloudFront::CachePolicy":         {id: "${uuid}"},
		"AWS::CloudFront::CloudFrontOriginAccessIdentity": {
			id: "E${upper:13}", attributes: map[string]string{"S3CanonicalUserId": "${hex:96}"},
		},
		"AWS::Route53::HostedZone": {id: "Z${upper:20}", unique: notUnique, attributes: map[string]string{
			"NameServers": "ns-${digits:3:a}.awsdns-01.com ns-${digits:3:b}.awsdns-02.net ns-${digits:4:c}.awsdns-03.org ns-${digits:4:d}.awsdns-04.co.uk",
		}},
		"AWS::Route53::RecordSet": {
			unique: "${name}|${HostedZoneId|HostedZoneName}|${Type}|${SetIdentifier}", scope: perAccount,
			physicalID: func(r *Resource) string { return strings.TrimSuffix(r.Name, ".") },
		},
		"Custom::DeleteExistingRecordSet": {put: deleteExistingRecord},
		"AWS::WAFv2::WebACL": {
			id: "${name}|${uuid}|${Scope}", unique: "${name}|${Scope}",
			attribute: func(r *Resource, name string) any {
				if name != "Arn" {
					return nil
				}
				if r.text("Scope") == "CLOUDFRONT" {
					return r.expand("${in:wafv2}:global/webacl/${name}/${uuid}")
				}
				return r.expand("${in:wafv2}:regional/webacl/${name}/${uuid}")
			},
			attributes: map[string]string{"Id": "${uuid}"},
		},
	}
}
