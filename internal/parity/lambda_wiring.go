package main

import (
	"path/filepath"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	scaling "github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	destinations "github.com/cairn-cdk/cairn/aws/lambdadestinations"
	sources "github.com/cairn-cdk/cairn/aws/lambdaeventsources"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/snssubscriptions"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-lambda", lambdaFunctions)
	register("serverless-lambda-event-sources", lambdaEventSources)
	register("serverless-lambda-wiring", lambdaWiring)
	register("serverless-cross-stack-grants", lambdaCrossStackGrants)
	register("legacy-cross-stack", lambdaLegacyCrossStack)
}

func lambdaTable(scope cdk.Scope, id string, stream dynamodb.StreamViewType) *dynamodb.Table {
	return dynamodb.NewTable(scope, id, dynamodb.TableProps{PartitionKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeString}, Stream: stream})
}

func lambdaFunctions(app *cdk.App, dir string) {
	stack := cdk.NewStack(app, "Functions", cdk.StackProps{})
	layer := lambda.NewLayerVersion(stack, "Config", lambda.LayerVersionProps{Code: lambda.CodeFromAsset(filepath.Join(dir, "layer")),
		CompatibleArchitectures: []lambda.Architecture{lambda.ArchitectureARM64}, Description: "Shared settings"})
	api := lambda.NewFunction(stack, "Api", lambda.FunctionProps{
		Runtime: lambda.RuntimePython313, Handler: "main.handle", Code: lambda.CodeFromAsset(filepath.Join(dir, "handler")),
		Architecture: lambda.ArchitectureARM64, MemorySize: 512, Timeout: 20 * time.Second, EphemeralStorageSize: cdk.GiB,
		Environment: map[string]string{"ZONE": "a", "LEVEL": "info"}, Layers: []*lambda.LayerVersion{layer}, Tracing: lambda.TracingActive,
		LoggingFormat: lambda.LoggingFormatJSON, ApplicationLogLevelV2: lambda.ApplicationLogLevelWarn,
	})
	url := api.AddFunctionURL(lambda.FunctionURLOptions{AuthType: lambda.FunctionURLAuthTypeNone, CORS: &lambda.FunctionURLCORSOptions{
		AllowedOrigins: []string{"https://example.com"}, AllowedMethods: []lambda.HTTPMethod{lambda.HTTPMethodGet}, MaxAge: new(time.Hour)}})
	lambdaOutput(stack, "Url", url.URL())

	job := lambda.NewFunction(stack, "Job", lambda.FunctionProps{
		Runtime: lambda.RuntimeProvidedAL2023, Handler: "bootstrap",
		Code:                   lambda.CodeFromBucket(s3.BucketFromName(stack, "Builds", "example-builds"), "job/1.4.zip"),
		LogGroup:               logs.NewLogGroup(stack, "JobLogs", logs.LogGroupProps{Retention: logs.RetentionDaysOneWeek}),
		DeadLetterQueueEnabled: true, ReservedConcurrentExecutions: new(2), RetryAttempts: new(1),
		OnSuccess: destinations.NewSNSDestination(sns.NewTopic(stack, "Finished", sns.TopicProps{})),
	})
	api.AddEnvironment("JOB", job.Name())
	job.GrantInvoke(api)
	job.GrantInvoke(iam.ServicePrincipal("scheduler.amazonaws.com"))
}

func lambdaEventSources(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Sources", cdk.StackProps{})
	fn := lambda.NewFunction(stack, "Consumer", stubFunction())
	fn.AddEventSource(sources.NewSQSEventSource(sqs.NewQueue(stack, "Jobs", sqs.QueueProps{}), sources.SQSEventSourceProps{
		BatchSize: 25, MaxBatchingWindow: 10 * time.Second, ReportBatchItemFailures: true, MaxConcurrency: 5,
		Filters: []lambda.FilterCriteria{lambda.FilterCriteriaFilter(map[string]any{"body": map[string]any{"kind": lambda.FilterRuleOr("import", "export")}})},
	}))
	fn.AddEventSource(sources.NewDynamoEventSource(lambdaTable(stack, "Table", dynamodb.StreamViewTypeNewImage), sources.DynamoEventSourceProps{
		StartingPosition: lambda.StartingPositionTrimHorizon, BisectBatchOnError: new(true), RetryAttempts: new(3),
		OnFailure: sources.NewSQSDLQ(sqs.NewQueue(stack, "Failed", sqs.QueueProps{})),
		Filters:   []lambda.FilterCriteria{lambda.FilterCriteriaFilter(map[string]any{"eventName": lambda.FilterRuleIsEqual("INSERT")})},
	}))
	fn.AddEventSource(sources.NewSNSEventSource(sns.NewTopic(stack, "News", sns.TopicProps{}), sources.SNSEventSourceProps{}))
	fn.AddEventSource(sources.NewS3EventSource(s3.NewBucket(stack, "Drop", s3.BucketProps{}), sources.S3EventSourceProps{
		Events: []s3.EventType{s3.EventTypeObjectCreatedPut}, Filters: []s3.NotificationKeyFilter{{Suffix: ".csv"}}}))
}

