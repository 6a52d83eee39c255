package amplify

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/sandbox"
)

// declarationsFile is in a dot folder, which the wildcards of Amplify's own tsc run pass over.
const declarationsFile = ".types/override.d.ts"

// Overridable returns the resources of a category, or "root", that can have an override:
// all of them, or the one that is named. If there is none, the error says why.
func (p *Project) Overridable(categoryName, name string) ([]category.Resource, error) {
	if categoryName == "root" || categoryName == rootCategory {
		if name != "" {
			return nil, fmt.Errorf("there is one root stack, and it has no name; leave out %q", name)
		}
		return []category.Resource{p.Root()}, nil
	}
	var matches []category.Resource
	var reasons []string
	choices := []string{"root"}
	for _, r := range p.Resources {
		wanted := r.Category == categoryName && (name == "" || r.Name == name)
		if p.Category(r) == nil {
			if wanted {
				reasons = append(reasons, r.ID()+" cannot be overridden: "+whyNotGenerated(r))
			}
			continue
		}
		choices = append(choices, r.Category+" "+r.Name)
		if wanted {
			matches = append(matches, r)
		}
	}
	if len(matches) > 0 {
		return matches, nil
	}
	if len(reasons) == 0 {
		reasons = []string{fmt.Sprintf("the project has no resource %q", strings.TrimSpace(categoryName+" "+name))}
	}
	return nil, fmt.Errorf("%s\nThese can be overridden: %s.", strings.Join(reasons, "\n"), strings.Join(choices, ", "))
}

func whyNotGenerated(r category.Resource) string {
	switch {
	case !hasStack(r):
		return "it is imported, or has no stack"
	case r.Service == "AppSync":
		return "cairn does not compile a GraphQL API; use `amplify override api`"
	case takesPlugin(r.Category):
		return fmt.Sprintf("it is not generated, and there is no %s%s on the PATH or in %s", pluginPrefix, r.Category, pluginsFile)
	}
	return "its template is yours, so edit that"
}

// Scaffold is what [Project.AddOverride] did. Paths are relative to the project.
type Scaffold struct {
	Override string   `json:"override"`
	Written  []string `json:"written"`
	// Kept are the user's files that were there already.
	Kept []string `json:"kept"`
}

// AddOverride gives r an override.ts and a tsconfig.json, where it has none, and declares
// the types of its stack as it is now.
func (p *Project) AddOverride(ctx context.Context, r category.Resource) (*Scaffold, error) {
	generator := p.Category(r)
	if generator == nil {
		return nil, fmt.Errorf("%s cannot be overridden: %s", r.ID(), whyNotGenerated(r))
	}
	stack, err := p.generate(ctx, generator, r)
	if err != nil {
		return nil, err
	}
	typeName := typeNameOf(r)
	declarations, err := sandbox.Declarations(typeName, stack.Template, membersOf(stack))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.ID(), err)
	}
	override := filepath.Join(r.Dir, overrideFile)
	result := &Scaffold{Override: p.Rel(override), Kept: []string{}}
	files := map[string][]byte{filepath.Join(r.Dir, declarationsFile): declarations}
	for path, content := range map[string]string{override: skeleton(typeName, stack), filepath.Join(r.Dir, "tsconfig.json"): tsconfig} {
		if exists(path) {
			result.Kept = append(result.Kept, p.Rel(path))
		} else {
			files[path] = []byte(content)
		}
	}
	for path := range files {
		result.Written = append(result.Written, p.Rel(path))
	}
	slices.Sort(result.Kept)
	slices.Sort(result.Written)
	return result, p.replaceFiles(files)
}

// typeNameOf gives the plugin category "console-notification" AmplifyConsoleNotificationResourceTemplate.
func typeNameOf(r category.Resource) string {
	if known, ok := builtIn(r); ok {
		return known.typeName
	}
	name := "Amplify"
	for word := range strings.FieldsFuncSeq(r.Category, func(r rune) bool { return category.Alphanumeric(string(r)) == "" }) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name + "ResourceTemplate"
}

func skeleton(typeName string, stack *category.Stack) string {
	var members strings.Builder
	for _, member := range stack.Members {
		if member.LogicalID == "" {
			continue
		}
		members.WriteString("  //   resources")
		for _, key := range member.Path {
			if key != "" && key == category.Alphanumeric(key) && key[0] > '9' {
				members.WriteString("." + key)
			} else {
				fmt.Fprintf(&members, "[%+q]", key)
			}
		}
		members.WriteString("\n")
	}
	return fmt.Sprintf(`import { AmplifyProjectInfo, %[1]s } from '@aws-amplify/cli-extensibility-helper';

export function override(resources: %[1]s, amplifyProjectInfo: AmplifyProjectInfo) {
  // Add to the stack with resources.addCfnResource and its kin, or change what it has:
%[2]s}
`, typeName, &members)
}

const tsconfig = `{
  "compilerOptions": {
    "target": "es2022",
    "lib": ["es2022"],
    "module": "esnext",
    "moduleResolution": "bundler",
    "resolveJsonModule": true,
    "esModuleInterop": true,
    "strict": false,
    "types": [],
    "noEmit": true
  },
  "files": ["override.ts", "` + declarationsFile + `"]
}
`
