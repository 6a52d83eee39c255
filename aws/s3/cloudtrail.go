package s3

import (
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// OnCloudTrailBucketEventOptions configures a rule about a bucket. See [events.OnEventOptions].
type OnCloudTrailBucketEventOptions struct {
	// Paths are the keys of the objects to watch. With none, all are.
	Paths []string

	Target                events.RuleTarget
	RuleName, Description string
	EventPattern          events.EventPattern
	CrossStackScope       cdk.Scope
}

// OnCloudTrailEvent adds a rule that fires on every call to the bucket. As for its
// siblings, a trail must record the bucket's data events.
func (b *Bucket) OnCloudTrailEvent(id string, options OnCloudTrailBucketEventOptions) *events.Rule {
	rule := events.NewRule(b, id, events.RuleProps{
		RuleName: options.RuleName, Description: options.Description, EventPattern: options.EventPattern, CrossStackScope: options.CrossStackScope,
	})
	rule.AddTarget(options.Target)
	arns := l2.Map(options.Paths, b.ARNForObjects)
	if arns == nil {
		arns = []string{b.arn}
	}
	rule.AddEventPattern(events.EventPattern{
		Source: []string{"aws.s3"}, DetailType: []string{"AWS API Call via CloudTrail"},
		Detail: map[string]any{"resources": map[string]any{"ARN": arns}},
	})
	return rule
}

// OnCloudTrailPutObject adds a rule that fires on PutObject, which is only one way of
// writing an object: see [Bucket.OnCloudTrailWriteObject].
func (b *Bucket) OnCloudTrailPutObject(id string, options OnCloudTrailBucketEventOptions) *events.Rule {
	rule := b.OnCloudTrailEvent(id, options)
	rule.AddEventPattern(events.EventPattern{Detail: map[string]any{"eventName": []string{"PutObject"}}})
	return rule
}

// OnCloudTrailWriteObject adds a rule that fires when an object is put, copied or uploaded in parts.
func (b *Bucket) OnCloudTrailWriteObject(id string, options OnCloudTrailBucketEventOptions) *events.Rule {
	rule := b.OnCloudTrailEvent(id, options)
	request := map[string]any{"bucketName": []string{b.name}}
	if len(options.Paths) > 0 {
		request["key"] = options.Paths
	}
	rule.AddEventPattern(events.EventPattern{Detail: map[string]any{
		"eventName": []string{"CompleteMultipartUpload", "CopyObject", "PutObject"}, "requestParameters": request,
	}})
	return rule
}
