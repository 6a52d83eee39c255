package events

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// ArchiveProps configures an [Archive].
type ArchiveProps struct {
	// SourceEventBus is required.
	SourceEventBus *EventBus
	// EventPattern selects the events to keep. If zero, all are kept.
	EventPattern EventPattern
	// ArchiveName is chosen by CloudFormation if empty.
	ArchiveName string
	Description string
	// Retention is in whole days. If 0, events are kept for ever.
	Retention time.Duration
	// KMSKey encrypts the archive. If nil, a key of AWS does.
	KMSKey *kms.Key
}

// BaseArchiveProps is [ArchiveProps] without the bus.
type BaseArchiveProps struct {
	EventPattern EventPattern
	ArchiveName  string
	// Description names the bus if empty.
	Description string
	Retention   time.Duration
	// KMSKey encrypts the archive, though aws-cdk-lib's method drops it.
	KMSKey *kms.Key
}

// Archive keeps the events of a bus, so that they can be replayed.
type Archive struct {
	cdk.Construct
	l1 *cfnevents.Archive
}

// Archive adds an archive of the bus's events.
func (b *EventBus) Archive(id string, props BaseArchiveProps) *Archive {
	return NewArchive(b, id, ArchiveProps{
		SourceEventBus: b, EventPattern: props.EventPattern, ArchiveName: props.ArchiveName, Retention: props.Retention, KMSKey: props.KMSKey,
		Description: cmp.Or(props.Description, "Event Archive for "+b.name+" Event Bus"),
	})
}

// NewArchive adds an archive.
func NewArchive(scope cdk.Scope, id string, props ArchiveProps) *Archive {
	a := &Archive{}
	cdk.Register(a, scope, id)
	pattern := patternTree{}
	props.EventPattern.mergeInto(a, pattern)
	a.l1 = cfnevents.NewArchive(a, "Archive", cfnevents.ArchiveProps{
		ArchiveName:      props.ArchiveName,
		Description:      props.Description,
		RetentionDays:    new(l2.Span{Unit: l2.Day}.Count(a, "Retention", props.Retention)),
		KmsKeyIdentifier: cdk.Empty, // leaving it out would keep a key that was once set
	})
	if len(pattern) > 0 {
		a.l1.Props.EventPattern = pattern
	}
	if !l2.Required(a, "SourceEventBus", props.SourceEventBus) {
		return a
	}
	a.l1.Props.SourceArn = props.SourceEventBus.arn
	if props.KMSKey != nil {
		a.l1.Props.KmsKeyIdentifier = props.KMSKey.ARN()
		allow := func(sid string, conditions iam.Conditions, actions ...string) {
			props.KMSKey.AddToResourcePolicy(iam.PolicyStatement{Sid: sid, Actions: actions, Resources: []string{"*"}, Principals: []iam.Principal{service}, Conditions: conditions})
		}
		allow("Allow EventBridge to use kms operations", iam.Conditions{"StringEquals": {busContextKey: props.SourceEventBus.arn}}, "kms:Decrypt", "kms:GenerateDataKey", "kms:ReEncrypt*")
		allow("Allow EventBridge to call kms:DescribeKey", nil, "kms:DescribeKey")
	}
	return a
}

// L1 returns the CloudFormation resource.
func (a *Archive) L1() *cfnevents.Archive { return a.l1 }

// ARN returns the archive's ARN.
func (a *Archive) ARN() string { return a.l1.AttrArn() }

// Name returns the archive's name.
func (a *Archive) Name() string { return a.l1.Ref() }

// ApplyRemovalPolicy says what becomes of the archive when it leaves its stack.
func (a *Archive) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { a.l1.ApplyRemovalPolicy(policy) }
