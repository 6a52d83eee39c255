package cdk

import (
	"slices"

	"github.com/cairn-cdk/cairn/internal/collate"
)

// DivertTags makes a resource whose type has no property for tags receive those of
// [TagsOf] all the same, so that its construct can put them where they belong, as a
// global table does in each replica. The result gives them sorted by key, once aspects
// have run. It is meant for construct libraries.
func DivertTags(resource ResourceEmbedder) func() []Tag {
	r := ResourceOf(resource)
	r.kind.TagProperty, r.kind.TagFormat = "Tags", TagList
	return func() []Tag {
		var tags []Tag
		for key, value := range r.tags.values() {
			tags = append(tags, Tag{key, value})
		}
		if len(r.tags) > 0 {
			r.AddPropertyDeletionOverride("Tags")
		}
		slices.SortFunc(tags, func(a, b Tag) int { return collate.Compare(a.Key, b.Key) })
		return tags
	}
}
