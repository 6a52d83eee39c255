package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
)

const taggingTemplate = `// %s

// Package tagging says how each resource type takes tags. It serves package cdk,
// which must not link the whole schema.
package tagging

// The formats of tags.
const (
	List = %q // [{Key, Value}]
	Map = %q // {key: value}
	AutoScalingList = %q // [{Key, Value, PropagateAtLaunch}]
)

// Lookup returns the property that holds the tags of a resource type, and their
// format. It reports false if the type is unknown or takes no tags.
func Lookup(typeName string) (property, format string, ok bool) {
	switch typeName {
	%s}
	return "", "", false
}
`

// printTagging writes a switch, since a map would be built at every start-up.
func printTagging(resources []*schema.Resource) string {
	typesByResult := map[string][]string{}
	for _, r := range resources {
		if r.TagProperty != "" {
			result := fmt.Sprintf("%q, %s", r.TagProperty, strings.TrimPrefix(tagConstants[r.TagFormat], "cdk.Tag"))
			typesByResult[result] = append(typesByResult[result], strconv.Quote(r.Type))
		}
	}
	var cases strings.Builder
	for _, result := range slices.Sorted(maps.Keys(typesByResult)) {
		fmt.Fprintf(&cases, "case %s:\nreturn %s, true\n", strings.Join(typesByResult[result], ",\n"), result)
	}
	return fmt.Sprintf(taggingTemplate, generatedMark, schema.TagList, schema.TagMap, schema.TagAutoScalingList, &cases)
}
