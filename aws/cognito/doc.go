// Package cognito defines Cognito user pools, with their clients, domains, groups,
// resource servers and identity providers.
package cognito
