package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// splitType returns the three parts of a name such as "AWS::S3::Bucket".
func splitType(typeName string) (vendor, service, resource string) {
	parts := strings.Split(typeName, "::")
	return parts[0], parts[1], parts[2]
}

func packageName(typeName string) string {
	_, service, _ := splitType(typeName)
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

// goNames gives a distinct Go name to each key. Keys that are already spelled
// as Go names choose first. On a clash, dots become underscores, and failing
// that an underscore is appended.
func goNames[T any](members map[string]T) map[string]string {
	names := map[string]string{}
	taken := namespace{}
	keys := slices.Sorted(maps.Keys(members))
	for _, key := range keys {
		if key == exported(key, "") {
			names[key] = taken.claim(key)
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
		names[key] = taken.claim(name)
	}
	return names
}

// A namespace is the names that are taken.
type namespace map[string]bool

// claim takes name, with as many underscores appended as make it free.
func (n namespace) claim(name string) string {
	for n[name] {
		name += "_"
	}
	n[name] = true
	return name
}

// claimResource is like claim for a resource, its props and its constructor.
func (n namespace) claimResource(name string) string {
	for n[name] || n[name+"Props"] || n["New"+name] {
		name += "_"
	}
	n[name], n[name+"Props"], n["New"+name] = true, true, true
	return name
}

// reservedFiles are the package's doc, and names that Windows gives to devices.
func reservedFiles() namespace {
	return namespace{"doc": true, "aux": true, "con": true, "nul": true, "prn": true}
}

// shorterFirst lets Bucket claim its names before a resource called BucketProps.
func shorterFirst(a, b string) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
