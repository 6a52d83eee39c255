package s3

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// StorageClass trades the cost of keeping objects against that of reading them.
type StorageClass string

// The classes that objects can move to.
const (
	StorageClassInfrequentAccess        StorageClass = "STANDARD_IA"
	StorageClassOneZoneInfrequentAccess StorageClass = "ONEZONE_IA"
	StorageClassIntelligentTiering      StorageClass = "INTELLIGENT_TIERING"
	StorageClassGlacierInstantRetrieval StorageClass = "GLACIER_IR"
	StorageClassGlacier                 StorageClass = "GLACIER"
	StorageClassDeepArchive             StorageClass = "DEEP_ARCHIVE"
)

// TransitionDefaultMinimumObjectSize says where objects below 128 KB may move.
type TransitionDefaultMinimumObjectSize string

const (
	// TransitionDefaultMinimumObjectSizeAllStorageClasses128K moves them nowhere.
	TransitionDefaultMinimumObjectSizeAllStorageClasses128K TransitionDefaultMinimumObjectSize = "all_storage_classes_128K"
	// TransitionDefaultMinimumObjectSizeVariesByStorageClass moves them only to Glacier and Deep Archive.
	TransitionDefaultMinimumObjectSizeVariesByStorageClass TransitionDefaultMinimumObjectSize = "varies_by_storage_class"
)

// LifecycleRule moves or deletes objects as they age. It needs at least one action.
// Durations are whole days, and dates are midnight UTC.
type LifecycleRule struct {
	// ID names the rule, in at most 255 characters.
	ID string
	// Enabled is true if nil.
	Enabled *bool

	// Prefix, TagFilters and the sizes, in bytes, limit the objects. With none, all are meant.
	Prefix                                    string
	TagFilters                                []Tag
	ObjectSizeGreaterThan, ObjectSizeLessThan *int

	// Expiration deletes objects at that age, and ExpirationDate from that day on.
	Expiration     time.Duration
	ExpirationDate time.Time
	// Transitions move objects to other storage classes.
	Transitions []Transition
	// AbortIncompleteMultipartUploadAfter deletes the parts of uploads that were never finished.
	AbortIncompleteMultipartUploadAfter time.Duration
	// ExpiredObjectDeleteMarker removes delete markers that hide no version. It cannot
	// go with an expiration or with TagFilters.
	ExpiredObjectDeleteMarker *bool
	// NoncurrentVersionExpiration deletes a version this long after it was superseded.
	NoncurrentVersionExpiration time.Duration
	// NoncurrentVersionsToRetain spares that many of the newest from NoncurrentVersionExpiration.
	NoncurrentVersionsToRetain int
	// NoncurrentVersionTransitions move superseded versions.
	NoncurrentVersionTransitions []NoncurrentVersionTransition
}

// Transition moves objects to a storage class, at an age or from a day on.
type Transition struct {
	StorageClass StorageClass
	// TransitionAfter may be 0, which moves them at once, unless there is a TransitionDate.
	TransitionAfter time.Duration
	TransitionDate  time.Time
}

// NoncurrentVersionTransition moves a version to a storage class some time after it was superseded.
type NoncurrentVersionTransition struct {
	StorageClass    StorageClass
	TransitionAfter time.Duration
	// NoncurrentVersionsToRetain spares that many of the newest.
	NoncurrentVersionsToRetain int
}

// IntelligentTieringConfiguration archives the objects that go unread for a number of days.
type IntelligentTieringConfiguration struct {
	// Name is required.
	Name string
	// Prefix and Tags limit the objects. With neither, all are meant.
	Prefix string
	Tags   []Tag
	// ArchiveAccessTierTime is from 90 days and DeepArchiveAccessTierTime from 180, both
	// up to 730. At least one is required.
	ArchiveAccessTierTime, DeepArchiveAccessTierTime time.Duration
}

var days = l2.Span{Unit: l2.Day}

func (b *Bucket) setUpLifecycle(props *BucketProps) {
	b.minimumObjectSize = l2.OneOf(b, "TransitionDefaultMinimumObjectSize", props.TransitionDefaultMinimumObjectSize,
		TransitionDefaultMinimumObjectSizeAllStorageClasses128K, TransitionDefaultMinimumObjectSizeVariesByStorageClass)
	for _, rule := range props.LifecycleRules {
		b.AddLifecycleRule(rule)
	}
	b.l1.Props.IntelligentTieringConfigurations = l2.Map(props.IntelligentTieringConfigurations, b.tiering)
}

