package push

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// addGraphQL adds the build/ folder of a GraphQL API. Its templates find the schema,
// resolvers and stacks in the bucket, below the key that a parameter gives them.
func (b *Bundle) addGraphQL(w *writer, s *amplify.Stack, template object) (object, error) {
	r := s.Resource
	if at(template, "Parameters", "S3DeploymentBucket") == nil || at(template, "Parameters", "S3DeploymentRootKey") == nil {
		return nil, fmt.Errorf("%s: its build cannot be uploaded, since %s lacks the parameter S3DeploymentBucket or S3DeploymentRootKey\nRun `amplify api gql-compile`.",
			r.ID(), b.project.Rel(s.TemplateFile))
	}
	// Amplify writes the key into parameters.json, so that file cannot be part of the hash.
	dir := filepath.Dir(s.TemplateFile)
	files, err := readTree(dir, deploy.ZipOptions{Skip: func(name string) bool { return name == "parameters.json" }, Outside: b.warnOfLinks(dir)})
	if err != nil {
		return nil, fmt.Errorf("%s: its build cannot be uploaded: %w", r.ID(), err)
	}
	for name := range files {
		if !isGraphQLStack(name) {
			continue
		}
		var nested object
		text, err := category.ReadStandardJSON(filepath.Join(dir, name))
		if err == nil {
			err = textfile.DecodeJSON(name, text, new(object))
		}
		if err == nil {
			nested, err = protected(b.project, text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: build/%s is not a JSON template: %w\nRun `amplify api gql-compile`.", r.ID(), name, err)
		}
		files[name] = file{content: encode(nested)}
		id := strings.TrimSuffix(path.Base(name), ".json")
		w.nameNested(r.ID()+"/"+id, id, nested)
	}
	folder := graphQLFolder + files.digest()
	for i, name := range sortedKeys(files) {
		local := fmt.Sprintf("%s.%d.%s", s.LogicalID, i, path.Base(name))
		if isGraphQLStack(name) {
			local = strings.TrimSuffix(local, ".json") + deploy.NestedTemplateSuffix
		}
		if _, err := w.add(r.ID()+"/build/"+name, local, folder+"/"+name, files[name].content); err != nil {
			return nil, err
		}
	}
	values, all := object{"S3DeploymentBucket": b.project.DeploymentBucket, "S3DeploymentRootKey": folder}, object{}
	if s.Parameters != nil {
		if all, err = decode(s.Parameters); err != nil {
			return nil, err
		}
	}
	maps.Copy(all, values)
	b.graphQL[r.ID()] = encode(all)
	return values, nil
}

func isGraphQLStack(name string) bool { return path.Dir(name) == "stacks" && path.Ext(name) == ".json" }
