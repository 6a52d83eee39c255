// Package logsdestinations holds the places to which a [logs.SubscriptionFilter] can send
// events: functions and Kinesis streams.
package logsdestinations