// AddLifecycleRule adds a rule at the end.
func (b *Bucket) AddLifecycleRule(rule LifecycleRule) {
	if !l2.Owned(b, b.l1, "AddLifecycleRule") {
		return
	}
	b.checkLifecycleRule(rule)
	written := cfns3.Bucket_Rule{
		Id: rule.ID, Status: status(l2.Or(rule.Enabled, true)), Prefix: rule.Prefix, TagFilters: tagFilters(rule.TagFilters),
		ObjectSizeGreaterThan: l2.Copy(rule.ObjectSizeGreaterThan), ObjectSizeLessThan: l2.Copy(rule.ObjectSizeLessThan),
		ExpirationInDays: days.Unless0(b, "Expiration", rule.Expiration), ExpirationDate: rule.ExpirationDate,
		ExpiredObjectDeleteMarker: l2.Copy(rule.ExpiredObjectDeleteMarker),
		Transitions:               l2.Map(rule.Transitions, b.transition),
		NoncurrentVersionTransitions: l2.Map(rule.NoncurrentVersionTransitions, func(t NoncurrentVersionTransition) cfns3.Bucket_NoncurrentVersionTransition {
			return cfns3.Bucket_NoncurrentVersionTransition{
				StorageClass: string(t.StorageClass), NewerNoncurrentVersions: l2.Optional(t.NoncurrentVersionsToRetain),
				TransitionInDays: new(days.Count(b, "TransitionAfter", t.TransitionAfter)),
			}
		}),
	}
	if n := days.Unless0(b, "AbortIncompleteMultipartUploadAfter", rule.AbortIncompleteMultipartUploadAfter); n != nil {
		written.AbortIncompleteMultipartUpload = &cfns3.Bucket_AbortIncompleteMultipartUpload{DaysAfterInitiation: n}
	}
	if n := days.Unless0(b, "NoncurrentVersionExpiration", rule.NoncurrentVersionExpiration); n != nil {
		written.NoncurrentVersionExpiration = &cfns3.Bucket_NoncurrentVersionExpiration{NoncurrentDays: n, NewerNoncurrentVersions: l2.Optional(rule.NoncurrentVersionsToRetain)}
	}
	if b.l1.Props.LifecycleConfiguration == nil {
		b.l1.Props.LifecycleConfiguration = &cfns3.Bucket_LifecycleConfiguration{TransitionDefaultMinimumObjectSize: b.minimumObjectSize}
	}
	config := b.l1.Props.LifecycleConfiguration
	config.Rules = append(config.Rules, written)
}

func (b *Bucket) checkLifecycleRule(rule LifecycleRule) {
	expires := rule.Expiration != 0 || !rule.ExpirationDate.IsZero()
	acts := expires || rule.ExpiredObjectDeleteMarker != nil || rule.AbortIncompleteMultipartUploadAfter != 0 ||
		rule.NoncurrentVersionExpiration != 0 || len(rule.Transitions)+len(rule.NoncurrentVersionTransitions) > 0
	switch {
	case !acts:
		l2.Fail(b, "a lifecycle rule does nothing", "Give it an expiration, a transition or AbortIncompleteMultipartUploadAfter.")
	case l2.Or(rule.ExpiredObjectDeleteMarker, false) && (expires || len(rule.TagFilters) > 0):
		l2.Fail(b, "a lifecycle rule has ExpiredObjectDeleteMarker beside an expiration or TagFilters", "Give it a rule of its own.")
	case rule.NoncurrentVersionsToRetain != 0 && rule.NoncurrentVersionExpiration == 0:
		cdk.AnnotationsOf(b).AddWarning("cairn/s3:versionsToRetainUnused", "NoncurrentVersionsToRetain has no effect without NoncurrentVersionExpiration")
	}
}

func (b *Bucket) transition(t Transition) cfns3.Bucket_Transition {
	l2.Required(b, "a transition's StorageClass", t.StorageClass)
	l2.NotBoth(b, "TransitionAfter", t.TransitionAfter != 0, "TransitionDate", !t.TransitionDate.IsZero())
	written := cfns3.Bucket_Transition{StorageClass: string(t.StorageClass), TransitionDate: t.TransitionDate}
	if t.TransitionDate.IsZero() {
		written.TransitionInDays = new(days.Count(b, "TransitionAfter", t.TransitionAfter))
	}
	return written
}

func (b *Bucket) tiering(c IntelligentTieringConfiguration) cfns3.Bucket_IntelligentTieringConfiguration {
	l2.Required(b, "an intelligent tiering's Name", c.Name)
	written := cfns3.Bucket_IntelligentTieringConfiguration{Id: c.Name, Prefix: c.Prefix, Status: enabled, TagFilters: tagFilters(c.Tags), Tierings: []cfns3.Bucket_Tiering{}}
	if n := days.Unless0(b, "ArchiveAccessTierTime", c.ArchiveAccessTierTime); n != nil {
		written.Tierings = append(written.Tierings, cfns3.Bucket_Tiering{AccessTier: "ARCHIVE_ACCESS", Days: n})
	}
	if n := days.Unless0(b, "DeepArchiveAccessTierTime", c.DeepArchiveAccessTierTime); n != nil {
		written.Tierings = append(written.Tierings, cfns3.Bucket_Tiering{AccessTier: "DEEP_ARCHIVE_ACCESS", Days: n})
	}
	return written
}
