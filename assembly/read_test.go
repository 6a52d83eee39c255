package assembly_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/cairn-cdk/cairn/assembly"
)

// write unpacks files and returns their "out" folder.
func write(t *testing.T, files string) string {
	t.Helper()
	dir := t.TempDir()
	if err := txtar.Write(txtar.Parse([]byte(files)), dir); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "out")
}

const staged = `
-- out/manifest.json --
{"version": "55.0.0",
 "missing": [{"key": "k", "provider": "ssm"}],
 "artifacts": {
  "Zeta": {"type": "aws:cloudformation:stack", "environment": "aws://unknown-account/unknown-region",
           "properties": {"templateFile": "Zeta.json"},
           "metadata": {"/Zeta": [{"type": "aws:cdk:stack-tags", "data": [{"Key": "team", "Value": "shop"}]}]}},
  "assembly-Prod": {"type": "cdk:cloud-assembly", "properties": {"directoryName": "assembly-Prod"}},
  "Tree": {"type": "cdk:tree", "properties": {"file": "tree.json"}}}}
-- out/assembly-Prod/manifest.json --
{"version": "55.0.0",
 "missing": [{"key": "k", "provider": "ssm"}],
 "artifacts": {
  "ProdApi": {"type": "aws:cloudformation:stack", "environment": "aws://111111111111/eu-west-1", "displayName": "Prod/Api",
              "properties": {"templateFile": "Api.json", "stackName": "Prod-Api"},
              "dependencies": ["ProdData", "ProdApi.assets"], "additionalMetadataFile": "Api.metadata.json",
              "metadata": {"/Prod/Api": [{"type": "aws:cdk:warning", "data": "old"}]}},
  "ProdApi.assets": {"type": "cdk:asset-manifest", "properties": {"file": "Api.assets.json"}},
  "ProdData": {"type": "aws:cloudformation:stack", "environment": "aws://111111111111/eu-west-1",
               "properties": {"templateFile": "Data.json"}}}}
-- out/assembly-Prod/Api.metadata.json --
{"/Prod/Api/Queue/Resource": [{"type": "aws:cdk:logicalId", "data": "Queue4A"}, {"type": "aws:cdk:error", "data": {"not": "text"}}],
 "/Prod/Api/Inner/Queue/Resource": [{"type": "aws:cdk:logicalId", "data": "Queue4A"}]}
-- out/assembly-Prod/Api.assets.json --
{"version": "55.0.0", "files": {"a": {"source": {"path": "../asset.a"}}, "b": {"source": {"path": "../../src"}}}}
`

func TestReadJoinsTheFiles(t *testing.T) {
	dir := write(t, staged)
	a, err := assembly.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, s := range a.Stacks {
		names = append(names, s.DisplayName+" "+s.Name+" "+s.Environment.String())
	}
	if diff := cmp.Diff(names, []string{
		"Zeta Zeta aws://unknown-account/unknown-region",
		"ProdData ProdData aws://111111111111/eu-west-1",
		"Prod/Api Prod-Api aws://111111111111/eu-west-1",
	}); diff != "" {
		t.Fatalf("stacks (-got +want):\n%s", diff)
	}
	zeta, api := a.Stacks[0], a.Stacks[2]
	for name, c := range map[string]struct{ got, want any }{
		"missing context":  {len(a.Missing), 1},
		"open environment": {zeta.Environment, assembly.Environment{}},
		"metadata tags":    {zeta.Properties.Tags, map[string]string{"team": "shop"}},
		"dependencies":     {api.Dependencies, a.Stacks[1:2]},
		"template":         {api.TemplateFile, filepath.Join(dir, "assembly-Prod", "Api.json")},
		"staged asset":     {api.Files[0].Location, assembly.Location{Path: filepath.Join(dir, "asset.a")}},
		"outside asset":    {api.Files[1].Location, assembly.Location{Path: filepath.Join(dir, "..", "src"), External: true}},
		"construct path":   {api.ConstructPath("Queue4A"), "Prod/Api/Queue/Resource"},
		"unknown ID":       {api.ConstructPath("Other"), ""},
		"annotations": {api.Annotations(), []assembly.Annotation{
			{Type: assembly.MetadataWarning, Path: "Prod/Api", Message: "old"},
			{Type: assembly.MetadataError, Path: "Prod/Api/Queue/Resource", Message: `{"not":"text"}`},
		}},
	} {
		if diff := cmp.Diff(c.got, c.want); diff != "" {
			t.Errorf("%s (-got +want):\n%s", name, diff)
		}
	}
}

func manifest(artifacts string) string {
	return "-- out/manifest.json --\n" + `{"version": "55.0.0", "artifacts": {` + artifacts + "}}"
}

func stack(id, templateFile, rest string) string {
	return `"` + id + `": {"type": "aws:cloudformation:stack", "environment": "aws://1/r",
		"properties": {"templateFile": "` + templateFile + `"}` + rest + "}"
}

func TestReadRefuses(t *testing.T) {
	for name, c := range map[string]struct{ files, want string }{
		"broken JSON":        {manifest("\n\n,"), "manifest.json:3: invalid character ','"},
		"wrong type":         {manifest(`"A": {"dependencies": 1}`), "manifest.json:1: artifacts.dependencies cannot be a JSON number"},
		"another manifest":   {"-- out/manifest.json --\n{}", "not a cloud assembly"},
		"template outside":   {manifest(stack("A", "../secret", "")), `"../secret" leads outside the assembly`},
		"metadata outside":   {manifest(stack("A", "a", `, "additionalMetadataFile": "..\\m"`)), "leads outside"},
		"no template":        {manifest(stack("A", "", "")), "templateFile: no file is named"},
		"unknown dependency": {manifest(stack("A", "a", `, "dependencies": ["B"]`)), `A depends on "B"`},
		"no environment":     {manifest(`"A": {"type": "aws:cloudformation:stack"}`), "aws://ACCOUNT/REGION"},
		"includes itself":    {manifest(`"N": {"type": "cdk:cloud-assembly", "properties": {"directoryName": "."}}`), "twice"},
		"cycle": {
			manifest(stack("A", "a", `, "dependencies": ["B"]`) + "," + stack("B", "b", `, "dependencies": ["A"]`)),
			"A -> B -> A",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := assembly.Read(write(t, c.files)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error = %v, want one with %q", err, c.want)
			}
		})
	}
}

func TestReadRefusesALinkOutOfTheAssembly(t *testing.T) {
	dir := write(t, manifest(stack("A", "link/a.json", "")))
	if err := os.Symlink(t.TempDir(), filepath.Join(dir, "link")); err != nil {
		t.Skip(err)
	}
	if _, err := assembly.Read(dir); err == nil || !strings.Contains(err.Error(), "leads outside") {
		t.Errorf("error = %v, want one about leading outside", err)
	}
}

func TestReadOpensThePathThatItChecked(t *testing.T) {
	dir := write(t, manifest(""))
	roundabout := filepath.ToSlash(dir) + "/link/../a.json"
	file := "{\"version\": \"1\", \"artifacts\": {" + stack("A", roundabout, "") + "}}"
	if err := os.WriteFile(filepath.Join(dir, assembly.ManifestFile), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	a, err := assembly.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := a.Stacks[0].TemplateFile, filepath.Join(dir, "a.json"); got != want {
		t.Errorf("template = %s, want %s", got, want)
	}
}
