package cdk_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/cdk"
)

func filesOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func folderOf(t *testing.T, texts map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, filesOf(texts)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func linkIn(t *testing.T, dir, name, target string) string {
	t.Helper()
	if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	return dir
}

// checkStaged writes an app's assembly, and compares the files of its only asset. A link ends in "@".
func checkStaged(t *testing.T, app *cdk.App, want ...string) {
	t.Helper()
	out := t.TempDir()
	if err := synth(t, app).Write(t.Context(), out); err != nil {
		t.Fatal(err)
	}
	assets, _ := filepath.Glob(filepath.Join(out, "asset.*"))
	if len(assets) != 1 {
		t.Fatalf("assets = %v, want one", assets)
	}
	var got []string
	err := fs.WalkDir(os.DirFS(assets[0]), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type() == fs.ModeSymlink {
			name += "@"
		}
		if err == nil && !entry.IsDir() {
			got = append(got, name)
		}
		return err
	})
	if diff := cmp.Diff(got, want); err != nil || diff != "" {
		t.Errorf("staged files (-got +want): %v\n%s", err, diff)
	}
}

func TestAssetHashFollowsNamesAndContent(t *testing.T) {
	hash := func(props cdk.FileAssetProps) string {
		app, stack := newStack()
		asset := cdk.NewFileAsset(stack, "A", props)
		synth(t, app)
		return asset.Hash()
	}
	files := map[string]string{"d/a.txt": "one\n"}
	base := hash(cdk.FileAssetProps{Path: folderOf(t, files)})
	for name, c := range map[string]struct {
		props cdk.FileAssetProps
		same  bool
	}{
		"another place":    {cdk.FileAssetProps{Path: folderOf(t, files)}, true},
		"an FS":            {cdk.FileAssetProps{Path: ".", FS: filesOf(files)}, true},
		"CRLF":             {cdk.FileAssetProps{Path: folderOf(t, map[string]string{"d/a.txt": "one\r\n"})}, true},
		"an excluded file": {cdk.FileAssetProps{Path: folderOf(t, map[string]string{"d/a.txt": "one\n", "d/b.log": ""}), Exclude: []string{"*.log"}}, true},
		"other content":    {cdk.FileAssetProps{Path: folderOf(t, map[string]string{"d/a.txt": "two\n"})}, false},
		"another name":     {cdk.FileAssetProps{Path: folderOf(t, map[string]string{"d/b.txt": "one\n"})}, false},
		"ExtraHash":        {cdk.FileAssetProps{Path: folderOf(t, files), ExtraHash: "x"}, false},
	} {
		if got := hash(c.props) == base; got != c.same {
			t.Errorf("%s: same hash = %v, want %v", name, got, c.same)
		}
	}
}

func TestAssetStaging(t *testing.T) {
	dir := folderOf(t, map[string]string{"a.txt": "a", "b.log": "b"})
	linkIn(t, linkIn(t, dir, "in", "a.txt"), "out", folderOf(t, map[string]string{"c.txt": "c"}))
	for mode, want := range map[cdk.SymlinkFollowMode][]string{
		"":                          {"a.txt", "in@", "out/c.txt"},
		cdk.SymlinkFollowModeAlways: {"a.txt", "in", "out/c.txt"},
		cdk.SymlinkFollowModeNever:  {"a.txt", "in@", "out@"},
	} {
		app, stack := newStack()
		cdk.NewFileAsset(stack, "A", cdk.FileAssetProps{Path: dir, Exclude: []string{"*.log"}, FollowSymlinks: mode})
		checkStaged(t, app, want...)
	}
}

