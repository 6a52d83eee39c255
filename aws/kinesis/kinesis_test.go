package kinesis_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	clicks := kinesis.NewStream(stack, "Clicks", kinesis.StreamProps{Encryption: kinesis.StreamEncryptionKMS})
	fmt.Println(clicks.EncryptionKey().Node().Path())
	// Output: Shop/Clicks/Key
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"both ShardCount": func(s *cdk.Stack) {
			kinesis.NewStream(s, "K", kinesis.StreamProps{ShardCount: 2, StreamMode: kinesis.StreamModeOnDemand})
		},
		"RetentionPeriod is 1h": func(s *cdk.Stack) {
			kinesis.NewStream(s, "K", kinesis.StreamProps{RetentionPeriod: time.Hour})
		},
		"a metric twice": func(s *cdk.Stack) {
			kinesis.NewStream(s, "K", kinesis.StreamProps{ShardLevelMetrics: []kinesis.ShardLevelMetrics{"IncomingBytes", "IncomingBytes"}})
		},
		"Stream is required": func(s *cdk.Stack) {
			kinesis.NewStreamConsumer(s, "C", kinesis.StreamConsumerProps{}).GrantRead(nil)
		},
		"not the ARN of a consumer": func(s *cdk.Stack) {
			kinesis.StreamConsumerFromARN(s, "C", "fast")
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
