package cloudfront

import (
	"cmp"
	"testing/fstest"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// KeyValueStore holds data that CloudFront functions read.
type KeyValueStore struct {
	cdk.Construct
	// l1 is nil for an import.
	l1      *cfncloudfront.KeyValueStore
	arn, id string
}

// KeyValueStoreProps configures a KeyValueStore.
type KeyValueStoreProps struct {
	// KeyValueStoreName is unique in the account. If empty, it is generated.
	KeyValueStoreName string
	// Comment describes the store.
	Comment string
	// Source is the data that the store starts with. If zero, it starts empty.
	Source ImportSource
}

// ImportSource is JSON of the form {"data": [{"key": "k", "value": "v"}]}.
type ImportSource struct {
	// objectARN returns where in S3 the data is.
	objectARN func(store cdk.Scope) string
}

// ImportSourceFromBucket is data in an S3 object.
func ImportSourceFromBucket(bucket *s3.Bucket, key string) ImportSource {
	return ImportSource{func(store cdk.Scope) string {
		if !l2.Required(store, "Source's bucket", bucket) || !l2.Required(store, "Source's key", key) {
			return ""
		}
		return bucket.ARNForObjects(key)
	}}
}

// ImportSourceFromAsset is data in a local file, which is uploaded.
func ImportSourceFromAsset(path string) ImportSource {
	return ImportSourceFromAssetWith(cdk.FileAssetProps{Path: path})
}

// ImportSourceFromAssetWith is [ImportSourceFromAsset] with all the props of an asset.
func ImportSourceFromAssetWith(props cdk.FileAssetProps) ImportSource {
	return ImportSource{func(store cdk.Scope) string {
		asset := cdk.NewFileAsset(store, "ImportSource", props)
		return cdk.StackOf(store).FormatARN(cdk.ARN{
			Service: "s3", Region: cdk.Empty, Account: cdk.Empty, Resource: asset.BucketName(), ResourceName: asset.ObjectKey(),
		})
	}}
}

// ImportSourceFromInline is data given as text, which is uploaded as it is and so can hold no token.
func ImportSourceFromInline(data string) ImportSource {
	const name = "data.json"
	file := ImportSourceFromAssetWith(cdk.FileAssetProps{Path: name, FS: fstest.MapFS{name: {Data: []byte(data), Mode: 0o644}}})
	return ImportSource{func(store cdk.Scope) string {
		if cdk.IsUnresolved(data) {
			l2.Fail(store, "Source holds a value that is not known until deployment", "Give plain text, or put the value in the function's code.")
		}
		return file.objectARN(store)
	}}
}

// NewKeyValueStore adds a key value store.
func NewKeyValueStore(scope cdk.Scope, id string, props KeyValueStoreProps) *KeyValueStore {
	s := &KeyValueStore{}
	cdk.Register(s, scope, id)
	l1 := cfncloudfront.KeyValueStoreProps{Name: cmp.Or(props.KeyValueStoreName, generatedName(s, 64)), Comment: props.Comment}
	if props.Source.objectARN != nil {
		l1.ImportSource = &cfncloudfront.KeyValueStore_ImportSource{SourceType: "S3", SourceArn: props.Source.objectARN(s)}
	}
	s.l1 = cfncloudfront.NewKeyValueStore(s, "Resource", l1)
	s.arn, s.id = s.l1.AttrArn(), s.l1.AttrId()
	return s
}

// KeyValueStoreFromARN refers to a store that is defined elsewhere.
func KeyValueStoreFromARN(scope cdk.Scope, id, arn string) *KeyValueStore {
	s := &KeyValueStore{arn: arn}
	cdk.Register(s, scope, id)
	s.id = idInARN(s, "arn", arn)
	return s
}

// ARN returns the store's ARN.
func (s *KeyValueStore) ARN() string { return s.arn }

// ID returns the store's ID.
func (s *KeyValueStore) ID() string { return s.id }

// Status returns the store's status, as a token. An imported store has none.
func (s *KeyValueStore) Status() string {
	if !l2.Owned(s, s.l1, "Status") {
		return ""
	}
	return s.l1.AttrStatus()
}

// L1 returns the CloudFormation resource, or nil if the store is imported.
func (s *KeyValueStore) L1() *cfncloudfront.KeyValueStore { return s.l1 }

// ApplyRemovalPolicy says what becomes of the store when it leaves its stack.
func (s *KeyValueStore) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}
