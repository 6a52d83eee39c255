//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
)

const (
	libraryVersion  = "2.278.0"
	bindingsVersion = "2.277.0"
	noPeer          = "not run: no folder of peers' apps"
)

func (b *bench) hasPeers() bool {
	_, err := os.Stat(filepath.Join(b.shared, "bench"))
	return err == nil
}

// loadEnvironment gives all apps one context, and the peers their fastest settings.
func (b *bench) loadEnvironment() error {
	context := map[string]any{}
	if b.hasPeers() {
		if err := readJSON(filepath.Join(b.shared, "cases/synth/context.json"), &context); err != nil {
			return err
		}
	}
	context["aws:cdk:enable-path-metadata"] = true
	text, err := json.Marshal(context)
	b.appEnv = []string{
		"CDK_CONTEXT_JSON=" + string(text), "CDK_VALIDATION=false",
		"JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION=1", "JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION=1",
		"AWS_EC2_METADATA_DISABLED=true",
	}
	return err
}

// libraryApp returns the benchmark app on aws-cdk-lib.
func (b *bench) libraryApp(size ...string) (command, error) {
	if b.nodeModules == "" {
		install := []string{"npm", "install", "--prefix", b.work, "--no-audit", "--no-fund", "aws-cdk-lib@" + libraryVersion, "constructs@10"}
		if _, _, err := b.run(command{args: install}); err != nil {
			return command{}, err
		}
		b.nodeModules = filepath.Join(b.work, "node_modules")
	}
	return command{env: []string{"NODE_PATH=" + b.nodeModules}, args: append([]string{"node", filepath.Join(b.shared, "bench/app.js")}, size...)}, nil
}

// bindingsModule returns a module with the benchmark app on the official Go bindings.
func (b *bench) bindingsModule() (string, error) {
	dir := cmp.Or(b.bindings, filepath.Join(b.work, "bindings"))
	if _, err := os.Stat(filepath.Join(dir, "main.go")); err != nil {
		if err := os.CopyFS(dir, os.DirFS(filepath.Join(b.shared, "bench/jsii"))); err != nil {
			return "", err
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
		return dir, nil
	}
	for _, args := range [][]string{
		{"go", "mod", "init", "peer"},
		{"go", "get", "github.com/aws/aws-cdk-go/awscdk/v2@v" + bindingsVersion},
		{"go", "mod", "tidy"},
	} {
		if _, _, err := b.run(command{dir: dir, args: args}); err != nil {
			return "", err
		}
	}
	return dir, nil
}

// sameTemplates fails unless two cloud assemblies hold equal templates.
func sameTemplates(ours, theirs string) error {
	got, _ := filepath.Glob(filepath.Join(ours, "*.template.json"))
	want, _ := filepath.Glob(filepath.Join(theirs, "*.template.json"))
	if len(got) != len(want) || len(got) == 0 {
		return fmt.Errorf("cairn wrote %d templates, and its peer %d", len(got), len(want))
	}
	for i := range got {
		var a, b any
		if err := cmp.Or(readJSON(got[i], &a), readJSON(want[i], &b)); err != nil {
			return err
		}
		if !reflect.DeepEqual(a, b) {
			return fmt.Errorf("%s differs from the peer's", filepath.Base(got[i]))
		}
	}
	return nil
}

func readJSON(file string, into any) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}
