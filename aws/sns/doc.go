// Package sns defines Amazon SNS topics, their subscriptions and filters. Package
// snssubscriptions has the usual subscribers.
package sns
