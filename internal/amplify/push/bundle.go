package push

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/root"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// Keys and folders of the deployment bucket.
const (
	rootKey         = "root-cloudformation-stack.json"
	recordKey       = "#current-cloud-backend.zip"
	templatesFolder = "amplify-cfn-templates/"
	buildsFolder    = "amplify-builds/"
	graphQLFolder   = "amplify-appsync-files/"
	studioFolder    = "studio-backend/"
)

// Bundle is a backend, packaged as a cloud assembly.
type Bundle struct {
	// Assembly has one stack, the root. Its assets go to the deployment bucket.
	Assembly *assembly.Assembly
	// Warnings are for the user.
	Warnings []string

	project *amplify.Project
	backend *amplify.Backend
	// templates are those that Amplify looks for in the bucket, by their keys there.
	templates map[string][]byte
	// code has each function's zip, by the resource's ID.
	code map[string]asset
	// graphQL has the parameters.json with which each GraphQL API is deployed, by its ID.
	graphQL map[string][]byte
}

// Write packages a built backend as a cloud assembly in dir, which it creates. It changes
// nothing in the project. The templates may hold secrets from team-provider-info.json.
//
// Amplify gives a nested template the same URL for ever. Here the URL has the template's
// hash, so that the root changes with it, and a rollback still finds the one before.
func Write(project *amplify.Project, backend *amplify.Backend, dir string) (*Bundle, error) {
	b := &Bundle{project: project, backend: backend, templates: map[string][]byte{}, code: map[string]asset{}, graphQL: map[string][]byte{}}
	w := newWriter(project, dir)
	parent, err := protected(project, backend.Root.Template)
	if err != nil {
		return nil, err
	}
	var errs []error
	urls := map[string]string{}
	for _, s := range backend.Stacks() {
		if s != backend.Root && s.Source != amplify.NoStack {
			errs = append(errs, b.addStack(w, parent, s, urls))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	b.templates[rootKey] = encode(parent)
	for id, url := range urls {
		at(parent, "Resources", id, "Properties")["TemplateURL"] = url
	}
	b.Assembly, err = w.finish(parent)
	return b, err
}

// addStack adds the templates and files of a resource. urls gets the new URL of each nested stack.
func (b *Bundle) addStack(w *writer, parent object, s *amplify.Stack, urls map[string]string) error {
	r, main := s.Resource, filepath.Base(s.TemplateFile)
	sources := map[string][]byte{main: s.Template}
	for name, content := range s.Files {
		sources[name] = content
	}
	for _, name := range sortedKeys(sources) {
		key := root.TemplateKey(r.Category, name)
		id := nestedStackAt(parent, key)
		if id == "" {
			continue
		}
		template, err := protected(b.project, sources[name])
		if err != nil {
			return fmt.Errorf("%s: %s: %w", r.ID(), name, err)
		}
		properties, scope := at(parent, "Resources", id, "Properties"), r.ID()
		if name != main {
			scope = r.Category + "/" + id
		} else if values, err := b.addFiles(w, s, template); err != nil {
			return err
		} else if values != nil {
			maps.Copy(ensure(properties, "Parameters"), values)
		}
		b.templates[key] = encode(template)
		hashed := strings.TrimSuffix(key, path.Ext(key)) + "." + digest(b.templates[key]) + ".json"
		if _, err := w.add(scope, id+deploy.NestedTemplateSuffix, hashed, b.templates[key]); err != nil {
			return err
		}
		w.nameNested(scope, id, template)
		urls[id] = strings.TrimSuffix(properties["TemplateURL"].(string), key) + hashed
	}
	return nil
}

// addFiles adds what a template reads from the bucket, and returns the parameters that say where.
func (b *Bundle) addFiles(w *writer, s *amplify.Stack, template object) (object, error) {
	switch r := s.Resource; {
	case r.Category == "function":
		if err := addCustomPolicies(r, template); err != nil {
			return nil, err
		}
		return b.addFunction(w, s, template)
	case r.Category == "api" && r.Service == "AppSync":
		return b.addGraphQL(w, s, template)
	}
	return nil, nil
}

// nestedStackAt returns the logical ID of the nested stack whose template has a key, or "".
func nestedStackAt(parent object, key string) string {
	for _, id := range sortedKeys(at(parent, "Resources")) {
		if url, _ := at(parent, "Resources", id, "Properties")["TemplateURL"].(string); strings.HasSuffix(url, "/"+key) {
			return id
		}
	}
	return ""
}

// protected decodes a template with the changes that Amplify makes as it uploads one: buckets
// get encryption, and roles the environment's permissions boundary, unless they have their own.
func protected(project *amplify.Project, text []byte) (object, error) {
	template, err := decode(text)
	boundary, _ := project.Provider["PermissionsBoundaryPolicyArn"].(string)
	for id := range at(template, "Resources") {
		resource := at(template, "Resources", id)
		switch kind := resource["Type"]; {
		case kind == "AWS::S3::Bucket" && at(resource, "Properties")["BucketEncryption"] == nil:
			ensure(resource, "Properties")["BucketEncryption"] = json.RawMessage(root.DefaultEncryption)
		case kind == "AWS::IAM::Role" && boundary != "" && at(resource, "Properties")["PermissionsBoundary"] == nil:
			ensure(resource, "Properties")["PermissionsBoundary"] = boundary
		}
	}
	return template, err
}

// rootParameters gives the root stack the names that `amplify init` chose.
func rootParameters(project *amplify.Project) map[string]string {
	name := func(key, suffix string) string {
		recorded, _ := project.Provider[key].(string)
		return cmp.Or(recorded, project.StackName+suffix)
	}
	return map[string]string{
		"DeploymentBucketName": project.DeploymentBucket,
		"AuthRoleName":         name("AuthRoleName", "-authRole"),
		"UnauthRoleName":       name("UnauthRoleName", "-unauthRole"),
	}
}

func readTags(project *amplify.Project) (map[string]string, error) {
	var list []struct{ Key, Value string }
	file := project.Path("backend", "tags.json")
	if err := readOptional(file, &list); err != nil {
		return nil, err
	}
	variables := strings.NewReplacer("{project-name}", project.Name, "{project-env}", project.Env)
	tags := map[string]string{}
	for i, tag := range list {
		value := variables.Replace(tag.Value)
		switch _, twice := tags[tag.Key]; {
		case tag.Key == "" || twice:
			return nil, fmt.Errorf("%s: entry %d needs a Key that no other has", project.Rel(file), i+1)
		case strings.ContainsAny(value, "{}"):
			return nil, fmt.Errorf("%s: the value of %s has an unknown variable\nUse {project-name} or {project-env}.", project.Rel(file), tag.Key)
		}
		tags[tag.Key] = value
	}
	return tags, nil
}
