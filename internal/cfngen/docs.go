package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/schema/gonames"
)

const deprecatedByAWS = "\n\nDeprecated: AWS has deprecated it."

func (l *l1) resourceDoc() string {
	doc := fmt.Sprintf("%s is an %s resource.", l.name, l.Type)
	// For a compound identifier the specification does not settle what Ref returns.
	switch ids := l.RefIdentifier; {
	case len(ids) == 1:
		doc += " Ref returns its " + ids[0] + "."
	case len(ids) > 1:
		doc += " It is identified by its " + enumerate(ids, "and") + "."
	}
	if l.Stateful {
		doc += " It is stateful: deleting or replacing it loses data."
	}
	if l.Transform != "" {
		doc += " It adds the transform " + l.Transform + " to its stack."
	}
	return doc + "\n\nSee " + referenceURL(l.Type)
}

func referenceURL(typeName string) string {
	vendor, service, resource := gonames.SplitType(strings.ToLower(typeName))
	if service == "serverless" {
		return "https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-" + resource + ".html"
	}
	return fmt.Sprintf("https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/%s-resource-%s-%s.html", vendor, service, resource)
}

// attributeDoc also says what a string token stands for when that is no string.
func attributeDoc(method, key, result string, attribute schema.Property) string {
	doc := fmt.Sprintf("%s returns a token for the attribute %s", method, key)
	if kind := attribute.Type.Kind; result == "string" && kind != schema.String {
		doc += fmt.Sprintf(", whose type in a template is %s", kind)
	}
	doc += "."
	if attribute.Deprecated {
		doc += deprecatedByAWS
	}
	return doc
}

// propertyDoc states the facts that a field's type does not show, if there are any.
func (l *l1) propertyDoc(name string, p schema.Property) string {
	var facts []string
	if p.Required {
		facts = append(facts, "required")
	}
	if values := l.describeValues(p.Type); values != "" {
		facts = append(facts, values)
	}
	switch p.Replacement {
	case schema.ReplacementYes:
		facts = append(facts, "changing it replaces the resource")
	case schema.ReplacementMaybe:
		facts = append(facts, "changing it may replace the resource")
	}
	var doc string
	if len(facts) > 0 {
		doc = name + ": " + strings.Join(facts, "; ") + "."
	}
	if p.Deprecated {
		doc += deprecatedByAWS
	}
	return strings.TrimSpace(doc)
}

// describeValues lists the allowed values of a type, or the members of a union.
func (l *l1) describeValues(t schema.Type) string {
	const mostListed = 40
	if t.Element != nil {
		if values := l.describeValues(*t.Element); values != "" {
			return "each " + strings.TrimPrefix(values, "each ")
		}
	}
	var choices []string
	for _, member := range t.Members {
		choice := l.goType(member)
		if member.Kind == schema.JSON {
			choice = "free-form JSON"
		}
		if !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	for _, value := range t.AllowedValues {
		if t.Kind != schema.Integer {
			value = strconv.Quote(value)
		}
		choices = append(choices, value)
	}
	if len(choices) > mostListed {
		return fmt.Sprintf("one of %d values, such as %s", len(choices), enumerate(choices[:3], "or"))
	}
	return enumerate(choices, "or")
}

// enumerate returns "a, b and c".
func enumerate(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
