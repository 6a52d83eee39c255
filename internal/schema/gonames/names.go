// Package gonames says what a resource type, its properties and its attributes are
// called in Go. It serves the generator of the L1s, and code that writes calls to them.
package gonames

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// SplitType returns the three parts of a name such as "AWS::S3::Bucket".
func SplitType(typeName string) (vendor, service, resource string) {
	parts := strings.Split(typeName, "::")
	return parts[0], parts[1], parts[2]
}

// Package returns the name of the package that holds a resource type.
func Package(typeName string) string {
	_, service, _ := SplitType(typeName)
	if service == "Serverless" {
		return "cfnsam"
	}
	return "cfn" + strings.ToLower(service)
}

// exported returns a name with each of its dotted parts capitalised, joined by sep.
func exported(name, sep string) string {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '.' })
	for i, part := range parts {
		parts[i] = strings.ToUpper(part[:1]) + part[1:]
	}
	return strings.Join(parts, sep)
}

// Members gives a distinct Go name to each key. Keys that are already spelled
// as Go names choose first. On a clash, dots become underscores, and failing
// that an underscore is appended.
func Members[T any](members map[string]T) map[string]string {
	names := map[string]string{}
	taken := Namespace{}
	keys := slices.Sorted(maps.Keys(members))
	for _, key := range keys {
		if key == exported(key, "") {
			names[key] = taken.Claim(key)
		}
	}
	for _, key := range keys {
		if names[key] != "" {
			continue
		}
		name := exported(key, "")
		if taken[name] {
			name = exported(key, "_")
		}
		names[key] = taken.Claim(name)
	}
	return names
}

// A Namespace is the names that are taken.
type Namespace map[string]bool

// Claim takes name, with as many underscores appended as make it free.
func (n Namespace) Claim(name string) string {
	for n[name] {
		name += "_"
	}
	n[name] = true
	return name
}

// claimResource is like Claim for a resource, its props and its constructor.
func (n Namespace) claimResource(name string) string {
	for n[name] || n[name+"Props"] || n["New"+name] {
		name += "_"
	}
	n[name], n[name+"Props"], n["New"+name] = true, true, true
	return name
}

// ShorterFirst lets Bucket claim its names before a resource called BucketProps.
func ShorterFirst(a, b string) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
