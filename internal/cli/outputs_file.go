package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/disk"
)

// checkOutputsFile finds what it can before the deployment, when a mistake costs nothing.
func checkOutputsFile(name string) error {
	info, err := os.Stat(name)
	switch {
	case name == "":
	case err == nil && info.IsDir() || os.IsPathSeparator(name[len(name)-1]):
		return badInput(fmt.Errorf("the outputs file %s is a folder\nName a file, such as %s.", name, filepath.Join(name, "outputs.json")))
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return badInput(fmt.Errorf("the outputs file cannot be written: %w\nName another with --outputs-file.", err))
	}
	return nil
}

// writeOutputsFile writes the outputs of the stacks that were deployed or up to date, as
// the cdk command does. If there is no such stack, the file stays as it was.
func writeOutputsFile(name string, results []deploy.Result) error {
	done := slices.DeleteFunc(slices.Clone(results), func(r deploy.Result) bool { return r.Err != nil || r.Outcome == deploy.Skipped })
	if name == "" || len(done) == 0 {
		return nil
	}
	byStack := map[string]map[string]string{}
	for _, r := range done {
		key := r.Name
		if slices.ContainsFunc(results, func(other deploy.Result) bool { return other.Name == r.Name && other.Environment != r.Environment }) {
			key = nameIn(r.Environment, r.Name)
		}
		if len(r.Outputs) > 0 {
			byStack[key] = r.Outputs
		}
	}
	text, err := encodeJSON(byStack)
	if err == nil {
		err = disk.Replace(name, []byte(text))
	}
	if err != nil {
		return fmt.Errorf("the outputs file was not written: %w\nTo get the outputs, run: cairn outputs --json", err)
	}
	return nil
}
