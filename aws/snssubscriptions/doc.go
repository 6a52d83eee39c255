// Package snssubscriptions holds the subscribers that [sns.Topic.AddSubscription] takes:
// queues, functions, email addresses, URLs and phone numbers.
//
// The props that they share work as in [sns.SubscriptionProps].
package snssubscriptions
