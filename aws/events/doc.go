// Package events defines EventBridge rules, buses, archives and API destinations.
//
// A [Rule] fires on a [Schedule] or on the events that match an [EventPattern], and
// passes them to its targets, which are in package eventstargets.
package events
