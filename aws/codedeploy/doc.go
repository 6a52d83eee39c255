// Package codedeploy shifts traffic to a new version step by step, and shifts it back if an
// alarm goes off or a hook fails.
package codedeploy
