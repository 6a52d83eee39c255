// Public and private certificates with all their props, and alarms on their expiry.
import { App, Duration, Stack, Tags } from 'aws-cdk-lib';
import * as acmpca from 'aws-cdk-lib/aws-acmpca';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';

export function build(app: App): void {
  const stack = new Stack(app, 'Certificates');
  Tags.of(stack).add('Name', 'Outer');
  const mailed = new acm.Certificate(stack, 'Mailed', {
    domainName: 'a.b.example.com', subjectAlternativeNames: ['*.shop.example.co.uk', 'www.example.com.au', '*.example.org', 'example.net'],
    validation: acm.CertificateValidation.fromEmail({ 'a.b.example.com': 'b.example.com' }), transparencyLoggingEnabled: true,
  });
  new acm.Certificate(stack, 'Manual', {
    domainName: 'example.com', validation: acm.CertificateValidation.fromDns(), certificateName: 'Main',
    allowExport: true, keyAlgorithm: acm.KeyAlgorithm.EC_PRIME256V1, transparencyLoggingEnabled: false,
  });
  new acm.PrivateCertificate(stack, 'Private', {
    domainName: 'corp.internal', subjectAlternativeNames: ['*.corp.internal'], allowExport: true, keyAlgorithm: acm.KeyAlgorithm.EC_SECP384R1,
    certificateAuthority: acmpca.CertificateAuthority.fromCertificateAuthorityArn(stack, 'Authority', 'arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/abc'),
  });
  mailed.metricDaysToExpiry().createAlarm(stack, 'Expiry', { threshold: 30, evaluationPeriods: 1 });
  acm.Certificate.fromCertificateArn(stack, 'Old', 'arn:aws:acm:us-east-1:111122223333:certificate/abc')
    .metricDaysToExpiry({ period: Duration.hours(12) }).createAlarm(stack, 'OldExpiry', { threshold: 30, evaluationPeriods: 1 });
}
