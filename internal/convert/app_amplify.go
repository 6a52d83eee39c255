package convert

import (
	"context"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Amplify is what a backend has beside its assembly.
type Amplify struct {
	// Sources has the folders that function zips were made from, by the assets' display names.
	Sources map[string]string
	// Private names the parameters that come from team-provider-info.json, by the
	// logical ID of their nested stack.
	Private map[string][]string
}

var secretName = regexp.MustCompile(`(?i)secret|passw|passphrase|cred|token|key`)

// FromAmplify is [FromAssembly] for the assembly of an Amplify push. The root's template
// has secrets as text. In the app, each is a NoEcho parameter.
func FromAmplify(ctx context.Context, from *assembly.Assembly, backend Amplify) (App, error) {
	return newImporter(backend.Sources).read(ctx, from, func(root *Stack) error {
		root.synthesizer.BucketPrefix = "cairn/"
		root.label = "Backend"
		for id, child := range root.nested {
			child.label = strings.TrimSuffix(path.Dir(root.artifact.ConstructPath(id)), ".NestedStack")
		}
		return root.liftSecrets(backend.Private)
	})
}

// liftSecrets makes a parameter of each secret that s gives its nested stacks.
func (s *Stack) liftSecrets(private map[string][]string) error {
	declared, lifted := object(s.Template.Root["Parameters"]), false
	names := namespace{}
	for _, name := range slices.Concat(s.Template.Keys("Parameters"), s.Template.Keys("Resources")) {
		names[name] = true
	}
	for _, id := range slices.Sorted(maps.Keys(s.nested)) {
		given := object(s.Template.Resources[id].Properties["Parameters"])
		for _, name := range slices.Sorted(maps.Keys(given)) {
			value, isText := template.Text(given[name])
			p := s.nested[id].Template.Parameters[name]
			// Amplify notes the key of a function's zip in the same file.
			secret := p != nil && p.NoEcho || slices.Contains(private[id], name) && secretName.MatchString(name) && name != "s3Key"
			if !secret || !isText || value == "" || value == "[]" {
				continue
			}
			own := names.claim(id + upperCamel(name))
			declared[own] = map[string]any{"Type": "String", "NoEcho": true}
			given[name], s.values[own], lifted = map[string]any{"Ref": own}, value, true
		}
	}
	if !lifted {
		return nil
	}
	return s.setTemplate([]byte(compact(s.Template.Root)))
}
