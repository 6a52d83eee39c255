package s3

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// ObjectLockMode says who can lift a lock.
type ObjectLockMode string

const (
	// ObjectLockModeGovernance yields to those with s3:BypassGovernanceRetention.
	ObjectLockModeGovernance ObjectLockMode = "GOVERNANCE"
	// ObjectLockModeCompliance yields to nobody, not even the account's root user.
	ObjectLockModeCompliance ObjectLockMode = "COMPLIANCE"
)

// ObjectLockRetention protects objects from deletion for a time.
type ObjectLockRetention struct {
	Mode ObjectLockMode
	// Duration is in whole days, up to 100 years.
	Duration time.Duration
}

// ObjectLockRetentionGovernance locks objects in [ObjectLockModeGovernance].
func ObjectLockRetentionGovernance(d time.Duration) ObjectLockRetention {
	return ObjectLockRetention{ObjectLockModeGovernance, d}
}

// ObjectLockRetentionCompliance locks objects in [ObjectLockModeCompliance].
func ObjectLockRetentionCompliance(d time.Duration) ObjectLockRetention {
	return ObjectLockRetention{ObjectLockModeCompliance, d}
}

func (b *Bucket) setUpObjectLock(props *BucketProps) {
	b.l1.Props.ObjectLockEnabled = l2.Copy(props.ObjectLockEnabled)
	retention := props.ObjectLockDefaultRetention
	if retention == (ObjectLockRetention{}) {
		return
	}
	if !l2.Or(props.ObjectLockEnabled, true) {
		l2.Fail(b, "ObjectLockDefaultRetention is set, but ObjectLockEnabled is false", "Leave one of them out.")
	}
	l2.Required(b, "ObjectLockDefaultRetention.Mode", retention.Mode)
	b.l1.Props.ObjectLockEnabled = new(true)
	b.l1.Props.ObjectLockConfiguration = &cfns3.Bucket_ObjectLockConfiguration{
		ObjectLockEnabled: enabled,
		Rule: &cfns3.Bucket_ObjectLockRule{DefaultRetention: &cfns3.Bucket_DefaultRetention{
			Mode: l2.OneOf(b, "ObjectLockDefaultRetention.Mode", retention.Mode, ObjectLockModeGovernance, ObjectLockModeCompliance),
			Days: new(l2.Span{Unit: l2.Day, Least: l2.Day, Most: 100 * 365 * l2.Day}.Count(b, "ObjectLockDefaultRetention.Duration", retention.Duration)),
		}},
	}
}
