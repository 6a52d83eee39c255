// Package apigatewayv2 defines HTTP APIs. Their backends are in package
// apigatewayv2integrations, and their authorizers in apigatewayv2authorizers.
// WebSocket APIs have L1s only.
package apigatewayv2
