package root

import (
	"encoding/json"
	"fmt"

	"github.com/cairn-cdk/cairn/cdk"
)

// DefaultEncryption is the BucketEncryption that Amplify gives to a bucket that has none.
const DefaultEncryption = `{"ServerSideEncryptionConfiguration":[{"ServerSideEncryptionByDefault":{"SSEAlgorithm":"AES256"}}]}`

// encryptBuckets gives AES256 to each bucket that has no encryption of its own.
func encryptBuckets(resources cdk.Object) error {
	for i, entry := range resources {
		resource, err := member(resources, entry.Key)
		if err != nil || decode(resource.Get("Type")) != "AWS::S3::Bucket" {
			continue
		}
		properties, err := member(resource, "Properties")
		if err != nil {
			return fmt.Errorf("Resources.%s.%w", entry.Key, err)
		}
		if !isSet(properties.Get("BucketEncryption")) {
			resources[i].Value = resource.With("Properties", properties.With("BucketEncryption", json.RawMessage(DefaultEncryption)))
		}
	}
	return nil
}
