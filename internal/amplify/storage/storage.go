// Package storage generates the stacks of Amplify's storage category, DynamoDB tables and
// S3 buckets, and migrates both from the layout that Amplify used before version 7.
package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const (
	formatVersion = "2010-09-09"
	// none stands for no function in the inputs, and for no environment in a template.
	none = "NONE"

	oldParametersFile = "parameters.json"
	oldSettingsFile   = "storage-params.json"
)

// mistakes collects what is wrong in one file.
type mistakes struct {
	file string
	errs []error
}

func mistakesIn(r category.Resource, file string) *mistakes {
	return &mistakes{file: filepath.Join(r.Dir, file)}
}

func (m *mistakes) add(key, format string, args ...any) {
	m.errs = append(m.errs, fmt.Errorf("%s: %s %s", m.file, key, fmt.Sprintf(format, args...)))
}

func (m *mistakes) require(key, value, what string) {
	if value == "" {
		m.add(key, "is missing; set it to %s", what)
	}
}

func (m *mistakes) err() error { return errors.Join(m.errs...) }

// readOld reads a file that a migration cannot do without.
func readOld(r category.Resource, file string, into any) error {
	path := filepath.Join(r.Dir, file)
	err := category.ReadJSON(path, into)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is missing, and so is %s; restore one of them", path, category.InputsFile)
	}
	return err
}

// readOldSettings reads storage-params.json, which not every resource has, and returns
// its name if it is there.
func readOldSettings(r category.Resource, into any) ([]string, error) {
	err := category.ReadJSON(filepath.Join(r.Dir, oldSettingsFile), into)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return []string{oldSettingsFile}, err
}

func stringParameter(stack *cdk.Stack, name string) string {
	return cdk.NewParameter(stack, name, cdk.ParameterProps{}).ValueAsString()
}

// withoutEnvironment is true in projects older than Amplify's environments, where names have no suffix.
func withoutEnvironment(stack *cdk.Stack, env string) *cdk.Condition {
	return cdk.NewCondition(stack, "ShouldNotCreateEnvResources", cdk.ConditionProps{Expression: cdk.FnEquals(env, none)})
}
