package events

import (
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// EventPattern selects events. An event must match every field that is set, and any one
// value in each. A list holds exact values or what the Match functions return, or both.
type EventPattern struct {
	Version, ID, DetailType, Source, Account, Time, Region, Resources []string
	// Detail has the shape of the event's detail, with a list in place of each value, as in
	// {"order": map[string]any{"state": []string{"paid"}, "total": MatchGreaterThan(100)}}.
	Detail map[string]any
}

// patternTree is a pattern as JSON. Its values are a patternTree, a []any, or a token for either.
type patternTree = map[string]any

// mergeInto widens the lists that tree already has, and adds the others.
func (p EventPattern) mergeInto(scope cdk.Scope, tree patternTree) {
	for _, f := range []cdk.Field{
		{Key: "version", Value: p.Version}, {Key: "id", Value: p.ID}, {Key: "detail-type", Value: p.DetailType},
		{Key: "source", Value: p.Source}, {Key: "account", Value: p.Account}, {Key: "time", Value: p.Time},
		{Key: "region", Value: p.Region}, {Key: "resources", Value: p.Resources}, {Key: "detail", Value: p.Detail},
	} {
		mergeField(scope, tree, "EventPattern", f, 0)
	}
}

// maxPatternDepth stops a map that contains itself.
const maxPatternDepth = 100

func mergeField(scope cdk.Scope, tree patternTree, path string, f cdk.Field, depth int) {
	path += "." + f.Key
	v := reflect.ValueOf(f.Value)
	isList := v.Kind() == reflect.Slice
	if !v.IsValid() || (isList || v.Kind() == reflect.Map) && v.IsNil() {
		return
	}
	fields, isObject := fieldsOf(f.Value)
	branch, hadObject := tree[f.Key].(patternTree)
	list, hadList := tree[f.Key].([]any)
	switch isNew := tree[f.Key] == nil; {
	case depth > maxPatternDepth:
		l2.Fail(scope, "EventPattern is nested too deep", "Look for a map that contains itself.")
	case isObject && (isNew || hadObject):
		if isNew {
			branch = patternTree{}
			tree[f.Key] = branch
		}
		for _, field := range fields {
			mergeField(scope, branch, path, field, depth+1)
		}
	case cdk.IsUnresolved(f.Value) && isNew:
		tree[f.Key] = f.Value
	case isList && !isObject && (isNew || hadList):
		if v.Len() == 0 {
			l2.Fail(scope, path+" is an empty list, which EventBridge refuses", "Give it a value, or leave it out.")
		}
		for i := range v.Len() {
			item := v.Index(i).Interface()
			if !slices.ContainsFunc(list, func(other any) bool { return reflect.DeepEqual(other, item) }) {
				list = append(list, item)
			}
		}
		tree[f.Key] = list
	case isList || isObject:
		l2.Fail(scope, path+" has another shape than in the pattern so far", "Give a list in both, or a map in both.")
	default:
		l2.Fail(scope, path+" is neither a list nor a map", `Put the value in a list, as in []string{"paid"}.`)
	}
}

// fieldsOf returns the members of a cdk.Object or of a map with string keys, in a fixed order.
func fieldsOf(value any) (cdk.Object, bool) {
	if object, ok := value.(cdk.Object); ok {
		return object, true
	}
	v := reflect.ValueOf(value)
	if v.Kind() != reflect.Map || v.Type().Key().Kind() != reflect.String {
		return nil, false
	}
	var fields cdk.Object
	for key, member := range v.Seq2() {
		fields = append(fields, cdk.Field{Key: key.String(), Value: member.Interface()})
	}
	slices.SortFunc(fields, func(a, b cdk.Field) int { return strings.Compare(a.Key, b.Key) })
	return fields, true
}
