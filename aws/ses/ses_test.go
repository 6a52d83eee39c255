package ses_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/ses"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Mail", cdk.StackProps{})
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com"})
	domain := ses.NewEmailIdentity(stack, "Domain", ses.EmailIdentityProps{
		Identity:       ses.IdentityPublicHostedZone(zone),
		MailFromDomain: "bounce.example.com",
	})
	fmt.Println(domain.L1().Props.EmailIdentity)
	// Output: example.com
}

func set(props ses.ConfigurationSetProps) func(*cdk.Stack) {
	return func(s *cdk.Stack) { ses.NewConfigurationSet(s, "C", props) }
}

func sendTo(destination ses.EventDestination) func(*cdk.Stack) {
	return func(s *cdk.Stack) {
		ses.ConfigurationSetFromName(s, "C", "c").AddEventDestination("D", ses.ConfigurationSetEventDestinationOptions{Destination: destination})
	}
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(s *cdk.Stack){
		"MaxDeliveryDuration is 15h":         set(ses.ConfigurationSetProps{MaxDeliveryDuration: 15 * time.Hour}),
		"needs CustomTrackingRedirectDomain": set(ses.ConfigurationSetProps{CustomTrackingHTTPSPolicy: ses.HTTPSPolicyRequire}),
		"DisableSuppressionList":             set(ses.ConfigurationSetProps{DisableSuppressionList: true, SuppressionReasons: ses.SuppressionReasonsBouncesOnly}),
		"DisableAutoValidation":              set(ses.ConfigurationSetProps{DisableAutoValidation: new(true), AutoValidationThreshold: ses.AutoValidationThresholdHigh}),
		"Destination is required":            sendTo(ses.EventDestination{}),
		"the topic is required":              sendTo(ses.EventDestinationSNSTopic(nil)),
		"the bus is required":                sendTo(ses.EventDestinationEventBus(nil)),
		"Source is required":                 sendTo(ses.EventDestinationCloudWatchDimensions([]ses.CloudWatchDimension{{}})),
		"DeliveryStreamARN is required":      sendTo(ses.EventDestinationFirehoseDeliveryStream(ses.FirehoseDeliveryStreamDestination{})),
		"only to the default bus":            func(s *cdk.Stack) { sendTo(ses.EventDestinationEventBus(events.EventBusFromName(s, "B", "orders")))(s) },
		"lower-case letters": func(s *cdk.Stack) {
			ses.NewDedicatedIPPool(s, "P", ses.DedicatedIPPoolProps{DedicatedIPPoolName: "Pool"})
		},
		"not the ARN of an identity": func(s *cdk.Stack) { ses.EmailIdentityFromARN(s, "E", "arn:aws:ses:eu-west-1:111122223333:template/a") },
		"DKIMRecords":                func(s *cdk.Stack) { ses.EmailIdentityFromName(s, "E", "a").DKIMRecords() },
		"the grantee is required":    func(s *cdk.Stack) { ses.EmailIdentityFromName(s, "E", "a").GrantSendEmail(nil) },
		"Identity is required": func(s *cdk.Stack) {
			ses.NewEmailIdentity(s, "E", ses.EmailIdentityProps{Identity: ses.IdentityPublicHostedZone(nil)})
		},
		"PrivateKey is required": func(s *cdk.Stack) {
			ses.NewEmailIdentity(s, "E", ses.EmailIdentityProps{Identity: ses.IdentityDomain("a"), DKIMIdentity: ses.DKIMIdentityBYODKIM(ses.BYODKIMOptions{})})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
