// Package lambdaeventsources holds what can invoke a function through its AddEventSource.
// Each source adds the permissions that it needs.
package lambdaeventsources
