package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/schema"
)

var update = flag.Bool("update", false, "rewrite testdata/want.txtar")

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// writeSpec installs testdata/db.json as the npm package, after replacing each
// old text with the new one that follows it.
func writeSpec(t *testing.T, oldNew ...string) string {
	t.Helper()
	db := strings.NewReplacer(oldNew...).Replace(string(must(os.ReadFile("testdata/db.json"))))
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	must(w.Write([]byte(db)))
	check(w.Close())
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, "db.json.gz"), zipped.Bytes(), 0o644))
	check(os.WriteFile(filepath.Join(dir, "package.json"), []byte(`{"version": "1.2.3"}`), 0o644))
	return dir
}

// released returns a job whose repository holds the output for testdata/db.json.
func released(t *testing.T) job {
	t.Helper()
	j := job{root: t.TempDir(), spec: writeSpec(t)}
	check(os.MkdirAll(filepath.Join(j.root, "internal/schema"), 0o755))
	must(j.run())
	return j
}

func wantError(t *testing.T, j job, want string) {
	t.Helper()
	before := must(readGenerated(j.root))
	if _, err := j.run(); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want one with %s", err, want)
	}
	if changed := before.differences(must(readGenerated(j.root))); len(changed) > 0 {
		t.Errorf("a failed run changed %v", changed)
	}
}

// standIns imports just enough of each package to type-check generated code.
type standIns struct{}

func (standIns) Import(name string) (*types.Package, error) {
	if name == "time" {
		return typeCheck("package time; type Time struct{}")
	}
	return typeCheck(string(must(os.ReadFile("testdata/cdk.go.txt"))))
}

func typeCheck(sources ...string) (*types.Package, error) {
	fset := token.NewFileSet()
	var files []*ast.File
	for _, source := range sources {
		files = append(files, must(parser.ParseFile(fset, "", source, 0)))
	}
	return (&types.Config{Importer: standIns{}}).Check(files[0].Name.Name, fset, files, nil)
}

func wantCompiles(t *testing.T, files tree) {
	t.Helper()
	packages := map[string][]string{}
	for name, source := range files {
		if path.Ext(name) == ".go" {
			packages[path.Dir(name)] = append(packages[path.Dir(name)], source)
		}
	}
	for dir, sources := range packages {
		if _, err := typeCheck(sources...); err != nil {
			t.Errorf("%s does not compile: %v", dir, err)
		}
	}
}

func TestOutput(t *testing.T) {
	files := must(readGenerated(released(t).root))
	wantCompiles(t, files)
	var got []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		got = fmt.Appendf(got, "-- %s --\n%s", name, files[name])
	}
	if *update {
		check(os.WriteFile("testdata/want.txtar", got, 0o644))
	}
	if diff := cmp.Diff(string(got), string(must(os.ReadFile("testdata/want.txtar")))); diff != "" {
		t.Errorf("output (-got +want):\n%s", diff)
	}
	if bytes.Contains(got, []byte("PROSE")) {
		t.Error("the specification's documentation reached the output")
	}
}

func TestCommittedL1sMatchTheCommittedSchema(t *testing.T) {
	current := must(readGenerated("../.."))
	wanted := must(generate(schema.Facts(current[factsPath]), current, pins))
	if stale := current.differences(wanted); len(stale) > 0 || len(current) < len(schema.TypeNames()) {
		t.Errorf("of %d generated files, these are out of date (see docs/extending.md): %v", len(current), stale)
	}
}

func TestCheckAndRefresh(t *testing.T) {
	j := released(t)
	handWritten := filepath.Join(j.root, "cfn/cfntoy/example_test.go")
	check(os.WriteFile(handWritten, []byte("package cfntoy_test\n"), 0o644))
	j.check = true
	if _, err := j.run(); err != nil {
		t.Errorf("checking fresh output: %v", err)
	}

	j.spec = filepath.Join(writeSpec(t, `"Built":`, `"Colour": {"type": {"type": "string"}}, "Built":`), "db.json.gz")
	wantError(t, j, "out of date; run again without -check:\n\tcfn/cfntoy/robot.go")

	j.check = false
	if got, want := must(j.run()), []string{"cfn/cfntoy/robot.go", factsPath}; !slices.Equal(got, want) {
		t.Errorf("changed files = %v, want %v", got, want)
	}
	if _, err := os.Stat(handWritten); err != nil {
		t.Errorf("a hand-written file was lost: %v", err)
	}
}

