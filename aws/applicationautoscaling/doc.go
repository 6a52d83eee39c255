// Package applicationautoscaling changes the capacity of tables, function aliases, container
// services and the like: to hold a metric at a value, in steps, or on a schedule.
//
// Most apps reach it through the scaled resource, as with a table's AutoScaleReadCapacity.
// A [ScalableTarget] serves the others.
package applicationautoscaling
