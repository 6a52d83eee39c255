package main

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// An api is the Go declarations of the L1 packages, by the path of their file.
// It is either declared from the schema or parsed from generated code.
type api map[string][]*decl

// A decl is a struct type, a function or a method.
type decl struct {
	name string // "Bucket_Rule", "NewBucket" or "Bucket.AttrArn"
	doc  string

	fields []field

	signature string // from "func" up to the body; empty for a struct
	body      string // with its braces
	key       string // the resource type or attribute that a function stands for
}

type field struct {
	name     string // empty if embedded
	goType   string
	key      string // the property's name in templates, if it is one
	required bool
	doc      string
}

func packageOf(file string) string { return path.Base(path.Dir(file)) }

// print returns the source of every file, and of each package's doc.go.
func (a api) print() tree {
	sources := tree{}
	for _, file := range slices.Sorted(maps.Keys(a)) {
		sources[file] = printFile(packageOf(file), a[file])
		for _, d := range a[file] {
			if end := strings.LastIndex(d.key, "::"); end > 0 {
				sources[path.Join(path.Dir(file), "doc.go")] = printPackageDoc(packageOf(file), d.key[:end])
			}
		}
	}
	return sources
}

func printPackageDoc(pkg, namespace string) string {
	doc := fmt.Sprintf("Package %s has the %s resource types of CloudFormation as L1 constructs, "+
		"whose fields are the properties of the template. The empty string and nil leave a property out.\n\n"+
		"It is generated from @aws-cdk/aws-service-spec (Apache License 2.0).", pkg, namespace)
	return fmt.Sprintf("// %s\n\n%spackage %s\n", generatedMark, comment(doc), pkg)
}

func printFile(pkg string, decls []*decl) string {
	var body strings.Builder
	imports := `"github.com/cairn-cdk/cairn/cdk"`
	needsTime := false
	for _, d := range decls {
		body.WriteString("\n" + comment(d.doc))
		if d.signature != "" {
			fmt.Fprintf(&body, "%s %s\n", d.signature, d.body)
			continue
		}
		fmt.Fprintf(&body, "type %s struct {", d.name)
		for _, f := range d.fields {
			fmt.Fprintf(&body, "\n%s%s %s %s", comment(f.doc), f.name, f.goType, f.tag())
			needsTime = needsTime || strings.HasSuffix(f.goType, "time.Time")
		}
		if len(d.fields) > 0 {
			body.WriteString("\n")
		}
		body.WriteString("}\n")
	}
	if needsTime {
		imports = "(\n\"time\"\n\n" + imports + "\n)"
	}
	return fmt.Sprintf("// %s\n\npackage %s\n\nimport %s\n%s", generatedMark, pkg, imports, &body)
}

func (f field) tag() string {
	switch {
	case f.key == "":
		return ""
	case f.required:
		return fmt.Sprintf("`json:\"%s,omitzero\" cfn:\"required\"`", f.key)
	}
	return fmt.Sprintf("`json:\"%s,omitzero\"`", f.key)
}

// sortFields gives the order in which aws-cdk-lib writes properties, on which
// hashed logical IDs depend.
func (d *decl) sortFields() {
	slices.SortStableFunc(d.fields, func(a, b field) int { return cmp.Compare(a.key, b.key) })
}

// comment returns text as a Go comment, with its lines wrapped.
func comment(text string) string {
	const width = 100
	var out strings.Builder
	for paragraph := range strings.Lines(text) {
		line := "//"
		for word := range strings.FieldsSeq(paragraph) {
			if len(line)+len(word) >= width && len(line) > len("// See") {
				out.WriteString(line + "\n")
				line = "//"
			}
			line += " " + word
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}
