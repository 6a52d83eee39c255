// Package apigatewayv2integrations has the backends of HTTP APIs' routes. Several routes
// of one API can share one; its ID names its construct below the first of them.
package apigatewayv2integrations
