package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

func init() {
	register("serverless-s3-pairs", s3Pairs)
	register("legacy-s3-pairs", s3LegacyPairs)
	register("serverless-s3-imports", s3Imports)
}

func s3Pairs(app *cdk.App, _ string) {
	env := cdk.Environment{Account: "111122223333", Region: "eu-west-1"}
	stack := cdk.NewStack(app, "Pairs", cdk.StackProps{Env: env})
	bucket := func(id string, props s3.BucketProps) *s3.Bucket { return s3.NewBucket(stack, id, props) }
	logs := bucket("Logs", s3.BucketProps{})
	imported := s3.BucketFromName(stack, "Imported", "example-imported")
	bucket("Self", s3.BucketProps{ServerAccessLogsPrefix: "logs/", TargetObjectKeyFormat: s3.TargetObjectKeyFormatSimplePrefix()})
	bucket("Dated", s3.BucketProps{ServerAccessLogsBucket: logs, TargetObjectKeyFormat: s3.TargetObjectKeyFormatPartitionedPrefix(s3.PartitionDateSourceEventTime)})
	bucket("Away", s3.BucketProps{ServerAccessLogsBucket: imported, TargetObjectKeyFormat: s3.TargetObjectKeyFormatPartitionedPrefix("")})
	bucket("Sealed", s3.BucketProps{ServerAccessLogsBucket: bucket("SealedLogs", s3.BucketProps{Encryption: s3.BucketEncryptionKMS}), EnforceSSL: true})
	s3.NewBucket(cdk.NewStack(app, "Other", cdk.StackProps{Env: env}), "Logged", s3.BucketProps{ServerAccessLogsBucket: logs, ServerAccessLogsPrefix: "other/"})

	bucket("Counted", s3.BucketProps{Inventories: []s3.Inventory{
		{Destination: s3.InventoryDestination{Bucket: logs}},
		{Destination: s3.InventoryDestination{Bucket: logs, Prefix: "lists", BucketOwner: "111122223333"}, Enabled: new(false), Format: s3.InventoryFormatParquet,
			Frequency: s3.InventoryFrequencyDaily, IncludeObjectVersions: s3.InventoryObjectVersionCurrent, InventoryID: "daily", ObjectsPrefix: "in/", OptionalFields: []string{"Size", "ETag"}},
	}}).AddInventory(s3.Inventory{Destination: s3.InventoryDestination{Bucket: imported}, Format: s3.InventoryFormatORC})
	s3LetAccountList(logs)
	bucket("A very long name for a bucket, of which an inventory keeps the end (and_no.more-than 64)",
		s3.BucketProps{Inventories: []s3.Inventory{{Destination: s3.InventoryDestination{Bucket: imported}}}})

	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	near := bucket("Near", s3.BucketProps{Versioned: true})
	farStack := cdk.NewStack(app, "Far", cdk.StackProps{Env: cdk.Environment{Account: "444455556666", Region: "eu-west-1"}})
	far := s3.NewBucket(farStack, "Far", s3.BucketProps{Versioned: true, BucketName: "example-far"})
	tags := []s3.Tag{{Key: "z", Value: "1"}, {Key: "a", Value: "2"}}
	source := bucket("Source", s3.BucketProps{Versioned: true, Encryption: s3.BucketEncryptionKMS, ReplicationRules: []s3.ReplicationRule{
		{Destination: near, Priority: new(1), ID: "near", KMSKey: key, SSEKMSEncryptedObjects: new(true), ReplicaModifications: new(true), StorageClass: s3.StorageClassGlacier,
			DeleteMarkerReplication: true, ReplicationTimeControl: s3.ReplicationTimeValueFifteenMinutes, Metrics: s3.ReplicationTimeValueFifteenMinutes, Filter: s3.Filter{Prefix: "in/"}},
		{Destination: far, Priority: new(2), AccessControlTransition: true, SSEKMSEncryptedObjects: new(false), Filter: s3.Filter{Prefix: "out/", Tags: tags}},
		{Destination: imported, Priority: new(0), ReplicaModifications: new(false), Filter: s3.Filter{Tags: tags[:1]}},
	}})
	far.AddReplicationPolicyWith("arn:aws:iam::111122223333:role/copier", s3.ReplicationPolicyOptions{AccessControlTransition: true, Account: "111122223333"})
	near.AddReplicationPolicy(source.ReplicationRoleARN())
	role := iam.NewRole(stack, "Copier", iam.RoleProps{AssumedBy: iam.ServicePrincipal("s3.amazonaws.com"), MaxSessionDuration: 2 * time.Hour})
	bucket("Own", s3.BucketProps{Versioned: true, EncryptionKey: key, ReplicationRole: role, ReplicationRules: []s3.ReplicationRule{{Destination: near}}}).
		GrantReplicationPermission(role, s3.GrantReplicationPermissionProps{
			SourceDecryptionKey: key, Destinations: []s3.GrantReplicationPermissionDestinationProps{{Bucket: near, EncryptionKey: key}, {Bucket: imported}},
		})
}

