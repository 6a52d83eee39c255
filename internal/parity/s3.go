package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

const s3Day = 24 * time.Hour

func s3Role(scope cdk.Scope, id string, service iam.ServicePrincipal) *iam.Role {
	return iam.NewRole(scope, id, iam.RoleProps{AssumedBy: service})
}

func s3LetAccountList(b *s3.Bucket) {
	b.AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"s3:ListBucket"}, Resources: []string{b.ARN()}, Principals: []iam.Principal{iam.AccountRootPrincipal{}}})
}

func init() {
	register("serverless-s3-bucket", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Storage", cdk.StackProps{})
		bucket := s3.NewBucket(stack, "Bucket", s3.BucketProps{})
		cdk.NewOutput(stack, "BucketName", cdk.OutputProps{Value: bucket.Name()})
		cdk.NewOutput(stack, "BucketArn", cdk.OutputProps{Value: bucket.ARN()})
		cdk.NewOutput(stack, "Sentence", cdk.OutputProps{Value: "Reports go to " + bucket.S3URLForObject("reports/")})

		accessLogs := s3.NewBucket(stack, "AccessLogs", s3.BucketProps{BucketName: "example-access-logs", Encryption: s3.BucketEncryptionS3Managed})
		archive := s3.NewBucket(stack, "Archive", s3.BucketProps{
			Versioned: true, EnforceSSL: true, MinimumTLSVersion: 1.2, BlockPublicAccess: s3.BlockPublicAccessBlockAll(),
			ServerAccessLogsBucket: accessLogs, ServerAccessLogsPrefix: "archive/",
			LifecycleRules: []s3.LifecycleRule{{AbortIncompleteMultipartUploadAfter: 2 * s3Day}},
		})
		archive.AddLifecycleRule(s3.LifecycleRule{
			ID: "cool-down", Prefix: "raw/", Expiration: 400 * s3Day, NoncurrentVersionExpiration: 30 * s3Day,
			Transitions: []s3.Transition{{StorageClass: s3.StorageClassInfrequentAccess, TransitionAfter: 30 * s3Day}, {StorageClass: s3.StorageClassGlacier, TransitionAfter: 120 * s3Day}},
		})
		archive.AddCORSRule(s3.CORSRule{AllowedMethods: []s3.HTTPMethods{s3.HTTPMethodsGet, s3.HTTPMethodsPut}, AllowedOrigins: []string{"https://example.com"}, MaxAge: new(600)})
		archive.L1().AddPropertyOverride("AccelerateConfiguration.AccelerationStatus", "Enabled")
	})

	register("serverless-s3-grants", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Grants", cdk.StackProps{})
		role := func(id string) *iam.Role { return s3Role(stack, id, "ecs-tasks.amazonaws.com") }
		vault := s3.NewBucket(stack, "Vault", s3.BucketProps{Encryption: s3.BucketEncryptionKMS, BucketKeyEnabled: new(true)})
		vault.GrantRead(role("Reader"), "public/*")
		vault.GrantWrite(role("Writer"))
		admin := role("Admin")
		vault.GrantReadWrite(admin)
		vault.GrantPutACL(admin, "shared/*")
		vault.GrantRead(iam.AccountPrincipal("444455556666"))
		vault.GrantPut(iam.ServicePrincipal("ses.amazonaws.com"), "mail/*")
		s3.BucketFromName(stack, "Legacy", "example-legacy-data").GrantDelete(admin)
	})

	register("serverless-s3-auto-delete", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Preview", cdk.StackProps{})
		s3.NewBucket(stack, "Scratch", s3.BucketProps{RemovalPolicy: cdk.RemovalPolicyDestroy, AutoDeleteObjects: true})
		site := s3.NewBucket(stack, "Site", s3.BucketProps{
			RemovalPolicy: cdk.RemovalPolicyDestroy, AutoDeleteObjects: true, WebsiteIndexDocument: "index.html", WebsiteErrorDocument: "404.html",
			PublicReadAccess: true, BlockPublicAccess: s3.BlockPublicAccessBlockACLsOnly(),
		})
		cdk.NewOutput(stack, "Url", cdk.OutputProps{Value: site.WebsiteURL()})
	})

	register("error-invalid-bucket-name", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Storage", cdk.StackProps{})
		s3.NewBucket(stack, "Fine", s3.BucketProps{BucketName: "logs-" + stack.Account()})
		s3.NewBucket(stack, "Reports", s3.BucketProps{BucketName: "Monthly_Reports-"})
	})

	register("serverless-s3-props", s3Props)
}

