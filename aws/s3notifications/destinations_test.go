package s3notifications_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/s3notifications"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Data", cdk.StackProps{})
	uploads, queue := s3.NewBucket(stack, "Uploads", s3.BucketProps{}), sqs.NewQueue(stack, "New", sqs.QueueProps{})
	uploads.AddObjectCreatedNotification(s3notifications.NewSQSDestination(queue), s3.NotificationKeyFilter{Suffix: ".jpg"})
	fmt.Println(queue.Node().Child("Policy").Node().Path())
	// Output: Data/New/Policy
}

func TestNilDestinations(t *testing.T) {
	for kind, destination := range map[string]s3.BucketNotificationDestination{
		"function": s3notifications.NewLambdaDestination(nil),
		"queue":    s3notifications.NewSQSDestination(nil),
		"topic":    s3notifications.NewSNSDestination(nil),
	} {
		t.Run(kind, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Data", cdk.StackProps{})
			s3.NewBucket(stack, "Uploads", s3.BucketProps{}).AddObjectCreatedNotification(destination)
			cdktest.ExpectError(t, stack, kind+" is required")
		})
	}
}
