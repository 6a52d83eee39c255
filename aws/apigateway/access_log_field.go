package apigateway

// The variables of an [AccessLogFormat].
const (
	AccessLogFieldContextCallerAccountID                       = "$context.identity.accountId"
	AccessLogFieldContextOwnerAccountID                        = "$context.accountId"
	AccessLogFieldContextAPIID                                 = "$context.apiId"
	AccessLogFieldContextAuthorizerPrincipalID                 = "$context.authorizer.principalId"
	AccessLogFieldContextAWSEndpointRequestID                  = "$context.awsEndpointRequestId"
	AccessLogFieldContextDomainName                            = "$context.domainName"
	AccessLogFieldContextDomainPrefix                          = "$context.domainPrefix"
	AccessLogFieldContextErrorMessage                          = "$context.error.message"
	AccessLogFieldContextErrorMessageString                    = "$context.error.messageString"
	AccessLogFieldContextErrorResponseType                     = "$context.error.responseType"
	AccessLogFieldContextErrorValidationErrorString            = "$context.error.validationErrorString"
	AccessLogFieldContextExtendedRequestID                     = "$context.extendedRequestId"
	AccessLogFieldContextHTTPMethod                            = "$context.httpMethod"
	AccessLogFieldContextIdentityAccountID                     = "$context.identity.accountId"
	AccessLogFieldContextIdentityAPIKey                        = "$context.identity.apiKey"
	AccessLogFieldContextIdentityAPIKeyID                      = "$context.identity.apiKeyId"
	AccessLogFieldContextIdentityCaller                        = "$context.identity.caller"
	AccessLogFieldContextIdentityCognitoAuthenticationProvider = "$context.identity.cognitoAuthenticationProvider"
	AccessLogFieldContextIdentityCognitoAuthenticationType     = "$context.identity.cognitoAuthenticationType"
	AccessLogFieldContextIdentityCognitoIdentityID             = "$context.identity.cognitoIdentityId"
	AccessLogFieldContextIdentityCognitoIdentityPoolID         = "$context.identity.cognitoIdentityPoolId"
	AccessLogFieldContextIdentityPrincipalOrgID                = "$context.identity.principalOrgId"
	AccessLogFieldContextIdentitySourceIP                      = "$context.identity.sourceIp"
	AccessLogFieldContextIdentityClientCertPEM                 = "$context.identity.clientCert.clientCertPem"
	AccessLogFieldContextIdentityClientCertSubjectDN           = "$context.identity.clientCert.subjectDN"
	AccessLogFieldContextIdentityClientCertIssuerDN            = "$context.identity.clientCert.issuerDN"
	AccessLogFieldContextIdentityClientCertSerialNumber        = "$context.identity.clientCert.serialNumber"
	AccessLogFieldContextIdentityClientCertValidityNotBefore   = "$context.identity.clientCert.validity.notBefore"
	AccessLogFieldContextIdentityClientCertValidityNotAfter    = "$context.identity.clientCert.validity.notAfter"
	AccessLogFieldContextIdentityUser                          = "$context.identity.user"
	AccessLogFieldContextIdentityUserAgent                     = "$context.identity.userAgent"
	AccessLogFieldContextIdentityUserARN                       = "$context.identity.userArn"
	AccessLogFieldContextPath                                  = "$context.path"
	AccessLogFieldContextProtocol                              = "$context.protocol"
	AccessLogFieldContextRequestID                             = "$context.requestId"
	AccessLogFieldContextResponseOverrideStatus                = "$context.responseOverride.status"
	AccessLogFieldContextRequestTime                           = "$context.requestTime"
	AccessLogFieldContextRequestTimeEpoch                      = "$context.requestTimeEpoch"
	AccessLogFieldContextResourceID                            = "$context.resourceId"
	AccessLogFieldContextResourcePath                          = "$context.resourcePath"
	AccessLogFieldContextStage                                 = "$context.stage"
	AccessLogFieldContextWAFResponseCode                       = "$context.wafResponseCode"
	AccessLogFieldContextWebACLARN                             = "$context.webaclArn"
	AccessLogFieldContextXRayTraceID                           = "$context.xrayTraceId"
	AccessLogFieldContextAuthorizerIntegrationLatency          = "$context.authorizer.integrationLatency"
	AccessLogFieldContextIntegrationLatency                    = "$context.integrationLatency"
	AccessLogFieldContextIntegrationStatus                     = "$context.integrationStatus"
	AccessLogFieldContextResponseLatency                       = "$context.responseLatency"
	AccessLogFieldContextResponseLength                        = "$context.responseLength"
	AccessLogFieldContextStatus                                = "$context.status"
	AccessLogFieldContextAuthorizeError                        = "$context.authorize.error"
	AccessLogFieldContextAuthorizeLatency                      = "$context.authorize.latency"
	AccessLogFieldContextAuthorizeStatus                       = "$context.authorize.status"
	AccessLogFieldContextAuthorizerError                       = "$context.authorizer.error"
	AccessLogFieldContextAuthorizerIntegrationStatus           = "$context.authorizer.integrationStatus"
	AccessLogFieldContextAuthorizerLatency                     = "$context.authorizer.latency"
	AccessLogFieldContextAuthorizerRequestID                   = "$context.authorizer.requestId"
	AccessLogFieldContextAuthorizerStatus                      = "$context.authorizer.status"
	AccessLogFieldContextAuthenticateError                     = "$context.authenticate.error"
	AccessLogFieldContextAuthenticateLatency                   = "$context.authenticate.latency"
	AccessLogFieldContextAuthenticateStatus                    = "$context.authenticate.status"
	AccessLogFieldContextCustomDomainBasePathMatched           = "$context.customDomain.basePathMatched"
	AccessLogFieldContextIntegrationErrorMessage               = "$context.integrationErrorMessage"
	AccessLogFieldContextWAFError                              = "$context.waf.error"
	AccessLogFieldContextWAFLatency                            = "$context.waf.latency"
	AccessLogFieldContextWAFStatus                             = "$context.waf.status"
	AccessLogFieldContextEventType                             = "$context.eventType"
	AccessLogFieldContextRouteKey                              = "$context.routeKey"
	AccessLogFieldContextConnectionID                          = "$context.connectionId"
)

// AccessLogFieldContextAuthorizerClaims returns the variable $context.authorizer.claims.NAME.
func AccessLogFieldContextAuthorizerClaims(name string) string {
	return "$context.authorizer.claims." + name
}

// AccessLogFieldContextAuthorizer returns the variable $context.authorizer.NAME.
func AccessLogFieldContextAuthorizer(name string) string { return "$context.authorizer." + name }

// AccessLogFieldContextRequestOverrideHeader returns the variable $context.requestOverride.header.NAME.
func AccessLogFieldContextRequestOverrideHeader(name string) string {
	return "$context.requestOverride.header." + name
}

// AccessLogFieldContextRequestOverridePath returns the variable $context.requestOverride.path.NAME.
func AccessLogFieldContextRequestOverridePath(name string) string {
	return "$context.requestOverride.path." + name
}

// AccessLogFieldContextRequestOverrideQueryString returns the variable $context.requestOverride.querystring.NAME.
func AccessLogFieldContextRequestOverrideQueryString(name string) string {
	return "$context.requestOverride.querystring." + name
}

// AccessLogFieldContextResponseOverrideHeader returns the variable $context.responseOverride.header.NAME.
func AccessLogFieldContextResponseOverrideHeader(name string) string {
	return "$context.responseOverride.header." + name
}
