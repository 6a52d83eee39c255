package deploy_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

func (f *fixture) object(key string) []byte {
	_, body, err := f.env.GetObject(assetBucket, key)
	must(f.T, err)
	content, err := io.ReadAll(body)
	must(f.T, err)
	must(f.T, body.Close())
	return content
}

func TestZipsAreReproducibleAndPublishedOnce(t *testing.T) {
	f := newFixture(t, engine.Options{})
	for i, dir := range []string{"old", "new"} {
		f.write(dir+"/lib/.env", "x")
		program, day := f.write(dir+"/bootstrap", "#!/bin/sh"), time.Date(2020+i, 1, 1, 0, 0, 0, 0, time.UTC)
		must(t, os.Chmod(program, 0o700+0o55*os.FileMode(i)))
		must(t, os.Chtimes(program, day, day))
	}
	a, b := f.stack("A", topic), f.stack("B", topic)
	a.Files = []assembly.File{asset("old.zip", filepath.Join(f.dir, "old"), "zip"), asset("new.zip", filepath.Join(f.dir, "new"), "zip")}
	b.Files = a.Files
	f.deploy(deploy.Created, a, b)
	equal(t, "uploads", len(eventsOf[deploy.AssetPublished](f)), 2)
	content := f.object("old.zip")
	equal(t, "archive", f.object("new.zip"), content)

	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	must(t, err)
	equal(t, "names", []string{archive.File[0].Name, archive.File[1].Name}, []string{"bootstrap", "lib/.env"})
	equal(t, "mode", archive.File[0].Mode(), 0o755)

	f.write("A.yaml", topics(2))
	f.deploy(deploy.Updated, a)
	equal(t, "uploads", len(eventsOf[deploy.AssetPublished](f)), 0)
}

func TestLinksInAnAsset(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making links takes a privilege")
	}
	f := newFixture(t, engine.Options{})
	dir := filepath.Dir(f.write("code/main.js", ""))
	must(t, os.Symlink(f.write("shared.js", ""), filepath.Join(dir, "shared.js")))
	s := f.stack("A", topic)
	s.Files = []assembly.File{asset("code.zip", dir, "zip")}
	must(t, os.Symlink(".", filepath.Join(dir, "loop")))
	_, err := f.try(s)
	wantError(t, err, "the link loop leads back")

	must(t, os.Remove(filepath.Join(dir, "loop")))
	f.deploy(deploy.Created, s)
	if got := eventsOf[deploy.Warning](f); len(got) != 1 || !strings.Contains(got[0].Message, "shared.js from outside") {
		t.Errorf("warnings = %v, want one about shared.js", got)
	}
}

func TestLargeAssetGoesInParts(t *testing.T) {
	f := newFixture(t, engine.Options{})
	content := strings.Repeat("0123456789a", 1_600_000)
	s := f.stack("A", topic)
	s.Files = []assembly.File{asset("big", f.write("big", content), "file")}
	f.deploy(deploy.Created, s)
	object, err := f.env.HeadObject(assetBucket, "big")
	must(t, err)
	equal(t, "the ETag counts two parts", strings.Contains(object.ETag, "-2"), true)
	equal(t, "the content is whole", string(f.object("big")) == content, true)
}

func TestMissingAssetsAreAllNamedBeforeAnyChange(t *testing.T) {
	f := newFixture(t, engine.Options{})
	b := f.stack("B", topic)
	b.Files = []assembly.File{asset("one", filepath.Join(f.dir, "asset.1"), "zip"), asset("two", filepath.Join(f.dir, "asset.2"), "file")}
	_, err := f.try(f.stack("A", topic), b)
	wantError(t, err, "asset.1 is missing")
	wantError(t, err, "asset.2 is missing")
	equal(t, "stacks", f.deployed(), nil)
}

func TestLargeTemplateIsReadFromItsFileNotItsHash(t *testing.T) {
	f := newFixture(t, engine.Options{})
	padding := "#" + strings.Repeat("-", 60_000)
	s := f.stack("A", topics(1)+padding)
	s.Files = []assembly.File{asset("stale-hash.json", s.TemplateFile, "file")}
	f.deploy(deploy.Created, s)
	f.write("A.yaml", topics(2)+padding)
	f.deploy(deploy.Updated, s)
}

func TestAssetBucketOfTheAppsOwnChoice(t *testing.T) {
	f := newFixture(t, engine.Options{})
	s := f.stack("A", topic)
	s.Files = []assembly.File{asset("key", f.write("file", "x"), "file")}
	s.Files[0].Destinations = map[string]assembly.FileDestination{"here": {BucketName: "ours", ObjectKey: "key"}}
	s.Images = []assembly.Image{{ID: "web"}}
	f.deploy(deploy.Created, s)
	_, err := f.env.HeadObject("ours", "key")
	must(t, err)
	equal(t, "images", eventsOf[deploy.ImageSkipped](f), []deploy.ImageSkipped{{Stack: "A", Asset: "web"}})
}
