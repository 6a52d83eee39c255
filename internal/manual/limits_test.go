package manual_test

import (
	"go/constant"
	"go/token"
	"go/types"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// limitSources gives, for each row of docs/limits.md, a file and the text in it that the value follows.
var limitSources = map[string][2]string{
	"template, inline":        {"internal/engine/templates.go", "maxInlineTemplate ="},
	"template, from S3":       {"internal/engine/templates.go", "maxStoredTemplate ="},
	"resources in a template": {"cdk/template.go", "maxResources ="},
	"resources in the nested stacks that one operation creates": {"internal/engine/nested.go", "maxNestedResources ="},
	"parameters, outputs, mappings, keys of a mapping":          {"internal/engine/intrinsic/check_quotas.go", "len(t.Parameters),"},
	"dynamic references":              {"internal/engine/intrinsic/check_quotas.go", "dynamic)); count >"},
	"description":                     {"cdk/stack.go", "maxDescriptionLength ="},
	"parameter value":                 {"internal/engine/intrinsic/parameters.go", "maxParameterSize ="},
	"logical ID":                      {"cdk/names.go", "maxLogicalIDLength ="},
	"stack name":                      {"cdk/stack.go", "maxStackNameLength ="},
	"stacks in an account and region": {"internal/engine/stacks.go", "maxStacks ="},

	"constructs inside each other":                              {"cdk/node.go", "maxTreeDepth ="},
	"values inside each other":                                  {"cdk/resolve.go", "maxValueDepth ="},
	"passes of aspects that add constructs or aspects":          {"cdk/aspect.go", "maxAspectPasses ="},
	"alternatives that the braces of an `Exclude` pattern give": {"internal/fingerprint/pattern.go", "maxAlternatives ="},
	"runs of an app that keeps asking for new lookups":          {"internal/runner/lookups.go", "maxRounds ="},

	"a JSON file":                                      {"internal/template/document.go", "MaxSize ="},
	"a YAML file":                                      {"internal/template/document.go", "MaxYAMLSize ="},
	"objects and lists inside each other":              {"internal/template/document.go", "MaxDepth ="},
	"text that YAML aliases add":                       {"internal/template/document.go", "MaxAliasGrowth ="},
	"keys of one YAML mapping without braces":          {"internal/template/yamltokens.go", "MaxYAMLKeys ="},
	"the YAML keys that lead to one value":             {"internal/template/yamltokens.go", "MaxYAMLPathLength ="},
	"text that an intrinsic function gives":            {"internal/engine/intrinsic/growth.go", "maxTextSize ="},
	"values that `Fn::ForEach` makes":                  {"internal/engine/intrinsic/foreach.go", "maxExpansion ="},
	"stacks inside each other":                         {"internal/engine/nested.go", "maxNesting ="},
	"executed change sets that can still be described": {"internal/engine/changesets.go", "keptChangeSets ="},

	"the results of all a template's functions, or the text that its loops make":             {"internal/engine/intrinsic/growth.go", "maxGrowth ="},
	"text that `AWS::Include` adds to a template, or dynamic references to a resource":       {"internal/engine/intrinsic/growth.go", "maxTextSize ="},
	"a manifest, a parameter file, `cdk.json` or `cdk.context.json`":                         {"internal/textfile/read.go", "MaxSize ="},
	"metadata and asset manifests that several stacks share, counted for each further stack": {"assembly/read.go", "maxReread ="},
	"the path of a template or manifest in an assembly":                                      {"assembly/paths.go", "maxPath ="},

	"request body":                               {"internal/server/server.go", "MaxRequestSize ="},
	"S3 object or part":                          {"internal/server/server.go", "MaxUploadSize ="},
	"time to send the headers":                   {"internal/server/listen.go", "headerTimeout ="},
	"time to send a request, or to read a reply": {"internal/server/listen.go", "transferTimeout ="},
	"idle connection":                            {"internal/server/listen.go", "idleTimeout ="},
	"time for requests to finish after Ctrl-C":   {"internal/server/listen.go", "shutdownTimeout ="},

	"an override's time":             {"internal/sandbox/run.go", "defaultTimeLimit ="},
	"an override's memory":           {"internal/sandbox/child.go", "memoryLimit ="},
	"an override's depth of calls":   {"internal/sandbox/machine.go", "maxCallDepth ="},
	"an override's `console` output": {"internal/sandbox/child.go", "outputLimit ="},
	"a plugin's time":                {"internal/amplify/plugin.go", "pluginTimeLimit ="},
	"a plugin's answer":              {"internal/amplify/plugin.go", "pluginAnswerLimit ="},
	"a plugin's standard error":      {"internal/amplify/plugin.go", "pluginStderrLimit ="},
}

// valueInCode evaluates the constant that follows the text in a file. A duration is in seconds.
func valueInCode(t *testing.T, file, text string) int64 {
	t.Helper()
	source, err := fs.ReadFile(repository, file)
	if err != nil {
		t.Fatal(err)
	}
	match := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(text), " ", " +") + `([^/{}\n]+)`).FindSubmatch(source)
	if match == nil {
		t.Fatalf("%s has no %q", file, text)
	}
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, strings.NewReplacer("time.Second", "1", "time.Minute", "60").Replace(string(match[1])))
	if err != nil {
		t.Fatalf("%s: %s: %v", file, text, err)
	}
	value, _ := constant.Int64Val(result.Value)
	return value
}

func TestLimitsAreThoseOfTheCode(t *testing.T) {
	page, err := fs.ReadFile(repository, "docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	_, tables, _ := strings.Cut(string(page), "## Sizes and times")
	rows := regexp.MustCompile(`(?m)^\| (.+) \| [a-z ]*(\d[\d,]*) (\w*)`).FindAllStringSubmatch(tables, -1)
	if len(rows) != len(limitSources) {
		t.Errorf("docs/limits.md has %d limits, want the %d of limitSources", len(rows), len(limitSources))
	}
	for _, row := range rows {
		source, ok := limitSources[row[1]]
		if !ok {
			t.Errorf("limitSources lacks %q", row[1])
			continue
		}
		got, _ := strconv.ParseInt(strings.ReplaceAll(row[2], ",", ""), 10, 64)
		got *= max(1, map[string]int64{"KiB": 1 << 10, "MiB": 1 << 20, "GiB": 1 << 30, "min": 60}[row[3]])
		if want := valueInCode(t, source[0], source[1]); got != want {
			t.Errorf("%s: the page says %d, want %d as in %s", row[1], got, want, source[0])
		}
	}
}
