package push

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

const useAmplify = "Push this project with `amplify push`."

// addFunction zips a function's src/ folder, and makes its template read the zip.
func (b *Bundle) addFunction(w *writer, s *amplify.Stack, template object) (object, error) {
	r := s.Resource
	src := filepath.Join(r.Dir, "src")
	function := at(template, "Resources", "LambdaFunction")
	switch {
	case r.Service == "LambdaLayer":
		return nil, layerRefusal(r)
	case !exists(src) && at(template, "Parameters", "s3Key") == nil:
		return nil, nil // The template has the code, or says where it is.
	case !exists(src):
		return nil, fmt.Errorf("%s: its template takes a zip, and %s is missing\nRestore the folder.", r.ID(), b.project.Rel(src))
	case at(function, "Properties") == nil:
		return nil, fmt.Errorf("%s: its template has no resource LambdaFunction to take the code in src/\nGive the function that logical ID.", r.ID())
	}
	properties := at(function, "Properties")
	if err := checkRunsAsItIs(b.project, r, properties["Runtime"]); err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	outside := func(target string) {
		b.Warnings = append(b.Warnings, fmt.Sprintf("%s: a link puts %s, from outside src/, in its zip", r.ID(), b.project.Rel(target)))
	}
	if err := deploy.WriteZip(&archive, src, deploy.ZipOptions{Outside: outside}); err != nil {
		return nil, fmt.Errorf("%s: cannot zip src/: %w", r.ID(), err)
	}
	if files, err := unzip(archive.Bytes()); err != nil || len(files) == 0 {
		return nil, errors.Join(err, fmt.Errorf("%s: %s holds no files\nRestore the function's code.", r.ID(), b.project.Rel(src)))
	}
	key := buildsFolder + r.Name + "-" + digest(archive.Bytes()) + "-build.zip"
	code, err := w.add(r.ID()+"/src", s.LogicalID+".zip", key, archive.Bytes())
	b.code[r.ID()] = code

	values := object{"deploymentBucketName": b.project.DeploymentBucket, "s3Key": key}
	for name := range values {
		ensure(template, "Parameters", name)["Type"] = "String"
	}
	bucketRef, keyRef := object{"Ref": "deploymentBucketName"}, object{"Ref": "s3Key"}
	if function["Type"] == "AWS::Serverless::Function" {
		properties["CodeUri"] = object{"Bucket": bucketRef, "Key": keyRef}
	} else {
		properties["Code"] = object{"S3Bucket": bucketRef, "S3Key": keyRef}
	}
	return values, err
}

func layerRefusal(r category.Resource) error {
	return fmt.Errorf("%s: cairn does not package Lambda layers\n%s", r.ID(), useAmplify)
}

// checkRunsAsItIs refuses code that Amplify would first build or install packages for.
func checkRunsAsItIs(project *amplify.Project, r category.Resource, runtime any) error {
	var state, app struct {
		Scripts map[string]string `json:"scripts"`
	}
	if err := errors.Join(readOptional(filepath.Join(r.Dir, "amplify.state"), &state), readOptional(filepath.Join(project.Dir, "package.json"), &app)); err != nil {
		return err
	}
	switch name, _ := runtime.(string); {
	case state.Scripts["build"] != "":
		return fmt.Errorf("%s: cairn does not run the build script in its amplify.state\n%s", r.ID(), useAmplify)
	case app.Scripts["amplify:"+r.Name] != "":
		return fmt.Errorf("%s: cairn does not run the build script amplify:%s in package.json\n%s", r.ID(), r.Name, useAmplify)
	case strings.HasPrefix(name, "nodejs"):
		return checkNodePackages(project, r)
	case strings.HasPrefix(name, "python"):
		return checkPythonPackages(r)
	}
	return fmt.Errorf("%s: cairn does not build code for the runtime %v\n%s", r.ID(), runtime, useAmplify)
}

func checkNodePackages(project *amplify.Project, r category.Resource) error {
	var manifest struct {
		Dependencies map[string]string `json:"dependencies"`
	}
	src := filepath.Join(r.Dir, "src")
	if err := readOptional(filepath.Join(src, "package.json"), &manifest); err != nil {
		return err
	}
	var missing []string
	for _, name := range sortedKeys(manifest.Dependencies) {
		if !exists(filepath.Join(src, "node_modules", name)) {
			missing = append(missing, name)
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("%s: these dependencies are not installed: %s\nRun `npm install` in %s.", r.ID(), strings.Join(missing, ", "), project.Rel(src))
}

// checkPythonPackages accepts a Pipfile whose only package is the function's own, src.
func checkPythonPackages(r category.Resource) error {
	text, err := os.ReadFile(filepath.Join(r.Dir, "Pipfile"))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	inPackages := false
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		name, _, _ := strings.Cut(line, "=")
		name = strings.Trim(name, " \t\r\n\"\ufeff")
		if strings.HasPrefix(name, "[") {
			if name, inPackages = strings.CutPrefix(strings.Trim(name, "[]"), "packages"); !inPackages {
				continue
			}
		}
		if name = strings.TrimPrefix(name, "."); inPackages && name != "" && name != "src" {
			return fmt.Errorf("%s: cairn does not install Python packages, and its Pipfile has %s\n%s", r.ID(), name, useAmplify)
		}
	}
	return nil
}

// addCustomPolicies puts the statements of a function's custom-policies.json in its template.
func addCustomPolicies(r category.Resource, template object) error {
	const id = "CustomLambdaExecutionPolicy"
	file := filepath.Join(r.Dir, "custom-policies.json")
	if !exists(file) {
		return nil
	}
	var entries []object
	if err := category.ReadJSON(file, &entries); err != nil {
		return err
	}
	var statements []any
	for i, entry := range entries {
		actions, _ := entry["Action"].([]any)
		resources, _ := entry["Resource"].([]any)
		// A new function has one entry, of empty lists.
		if actions != nil && resources != nil && len(actions)+len(resources) == 0 {
			continue
		} else if len(actions) == 0 || len(resources) == 0 {
			return fmt.Errorf("%s: entry %d needs an Action and a Resource, each a list that is not empty", file, i+1)
		}
		for j, resource := range resources {
			if arn, _ := resource.(string); strings.Contains(arn, "${env}") {
				resources[j] = object{"Fn::Sub": []any{arn, object{"env": object{"Ref": "env"}}}}
			}
		}
		if entry["Effect"] == nil {
			entry["Effect"] = "Allow"
		}
		statements = append(statements, entry)
	}
	delete(at(template, "Resources"), id)
	if statements != nil {
		ensure(template, "Resources")[id] = object{"Type": "AWS::IAM::Policy", "DependsOn": "LambdaExecutionRole", "Properties": object{
			"PolicyName":     "custom-lambda-execution-policy",
			"PolicyDocument": object{"Version": "2012-10-17", "Statement": statements},
			"Roles":          []any{object{"Ref": "LambdaExecutionRole"}},
		}}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
