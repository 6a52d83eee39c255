package deploy_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// FuzzAssembly reads and loads any manifests. Each stack must come once, after its dependencies,
// and each path must be inside the assembly unless it is marked as external.
func FuzzAssembly(f *testing.F) {
	const stack = `"type":"aws:cloudformation:stack","environment":"aws://unknown-account/eu-west-1"`
	f.Add(`{"version":"55.0.0","missing":[{"key":"k","provider":"ssm","props":{}}],"artifacts":{
"A":{`+stack+`,"properties":{"templateFile":"t.json","parameters":{"P":"v"}},"dependencies":["B","A.assets"],"additionalMetadataFile":"more.json"},
"B":{`+stack+`,"displayName":"b","properties":{"templateFile":"stage/../t.json","stackName":"b"}},
"A.assets":{"type":"cdk:asset-manifest","properties":{"file":"assets.json"}},
"Stage":{"type":"cdk:cloud-assembly","properties":{"directoryName":"stage"}}}}`,
		`{"version":"1","artifacts":{"C":{`+stack+`,"properties":{"templateFile":"..\\t.json"}}}}`,
		`{"files":{"a":{"source":{"path":"n.nested.template.json"},"destinations":{"d":{"bucketName":"b","objectKey":"k"}}},
"b":{"source":{"path":"stage/..","packaging":"zip"}},"c":{"source":{"executable":["x"]}}},"dockerImages":{"i":{"source":{"directory":"stage"}}}}`,
		`{"/A":[{"type":"aws:cdk:stack-tags","data":[{"key":"k","value":"v"}]},{"type":"aws:cdk:acknowledged-rules","data":{"r":"why"}}],
"/A/T":[{"type":"aws:cdk:logicalId","data":"T"},{"type":"aws:cdk:error","data":{"a":1}}]}`)
	f.Add(`{"version":"1","artifacts":{"A":{`+stack+`,"properties":{"templateFile":"t.json"},"dependencies":["A"]}}}`, "", "", "")
	f.Add(`{"version":"1","artifacts":{"S":{"type":"cdk:cloud-assembly","properties":{"directoryName":"stage"}}}}`,
		`{"version":"1","artifacts":{"S":{"type":"cdk:cloud-assembly","properties":{"directoryName":".."}}}}`, "", "")

	dir := f.TempDir()
	written := map[string]string{}
	write := func(t testing.TB, name, text string) {
		if old, ok := written[name]; ok && old == text {
			return
		}
		file := filepath.Join(dir, name)
		_ = os.Remove(file) // Replacing the content would make some file systems flush it.
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
		written[name] = text
	}
	for _, name := range []string{"t.json", "n.nested.template.json"} {
		write(f, name, `{"Resources":{"T":{"Type":"AWS::SNS::Topic"}}}`)
	}
	f.Fuzz(func(t *testing.T, manifest, stage, assets, metadata string) {
		write(t, "manifest.json", manifest)
		write(t, "stage/manifest.json", stage)
		write(t, "assets.json", assets)
		write(t, "more.json", metadata)
		read, err := assembly.Read(dir)
		if err != nil {
			return
		}
		contained := true
		checkInside := func(at assembly.Location) {
			contained = contained && !at.External
			if relative, err := filepath.Rel(dir, at.Path); at.Path != "" && !at.External && (err != nil || !filepath.IsLocal(relative)) {
				t.Fatalf("%s is outside %s", at.Path, dir)
			}
		}
		for i, s := range read.Stacks {
			earlier := read.Stacks[:i]
			if slices.Contains(earlier, s) || slices.ContainsFunc(s.Dependencies, func(d *assembly.Stack) bool { return !slices.Contains(earlier, d) }) {
				t.Fatalf("%s is out of order", s.ID)
			}
			checkInside(assembly.Location{Path: s.TemplateFile})
			for _, file := range s.Files {
				checkInside(file.Location)
			}
			for _, image := range s.Images {
				checkInside(image.Location)
			}
			_, _, _ = s.Annotations(), s.Acknowledgements(), s.ConstructPath("T")
		}
		if !contained {
			return // Loading would open files that are not the test's.
		}
		loaded, err := deploy.Load(read.Stacks)
		if _, ok := errors.AsType[*deploy.InputError](err); err != nil && !ok || err == nil && len(loaded) != len(read.Stacks) {
			t.Fatalf("loaded %d of %d stacks: %v", len(loaded), len(read.Stacks), err)
		}
	})
}