func s3Props(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Props", cdk.StackProps{})
	bucket := func(id string, props s3.BucketProps) *s3.Bucket { return s3.NewBucket(stack, id, props) }
	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	bucket("Keyed", s3.BucketProps{EncryptionKey: key, BucketKeyEnabled: new(false), ABACStatus: new(true), TransferAcceleration: true})
	bucket("Managed", s3.BucketProps{Encryption: s3.BucketEncryptionKMSManaged, BucketKeyEnabled: new(true), ABACStatus: new(false)})
	bucket("Double", s3.BucketProps{Encryption: s3.BucketEncryptionDSSE, BlockedEncryptionTypes: []s3.BlockedEncryptionType{s3.BlockedEncryptionTypeSSEC}})
	bucket("DoubleManaged", s3.BucketProps{Encryption: s3.BucketEncryptionDSSEManaged, ObjectOwnership: s3.ObjectOwnershipBucketOwnerEnforced})
	bucket("Plain", s3.BucketProps{Encryption: s3.BucketEncryptionS3Managed, BucketKeyEnabled: new(true), AccessControl: s3.BucketAccessControlPrivate})
	bucket("Unblocked", s3.BucketProps{BlockedEncryptionTypes: []s3.BlockedEncryptionType{s3.BlockedEncryptionTypeNone}, AccessControl: s3.BucketAccessControlLogDeliveryWrite})
	bucket("KeyOnly", s3.BucketProps{BucketKeyEnabled: new(false), AccessControl: s3.BucketAccessControlBucketOwnerFullControl})
	bucket("Prefixed", s3.BucketProps{BucketNamePrefix: "reports", BucketNamespace: s3.BucketNamespaceAccountRegional, RemovalPolicy: cdk.RemovalPolicyRetainOnUpdateOrDelete})
	bucket("Global", s3.BucketProps{BucketName: "example.global", BucketNamespace: s3.BucketNamespaceGlobal,
		BlockPublicAccess: &s3.BlockPublicAccess{BlockPublicPolicy: new(false), IgnorePublicACLs: new(true), RestrictPublicBuckets: new(false)}})
	bucket("Locked", s3.BucketProps{ObjectLockEnabled: new(true)})
	bucket("Unlocked", s3.BucketProps{ObjectLockEnabled: new(false), TransitionDefaultMinimumObjectSize: s3.TransitionDefaultMinimumObjectSizeVariesByStorageClass})
	bucket("Governed", s3.BucketProps{ObjectLockDefaultRetention: s3.ObjectLockRetentionGovernance(7 * s3Day)})
	bucket("Compliant", s3.BucketProps{ObjectLockEnabled: new(true), Versioned: true, ObjectLockDefaultRetention: s3.ObjectLockRetentionCompliance(365 * s3Day)})

	newYear := func(year int) time.Time { return time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC) }
	tags := []s3.Tag{{Key: "zone", Value: "a"}, {Key: "kind", Value: "tmp"}}
	aging := bucket("Aging", s3.BucketProps{
		TransitionDefaultMinimumObjectSize: s3.TransitionDefaultMinimumObjectSizeAllStorageClasses128K,
		LifecycleRules: []s3.LifecycleRule{
			{Enabled: new(false), ExpirationDate: newYear(2030), TagFilters: tags, ObjectSizeGreaterThan: new(500), ObjectSizeLessThan: new(9000),
				Transitions: []s3.Transition{{StorageClass: s3.StorageClassDeepArchive, TransitionDate: newYear(2029)}}},
			{ExpiredObjectDeleteMarker: new(true), NoncurrentVersionExpiration: 90 * s3Day, NoncurrentVersionsToRetain: 3, NoncurrentVersionTransitions: []s3.NoncurrentVersionTransition{
				{StorageClass: s3.StorageClassOneZoneInfrequentAccess, TransitionAfter: 30 * s3Day, NoncurrentVersionsToRetain: 2},
				{StorageClass: s3.StorageClassGlacierInstantRetrieval, TransitionAfter: 60 * s3Day}}},
			{ExpiredObjectDeleteMarker: new(false), Transitions: []s3.Transition{{StorageClass: s3.StorageClassIntelligentTiering}}},
		},
		Metrics: []s3.BucketMetrics{{ID: "all"}},
		CORS: []s3.CORSRule{{ID: "app", AllowedMethods: []s3.HTTPMethods{s3.HTTPMethodsPost, s3.HTTPMethodsHead, s3.HTTPMethodsDelete},
			AllowedOrigins: []string{"*"}, AllowedHeaders: []string{"b", "a"}, ExposedHeaders: []string{"ETag"}, MaxAge: new(0)}},
		IntelligentTieringConfigurations: []s3.IntelligentTieringConfiguration{
			{Name: "cold", Prefix: "old/", Tags: []s3.Tag{{Key: "z", Value: "1"}, {Key: "a", Value: "2"}}, ArchiveAccessTierTime: 90 * s3Day, DeepArchiveAccessTierTime: 180 * s3Day},
			{Name: "deep", DeepArchiveAccessTierTime: 200 * s3Day},
		},
	})
	aging.AddMetric(s3.BucketMetrics{ID: "some", Prefix: "hot/", TagFilters: tags})

	bucket("Moved", s3.BucketProps{WebsiteRedirect: s3.RedirectTarget{HostName: "example.com", Protocol: s3.RedirectProtocolHTTPS}})
	bucket("Routed", s3.BucketProps{WebsiteIndexDocument: "index.html", WebsiteRoutingRules: []s3.RoutingRule{
		{Condition: s3.RoutingRuleCondition{HTTPErrorCodeReturnedEquals: "404", KeyPrefixEquals: "docs/"},
			HostName: "example.com", HTTPRedirectCode: "302", Protocol: s3.RedirectProtocolHTTP, ReplaceKey: s3.ReplaceKeyPrefixWith("manual/")},
		{ReplaceKey: s3.ReplaceKeyWith("gone.html")},
		{Condition: s3.RoutingRuleCondition{KeyPrefixEquals: "old/"}, ReplaceKey: s3.ReplaceKeyPrefixWith("")},
	}})

	bucket("All", s3.BucketProps{
		EventBridgeEnabled: true, NotificationsHandlerRole: s3Role(stack, "Role", "lambda.amazonaws.com"), NotificationsSkipDestinationValidation: true,
		EnforceSSL: true, ServerAccessLogsPrefix: "logs/", AutoDeleteObjects: true, RemovalPolicy: cdk.RemovalPolicyDestroy,
		PublicReadAccess: true, BlockPublicAccess: s3.BlockPublicAccessBlockACLsOnly(),
	}).GrantPublicAccess("open/*", "s3:GetObjectVersion", "s3:GetObjectTagging")
	s3LetAccountList(bucket("Late", s3.BucketProps{EventBridgeEnabled: true}))
	cdk.TagsOf(stack).Add("team", "data")
}