func lambdaCrossStackGrants(app *cdk.App, _ string) {
	home := cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}}
	data := cdk.NewStack(app, "Data", home)
	bucket := s3.NewBucket(data, "Files", s3.BucketProps{EncryptionKey: kms.NewKey(data, "Key", kms.KeyProps{}), BucketName: cdk.GenerateNameIfNeeded})
	table := lambdaTable(data, "Items", "")
	topic := sns.NewTopic(data, "Changes", sns.TopicProps{})

	service := cdk.NewStack(app, "Service", home)
	fn := lambdaWith(service, "Worker", lambda.FunctionProps{Environment: map[string]string{"BUCKET_NAME": bucket.Name(), "TABLE_NAME": table.Name()}})
	bucket.GrantReadWrite(fn)
	table.GrantReadData(fn)
	topic.AddSubscription(snssubscriptions.NewLambdaSubscription(fn, snssubscriptions.LambdaSubscriptionProps{}))
	topic.AddSubscription(snssubscriptions.NewSQSSubscription(sqs.NewQueue(service, "Mirror", sqs.QueueProps{}), snssubscriptions.SQSSubscriptionProps{}))

	analytics := cdk.NewStack(app, "Analytics", cdk.StackProps{Env: cdk.Environment{Account: "444455556666", Region: "eu-west-1"}})
	bucket.GrantRead(iam.NewRole(analytics, "Crawler", iam.RoleProps{AssumedBy: iam.ServicePrincipal("glue.amazonaws.com"), RoleName: cdk.GenerateNameIfNeeded}))
}

func lambdaLegacyCrossStack(app *cdk.App, _ string) {
	data := cdk.NewStack(app, "Data", cdk.StackProps{Tags: map[string]string{"owner": "data"}})
	bucket := s3.NewBucket(data, "Files", s3.BucketProps{})
	queue := sqs.NewQueue(cdk.NewNestedStack(data, "Queues", cdk.NestedStackProps{}), "Jobs", sqs.QueueProps{})

	service := cdk.NewStack(app, "Service", cdk.StackProps{})
	fn := lambdaWith(service, "Worker", lambda.FunctionProps{Environment: map[string]string{"BUCKET": bucket.Name()}})
	bucket.GrantPut(fn)
	fn.AddEventSource(sources.NewSQSEventSource(queue, sources.SQSEventSourceProps{}))
	cdk.TagsOf(app).Add("system", "shop")
}

