package deploy_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestReadParameters(t *testing.T) {
	f := newFixture(t, engine.Options{})
	for name, content := range map[string]string{
		"create-stack":   `[{"ParameterKey": "Size", "ParameterValue": "1.50"}]`,
		"deploy":         `["Size=1.50"]`,
		"CodePipeline":   `{"Parameters": {"Size": "1.50"}}`,
		"cli-input-json": `{"Parameters": [{"ParameterKey": "Size", "ParameterValue": "1.50", "UsePreviousValue": false}]}`,
		"as typed":       "\ufeff[{\"parameterKey\": \"Size\",\r\n\"parameterValue\": 1.50}]",
	} {
		file := f.write("p.json", content)
		got, err := deploy.ReadParameters("file://" + file)
		must(t, err)
		equal(t, name, got, []deploy.Parameter{{Key: "Size", Value: "1.50", Origin: file}})
	}
	for content, want := range map[string]string{
		`{"Size": "1"}`:             "not a parameters file",
		"[\n{]":                     "p.json:2",
		`[{"Key": "A"}]`:            "entry 1: it has no ParameterKey",
		`["A=1", "A=2"]`:            "entry 2: A is given twice",
		`[{"ParameterKey": "A"}]`:   "A needs a ParameterValue",
		`{"Parameters": {"A": []}}`: "joined by commas",
	} {
		_, err := deploy.ReadParameters(f.write("p.json", content))
		wantError(t, err, want)
	}
}

func TestSelect(t *testing.T) {
	data := &assembly.Stack{ID: "ProdData1", DisplayName: "Prod/Data", Name: "Prod-Data"}
	api := &assembly.Stack{ID: "ProdApi2", DisplayName: "Prod/Api", Name: "api", Dependencies: []*assembly.Stack{data}}
	all := []*assembly.Stack{{ID: "Top", DisplayName: "Top", Name: "Top"}, data, api}
	for patterns, want := range map[string][]*assembly.Stack{
		"": all, "*": all, "Prod/*": all[1:], "**/Api": all[2:], "api T?p": {all[0], api}, "Prod-Data ProdData1": {data},
	} {
		got, err := deploy.Select(all, strings.Fields(patterns))
		must(t, err)
		equal(t, patterns, got, want)
	}
	equal(t, "with dependencies", deploy.WithDependencies(all, all[2:]), all[1:])
	_, err := deploy.Select(all, []string{"Top", "Prod.Api"})
	wantError(t, err, `no stack matches "Prod.Api": the app's stacks are Top, Prod/Data, Prod/Api`)
	_, err = deploy.Select(all, []string{"Prod"})
	wantError(t, err, "write 'Prod/**'")
}

func TestEmptyNestedStackIsNamed(t *testing.T) {
	f := newFixture(t, engine.Options{})
	s := f.stack("Data", topic)
	s.Files = []assembly.File{asset("n.json", f.write("n"+deploy.NestedTemplateSuffix, "{}"), assembly.PackagingFile)}
	_, err := deploy.Load([]*assembly.Stack{s})
	wantError(t, err, "Data has a nested stack with no resources")
}
