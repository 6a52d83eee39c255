package service

import (
	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func s3Models() map[string]model {
	const encryption = "BucketEncryption/ServerSideEncryptionConfiguration/ServerSideEncryptionByDefault/"
	return map[string]model{
		"AWS::S3::Bucket": {
			generated: "lower63", scope: worldwide,
			attributes: map[string]string{
				"DomainName":          "${name}.s3.${domain}",
				"RegionalDomainName":  "${name}.s3.${region}.${domain}",
				"DualStackDomainName": "${name}.s3.dualstack.${region}.${domain}",
				"WebsiteURL":          "http://${name}.s3-website-${region}.${domain}",
			},
			put: func(h Host, old, r *Resource) error {
				return h.PutBucket(r.Name, r.text(encryption+"SSEAlgorithm"), r.text(encryption+"KMSMasterKeyID"), old != nil)
			},
			delete: func(h Host, r *Resource) error {
				if err := h.DeleteBucket(r.Name); err != nil {
					return handlerError(cause.DeleteRefused, "GeneralServiceException", err.Error())
				}
				return nil
			},
		},
		// The CDK's handler empties the bucket, which could not be deleted otherwise.
		// It spares a bucket that has lost the tag.
		"Custom::S3AutoDeleteObjects": {delete: func(h Host, r *Resource) error {
			if bucket := h.Holder(identityKey("AWS::S3::Bucket", "", "", r.text("BucketName"))); bucket != nil && bucket.tagged("aws-cdk:auto-delete-objects") {
				h.EmptyBucket(bucket.Name)
			}
			return nil
		}},
	}
}

func (r *Resource) tagged(key string) bool {
	tags, _ := r.Properties["Tags"].([]any)
	for _, item := range tags {
		if tag, _ := item.(map[string]any); tag["Key"] == key && tag["Value"] == "true" {
			return true
		}
	}
	return false
}
