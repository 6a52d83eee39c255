package ecr

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecr"
)

// TagStatus selects images by whether they have a tag.
type TagStatus string

// The images that a rule can be for.
const (
	TagStatusAny      TagStatus = "any"
	TagStatusTagged   TagStatus = "tagged"
	TagStatusUntagged TagStatus = "untagged"
)

// LifecycleRule expires images. It needs one of MaxImageAge and MaxImageCount.
type LifecycleRule struct {
	// RulePriority orders the rules, lowest first. If 0, it follows the highest that is
	// given. The rule for TagStatusAny must come last.
	RulePriority int
	Description  string
	// TagStatus is tagged if one of the lists is set, and otherwise any.
	TagStatus TagStatus
	// TagPrefixList selects the images that have a tag for each prefix.
	TagPrefixList []string
	// TagPatternList is the other way to select tags. A pattern has up to four "*".
	TagPatternList []string
	// MaxImageCount keeps that many of the newest images.
	MaxImageCount int
	// MaxImageAge keeps images for that many whole days after they were pushed.
	MaxImageAge time.Duration
}

// AddLifecycleRule adds a rule that expires images.
func (r *Repository) AddLifecycleRule(rule LifecycleRule) {
	if !l2.Owned(r, r.l1, "AddLifecycleRule") {
		return
	}
	rule.TagPrefixList, rule.TagPatternList = slices.Clone(rule.TagPrefixList), slices.Clone(rule.TagPatternList)
	if rule.selectsTags() {
		rule.TagStatus = cmp.Or(rule.TagStatus, TagStatusTagged)
	}
	rule.TagStatus = cmp.Or(rule.TagStatus, TagStatusAny)
	r.checkRule(rule)
	r.rules = append(r.rules, rule)
	if len(r.rules) > 1 {
		return
	}
	props := &r.l1.Props
	props.LifecyclePolicy = cmp.Or(props.LifecyclePolicy, &cfnecr.Repository_LifecyclePolicy{})
	props.LifecyclePolicy.LifecyclePolicyText = cdk.Lazy(r, func() any {
		return cdk.StackOf(r).ToJSONString(cdk.Object{{Key: "rules", Value: l2.Map(prioritized(r.rules), LifecycleRule.render)}})
	})
	l2.CheckAtSynthesis(r, r.checkPriorities, "Change RulePriority, or leave it out.")
}

func (rule LifecycleRule) selectsTags() bool {
	return len(rule.TagPrefixList)+len(rule.TagPatternList) > 0
}

func (r *Repository) checkRule(rule LifecycleRule) {
	l2.OneOf(r, "TagStatus", rule.TagStatus, TagStatusAny, TagStatusTagged, TagStatusUntagged)
	l2.NotBoth(r, "TagPrefixList", len(rule.TagPrefixList) > 0, "TagPatternList", len(rule.TagPatternList) > 0)
	if rule.selectsTags() != (rule.TagStatus == TagStatusTagged) {
		l2.Fail(r, fmt.Sprintf("a lifecycle rule's TagStatus is %q, which does not fit its lists of tags", rule.TagStatus),
			"Give TagPrefixList or TagPatternList with TagStatusTagged, and with no other.")
	}
	for _, pattern := range rule.TagPatternList {
		l2.Between(r, fmt.Sprintf("the number of wildcards in the tag pattern %q", pattern), strings.Count(pattern, "*"), 0, 4)
	}
	if (rule.MaxImageAge == 0) == (rule.MaxImageCount == 0) {
		l2.Fail(r, "a lifecycle rule needs exactly one of MaxImageAge and MaxImageCount", "Give each limit a rule of its own.")
	}
	l2.Span{Unit: l2.Day, Least: l2.Day}.Unless0(r, "MaxImageAge", rule.MaxImageAge)
	if rule.MaxImageCount < 0 && !cdk.IsUnresolved(rule.MaxImageCount) {
		l2.Fail(r, fmt.Sprintf("MaxImageCount is %d", rule.MaxImageCount), "Give at least 1.")
	}
	if rule.TagStatus == TagStatusAny && slices.ContainsFunc(r.rules, func(other LifecycleRule) bool { return other.TagStatus == TagStatusAny }) {
		l2.Fail(r, "two lifecycle rules have TagStatusAny", "Keep one, and let the other select tags.")
	}
}

func (r *Repository) checkPriorities() error {
	rules := prioritized(r.rules)
	last := rules[len(rules)-1]
	for _, rule := range rules {
		if last.TagStatus == TagStatusAny && rule.TagStatus != TagStatusAny && rule.RulePriority >= last.RulePriority {
			return fmt.Errorf("the lifecycle rule for TagStatusAny has priority %d and must come last, but another has %d", last.RulePriority, rule.RulePriority)
		}
	}
	return nil
}

// prioritized lists the rules that have a priority, then the others, then the one for
// any image, and numbers those that have none.
func prioritized(rules []LifecycleRule) []LifecycleRule {
	rank := func(rule LifecycleRule) int {
		switch {
		case rule.TagStatus == TagStatusAny:
			return 2
		case rule.RulePriority == 0:
			return 1
		}
		return 0
	}
	rules = slices.Clone(rules)
	slices.SortStableFunc(rules, func(a, b LifecycleRule) int { return rank(a) - rank(b) })
	highest := 0
	for i := range rules {
		rules[i].RulePriority = cmp.Or(rules[i].RulePriority, highest+1)
		highest = max(highest, rules[i].RulePriority)
	}
	return rules
}

func (rule LifecycleRule) render() any {
	type selection struct {
		TagStatus      TagStatus `json:"tagStatus"`
		TagPrefixList  []string  `json:"tagPrefixList,omitzero"`
		TagPatternList []string  `json:"tagPatternList,omitzero"`
		CountType      string    `json:"countType"`
		CountNumber    int       `json:"countNumber"`
		CountUnit      string    `json:"countUnit,omitzero"`
	}
	images := selection{rule.TagStatus, rule.TagPrefixList, rule.TagPatternList, "imageCountMoreThan", rule.MaxImageCount, ""}
	if rule.MaxImageAge != 0 {
		images.CountType, images.CountNumber, images.CountUnit = "sinceImagePushed", int(rule.MaxImageAge/l2.Day), "days"
	}
	return struct {
		RulePriority int               `json:"rulePriority"`
		Description  string            `json:"description,omitzero"`
		Selection    selection         `json:"selection"`
		Action       map[string]string `json:"action"`
	}{rule.RulePriority, rule.Description, images, map[string]string{"type": "expire"}}
}
