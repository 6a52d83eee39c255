package s3

import "github.com/cairn-cdk/cairn/cdk"

// EventType is something that happens in a bucket.
type EventType string

// The events. One that ends in * stands for all of its family.
const (
	EventTypeObjectCreated                                EventType = "s3:ObjectCreated:*"
	EventTypeObjectCreatedPut                             EventType = "s3:ObjectCreated:Put"
	EventTypeObjectCreatedPost                            EventType = "s3:ObjectCreated:Post"
	EventTypeObjectCreatedCopy                            EventType = "s3:ObjectCreated:Copy"
	EventTypeObjectCreatedCompleteMultipartUpload         EventType = "s3:ObjectCreated:CompleteMultipartUpload"
	EventTypeObjectRemoved                                EventType = "s3:ObjectRemoved:*"
	EventTypeObjectRemovedDelete                          EventType = "s3:ObjectRemoved:Delete"
	EventTypeObjectRemovedDeleteMarkerCreated             EventType = "s3:ObjectRemoved:DeleteMarkerCreated"
	EventTypeObjectRestore                                EventType = "s3:ObjectRestore:*"
	EventTypeObjectRestorePost                            EventType = "s3:ObjectRestore:Post"
	EventTypeObjectRestoreCompleted                       EventType = "s3:ObjectRestore:Completed"
	EventTypeObjectRestoreDelete                          EventType = "s3:ObjectRestore:Delete"
	EventTypeReducedRedundancyLostObject                  EventType = "s3:ReducedRedundancyLostObject"
	EventTypeReplication                                  EventType = "s3:Replication:*"
	EventTypeReplicationOperationFailedReplication        EventType = "s3:Replication:OperationFailedReplication"
	EventTypeReplicationOperationMissedThreshold          EventType = "s3:Replication:OperationMissedThreshold"
	EventTypeReplicationOperationReplicatedAfterThreshold EventType = "s3:Replication:OperationReplicatedAfterThreshold"
	EventTypeReplicationOperationNotTracked               EventType = "s3:Replication:OperationNotTracked"
	EventTypeLifecycleExpiration                          EventType = "s3:LifecycleExpiration:*"
	EventTypeLifecycleExpirationDelete                    EventType = "s3:LifecycleExpiration:Delete"
	EventTypeLifecycleExpirationDeleteMarkerCreated       EventType = "s3:LifecycleExpiration:DeleteMarkerCreated"
	EventTypeLifecycleTransition                          EventType = "s3:LifecycleTransition"
	EventTypeIntelligentTiering                           EventType = "s3:IntelligentTiering"
	EventTypeObjectTagging                                EventType = "s3:ObjectTagging:*"
	EventTypeObjectTaggingPut                             EventType = "s3:ObjectTagging:Put"
	EventTypeObjectTaggingDelete                          EventType = "s3:ObjectTagging:Delete"
	EventTypeObjectACLPut                                 EventType = "s3:ObjectAcl:Put"
)

// NotificationKeyFilter limits a notification to some objects. It needs at least one of
// its fields, and a notification takes at most one prefix and one suffix.
type NotificationKeyFilter struct {
	Prefix, Suffix string
}

// BucketNotificationDestination is something that S3 can tell of events. Package
// s3notifications has those for functions, queues and topics.
type BucketNotificationDestination interface {
	// BindToBucket lets the bucket reach the destination, and describes it.
	BindToBucket(bucket *Bucket) BucketNotificationDestinationConfig
}

// BucketNotificationDestinationConfig describes a destination to its bucket.
type BucketNotificationDestinationConfig struct {
	Type BucketNotificationDestinationType
	ARN  string
	// Dependencies are deployed before the notification, since S3 tries the destination at once.
	Dependencies []cdk.Scope
}

// BucketNotificationDestinationType is the service of a destination.
type BucketNotificationDestinationType string

// The services that S3 can notify.
const (
	BucketNotificationDestinationTypeLambda BucketNotificationDestinationType = "LambdaFunction"
	BucketNotificationDestinationTypeQueue  BucketNotificationDestinationType = "Queue"
	BucketNotificationDestinationTypeTopic  BucketNotificationDestinationType = "Topic"
)

// Location is where an object is.
type Location struct {
	BucketName, ObjectKey string
	// ObjectVersion is the latest if empty.
	ObjectVersion string
}
