// Package dynamodb defines DynamoDB tables. [Table] is a table in one region, and
// [TableV2] a global table, which may have replicas in others. [AnyTable] stands for
// either.
package dynamodb
