// Every class of record under every routing policy.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as route53 from 'aws-cdk-lib/aws-route53';

export function build(app: App): void {
  const stack = new Stack(app, 'Records');
  const zone = route53.HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z1111111111', zoneName: 'example.com' });
  const healthCheck = route53.HealthCheck.fromHealthCheckId(stack, 'Check', 'abcdef11-2222-3333-4444-555555fedcba');
  const collectionId = '12345678-1234-1234-1234-123456789012';
  const policies: Record<string, Partial<route53.RecordSetOptions>> = {
    weight: { weight: 0, comment: 'Drained', ttl: Duration.seconds(0) },
    region: { region: 'eu-west-1' },
    geo: { geoLocation: route53.GeoLocation.subdivision('WA') },
    failover: { failover: route53.Failover.PRIMARY, healthCheck },
    multi: { multiValueAnswer: true },
    cidr: { cidrRoutingConfig: route53.CidrRoutingConfig.create({ collectionId, locationName: 'office' }), setIdentifier: 'office' },
  };
  const v4 = route53.RecordTarget.fromIpAddresses('192.0.2.1');
  const service = {
    priority: 2, targetName: 'edge.example.net', mandatory: ['alpn', 'port'], alpn: [route53.Alpn.H3, route53.Alpn.H2, route53.Alpn.HTTP1_1],
    noDefaultAlpn: true, port: 8443, ipv4hint: ['192.0.2.1', '192.0.2.2'], ipv6hint: ['2001:db8::1'],
  };
  for (const [name, policy] of Object.entries(policies)) {
    const at = (id: string) => ({ zone, recordName: `${id}.${name}`, ...policy });
    new route53.RecordSet(stack, `ptr-${name}`, { ...at('ptr'), recordType: route53.RecordType.PTR, target: route53.RecordTarget.fromValues('host.example.net') });
    new route53.ARecord(stack, `a-${name}`, { ...at('a'), target: v4 });
    new route53.AaaaRecord(stack, `aaaa-${name}`, { ...at('aaaa'), target: route53.RecordTarget.fromIpAddresses('2001:db8::1') });
    new route53.TxtRecord(stack, `txt-${name}`, { ...at('txt'), values: ['a < b'] });
    new route53.MxRecord(stack, `mx-${name}`, { ...at('mx'), values: [{ priority: 0, hostName: 'mx.example.net' }] });
    new route53.SrvRecord(stack, `srv-${name}`, { ...at('srv'), values: [{ priority: 1, weight: 2, port: 3, hostName: 'sip.example.net' }] });
    new route53.CaaRecord(stack, `caa-${name}`, { ...at('caa'), values: [{ flag: 128, tag: route53.CaaTag.ISSUEWILD, value: 'example.net' }] });
    new route53.CaaAmazonRecord(stack, `amazon-${name}`, at('amazon'));
    new route53.CnameRecord(stack, `cname-${name}`, { ...at('cname'), domainName: 'example.net' });
    new route53.NsRecord(stack, `ns-${name}`, { ...at('ns'), values: ['ns.example.net'] });
    new route53.DsRecord(stack, `ds-${name}`, { ...at('ds'), values: ['123 13 2 ABCDEF'] });
    new route53.ZoneDelegationRecord(stack, `sub-${name}`, { ...at('sub'), nameServers: ['a.example.net', 'b.example.net.'] });
    new route53.SvcbRecord(stack, `svcb-${name}`, { ...at('svcb'), values: [route53.SvcbRecordValue.service(service), route53.SvcbRecordValue.service()] });
    new route53.HttpsRecord(stack, `https-${name}`, { ...at('https'), values: [route53.HttpsRecordValue.service(service)] });
  }
  new route53.HttpsRecord(stack, 'Elsewhere', { zone, values: [route53.HttpsRecordValue.alias('example.net')] });
  new route53.ARecord(stack, 'Europe', { zone, target: v4, geoLocation: route53.GeoLocation.continent(route53.Continent.EUROPE) });
  new route53.ARecord(stack, 'Japan', { zone, target: v4, geoLocation: route53.GeoLocation.country('JP') });
  new route53.ARecord(stack, 'Rest', { zone, target: v4, geoLocation: route53.GeoLocation.default() });
  new route53.ARecord(stack, 'Long'.repeat(20), { zone, target: v4, recordName: 'long.example.com.', weight: 10 });
  new route53.ARecord(stack, 'Here', { zone, target: v4, recordName: 'notexample.com', region: stack.region });
  new route53.ARecord(stack, 'Anyone', { zone, target: v4, recordName: 'any', setIdentifier: 'any', cidrRoutingConfig: route53.CidrRoutingConfig.withDefaultLocationName(collectionId) });
  route53.ARecord.fromARecordAttributes(stack, 'Alias', { zone, targetDNS: 'long.example.com', recordName: 'alias', comment: 'Short', weight: 3 });
}