func lambdaWiring(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Wiring", cdk.StackProps{})
	queue, topic := sqs.NewQueue(stack, "Queue", sqs.QueueProps{}), sns.NewTopic(stack, "Topic", sns.TopicProps{})
	bucket, key := s3.NewBucket(stack, "Bucket", s3.BucketProps{}), kms.NewKey(stack, "Key", kms.KeyProps{})
	next := lambda.NewFunction(stack, "Next", stubFunction())
	lambdaWith(stack, "ToQueue", lambda.FunctionProps{OnSuccess: destinations.NewSQSDestination(queue), OnFailure: destinations.NewS3Destination(bucket)})
	lambdaWith(stack, "ToBus", lambda.FunctionProps{OnSuccess: destinations.NewEventBridgeDestination(nil),
		OnFailure: destinations.NewEventBridgeDestination(events.NewEventBus(stack, "Bus", events.EventBusProps{}))})
	response := destinations.NewLambdaDestination(next, destinations.LambdaDestinationOptions{ResponseOnly: true})
	lambdaWith(stack, "ToFunction", lambda.FunctionProps{OnSuccess: response, OnFailure: response})
	capacity := lambda.NewFunction(stack, "Scaled", stubFunction()).AddAlias("live", lambda.AliasOptions{
		OnSuccess: destinations.NewLambdaDestination(next, destinations.LambdaDestinationOptions{}), OnFailure: destinations.NewSNSDestination(topic),
	}).AddAutoScaling(lambda.AutoScalingOptions{MaxCapacity: 5})
	capacity.ScaleOnUtilization(lambda.UtilizationScalingOptions{UtilizationTarget: 0.5, DisableScaleIn: new(true), PolicyName: "busy", ScaleInCooldown: new(time.Minute), ScaleOutCooldown: new(30 * time.Second)})
	capacity.ScaleOnSchedule("Morning", scaling.ScalingSchedule{Schedule: scaling.ScheduleExpression("cron(0 8 * * ? *)"), MinCapacity: new(3)})
	filters := []lambda.FilterCriteria{
		{Pattern: cdk.Object{}.With("z", lambda.FilterRuleBeginsWith("<a")).With("b", lambda.FilterRuleBetween(1, 2.5)).With("c", lambda.FilterRuleEmpty()).
			With("d", lambda.FilterRuleExists()).With("e", lambda.FilterRuleNotExists()).With("f", lambda.FilterRuleNull()).
			With("g", lambda.FilterRuleNotEquals("x")).With("h", lambda.FilterRuleIsEqual(3)).With("i", lambda.FilterRuleIsEqual(true))},
		{Pattern: map[string]any{"url": lambda.FilterRuleIsEqual(queue.URL())}},
	}
	metrics := &lambda.MetricsConfig{Metrics: []lambda.MetricType{lambda.MetricTypeEventCount}}
	fromQueue := sources.NewSQSEventSource(queue, sources.SQSEventSourceProps{Enabled: new(false), Filters: filters, FilterEncryption: key, MetricsConfig: metrics,
		ProvisionedPollerConfig: &lambda.ProvisionedPollerConfig{MinimumPollers: 2, MaximumPollers: 4, PollerGroupName: "g"}})
	reader := lambdaWith(stack, "Reader", lambda.FunctionProps{Events: []lambda.EventSource{fromQueue}})
	lambdaOutput(stack, "Mapping", fromQueue.EventSourceMappingID()+" "+fromQueue.EventSourceMappingARN())
	streaming := sources.StreamEventSourceProps{
		BatchSize: 50, BisectBatchOnError: new(false), Enabled: new(true), Filters: filters, FilterEncryption: key, MaxBatchingWindow: new(time.Duration(0)), MaxRecordAge: time.Hour,
		MetricsConfig: metrics, ParallelizationFactor: 2, ReportBatchItemFailures: true, RetryAttempts: new(0), TumblingWindow: new(30 * time.Second),
		StartingPosition: lambda.StartingPositionAtTimestamp, StartingPositionTimestamp: 1700000000, OnFailure: sources.NewS3OnFailureDestination(bucket),
	}
	stream := kinesis.NewStream(stack, "Stream", kinesis.StreamProps{})
	reader.AddEventSource(sources.NewKinesisEventSource(stream, streaming))
	streaming.StartingPosition, streaming.StartingPositionTimestamp, streaming.OnFailure = lambda.StartingPositionLatest, 0, sources.NewSNSDLQ(topic)
	reader.AddEventSource(sources.NewDynamoEventSource(lambdaTable(stack, "Table", dynamodb.StreamViewTypeNewImage), streaming))
	reader.AddEventSource(sources.NewSNSEventSource(topic, sources.SNSEventSourceProps{DeadLetterQueue: queue}))
	consumer := kinesis.NewStreamConsumer(stack, "Consumer", kinesis.StreamConsumerProps{Stream: stream, StreamConsumerName: "c"})
	next.AddEventSource(sources.NewKinesisConsumerEventSource(consumer, sources.KinesisEventSourceProps{StartingPosition: lambda.StartingPositionLatest}))
	next.AddEventSource(sources.NewS3EventSourceV2(bucket, sources.S3EventSourceProps{Events: []s3.EventType{s3.EventTypeObjectCreated, s3.EventTypeObjectRemoved}}))
	secret := func(name string) []lambda.SourceAccessConfiguration {
		return []lambda.SourceAccessConfiguration{{Type: lambda.SourceAccessConfigurationTypeBasicAuth, URI: "arn:aws:secretsmanager:eu-west-1:111122223333:secret:" + name}}
	}
	lambda.NewEventSourceMapping(stack, "Kafka", lambda.EventSourceMappingProps{
		Target: next, KafkaBootstrapServers: []string{"b:9092", "a:9092"}, KafkaTopic: "orders", KafkaConsumerGroupID: "shop", KafkaConsumptionMode: lambda.KafkaConsumptionModeStream,
		StartingPosition: lambda.StartingPositionLatest, SourceAccessConfigurations: secret("k"), LogLevel: lambda.EventSourceMappingLogLevelDebug,
		ProvisionedPollerConfig: &lambda.ProvisionedPollerConfig{MinimumPollers: 1}, SupportS3OnFailureDestination: true, OnFailure: sources.NewS3OnFailureDestination(bucket),
		SchemaRegistryConfig: &lambda.KafkaSchemaRegistryConfig{SchemaRegistryURI: "https://example.com", EventRecordFormat: lambda.EventRecordFormatJSON,
			AccessConfigs: secret("r"), SchemaValidationConfigs: []lambda.KafkaSchemaValidationAttribute{lambda.KafkaSchemaValidationAttributeKey}},
	})
	next.AddEventSourceMapping("Managed", lambda.EventSourceMappingOptions{EventSourceARN: "arn:aws:kafka:eu-west-1:111122223333:cluster/a/b",
		KafkaTopic: "orders", KafkaConsumerGroupID: "shop", StartingPosition: lambda.StartingPositionLatest})
	web := lambda.NewFunction(stack, "Web", stubFunction())
	web.AddEventSource(sources.NewAPIEventSource("GET", "/orders/{id}", apigateway.MethodOptions{}))
	web.AddEventSource(sources.NewAPIEventSource("POST", "/orders", apigateway.MethodOptions{}))
}
