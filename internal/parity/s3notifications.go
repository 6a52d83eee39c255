package main

import (
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	s3n "github.com/cairn-cdk/cairn/aws/s3notifications"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-s3-notifications", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Notify", cdk.StackProps{})
		bucket := s3.NewBucket(stack, "Uploads", s3.BucketProps{EventBridgeEnabled: true})
		resize := lambda.NewFunction(stack, "Resize", stubFunction())
		bucket.AddEventNotification(s3.EventTypeObjectCreated, s3n.NewLambdaDestination(resize), s3.NotificationKeyFilter{Prefix: "photos/", Suffix: ".jpg"})
		bucket.AddObjectRemovedNotification(s3n.NewSQSDestination(sqs.NewQueue(stack, "Removed", sqs.QueueProps{})))
		bucket.AddEventNotification(s3.EventTypeObjectRestoreCompleted, s3n.NewSNSDestination(sns.NewTopic(stack, "Restored", sns.TopicProps{})))
		bucket.GrantRead(resize)
	})

	register("serverless-s3-destinations", func(app *cdk.App, _ string) {
		stack := cdk.NewStack(app, "Destinations", cdk.StackProps{})
		bucket := s3.NewBucket(stack, "Bucket", s3.BucketProps{EnforceSSL: true})
		fn := s3n.NewLambdaDestination(lambda.NewFunction(stack, "Function", stubFunction()))
		bucket.AddObjectCreatedNotification(fn, s3.NotificationKeyFilter{Prefix: "a/"}, s3.NotificationKeyFilter{Suffix: ".png"})
		bucket.AddObjectRemovedNotification(fn)
		bucket.AddEventNotification(s3.EventTypeObjectTagging, s3n.NewSQSDestination(sqs.NewQueue(stack, "Queue", sqs.QueueProps{EncryptionMasterKey: kms.NewKey(stack, "QueueKey", kms.KeyProps{})})))
		bucket.AddEventNotification(s3.EventTypeObjectACLPut, s3n.NewSNSDestination(sns.NewTopic(stack, "Topic", sns.TopicProps{MasterKey: kms.NewKey(stack, "TopicKey", kms.KeyProps{})})))
		imported := s3.BucketFromName(stack, "Imported", "example-imported")
		imported.AddObjectCreatedNotification(fn)
		imported.AddObjectRemovedNotification(s3n.NewSQSDestination(sqs.QueueFromARN(stack, "Theirs", "arn:aws:sqs:us-east-1:444455556666:theirs")))
		imported.AddEventNotification(s3.EventTypeReplication, s3n.NewLambdaDestination(lambda.FunctionFromARN(stack, "Foreign", "arn:aws:lambda:us-east-1:444455556666:function:f")))
		s3.NewBucket(cdk.NewStack(app, "Other", cdk.StackProps{}), "Bucket", s3.BucketProps{}).AddObjectCreatedNotification(fn)
	})

	register("error-stack-cycle", func(app *cdk.App, _ string) {
		bucket := s3.NewBucket(cdk.NewStack(app, "DataStack", cdk.StackProps{}), "Uploads", s3.BucketProps{})
		props := stubFunction()
		props.Environment = map[string]string{"BUCKET_NAME": bucket.Name()}
		fn := lambda.NewFunction(cdk.NewStack(app, "AppStack", cdk.StackProps{}), "Resize", props)
		bucket.AddEventNotification(s3.EventTypeObjectCreated, s3n.NewLambdaDestination(fn))
	})
}