func s3LegacyPairs(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Pairs", cdk.StackProps{})
	logs := s3.NewBucket(stack, "Logs", s3.BucketProps{Versioned: true})
	s3.NewBucket(stack, "Logged", s3.BucketProps{
		ServerAccessLogsBucket: logs, BlockPublicAccess: &s3.BlockPublicAccess{BlockPublicPolicy: new(false)},
		Inventories: []s3.Inventory{{Destination: s3.InventoryDestination{Bucket: logs}}},
	})
	s3.NewBucket(stack, "Self", s3.BucketProps{ServerAccessLogsPrefix: "logs/", Encryption: s3.BucketEncryptionKMS, ObjectOwnership: s3.ObjectOwnershipBucketOwnerPreferred})
	all := s3.NewBucket(stack, "All", s3.BucketProps{
		Encryption: s3.BucketEncryptionKMS, EnforceSSL: true, MinimumTLSVersion: 1.3, AutoDeleteObjects: true, RemovalPolicy: cdk.RemovalPolicyDestroy,
		PublicReadAccess: true, BlockPublicAccess: s3.BlockPublicAccessBlockACLsOnly(), EventBridgeEnabled: true, Versioned: true,
		ReplicationRules: []s3.ReplicationRule{{Destination: logs, KMSKey: kms.NewKey(stack, "Key", kms.KeyProps{})}},
	})
	role := s3Role(stack, "Role", "lambda.amazonaws.com")
	all.GrantRead(role)
	all.GrantWrite(role)
	all.GrantReadWrite(role)
	all.GrantPut(role)
	all.GrantPutACL(role)
	all.GrantDelete(role)
	logs.AddReplicationPolicyWith(role.ARN(), s3.ReplicationPolicyOptions{AccessControlTransition: true, Account: "444455556666"})
	s3.BucketFromName(stack, "Imported", "example-imported").EnableEventBridgeNotification()
}

func s3Imports(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Imports", cdk.StackProps{})
	pinned := cdk.NewStack(app, "Pinned", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-central-1"}})
	show := func(b *s3.Bucket) *s3.Bucket {
		cdk.NewOutput(b, "Facts", cdk.OutputProps{Value: strings.Join([]string{
			b.Name(), b.ARN(), b.DomainName(), b.RegionalDomainName(), b.DualStackDomainName(), b.WebsiteURL(), b.WebsiteDomainName(),
			b.URLForObject(""), b.URLForObject("/a/b"), b.S3URLForObject(""), b.VirtualHostedURLForObject("k"),
			b.VirtualHostedURLForObjectWith("k", s3.VirtualHostedStyleURLOptions{Regional: new(false)}),
			b.TransferAccelerationURLForObject("k"), b.TransferAccelerationURLForObjectWith("", s3.TransferAccelerationURLOptions{DualStack: true}),
		}, " ")})
		return b
	}
	owned := show(s3.NewBucket(stack, "Owned", s3.BucketProps{}))
	show(s3.NewBucket(pinned, "Owned", s3.BucketProps{}))
	show(s3.BucketFromName(pinned, "Named", "Old_Style"))
	show(s3.BucketFromAttributes(pinned, "Early", s3.BucketAttributes{BucketARN: "arn:aws:s3:::early", Region: "us-west-2"}))
	show(s3.BucketFromAttributes(stack, "China", s3.BucketAttributes{BucketName: "china", Region: "cn-north-1"}))
	show(s3.BucketFromARN(stack, "Unknown", cdk.FnImportValue("arn")))
	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	role := s3Role(stack, "Role", "lambda.amazonaws.com")
	full := show(s3.BucketFromAttributes(stack, "Full", s3.BucketAttributes{
		BucketName: "full", Account: "444455556666", BucketDomainName: "a.example.com", BucketRegionalDomainName: "b.example.com", BucketDualStackDomainName: "c.example.com",
		BucketWebsiteURL: "http://d.example.com", IsWebsite: true, Encryption: s3.BucketEncryptionKMS, EncryptionKey: key, NotificationsHandlerRole: role,
	}))
	full.GrantWriteWith(role, s3.GrantWriteOptions{ObjectsKeyPatterns: []string{"in/*"}, AllowedActionPatterns: []string{"s3:PutObject"}})
	full.EnableEventBridgeNotification()
	owned.GrantActionsOnObjectKeys(role, "a/*", "s3:GetObjectTagging", "s3:RestoreObject")
	full.GrantActionsOnBucketAndObjectKeys(role, "", "s3:ListBucketVersions", "kms:Decrypt")
	s3.NewBucketPolicy(stack, "FullPolicy", s3.BucketPolicyProps{Bucket: full, RemovalPolicy: cdk.RemovalPolicyRetain, Document: iam.NewPolicyDocument(iam.PolicyDocumentProps{
		Statements: []iam.PolicyStatement{{Actions: []string{"s3:GetObject"}, Resources: []string{full.ARNForObjects("*")}, Principals: []iam.Principal{role}}},
	})})

	show(s3.BucketFromL1(cfns3.NewBucket(stack, "Raw", cfns3.BucketProps{}))).GrantRead(iam.AccountPrincipal("444455556666"))

	owned.OnCloudTrailEvent("Any", s3.OnCloudTrailBucketEventOptions{Description: "all calls", RuleName: "any", EventPattern: events.EventPattern{Region: []string{"eu-west-1"}}})
	owned.OnCloudTrailPutObject("Put", s3.OnCloudTrailBucketEventOptions{Paths: []string{"a", "b"}})
	owned.OnCloudTrailWriteObject("Write", s3.OnCloudTrailBucketEventOptions{Paths: []string{"a"}})
}