func TestReleasedNamesAreKept(t *testing.T) {
	for name, c := range map[string]struct {
		old, new string
		refusal  string
		pins     []string
		kept     string
	}{
		"retyped property": {
			`"Built": {"type": {"type": "date-time"}}`, `"Built": {"type": {"type": "string"}}`,
			`"cfntoy.RobotProps.Built", // would change from time.Time to string`,
			[]string{"cfntoy.RobotProps.Built"}, "Built time.Time `json:\"Built,omitzero\"`",
		},
		"renamed required property": {
			`"Name": {`, `"Title": {`,
			`"cfntoy.RobotProps.Name", // would stand for name in place of Name`,
			[]string{"cfntoy.RobotProps.Name", "cfntoy.RobotProps.Name_"}, "Name string `json:\"Name,omitzero\"`",
		},
		"dropped property": {
			`"Awake":`, `"Alert":`,
			`"cfntoy.RobotProps.Awake", // would vanish`,
			[]string{"cfntoy.RobotProps.Awake"}, "no longer has it. Awake *bool",
		},
		"renamed definition": {
			`"name": "Part"`, `"name": "Piece"`,
			`"cfntoy.Robot_Part", // would vanish`,
			[]string{"cfntoy.Robot_Part", "cfntoy.RobotProps.Parts"}, "type Robot_Part struct { Spare *Robot_Part",
		},
		"retyped attribute": {
			`"Charge": {"type": {"type": "number"}}`, `"Charge": {"type": {"type": "string"}}`,
			`"cfntoy.Robot.AttrCharge", // would change from func (r *Robot) AttrCharge() float64 to`,
			[]string{"cfntoy.Robot.AttrCharge"}, `AttrCharge() float64 { return cdk.AsFloat(r, r.GetAtt("Charge")) }`,
		},
		"dropped service": {
			"AWS::Toy::", "AWS::Game::",
			`"cfntoy.NewRobot", // would vanish`,
			[]string{"cfntoy.*"}, `cdk.ResourceType{Name: "AWS::Toy::Robot", TagProperty: "Tags"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			j := released(t)
			j.spec = writeSpec(t, c.old, c.new)
			wantError(t, j, c.refusal)

			j.pins = c.pins
			must(j.run())
			files := must(readGenerated(j.root))
			wantCompiles(t, files)
			if got := strings.Join(strings.Fields(files["cfn/cfntoy/robot.go"]), " "); !strings.Contains(got, c.kept) {
				t.Errorf("robot.go = %s\nwant it to hold %s", got, c.kept)
			}
			if changed := must(j.run()); len(changed) > 0 {
				t.Errorf("a second run changed %v", changed)
			}
		})
	}
}

func TestBadInput(t *testing.T) {
	for want, spoil := range map[string]func(*job){
		`the pin "cfntoy.Robot" keeps nothing`:               func(j *job) { j.pins = []string{"cfntoy.Robot"} },
		"run this from the repository's root":                func(j *job) { j.root = t.TempDir() },
		"pass the folder that npm installed":                 func(j *job) { j.spec = t.TempDir() },
		"it holds no resource types":                         func(j *job) { j.spec = writeSpec(t, `"resource"`, `"other"`) },
		`AWS::Toy::Robot: unsupported kind of type "moment"`: func(j *job) { j.spec = writeSpec(t, "date-time", "moment") },
		`unsupported tag variant "set"`:                      func(j *job) { j.spec = writeSpec(t, "standard", "set") },
		`unsupported type name "AWS::Toy"`:                   func(j *job) { j.spec = writeSpec(t, "AWS::Toy::Doc", "AWS::Toy") },
		`unsupported property or attribute name "Built at"`:  func(j *job) { j.spec = writeSpec(t, "Built", "Built at") },
		`unsupported reference to a missing definition "2"`:  func(j *job) { j.spec = writeSpec(t, `"$id": "2"`, `"$id": "9"`) },
		`unsupported second definition named "Part"`:         func(j *job) { j.spec = writeSpec(t, "Allow", "Part") },
	} {
		j := released(t)
		spoil(&j)
		wantError(t, j, want)
	}
}
