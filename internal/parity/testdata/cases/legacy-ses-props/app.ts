// Identities, configuration sets, destinations, pools and VDM, with all their props, without feature flags.
import { App, CfnOutput, Duration, SecretValue, Stack } from 'aws-cdk-lib';
import * as events from 'aws-cdk-lib/aws-events';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as firehose from 'aws-cdk-lib/aws-kinesisfirehose';
import * as route53 from 'aws-cdk-lib/aws-route53';
import * as ses from 'aws-cdk-lib/aws-ses';
import * as sns from 'aws-cdk-lib/aws-sns';

export function build(app: App): void {
  const stack = new Stack(app, 'Mail', { env: { account: '111122223333', region: 'eu-west-1' } });
  const set = new ses.ConfigurationSet(stack, 'Full', {
    configurationSetName: 'full', dedicatedIpPool: new ses.DedicatedIpPool(stack, 'Pool', { dedicatedIpPoolName: 'pool', scalingMode: ses.ScalingMode.MANAGED }),
    maxDeliveryDuration: Duration.hours(1), sendingEnabled: false, disableSuppressionList: true, autoValidationThreshold: ses.AutoValidationThreshold.HIGH,
    customTrackingRedirectDomain: 'track.example.com', customTrackingHttpsPolicy: ses.HttpsPolicy.REQUIRE,
    vdmOptions: { engagementMetrics: true, optimizedSharedDelivery: false },
  });
  new ses.ConfigurationSet(stack, 'Bare');
  new ses.ConfigurationSet(stack, 'Lax', {
    disableAutoValidation: true, suppressionReasons: ses.SuppressionReasons.COMPLAINTS_ONLY, dedicatedIpPool: ses.DedicatedIpPool.fromDedicatedIpPoolName(stack, 'OldPool', 'old'),
  });
  new ses.VdmAttributes(stack, 'Vdm', { engagementMetrics: false, optimizedSharedDelivery: true });

  set.addEventDestination('Topic', { destination: ses.EventDestination.snsTopic(new sns.Topic(stack, 'Events')), enabled: false, configurationSetEventDestinationName: 'topic' });
  set.addEventDestination('Bus', { destination: ses.EventDestination.eventBus(events.EventBus.fromEventBusName(stack, 'Default', 'default')) });
  const deliveryStream = firehose.DeliveryStream.fromDeliveryStreamArn(stack, 'Stream', 'arn:aws:firehose:eu-west-1:111122223333:deliverystream/mail');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ses.amazonaws.com') });
  set.addEventDestination('Stream', { destination: ses.EventDestination.firehoseDeliveryStream({ deliveryStream }) });
  set.addEventDestination('OwnRole', { destination: ses.EventDestination.firehoseDeliveryStream({ deliveryStream, role }) });
  new ses.ConfigurationSetEventDestination(stack, 'Counts', {
    configurationSet: ses.ConfigurationSet.fromConfigurationSetName(stack, 'OldSet', 'old'), configurationSetEventDestinationName: 'counts', enabled: true,
    events: [ses.EmailSendingEvent.RENDERING_FAILURE],
    destination: ses.EventDestination.cloudWatchDimensions([{ source: ses.CloudWatchDimensionSource.MESSAGE_TAG, name: 'campaign', defaultValue: 'none' }]),
  });

  const zone = route53.HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z1111111111', zoneName: 'example.com' });
  new ses.EmailIdentity(stack, 'Own', {
    identity: ses.Identity.publicHostedZone(zone), dkimSigning: true, feedbackForwarding: false,
    dkimIdentity: ses.DkimIdentity.byoDkim({ privateKey: SecretValue.secretsManager('dkim'), publicKey: 'k'.repeat(392), selector: 'mail' }),
  });
  const easy = new ses.EmailIdentity(stack, 'Easy', {
    identity: ses.Identity.domain('example.net'), dkimIdentity: ses.DkimIdentity.easyDkim(ses.EasyDkimSigningKeyLength.RSA_1024_BIT),
    mailFromDomain: 'bounce.example.net', mailFromBehaviorOnMxFailure: ses.MailFromBehaviorOnMxFailure.REJECT_MESSAGE,
  });
  new CfnOutput(stack, 'Record', { value: `${easy.dkimRecords[2].name} ${easy.dkimRecords[2].value}` });
  ses.EmailIdentity.fromEmailIdentityName(stack, 'Named', 'example.org').grant(role, 'ses:SendBulkEmail');
  const far = ses.EmailIdentity.fromEmailIdentityArn(stack, 'Far', 'arn:aws:ses:us-east-1:444455556666:identity/news@example.org');
  far.grantSendEmail(role);
  new CfnOutput(stack, 'FarName', { value: far.emailIdentityName });
}
