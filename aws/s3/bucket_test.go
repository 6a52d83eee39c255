package s3_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

const day = 24 * time.Hour

func newStack() *cdk.Stack { return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Data", cdk.StackProps{}) }

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Data", cdk.StackProps{})
	uploads := s3.NewBucket(stack, "Uploads", s3.BucketProps{Versioned: true, EnforceSSL: true})
	uploads.AddLifecycleRule(s3.LifecycleRule{Prefix: "tmp/", Expiration: 7 * 24 * time.Hour})
	uploads.GrantRead(iam.AccountPrincipal("444455556666"), "public/*")

	for _, statement := range uploads.Policy().Document().Statements() {
		fmt.Println(statement.Actions)
	}
	// Output:
	// [s3:*]
	// [s3:GetObject* s3:GetBucket* s3:List*]
}

func TestRefusedProps(t *testing.T) {
	lifecycle := func(rule s3.LifecycleRule) s3.BucketProps {
		return s3.BucketProps{LifecycleRules: []s3.LifecycleRule{rule}}
	}
	for words, props := range map[string]s3.BucketProps{
		"IP address":                        {BucketName: "10.0.0.1"},
		"no dot beside":                     {BucketName: "a.-b"},
		"from 3 to 63":                      {BucketName: strings.Repeat("a", 64)},
		"lower-case":                        {BucketName: "aBc"},
		"need each other":                   {BucketNamePrefix: "logs"},
		"bucket that is kept":               {AutoDeleteObjects: true},
		"BucketKeyEnabled is set":           {BucketKeyEnabled: new(true)},
		"NONE among others":                 {BlockedEncryptionTypes: []s3.BlockedEncryptionType{s3.BlockedEncryptionTypeNone, s3.BlockedEncryptionTypeSSEC}},
		"EnforceSSL is not":                 {MinimumTLSVersion: 1.2},
		"blocks public access by default":   {PublicReadAccess: true},
		"BlockPublicPolicy is on":           {PublicReadAccess: true, BlockPublicAccess: &s3.BlockPublicAccess{}},
		"turns ACLs off":                    {AccessControl: s3.BucketAccessControlPublicRead, ObjectOwnership: s3.ObjectOwnershipBucketOwnerEnforced},
		"ObjectLockEnabled is false":        {ObjectLockEnabled: new(false), ObjectLockDefaultRetention: s3.ObjectLockRetentionGovernance(day)},
		"from 1 to 36500 days":              {ObjectLockDefaultRetention: s3.ObjectLockRetentionCompliance(36501 * day)},
		"WebsiteIndexDocument is not":       {WebsiteErrorDocument: "404.html"},
		"both WebsiteRedirect":              {WebsiteIndexDocument: "index.html", WebsiteRedirect: s3.RedirectTarget{HostName: "example.com"}},
		"AllowedMethods is required":        {CORS: []s3.CORSRule{{}}},
		"logs to itself":                    {ServerAccessLogsPrefix: "logs/", Encryption: s3.BucketEncryptionKMSManaged},
		"Destination.Bucket is required":    {Inventories: []s3.Inventory{{}}},
		"Versioned is not":                  {ReplicationRules: []s3.ReplicationRule{{}}},
		"has no Priority":                   {Versioned: true, ReplicationRules: []s3.ReplicationRule{{}, {}}},
		"does nothing":                      lifecycle(s3.LifecycleRule{Prefix: "tmp/"}),
		"no whole number of days":           lifecycle(s3.LifecycleRule{Expiration: 30}),
		"ExpiredObjectDeleteMarker beside ": lifecycle(s3.LifecycleRule{Expiration: day, ExpiredObjectDeleteMarker: new(true)}),
	} {
		t.Run(words, func(t *testing.T) {
			cdktest.ExpectError(t, s3.NewBucket(newStack(), "Bucket", props), words)
		})
	}
}

type anyQueue struct{}

func (anyQueue) BindToBucket(*s3.Bucket) s3.BucketNotificationDestinationConfig {
	return s3.BucketNotificationDestinationConfig{Type: s3.BucketNotificationDestinationTypeQueue, ARN: "arn"}
}

func TestRefusedCalls(t *testing.T) {
	for words, call := range map[string]func(*s3.Bucket){
		"the grantee is required":     func(b *s3.Bucket) { b.GrantRead(nil) },
		"the destination is required": func(b *s3.Bucket) { b.AddObjectCreatedNotification(nil) },
		"Prefix or Suffix":            func(b *s3.Bucket) { b.AddObjectCreatedNotification(anyQueue{}, s3.NotificationKeyFilter{}) },
		"more than one prefix": func(b *s3.Bucket) {
			b.AddObjectCreatedNotification(anyQueue{}, s3.NotificationKeyFilter{Prefix: "a"}, s3.NotificationKeyFilter{Prefix: "b"})
		},
		"cannot change an imported": func(b *s3.Bucket) {
			s3.BucketFromName(b, "Old", "old").AddLifecycleRule(s3.LifecycleRule{Expiration: day})
		},
		"BucketName or BucketARN": func(b *s3.Bucket) { s3.BucketFromAttributes(b, "Old", s3.BucketAttributes{}) },
		"Bucket is required":      func(b *s3.Bucket) { s3.NewBucketPolicy(b, "Own", s3.BucketPolicyProps{}) },
		"EncryptionKey is set": func(b *s3.Bucket) {
			s3.NewBucket(b, "Other", s3.BucketProps{Encryption: s3.BucketEncryptionS3Managed, EncryptionKey: kms.NewKey(b, "Key", kms.KeyProps{})})
		},
		"in the same account": func(b *s3.Bucket) {
			s3.NewBucket(b, "Other", s3.BucketProps{Versioned: true, ReplicationRules: []s3.ReplicationRule{{Destination: b, AccessControlTransition: true}}})
		},
	} {
		t.Run(words, func(t *testing.T) {
			stack := newStack()
			call(s3.NewBucket(stack, "Bucket", s3.BucketProps{}))
			cdktest.ExpectError(t, stack, words)
		})
	}
}
