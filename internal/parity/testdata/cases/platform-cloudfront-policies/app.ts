// Cache, origin request and response headers policies: every prop, the defaults and the managed ones.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';

export function build(app: App): void {
  const stack = new Stack(app, 'Policies', { stackName: 'my-policies' });
  const { CachePolicy: C, OriginRequestPolicy: O, ResponseHeadersPolicy: R } = cloudfront;
  const cache = new C(stack, 'Cache', {
    cachePolicyName: 'cache', comment: 'All props', minTtl: Duration.seconds(1), defaultTtl: Duration.seconds(0), maxTtl: Duration.hours(1),
    cookieBehavior: cloudfront.CacheCookieBehavior.denyList('a'), headerBehavior: cloudfront.CacheHeaderBehavior.allowList('X-A'),
    queryStringBehavior: cloudfront.CacheQueryStringBehavior.all(), enableAcceptEncodingBrotli: true, enableAcceptEncodingGzip: true,
  });
  new C(stack, 'Long', { minTtl: Duration.days(400), cookieBehavior: cloudfront.CacheCookieBehavior.all(), queryStringBehavior: cloudfront.CacheQueryStringBehavior.denyList('q') });
  new C(stack, 'Brief' + '0123456789'.repeat(13), { maxTtl: Duration.seconds(5), cookieBehavior: cloudfront.CacheCookieBehavior.allowList('a') });
  const request = new O(stack, 'Request', {
    originRequestPolicyName: 'request', comment: 'All props', cookieBehavior: cloudfront.OriginRequestCookieBehavior.allowList('a'),
    headerBehavior: cloudfront.OriginRequestHeaderBehavior.all('CloudFront-Viewer-Country'), queryStringBehavior: cloudfront.OriginRequestQueryStringBehavior.denyList('q'),
  });
  new O(stack, 'Plain');
  new O(stack, 'All', { cookieBehavior: cloudfront.OriginRequestCookieBehavior.all(), headerBehavior: cloudfront.OriginRequestHeaderBehavior.all(), queryStringBehavior: cloudfront.OriginRequestQueryStringBehavior.all() });
  new O(stack, 'Deny', { cookieBehavior: cloudfront.OriginRequestCookieBehavior.denyList('a'), headerBehavior: cloudfront.OriginRequestHeaderBehavior.denyList('Host'), queryStringBehavior: cloudfront.OriginRequestQueryStringBehavior.allowList('q') });
  new O(stack, 'Allow', { headerBehavior: cloudfront.OriginRequestHeaderBehavior.allowList('X-A') });
  const response = new R(stack, 'Response', {
    responseHeadersPolicyName: 'response', comment: 'All props', removeHeaders: ['Server'], serverTimingSamplingRate: 12.5,
    corsBehavior: {
      accessControlAllowCredentials: false, accessControlAllowHeaders: ['X-A'], accessControlAllowMethods: ['GET'], accessControlAllowOrigins: ['*'],
      accessControlExposeHeaders: ['X-B'], accessControlMaxAge: Duration.minutes(10), originOverride: true,
    },
    customHeadersBehavior: { customHeaders: [{ header: 'X-C', value: 'c', override: false }, { header: 'X-Empty', value: '', override: true }] },
    securityHeadersBehavior: {
      contentSecurityPolicy: { contentSecurityPolicy: 'default-src https:', override: true }, contentTypeOptions: { override: false },
      frameOptions: { frameOption: cloudfront.HeadersFrameOption.DENY, override: true },
      referrerPolicy: { referrerPolicy: cloudfront.HeadersReferrerPolicy.NO_REFERRER, override: true },
      strictTransportSecurity: { accessControlMaxAge: Duration.days(365), includeSubdomains: true, preload: false, override: true },
      xssProtection: { protection: true, modeBlock: false, reportUri: 'https://example.com/report', override: true },
    },
  });
  new R(stack, 'Bare' + '0123456789'.repeat(13), { serverTimingSamplingRate: 0, securityHeadersBehavior: { strictTransportSecurity: { accessControlMaxAge: Duration.seconds(0), override: false } } });
  new CfnOutput(stack, 'Caches', { value: [
    cache, C.fromCachePolicyId(stack, 'C', 'c'), C.AMPLIFY, C.CACHING_DISABLED, C.CACHING_OPTIMIZED, C.CACHING_OPTIMIZED_FOR_UNCOMPRESSED_OBJECTS,
    C.ELEMENTAL_MEDIA_PACKAGE, C.USE_ORIGIN_CACHE_CONTROL_HEADERS, C.USE_ORIGIN_CACHE_CONTROL_HEADERS_QUERY_STRINGS,
  ].map((p) => p.cachePolicyId).join(' ') });
  new CfnOutput(stack, 'Requests', { value: [
    request, O.fromOriginRequestPolicyId(stack, 'O', 'o'), O.ALL_VIEWER, O.ALL_VIEWER_AND_CLOUDFRONT_2022, O.ALL_VIEWER_EXCEPT_HOST_HEADER,
    O.CORS_CUSTOM_ORIGIN, O.CORS_S3_ORIGIN, O.ELEMENTAL_MEDIA_TAILOR, O.HOST_HEADER_ONLY, O.USER_AGENT_REFERER_HEADERS,
  ].map((p) => p.originRequestPolicyId).join(' ') });
  new CfnOutput(stack, 'Responses', { value: [
    response, R.fromResponseHeadersPolicyId(stack, 'R', 'r'), R.CORS_ALLOW_ALL_ORIGINS, R.CORS_ALLOW_ALL_ORIGINS_AND_SECURITY_HEADERS,
    R.CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT, R.CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT_AND_SECURITY_HEADERS, R.SECURITY_HEADERS,
  ].map((p) => p.responseHeadersPolicyId).join(' ') });
}
