package deploy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// A Location is a logical resource of a stack, which need not be deployed.
type Location struct {
	Environment      assembly.Environment
	Stack, LogicalID string
}

func (l Location) String() string { return l.Stack + "/" + l.LogicalID }

// Named takes STACK/LOGICAL-ID, or the path of the resource's construct or of the L2 around it.
func (l Location) Named(name, constructPath string) bool {
	return name == l.String() || slices.Contains([]string{name, name + "/Resource", name + "/Default"}, constructPath)
}

// Locate finds the resources with a name in the deployed templates, those of nested stacks too.
func (t *Target) Locate(ctx context.Context, name, region string) ([]Location, error) {
	stacks, err := t.List(ctx, Query{Region: region, Bootstrap: true, Nested: true})
	if err != nil {
		return nil, err
	}
	var found []Location
	for _, s := range stacks {
		if s.stack.StackStatus == types.StackStatusReviewInProgress {
			continue
		}
		body, err := s.session.templateBody(ctx, s.stack, types.TemplateStageProcessed)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		parsed, err := template.Parse([]byte(body))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		for id := range parsed.Resources {
			path, _ := parsed.At("Resources", id, "Metadata", "aws:cdk:path").(string)
			if l := (Location{s.Environment, s.Name, id}); l.Named(name, path) {
				found = append(found, l)
			}
		}
	}
	return found, nil
}

// LocateInApp finds the resources with a name in an app's top-level stacks.
func (t *Target) LocateInApp(stacks []*assembly.Stack, name string) ([]Location, error) {
	var found []Location
	for _, s := range stacks {
		if !InStack(s, name) {
			continue
		}
		body, err := textfile.ReadFile(s.TemplateFile, textfile.MaxSize)
		if err != nil {
			return nil, &InputError{err}
		}
		parsed, err := template.Parse(body)
		if err != nil {
			return nil, &InputError{fmt.Errorf("%s: %w", s.TemplateFile, err)}
		}
		for id := range parsed.Resources {
			if l := (Location{t.resolve(s.Environment), s.Name, id}); l.Named(name, s.ConstructPath(id)) || name == s.DisplayName+"/"+id {
				found = append(found, l)
			}
		}
	}
	return found, nil
}

// InStack reports whether a resource's name starts with that of s.
func InStack(s *assembly.Stack, name string) bool {
	return strings.HasPrefix(name, s.Name+"/") || strings.HasPrefix(name, s.DisplayName+"/")
}
