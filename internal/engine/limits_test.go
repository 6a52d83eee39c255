package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// repeated gives count lines, with their numbers put into format.
func repeated(count int, format string) string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(lines, "\n")
}

func topics(count int) string { return repeated(count, topic("T%d", "")) }

func TestQuotas(t *testing.T) {
	plain := topic("A", "")
	for name, c := range map[string]struct {
		most int
		body func(n int) string
	}{
		"resources": {500, func(n int) string { return yaml(topics(n)) }},
		"parameters": {200, func(n int) string {
			return yaml(plain, "Parameters:", repeated(n, "  P%d: {Type: String, Default: x}"))
		}},
		"outputs":                 {200, func(n int) string { return yaml(plain, "Outputs:", repeated(n, "  O%d: {Value: x}")) }},
		"mappings":                {200, func(n int) string { return yaml(plain, "Mappings:", repeated(n, "  M%d: {a: {b: c}}")) }},
		"attributes of a mapping": {200, func(n int) string { return yaml(plain, "Mappings:", "  M:", repeated(n, "    k%d: {b: c}")) }},
		"dynamic references": {60, func(n int) string {
			return yaml(repeated(n, topic("T%[1]d", "DisplayName: '{{resolve:secretsmanager:s%[1]d}}'")))
		}},
		"description":   {1024, func(n int) string { return yaml(plain, "Description: "+strings.Repeat("x", n)) }},
		"resource name": {255, func(n int) string { return yaml(topic(strings.Repeat("x", n), "")) }},
		"output name":   {255, func(n int) string { return yaml(plain, "Outputs: {"+strings.Repeat("x", n)+": {Value: v}}") }},
		"parameter value": {4096, func(n int) string {
			return yaml(plain, "Parameters: {P: {Type: String, Default: "+strings.Repeat("x", n)+"}}")
		}},
		"inline template": {51_200, func(n int) string { return yaml(plain) + strings.Repeat("#", n-len(yaml(plain))) }},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAccount(t, engine.Options{})
			a.create("S", c.body(c.most))
			a.refused(a.tryCreate("Second", c.body(c.most+1)), fmt.Sprint(c.most))
		})
	}
}

func TestLimits(t *testing.T) {
	rules{
		"template in S3": func(a *account) {
			a.refused(errorOf(a.CreateStack(engine.CreateStackInput{StackName: "S", TemplateURL: a.upload("big", strings.Repeat("#", 1_000_001))})), "may not exceed 1000000 bytes")
		},
		"stack name": func(a *account) {
			a.refused(a.tryCreate(strings.Repeat("x", 129), yaml(topic("A", ""))), "less than or equal to 128")
		},
		"nested values": func(a *account) {
			deep := strings.Repeat("[", 5000) + strings.Repeat("]", 5000)
			a.refused(a.tryCreate("S", "Metadata: "+deep), "nested more than 200")
			a.refused(a.tryCreate("S", `{"Metadata": `+deep+"}"), "nested more than 200")
		},
		"YAML aliases": func(a *account) {
			lines := []string{topic("A", ""), "Metadata:", "  k0: &k0 x"}
			for i := range 40 {
				lines = append(lines, fmt.Sprintf("  k%d: &k%[1]d [*k%d, *k%[2]d]", i+1, i))
			}
			a.refused(a.tryCreate("S", yaml(lines...)), "YAML aliases expand to more than")
		},
		"a template that nests itself": func(a *account) {
			body := yaml(a.nested("Self", ""))
			a.upload("Self", body)
			a.createRollsBack("S", body, "Self")
			a.contains(a.stack("S").Failures[0].Message, "nested more than 20 deep")
		},
		"resources of one nested operation": func(a *account) {
			a.createRollsBack("S", yaml(repeated(6, resource("C%d", "AWS::CloudFormation::Stack", "TemplateURL: '"+a.upload("full", yaml(topics(500)))+"'"))), "Limit on the number of resources")
		},
		"stacks": func(a *account) {
			for i := range 2000 {
				a.check(a.tryCreate(fmt.Sprint("S", i), yaml(topic("A", ""))))
			}
			a.refused(a.tryCreate("Last", yaml(topic("A", ""))), "Limit for stacks")
		},
	}.run(t)
}
