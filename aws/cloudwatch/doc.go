// Package cloudwatch describes metrics, the alarms that watch them and the dashboards that show them.
//
// Metrics, expressions and widgets are plain values that belong to no stack. A mistake in
// one is reported on the alarm, dashboard or scaling policy that uses it.
package cloudwatch
