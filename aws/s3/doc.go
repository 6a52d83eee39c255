// Package s3 defines S3 buckets, their policies and their notifications.
//
// A [Bucket] is made with [NewBucket], or imported with [BucketFromName] and its
// siblings. Its Grant methods give access to the bucket and to its KMS key together.
// The destinations of notifications are in package s3notifications.
package s3
