// Package logs defines CloudWatch Logs groups, and the filters, policies and queries that
// work on them. Package logsdestinations has the places that events can be sent on to.
package logs
