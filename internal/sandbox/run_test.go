package sandbox_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Serve()
	os.Exit(m.Run())
}

const tableTemplate = `{"Resources":{"Table":{"Type":"AWS::DynamoDB::Table","Properties":{"KeySchema":[{"AttributeName":"id","KeyType":"HASH"}]}}}}`

// newJob writes a project whose override is at my api/override.ts. The names of files are relative to that.
func newJob(t testing.TB, override string, files map[string]string) sandbox.Job {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "project")
	write(t, filepath.Join(dir, "my api", "override.ts"), override)
	for name, text := range files {
		write(t, filepath.Join(dir, "my api", name), text)
	}
	return sandbox.Job{
		File: filepath.Join(dir, "my api", "override.ts"), ProjectDir: dir,
		Project:  sandbox.ProjectInfo{EnvName: "dev", ProjectName: "shop"},
		Template: json.RawMessage(tableTemplate), Members: []sandbox.Member{{Path: []string{"table"}, LogicalID: "Table"}},
		TimeLimit: time.Minute,
	}
}

func write(t testing.TB, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// body makes an override of statements, which start on line 3.
func body(code string) string {
	return "import * as cdk from 'aws-cdk-lib'; import { Aws, Fn, RemovalPolicy } from 'aws-cdk-lib';\n" +
		"export async function override(r: any, info: any) {\n" + code + "\n}\n"
}

func run(t testing.TB, job sandbox.Job) *sandbox.Result {
	t.Helper()
	result, err := sandbox.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantFailure(t *testing.T, job sandbox.Job, want string) (console []string) {
	t.Helper()
	_, err := sandbox.Run(t.Context(), job)
	failure, ok := errors.AsType[*sandbox.Error](err)
	if !ok || !strings.Contains(failure.Message, want) {
		t.Fatalf("error = %v, want an Error with %q", err, want)
	}
	return failure.Console
}

func TestImportsAndConsole(t *testing.T) {
	job := newJob(t, `import { getProjectInfo, AmplifyProjectInfo } from '@aws-amplify/cli-extensibility-helper';
import { CfnTable } from 'aws-cdk-lib/aws-dynamodb';
import { Fn } from 'aws-cdk-lib/core';
import old from '@aws-cdk/core';
import * as path from 'node:path';
import { size } from '../shared';
import data from './data.json';
export const override = async (r: { table: CfnTable }, info: AmplifyProjectInfo) => {
  console.log(getProjectInfo(), info.envName, Fn === old.Fn);
  console.warn('%s of %d', size, data.count, (await import('./later.js')).word, require('../../meta.json').id);
  console.log(path.join('a', '../b/', 'c.txt'), path.relative('/a/b', '/a/c'), path.basename('/a/b.ts', '.ts'), path.dirname('/a'));
  console.log(typeof process, typeof host, Object.keys(r), Object.keys(r.table));
};`, map[string]string{
		"../shared/index.ts": "export const size: number = 3;",
		"../meta.json":       `{"id": "x"}`,
		"data.json":          "\ufeff{\r\n\"count\": 4}",
		"later.ts":           "export const word = 'sourceMappingURL=';",
	})
	want := []string{
		`{"envName":"dev","projectName":"shop"} dev true`,
		"3 of 4 sourceMappingURL= x",
		"b/c.txt ../c b /",
		`undefined undefined ["table"] ["keySchema"]`,
	}
	if diff := cmp.Diff(run(t, job).Console, want); diff != "" {
		t.Errorf("console (-got +want):\n%s", diff)
	}
}

func TestErrorsNameTheirLine(t *testing.T) {
	files := map[string]string{
		"helper.ts":        "interface Gone {}\n\nexport function boom() {\n  throw new Error('boom');\n}",
		"../../outside.ts": "export const x = 1;",
		"notes.txt":        "text",
	}
	for name, c := range map[string]struct{ override, want string }{
		"syntax":             {body("let = ;"), "my api/override.ts:3: "},
		"thrown":             {body("await 1;\nthrow new Error('no');"), "my api/override.ts:4: no"},
		"thrown text":        {"export function override() {\nthrow 'no';\n}", "override.ts:2: no"},
		"not awaited":        {body("(async () => { throw new Error('late'); })();"), "override.ts:3: late"},
		"in an import":       {"import { boom } from './helper';\nexport const override = boom;", "my api/helper.ts:4: boom"},
		"absent member":      {body("\nr.tabel.x = 1;"), "(resources.tabel is not in this stack; the nearest name is table)"},
		"no export":          {"export const other = 1;", "override.ts: it must export a function named override"},
		"required":           {body("\ndelete r.table.keySchema;"), "override.ts:4: table.keySchema is required"},
		"wrong type":         {body("r.table.sseSpecification = {\nsseEnabled: 'yes' };"), "override.ts:4: table.sseSpecification.sseEnabled must be a boolean"},
		"attribute":          {body("r.table.attrArn = 'a';"), "override.ts:3: table.attrArn cannot be set"},
		"cycle":              {body("const a: any = {}; a.a = a;\nr.table.addOverride('A', a);"), "override.ts:4: the value contains itself"},
		"fs":                 {"\nimport * as fs from 'fs';\nexport const override = fs.rmSync;", `override.ts:2: "fs" is not available`},
		"package":            {body("require('lodash');"), `override.ts:3: "lodash" is not available`},
		"computed require":   {body("require(['n', 'et'].join(''));"), `override.ts:3: "net" is not available`},
		"rest of the CDK":    {body("new cdk.Stack();"), `override.ts:3: Stack from "aws-cdk-lib" is not available`},
		"process":            {body("process.env.HOME;"), "override.ts:3: process is not available"},
		"timer":              {body("setTimeout(() => {}, 1);"), "override.ts:3: setTimeout is not available"},
		"outside":            {body("require('../../outside');"), `override.ts:3: "../../outside" is outside the project`},
		"outside, by import": {"import { x } from '../../outside';\nexport const override = x;", `override.ts:1: "../../outside" is outside the project`},
		"absolute":           {body("require('/outside.ts');"), `override.ts:3: "/outside.ts" is an absolute path`},
		"missing":            {body("require('./nothing');"), `override.ts:3: cannot find "./nothing"`},
		"not code":           {body("require('./notes.txt');"), "override.ts:3: my api/notes.txt cannot be imported"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantFailure(t, newJob(t, c.override, files), c.want)
		})
	}
}

func TestSymbolicLinks(t *testing.T) {
	job := newJob(t, body("console.log(require('./inner').x);"), map[string]string{"../../outside.ts": "export const x = 1;", "real.ts": "export const x = 2;"})
	folder := filepath.Dir(job.File)
	for link, target := range map[string]string{"inner.ts": "real.ts", "outer.ts": "../../outside.ts", "up": "../.."} {
		if err := os.Symlink(filepath.FromSlash(target), filepath.Join(folder, link)); err != nil {
			t.Skipf("no symbolic links here: %v", err)
		}
	}
	if got := run(t, job).Console; !cmp.Equal(got, []string{"2"}) {
		t.Errorf("console = %q, want 2", got)
	}
	for _, name := range []string{"./outer", "./up/outside"} {
		write(t, job.File, body("require('"+name+"');"))
		wantFailure(t, job, fmt.Sprintf("override.ts:3: %q is outside the project", name))
	}
	job.File = filepath.Join(folder, "outer.ts")
	wantFailure(t, job, "the override is outside the project")
}

func TestLimits(t *testing.T) {
	const slow, big, deep = "did not finish within 500ms", "more than 256 MiB", "nested too deeply"
	for name, c := range map[string]struct{ code, want string }{
		"endless loop":        {"for (;;) { try { for (;;); } catch {} }", slow},
		"endless promises":    {"for (;;) await 1;", slow},
		"regular expression":  {"/^(?=a)(a+)+$/.test('a'.repeat(64) + '!');", slow},
		"many small objects":  {"const all = []; for (;;) all.push({ a: {}, b: {}, c: {} });", big},
		"one huge string":     {"console.log('x'.repeat(2 ** 29).length);", big},
		"one huge array":      {"new Array(2 ** 28).fill(0);", big},
		"one huge buffer":     {"(globalThis as any).kept = new ArrayBuffer(2 ** 30);", big},
		"recursion":           {"const f = (): number => f() + 1; f();", "override.ts:3: the override's calls or values are " + deep},
		"recursion, built in": {"const a: any[] = []; a.push(a); a.flat(Infinity);", deep},
		"unsettled promise":   {"await new Promise(() => {});", "override.ts: the override waits for a promise that never settles"},
	} {
		t.Run(name, func(t *testing.T) {
			job := newJob(t, body(c.code), nil)
			if c.want == slow {
				job.TimeLimit = 500 * time.Millisecond
			}
			wantFailure(t, job, c.want)
		})
	}
}

func TestGarbageDoesNotCountAgainstTheLimit(t *testing.T) {
	job := newJob(t, body("let n = 0; for (let i = 0; i < 600; i++) n += new ArrayBuffer(2 ** 20).byteLength; console.log(n / 2 ** 20);"), nil)
	if got := run(t, job).Console; !cmp.Equal(got, []string{"600"}) {
		t.Errorf("console = %q, want 600", got)
	}
}

func TestConsoleOutlivesFailureAndIsBounded(t *testing.T) {
	job := newJob(t, body("console.log('first'); for (let i = 0; i < 50; i++) console.log('x'.repeat(1e5)); throw new Error('no');"), nil)
	got := wantFailure(t, job, "no")
	if len(got) != 12 || got[0] != "first" || got[11] != "(further output is left out)" {
		t.Errorf("console has %d entries, want the first, ten long ones and a note", len(got))
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sandbox.Run(ctx, newJob(t, body("for (;;);"), nil)); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, want %v", err, context.Canceled)
	}
}

func TestWarnings(t *testing.T) {
	result := run(t, newJob(t, body(`r.table.bilingMode = 'PAY_PER_REQUEST';
r.table.timeToLiveSpecification = {
  enabled: true,
  AttributeName: 'ttl',
};
r.tabel = {};
r.addCfnParameter({ defaultValue: 1 }, 'P', 2);`), nil))
	want := []string{
		"my api/override.ts:8: resources.tabel does not exist; the nearest name is table",
		"my api/override.ts:9: addCfnParameter: props.defaultValue does not exist, and is left out; the nearest name is default",
		"my api/override.ts:9: addCfnParameter takes no value in this category; give P a default",
		"my api/override.ts:3: table.bilingMode does not exist, and is left out; the nearest name is billingMode",
		"my api/override.ts:6: table.timeToLiveSpecification.AttributeName does not exist, and is left out; the nearest name is attributeName",
	}
	if diff := cmp.Diff(result.Warnings, want); diff != "" {
		t.Errorf("warnings (-got +want):\n%s", diff)
	}
	if strings.Contains(string(result.Template), "ttl") || len(result.Parameters) > 0 {
		t.Errorf("result = %s, %v; want what was warned of left out", result.Template, result.Parameters)
	}
}

func TestParameterValues(t *testing.T) {
	job := newJob(t, body("r.addCfnParameter({}, 'Pool', Fn.getAtt('auth', 'Outputs.Arn'));"), nil)
	job.ParameterValues = true
	want := []sandbox.Parameter{{Name: "Pool", Value: json.RawMessage(`{"Fn::GetAtt":["auth","Outputs.Arn"]}`)}}
	if diff := cmp.Diff(run(t, job).Parameters, want); diff != "" {
		t.Errorf("parameters (-got +want):\n%s", diff)
	}
}

func TestReferencesFollowANewLogicalID(t *testing.T) {
	job := newJob(t, body("r.groups.a.overrideLogicalId('New');"), nil)
	const template = `{"Resources":{"B":{"Type":"A::B::C","DependsOn":"Old","Properties":{"A":{"Ref":"Old"},` +
		`"B":{"Fn::GetAtt":["Old","Arn"]},"C":{"Fn::Sub":"${Old}/${Old.Arn}"}}},"Old":{"Type":"AWS::SQS::Queue"}}}`
	job.Template, job.Members = json.RawMessage(template), []sandbox.Member{{Path: []string{"groups", "a"}, LogicalID: "Old"}}
	if got, want := string(run(t, job).Template), strings.ReplaceAll(template, "Old", "New"); got != want {
		t.Errorf("template = %s, want %s", got, want)
	}
}

func TestWhatIsNotTouchedKeepsItsBytes(t *testing.T) {
	// The table has an unknown property, a wrong type, unsorted tags, and lacks a required key.
	const template = `{"Mappings":{"M":{"b":{"x":1.50},"2":{"x":12345678901234567890},"1":{"x":"\u00e9<"}}},"Resources":{` +
		`"T":{"DependsOn":"C","Properties":{"Tags":[{"Value":"1","Key":"z"},{"Key":"a","Value":{"Ref":"C"}}],"Future":{"A":1},` +
		`"DeletionProtectionEnabled":"true","TableName":{"Fn::Join":["",["a","b"]]},"BillingMode":"OLD"},"Type":"AWS::DynamoDB::Table"},` +
		`"C":{"Type":"Custom::Thing","Properties":{"ServiceToken":"a","lower":[{"Ref":"T"}],"Upper":{}},"Condition":"If"}}}`
	job := newJob(t, body("r.table.billingMode = 'NEW'; r.custom.ref;"), nil)
	job.Template = json.RawMessage(template)
	job.Members = []sandbox.Member{{Path: []string{"table"}, LogicalID: "T"}, {Path: []string{"custom"}, LogicalID: "C"}}
	result := run(t, job)
	if got, want := string(result.Template), strings.Replace(template, "OLD", "NEW", 1); got != want || result.Warnings != nil {
		t.Errorf("template = %s with warnings %q\nwant       %s", got, result.Warnings, want)
	}
}

// Whatever a category generates, right or wrong, an override that only reads it changes nothing.
func TestReadingChangesNothing(t *testing.T) {
	keys := rapid.SampledFrom([]string{"KeySchema", "AttributeName", "TableName", "Tags", "Key", "SSESpecification", "Ref", "Fn::If", "7", "x"})
	var value func(depth int) *rapid.Generator[any]
	value = func(depth int) *rapid.Generator[any] {
		leaf := rapid.SampledFrom([]any{"a", "", 1.5, true, nil})
		if depth == 0 {
			return leaf
		}
		inner := value(depth - 1)
		return rapid.OneOf(leaf, rapid.SliceOfN(inner, 0, 2).AsAny(), rapid.MapOfN(keys, inner, 0, 3).AsAny())
	}
	job := newJob(t, body("Object.values(r).forEach((table) => JSON.stringify(table));"), nil)
	job.Members = nil
	resources := map[string]any{}
	for seed := range 200 {
		id := fmt.Sprint("T", seed)
		resources[id] = map[string]any{"Type": "AWS::DynamoDB::Table", "Properties": rapid.MapOfN(keys, value(3), 0, 4).Example(seed)}
		job.Members = append(job.Members, sandbox.Member{Path: []string{id}, LogicalID: id})
	}
	var err error
	if job.Template, err = json.Marshal(map[string]any{"Resources": resources}); err != nil {
		t.Fatal(err)
	}
	result := run(t, job)
	if diff := cmp.Diff(string(result.Template), string(job.Template)); diff != "" || result.Warnings != nil {
		t.Errorf("warnings %q, template (-got +want):\n%s", result.Warnings, diff)
	}
}

func BenchmarkRun(b *testing.B) {
	job := newJob(b, body("r.table.billingMode = 'PAY_PER_REQUEST'; r.addCfnOutput({ value: `${r.table.attrArn}/*` }, 'Arn');"), nil)
	for b.Loop() {
		run(b, job)
	}
}

func TestSharedValuesChangeTogether(t *testing.T) {
	job := newJob(t, body(`r.api.body.a.cors.origin = 'z';`), nil)
	job.Template = json.RawMessage(`{"Resources":{"Api":{"Type":"AWS::ApiGateway::RestApi","Properties":{"Body":` +
		`{"a":{"cors":{"origin":"x"}},"b":{"cors":{"origin":"x"}},"c":{"cors":{"origin":"y"}}}}}}}`)
	job.Members = []sandbox.Member{{Path: []string{"api"}, LogicalID: "Api", Shared: [][]string{{"body", "*", "cors"}}}}
	if got, want := string(run(t, job).Template), strings.ReplaceAll(string(job.Template), `"x"`, `"z"`); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
