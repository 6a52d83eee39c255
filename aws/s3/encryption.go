package s3

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// BucketEncryption is how a bucket encrypts new objects.
type BucketEncryption string

// The kinds of encryption. DSSE encrypts twice. The managed kinds use keys of AWS,
// which no other account can be allowed to use.
const (
	BucketEncryptionS3Managed   BucketEncryption = "S3_MANAGED"
	BucketEncryptionKMSManaged  BucketEncryption = "KMS_MANAGED"
	BucketEncryptionKMS         BucketEncryption = "KMS"
	BucketEncryptionDSSEManaged BucketEncryption = "DSSE_MANAGED"
	BucketEncryptionDSSE        BucketEncryption = "DSSE"
)

// BlockedEncryptionType is a kind of encryption that a bucket refuses. Any name that S3 knows will do.
type BlockedEncryptionType string

const (
	// BlockedEncryptionTypeNone blocks nothing, and must stand alone.
	BlockedEncryptionTypeNone BlockedEncryptionType = "NONE"
	// BlockedEncryptionTypeSSEC blocks keys that come with the request.
	BlockedEncryptionTypeSSEC BlockedEncryptionType = "SSE-C"
)

func (e BucketEncryption) algorithm() string {
	switch e {
	case BucketEncryptionKMS, BucketEncryptionKMSManaged:
		return "aws:kms"
	case BucketEncryptionDSSE, BucketEncryptionDSSEManaged:
		return "aws:kms:dsse"
	}
	return "AES256"
}

func (b *Bucket) setUpEncryption(props *BucketProps) *cfns3.Bucket_BucketEncryption {
	l2.OneOf(b, "Encryption", props.Encryption,
		BucketEncryptionS3Managed, BucketEncryptionKMSManaged, BucketEncryptionKMS, BucketEncryptionDSSEManaged, BucketEncryptionDSSE)
	b.encryption, b.key = props.Encryption, props.EncryptionKey
	if b.encryption == "" && b.key != nil {
		b.encryption = BucketEncryptionKMS
	}
	switch ownKey := b.encryption == BucketEncryptionKMS || b.encryption == BucketEncryptionDSSE; {
	case ownKey && b.key == nil:
		rotates := l2.Optional(b.encryption == BucketEncryptionKMS)
		b.key = kms.NewKey(b, "Key", kms.KeyProps{Description: "Created by " + b.Node().Path(), EnableKeyRotation: rotates})
	case !ownKey && b.key != nil:
		l2.Fail(b, "EncryptionKey is set, but Encryption is "+string(b.encryption), "Use BucketEncryptionKMS or BucketEncryptionDSSE, or leave the key out.")
	case b.encryption == "" && l2.Or(props.BucketKeyEnabled, false):
		l2.Fail(b, "BucketKeyEnabled is set, but Encryption is not", "Set Encryption.")
	}

	var rule cfns3.Bucket_ServerSideEncryptionRule
	if blocked := props.BlockedEncryptionTypes; blocked != nil {
		if len(blocked) == 0 || len(blocked) > 1 && slices.Contains(blocked, BlockedEncryptionTypeNone) {
			l2.Fail(b, "BlockedEncryptionTypes is empty, or has NONE among others", "List the types to block, or BlockedEncryptionTypeNone alone.")
		}
		rule.BlockedEncryptionTypes = &cfns3.Bucket_BlockedEncryptionTypes{EncryptionType: l2.Strings(blocked)}
	} else if b.encryption == "" {
		return nil
	}
	if b.encryption != "" {
		rule.BucketKeyEnabled = props.BucketKeyEnabled
		rule.ServerSideEncryptionByDefault = &cfns3.Bucket_ServerSideEncryptionByDefault{SSEAlgorithm: b.encryption.algorithm()}
	}
	if b.key != nil {
		rule.ServerSideEncryptionByDefault.KMSMasterKeyID = b.key.ARN()
	}
	return &cfns3.Bucket_BucketEncryption{ServerSideEncryptionConfiguration: []cfns3.Bucket_ServerSideEncryptionRule{rule}}
}
