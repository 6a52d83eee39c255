// Package kinesis defines Kinesis data streams, their consumers, and who may use them.
package kinesis
