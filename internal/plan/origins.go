package plan

import (
	"path"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

// origins says which construct, and which line, made each resource of a stack and its nested stacks.
type origins struct {
	metadata assembly.Metadata
	paths    map[string][]string // by logical ID
	sources  map[string]string   // by call frame
}

func originsOf(s *assembly.Stack) origins {
	if s == nil {
		return origins{}
	}
	o := origins{s.Metadata, make(map[string][]string, len(s.Metadata)), map[string]string{}}
	for constructPath, entries := range s.Metadata {
		for _, entry := range entries {
			if id, ok := entry.Data.(string); ok && entry.Type == assembly.MetadataLogicalID {
				o.paths[id] = append(o.paths[id], constructPath)
			}
		}
	}
	return o
}

// nestedScope gives the path of a nested stack, A/N, from that of its resource, A/N.NestedStack/N.NestedStackResource.
func nestedScope(resourcePath string) string {
	if scope, ok := strings.CutSuffix(path.Dir(resourcePath), ".NestedStack"); ok {
		return "/" + scope + "/"
	}
	return ""
}

// find looks under scope. Where stacks share a logical ID, the outermost has the shortest path.
func (o origins) find(scope, logicalID string, written map[string]any) (constructPath, source string) {
	for _, p := range o.paths[logicalID] {
		if strings.HasPrefix(p, scope) && (constructPath == "" || len(p) < len(constructPath) || len(p) == len(constructPath) && p < constructPath) {
			constructPath = p
		}
	}
	metadata, _ := written["Metadata"].(map[string]any)
	if p, ok := metadata["aws:cdk:path"].(string); ok {
		constructPath = "/" + p
	}
	return strings.TrimPrefix(constructPath, "/"), o.source(constructPath)
}

// source takes the line of the nearest construct that has one, since a library's own have none.
func (o origins) source(constructPath string) string {
	for ; len(constructPath) > 1; constructPath = path.Dir(constructPath) {
		for _, entry := range o.metadata[constructPath] {
			frames, _ := entry.Data.([]any)
			for _, frame := range frames {
				if text, ok := frame.(string); ok && entry.Type == assembly.MetadataCreationStack && o.line(text) != "" {
					return o.line(text)
				}
			}
			for _, frame := range entry.Trace {
				if entry.Type == assembly.MetadataLogicalID && o.line(frame) != "" {
					return o.line(frame)
				}
			}
		}
	}
	return ""
}

var callFrame = regexp.MustCompile(`^(?:[^(]*\()?(?:file://)?(.+?:\d+)(?::\d+)?\)?$`)

// line reads "file:line" from a call frame of the user's own code.
func (o origins) line(frame string) string {
	source, seen := o.sources[frame]
	if !seen {
		if match := callFrame.FindStringSubmatch(frame); match != nil && !strings.Contains(frame, "node_modules") && !strings.HasPrefix(match[1], "node:") {
			source = match[1]
		}
		o.sources[frame] = source
	}
	return source
}
