package push

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/tailscale/hujson"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

const (
	recordFolder = "#current-cloud-backend"
	// localMark, in the record's folder, has the hash of the amplify-meta.json that a local
	// push wrote. Once Amplify has rewritten either, the record no longer counts as local.
	localMark = ".cairn-local"
)

// readBackend reads what a record holds of backend/: all but packages, types and zips.
// It also notes the files of feature flags.
func (p *Push) readBackend() (tree, error) {
	dir := p.project.Path("backend")
	files, err := readTree(dir, deploy.ZipOptions{Outside: p.warnOfLinks(dir), Skip: func(name string) bool {
		zips, _ := path.Match("*/*/dist", name)
		return zips || name == "types" || name == metaFile || path.Base(name) == "node_modules"
	}})
	if err != nil {
		return nil, fmt.Errorf("cannot copy amplify/backend to %s: %w", recordFolder, err)
	}
	p.flags, err = readTree(p.project.Path(), deploy.ZipOptions{Outside: p.warnOfLinks(p.project.Path()), Skip: func(name string) bool {
		isFlags, _ := path.Match("cli*.json", name)
		return name != "" && !isFlags
	}})
	if err != nil {
		return nil, err
	}
	// These two name what was uploaded, which a build cannot know.
	files[provider+"/build/"+rootKey] = file{content: p.templates[rootKey]}
	for id, parameters := range p.graphQL {
		files[id+"/build/parameters.json"] = file{content: parameters}
	}
	return files, nil
}

// Finish records a deployment that succeeded, in the bucket and on disk. It may be repeated.
//
// A local push leaves alone the files that describe AWS: team-provider-info.json, and a
// record that no local push wrote. Its own record then goes below state, and aside says where.
func (p *Push) Finish(ctx context.Context, target *deploy.Target, state string) (aside string, _ error) {
	deployed, err := p.find(ctx, target)
	if err != nil || deployed == nil {
		return "", errors.Join(err, fmt.Errorf("cannot read the outputs of %s", p.project.StackName))
	}
	outputs, err := deployed.FamilyOutputs(ctx)
	if err != nil {
		return "", err
	}
	meta, err := p.meta(outputs, time.Now())
	if err != nil {
		return "", err
	}
	record := maps.Clone(p.pushed)
	record[metaFile] = file{content: encode(meta)}
	if err := p.upload(ctx, deployed.Bucket(p.project.DeploymentBucket), record); err != nil {
		return "", err
	}
	switch {
	case target.Control() == nil:
		return "", errors.Join(p.noteCode(), p.store(p.project.Path(), record))
	case p.hasRealRecord():
		aside = filepath.Join(state, "amplify", p.project.Env)
		return aside, p.store(aside, record)
	}
	record[localMark] = file{content: []byte(digest(record[metaFile].content))}
	return "", p.store(p.project.Path(), record)
}

func (p *Push) hasRealRecord() bool {
	mark, err := os.ReadFile(p.project.Path(recordFolder, localMark))
	if err != nil && exists(p.project.Path(recordFolder)) {
		return true
	}
	meta, err := os.ReadFile(p.project.Path("backend", metaFile))
	return !errors.Is(err, os.ErrNotExist) && digest(meta) != string(mark)
}

// upload puts the templates under the keys where Amplify reads them, and then the record.
func (p *Push) upload(ctx context.Context, bucket deploy.Bucket, record tree) error {
	record = maps.Clone(record)
	maps.Copy(record, p.flags)
	objects := maps.Clone(p.templates)
	for name, f := range record {
		if forStudio(name) {
			objects[studioFolder+name] = f.content
		}
	}
	for _, key := range sortedKeys(objects) {
		if err := bucket.Put(ctx, key, objects[key]); err != nil {
			return err
		}
	}
	for _, name := range sortedKeys(p.previous) {
		if _, stays := record[name]; forStudio(name) && !stays {
			if err := bucket.Delete(ctx, studioFolder+name); err != nil {
				return err
			}
		}
	}
	var archive bytes.Buffer
	dir := filepath.Join(p.scratch, "record")
	if err := record.replace(dir); err != nil {
		return err
	}
	if err := deploy.WriteZip(&archive, dir, deploy.ZipOptions{}); err != nil {
		return err
	}
	return bucket.Put(ctx, recordKey, archive.Bytes())
}

// forStudio reports a file of the record that Amplify also uploads by itself, for its console.
func forStudio(name string) bool {
	return slices.Contains([]string{"cli.json", metaFile, "backend-config.json", "schema.graphql", "transform.conf.json", "parameters.json"}, path.Base(name))
}

// store writes the record into a folder that is laid out as amplify/ is.
func (p *Push) store(dir string, record tree) error {
	if err := record.replace(filepath.Join(dir, recordFolder)); err != nil {
		return err
	}
	if err := replaceFile(filepath.Join(dir, "backend", metaFile), record[metaFile].content); err != nil {
		return err
	}
	for _, id := range sortedKeys(p.code) {
		archive, err := os.ReadFile(p.code[id].file)
		if err != nil {
			return err
		}
		if err := replaceFile(filepath.Join(dir, "backend", id, "dist", "latest-build.zip"), archive); err != nil {
			return err
		}
	}
	return nil
}

// noteCode writes each function's key into team-provider-info.json, from where Amplify
// takes it while the function is unchanged. The file is in version control, so it keeps its order.
func (p *Push) noteCode() error {
	name := p.project.Path("team-provider-info.json")
	text, err := category.ReadStandardJSON(name)
	if err != nil {
		return err
	}
	content, err := decode(text)
	if err != nil {
		return err
	}
	var patch []object
	set := func(value any, keys ...string) {
		pointer := ""
		for _, key := range keys { // Open allows no name with a character that a pointer escapes.
			pointer += "/" + key
		}
		patch = append(patch, object{"op": "add", "path": pointer, "value": value})
	}
	for _, id := range sortedKeys(p.code) {
		keys := []string{p.project.Env, "categories", path.Dir(id), path.Base(id)}
		for i := range keys {
			if at(content, keys[:i+1]...) == nil {
				set(object{}, keys[:i+1]...)
				ensure(content, keys[:i+1]...)
			}
		}
		for _, pair := range [][2]string{{"deploymentBucketName", p.project.DeploymentBucket}, {"s3Key", p.code[id].key}} {
			if at(content, keys...)[pair[0]] != pair[1] {
				set(pair[1], append(keys, pair[0])...)
			}
		}
	}
	if patch == nil {
		return nil
	}
	document, err := hujson.Parse(text)
	if err == nil {
		err = document.Patch(encode(patch))
	}
	var indented bytes.Buffer
	if err == nil {
		document.Minimize()
		err = json.Indent(&indented, document.Pack(), "", "  ")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return replaceFile(name, append(indented.Bytes(), '\n'))
}