func TestAssetThatChangesAfterHashingIsNotStaged(t *testing.T) {
	app, stack := newStack()
	dir := folderOf(t, map[string]string{"a.txt": "old"})
	cdk.NewFileAsset(stack, "A", cdk.FileAssetProps{Path: dir})
	if err := os.WriteFile(filepath.Join(dir, "a.txt"), []byte("new"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := synth(t, app).Write(t.Context(), t.TempDir()); err == nil || !strings.Contains(err.Error(), "a.txt: it has changed") {
		t.Errorf("Write error = %v, want one that names the changed file", err)
	}
}

func TestAssetMistakes(t *testing.T) {
	dir := folderOf(t, map[string]string{"a.txt": "a"})
	for words, props := range map[string]cdk.FileAssetProps{
		"Correct the path": {Path: filepath.Join(dir, "missing")},
		"extended glob":    {Path: dir, Exclude: []string{"+(a|b)"}},
		"IgnoreMode":       {Path: dir, IgnoreMode: "svn"},
		"holds a token":    {Path: dir, AssetHash: cdk.FnSub("${AWS::Region}", nil)},
		"leads back":       {Path: linkIn(t, t.TempDir(), "loop", "."), FollowSymlinks: cdk.SymlinkFollowModeAlways},
		"leads out":        {Path: linkIn(t, t.TempDir(), "out", dir), FollowSymlinks: cdk.SymlinkFollowModeBlockExternal},
	} {
		t.Run(words, func(t *testing.T) {
			app, stack := newStack()
			holder(stack, "User", cdk.NewFileAsset(stack, "A", props).ObjectURL())
			onlyMistake(t, app, cdk.InvalidValue, "S/A", words)
		})
	}
	app, stack := newStack()
	cdk.NewImageAsset(stack, "Image", cdk.ImageAssetProps{Directory: dir})
	onlyMistake(t, app, cdk.InvalidValue, "S/Image", `no file "Dockerfile"`)
}

func TestProviderIsAddedOnceWithItsEntrypoint(t *testing.T) {
	app, stack := newStack()
	props := cdk.CustomResourceProviderProps{Code: filesOf(map[string]string{"index.js": "", "lib/a.js": ""})}
	first := cdk.CustomResourceProviderOf(cdk.NewConstruct(stack, "Inner"), "Custom::A", props)
	if cdk.CustomResourceProviderOf(stack, "Custom::A", props) != first {
		t.Error("the second call made another provider")
	}
	checkStaged(t, app, "__entrypoint__.js", "index.js", "lib/a.js")
}

func TestListInJSONStringBringsItsHandler(t *testing.T) {
	app, stack := newStack()
	holder(stack, "A", stack.ToJSONString(cdk.FnGetAZs("")))
	checkStaged(t, app, "__entrypoint__.js", "index.js")
}

func TestProviderMistakes(t *testing.T) {
	code := filesOf(map[string]string{"index.js": ""})
	for words, props := range map[string]cdk.CustomResourceProviderProps{
		"no index.js":       {Code: filesOf(map[string]string{"code/index.js": ""})},
		"__entrypoint__.js": {Code: filesOf(map[string]string{"index.js": "", "__entrypoint__.js": ""})},
		"Runtime":           {Code: code, Runtime: "python3.13"},
		"Timeout":           {Code: code, Timeout: time.Hour},
		"MemorySize":        {Code: code, MemorySize: 64},
		"statement is nil":  {Code: code, PolicyStatements: []any{nil}},
	} {
		t.Run(words, func(t *testing.T) {
			app, stack := newStack()
			cdk.CustomResourceProviderOf(stack, "Custom::A", props)
			onlyMistake(t, app, cdk.InvalidValue, words)
		})
	}
}

func TestImageKeepsADockerfileInAnIgnoredFolder(t *testing.T) {
	app, stack := newStack()
	dir := folderOf(t, map[string]string{".dockerignore": "*\n!app.js\n", "app.js": "", "build/Dockerfile": "", "build/log": ""})
	cdk.NewImageAsset(stack, "Image", cdk.ImageAssetProps{Directory: dir, File: "build/Dockerfile"})
	checkStaged(t, app, ".dockerignore", "app.js", "build/Dockerfile")
}
