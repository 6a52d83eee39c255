package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/ses"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-ses", sesShared)
	register("platform-ses-props", sesProps)
	register("legacy-ses-props", sesProps)
}

func sesShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Mail", cdk.StackProps{})
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com"})
	settings := ses.NewConfigurationSet(stack, "Settings", ses.ConfigurationSetProps{
		ReputationMetrics: new(true), TLSPolicy: ses.ConfigurationSetTLSPolicyRequire, SuppressionReasons: ses.SuppressionReasonsBouncesAndComplaints,
	})
	settings.AddEventDestination("Bounces", ses.ConfigurationSetEventDestinationOptions{
		Destination: ses.EventDestinationSNSTopic(sns.NewTopic(stack, "Bounced", sns.TopicProps{})),
		Events:      []ses.EmailSendingEvent{ses.EmailSendingEventBounce, ses.EmailSendingEventComplaint},
	})
	domain := ses.NewEmailIdentity(stack, "Domain", ses.EmailIdentityProps{Identity: ses.IdentityPublicHostedZone(zone), MailFromDomain: "bounce.example.com", ConfigurationSet: settings})
	ses.NewEmailIdentity(stack, "Support", ses.EmailIdentityProps{Identity: ses.IdentityEmail("support@example.org")})
	domain.GrantSendEmail(iam.NewRole(stack, "Sender", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")}))
}

func sesProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Mail", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	pool := ses.NewDedicatedIPPool(stack, "Pool", ses.DedicatedIPPoolProps{DedicatedIPPoolName: "pool", ScalingMode: ses.ScalingModeManaged})
	set := ses.NewConfigurationSet(stack, "Full", ses.ConfigurationSetProps{
		ConfigurationSetName: "full", DedicatedIPPool: pool, MaxDeliveryDuration: time.Hour, SendingEnabled: new(false),
		DisableSuppressionList: true, AutoValidationThreshold: ses.AutoValidationThresholdHigh,
		CustomTrackingRedirectDomain: "track.example.com", CustomTrackingHTTPSPolicy: ses.HTTPSPolicyRequire,
		VDMOptions: ses.VDMOptions{EngagementMetrics: new(true), OptimizedSharedDelivery: new(false)},
	})
	ses.NewConfigurationSet(stack, "Bare", ses.ConfigurationSetProps{})
	ses.NewConfigurationSet(stack, "Lax", ses.ConfigurationSetProps{
		DisableAutoValidation: new(true), SuppressionReasons: ses.SuppressionReasonsComplaintsOnly, DedicatedIPPool: ses.DedicatedIPPoolFromName(stack, "OldPool", "old"),
	})
	ses.NewVDMAttributes(stack, "Vdm", ses.VDMAttributesProps{EngagementMetrics: new(false), OptimizedSharedDelivery: new(true)})

	set.AddEventDestination("Topic", ses.ConfigurationSetEventDestinationOptions{
		Destination: ses.EventDestinationSNSTopic(sns.NewTopic(stack, "Events", sns.TopicProps{})), Enabled: new(false), ConfigurationSetEventDestinationName: "topic",
	})
	set.AddEventDestination("Bus", ses.ConfigurationSetEventDestinationOptions{Destination: ses.EventDestinationEventBus(events.EventBusFromName(stack, "Default", "default"))})
	stream := ses.FirehoseDeliveryStreamDestination{DeliveryStreamARN: "arn:aws:firehose:eu-west-1:111122223333:deliverystream/mail"}
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ses.amazonaws.com")})
	set.AddEventDestination("Stream", ses.ConfigurationSetEventDestinationOptions{Destination: ses.EventDestinationFirehoseDeliveryStream(stream)})
	stream.Role = role
	set.AddEventDestination("OwnRole", ses.ConfigurationSetEventDestinationOptions{Destination: ses.EventDestinationFirehoseDeliveryStream(stream)})
	ses.NewConfigurationSetEventDestination(stack, "Counts", ses.ConfigurationSetEventDestinationProps{
		ConfigurationSet: ses.ConfigurationSetFromName(stack, "OldSet", "old"), ConfigurationSetEventDestinationName: "counts", Enabled: new(true),
		Events:      []ses.EmailSendingEvent{ses.EmailSendingEventRenderingFailure},
		Destination: ses.EventDestinationCloudWatchDimensions([]ses.CloudWatchDimension{{Source: ses.CloudWatchDimensionSourceMessageTag, Name: "campaign", DefaultValue: "none"}}),
	})

	zone := route53.HostedZoneFromAttributes(stack, "Zone", route53.HostedZoneAttributes{HostedZoneID: "Z1111111111", ZoneName: "example.com"})
	ses.NewEmailIdentity(stack, "Own", ses.EmailIdentityProps{
		Identity: ses.IdentityPublicHostedZone(zone), DKIMSigning: new(true), FeedbackForwarding: new(false),
		DKIMIdentity: ses.DKIMIdentityBYODKIM(ses.BYODKIMOptions{
			PrivateKey: cdk.SecretFromSecretsManager("dkim", cdk.SecretsManagerOptions{}), PublicKey: strings.Repeat("k", 392), Selector: "mail",
		}),
	})
	record := ses.NewEmailIdentity(stack, "Easy", ses.EmailIdentityProps{
		Identity: ses.IdentityDomain("example.net"), DKIMIdentity: ses.DKIMIdentityEasyDKIM(ses.EasyDKIMSigningKeyLengthRSA1024Bit),
		MailFromDomain: "bounce.example.net", MailFromBehaviorOnMXFailure: ses.MailFromBehaviorOnMXFailureRejectMessage,
	}).DKIMRecords()[2]
	cdk.NewOutput(stack, "Record", cdk.OutputProps{Value: record.Name + " " + record.Value})
	ses.EmailIdentityFromName(stack, "Named", "example.org").Grant(role, "ses:SendBulkEmail")
	far := ses.EmailIdentityFromARN(stack, "Far", "arn:aws:ses:us-east-1:444455556666:identity/news@example.org")
	far.GrantSendEmail(role)
	cdk.NewOutput(stack, "FarName", cdk.OutputProps{Value: far.Name()})
}
