package s3

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// BucketNamespace is where a bucket's name must be unique.
type BucketNamespace string

// The namespaces.
const (
	BucketNamespaceGlobal          BucketNamespace = "global"
	BucketNamespaceAccountRegional BucketNamespace = "account-regional"
)

// ValidateBucketName returns an error that lists the rules of S3 that a name breaks.
// Legacy names, of buckets made before March 2018, may also have capitals and
// underscores. A token passes.
func ValidateBucketName(name string, allowLegacy bool) error {
	if broken := brokenNameRules(name, allowLegacy); broken != "" {
		return fmt.Errorf("the bucket name %q must %s", name, broken)
	}
	return nil
}

func brokenNameRules(name string, legacy bool) string {
	if cdk.IsUnresolved(name) {
		return ""
	}
	const digits = "0123456789"
	ends, inner, words := "abcdefghijklmnopqrstuvwxyz"+digits, ".-", "lower-case letters, digits, dots and dashes"
	if legacy {
		ends, inner, words = ends+"ABCDEFGHIJKLMNOPQRSTUVWXYZ", ".-_", "letters, digits, dots, dashes and underscores"
	}
	var broken []string
	require := func(holds bool, rule string) {
		if !holds {
			broken = append(broken, rule)
		}
	}
	require(3 <= len(name) && len(name) <= 63, "have from 3 to 63 characters")
	require(strings.Trim(name, ends+inner) == "", "have only "+words)
	require(strings.Trim(name, inner) == name, "begin and end with a letter or a digit")
	require(!strings.Contains(name, "..") && !strings.Contains(name, ".-") && !strings.Contains(name, "-."), "have no dot beside a dot or a dash")
	require(strings.Count(name, ".") != 3 || strings.Trim(name, digits+".") != "", "not look like an IP address")
	return strings.Join(broken, ", and ")
}

func (b *Bucket) checkName(name string, legacy bool) {
	if name == "" {
		return
	}
	if broken := brokenNameRules(name, legacy); broken != "" {
		l2.Fail(b, fmt.Sprintf("BucketName is %q", name), "The name must "+broken+".")
	}
}

func (b *Bucket) checkNaming(props *BucketProps) {
	b.checkName(props.BucketName, false)
	l2.OneOf(b, "BucketNamespace", props.BucketNamespace, BucketNamespaceGlobal, BucketNamespaceAccountRegional)
	l2.Matches(b, "BucketNamePrefix", props.BucketNamePrefix, `^[a-z0-9]([a-z0-9-]{0,35}[a-z0-9])?$`,
		"at most 37 lower-case letters, digits and dashes, with no dash at either end")
	hasPrefix := props.BucketNamePrefix != ""
	if l2.NotBoth(b, "BucketName", props.BucketName != "", "BucketNamePrefix", hasPrefix) &&
		hasPrefix != (props.BucketNamespace == BucketNamespaceAccountRegional) {
		l2.Fail(b, "BucketNamePrefix and BucketNamespaceAccountRegional need each other", "Set both, without a BucketName, or neither.")
	}
}
