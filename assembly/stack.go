package assembly

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Assembly is a cloud assembly as [Read] found it.
type Assembly struct {
	// Dir is the folder, as it was given to Read.
	Dir string
	// Stacks are those of the assembly and of its stages in the order of the
	// manifests, except that each follows the stacks that it depends on.
	Stacks []*Stack
	// Missing lists each unanswered lookup once.
	Missing []MissingContext
}

// Environment is where a stack is deployed. A field is empty if the app leaves
// it to whoever deploys.
type Environment struct {
	Account, Region string
}

// String gives the form that a manifest uses, "aws://ACCOUNT/REGION".
func (e Environment) String() string {
	if e.Account == "" {
		e.Account = UnknownAccount
	}
	if e.Region == "" {
		e.Region = UnknownRegion
	}
	return "aws://" + e.Account + "/" + e.Region
}

// Stack is a top-level stack. A nested stack's template is a file asset of it.
type Stack struct {
	// ID is the key in the manifest.
	ID string
	// DisplayName is what users call the stack, such as "Prod/Api".
	DisplayName string
	// Name is the CloudFormation stack name, such as "Prod-Api".
	Name        string
	Environment Environment
	// Dependencies are the stacks that must be deployed first.
	Dependencies []*Stack
	// TemplateFile is the template's path, starting with the assembly's Dir.
	TemplateFile string
	// Properties has the roles, tags, parameters and other settings.
	Properties ArtifactProperties
	// Files and Images are sorted by ID. Files includes the stack's template.
	Files  []File
	Images []Image
	// Metadata joins that of the manifest and of the separate metadata file.
	Metadata Metadata
}

// File is a file asset of a stack.
type File struct {
	ID string
	FileAsset
	Location
}

// Image is a Docker image asset of a stack.
type Image struct {
	ID string
	DockerImageAsset
	Location
}

// Location is where an asset's source is on this machine. It may not exist.
type Location struct {
	// Path is empty if the source is an executable.
	Path string
	// External reports that Path, or the target of a link on it, is outside the
	// assembly, as when staging is off. Tell the user before publishing it.
	External bool
}

// Annotation is a message that the app attached to a construct.
type Annotation struct {
	// Type is MetadataInfo, MetadataWarning or MetadataError.
	Type string
	// Path is the construct path, with no leading slash.
	Path    string
	Message string
}

// Annotations returns the messages on the stack's constructs, sorted by path.
func (s *Stack) Annotations() []Annotation {
	var found []Annotation
	for path, entries := range s.Metadata {
		for _, e := range entries {
			if e.Type == MetadataInfo || e.Type == MetadataWarning || e.Type == MetadataError {
				found = append(found, Annotation{e.Type, strings.TrimPrefix(path, "/"), text(e.Data)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Annotation) int { return strings.Compare(a.Path, b.Path) })
	return found
}

// ConstructPath returns the path of the construct that has the logical ID, such
// as "Data/Uploads/Resource", or "" if the metadata does not say. Where the
// stack and its nested stacks share the ID, it gives the shortest path.
func (s *Stack) ConstructPath(logicalID string) string {
	var best string
	for path, entries := range s.Metadata {
		for _, e := range entries {
			if e.Type != MetadataLogicalID || e.Data != logicalID {
				continue
			}
			if best == "" || len(path) < len(best) || len(path) == len(best) && path < best {
				best = path
			}
		}
	}
	return strings.TrimPrefix(best, "/")
}

// metadataTags returns the stack's tags as assemblies before schema 6 give them.
func (s *Stack) metadataTags() map[string]string {
	var tags map[string]string
	for _, e := range s.Metadata["/"+s.DisplayName] {
		list, _ := e.Data.([]any)
		if e.Type != MetadataStackTags || len(list) == 0 {
			continue
		}
		var pairs []struct{ Key, Value string }
		if json.Unmarshal([]byte(text(list)), &pairs) != nil {
			continue
		}
		tags = map[string]string{}
		for _, p := range pairs {
			tags[p.Key] = p.Value
		}
	}
	return tags
}

// text returns a string as it is, and other decoded JSON as JSON.
func text(data any) string {
	if s, ok := data.(string); ok {
		return s
	}
	encoded, _ := json.Marshal(data)
	return string(encoded)
}

func sortedKeys[V any](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
