// Package cloudwatchactions holds what a CloudWatch alarm can do when its state changes.
package cloudwatchactions
