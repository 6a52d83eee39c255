package convert

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// FromDeployed returns an app whose one stack is the deployed one, with its nested
// stacks and settings. What env leaves empty is chosen at deployment.
func FromDeployed(name string, env assembly.Environment, d *deploy.Definition) (App, error) {
	s, err := deployedFamily(name, d)
	if err != nil {
		return App{}, fmt.Errorf("stack %s: %w", name, err)
	}
	s.artifact = &assembly.Stack{ID: name, DisplayName: name, Name: name, Environment: env, Properties: assembly.ArtifactProperties{
		Tags: maps.Clone(d.Tags), TerminationProtection: &d.TerminationProtection,
		// The CDK's stacks name their bootstrap stack here. Nested templates go to its bucket.
		Bootstrap: assembly.Bootstrap{BootstrapStackVersionSSMParameter: d.Parameters["BootstrapVersion"]},
	}}
	if len(d.NotificationARNs) > 0 {
		s.artifact.Properties.NotificationARNs = d.NotificationARNs
	}
	// AWS sets these itself, and refuses them from anyone else.
	maps.DeleteFunc(s.artifact.Properties.Tags, func(key, _ string) bool { return strings.HasPrefix(key, "aws:") })
	if s.synthesizer, err = synthesizerOf(s.artifact); err != nil {
		return App{}, fmt.Errorf("stack %s: %w", name, err)
	}

	s.values = map[string]string{}
	var hidden []string
	for _, key := range slices.Sorted(maps.Keys(s.Template.Parameters)) {
		declared := s.Template.Parameters[key]
		if value, known := d.Parameters[key]; !known {
			hidden = append(hidden, key)
		} else if declared.Default == nil || *declared.Default != value {
			s.values[key] = value
		}
	}
	im := newImporter(nil)
	im.app.Stacks = []*Stack{s}
	if hidden != nil {
		im.warn("%s: the values of the NoEcho parameters %q are not in the app\nThe stack keeps them; to deploy it elsewhere, pass --parameters.", name, hidden)
	}
	if len(s.nested) > 0 {
		im.warn("%s: the app publishes the nested templates to the bootstrap bucket, so their URLs change\nOn AWS, that needs cairn bootstrap.", name)
	}
	return im.app, nil
}

func deployedFamily(id string, d *deploy.Definition) (*Stack, error) {
	s := &Stack{ID: id, surroundings: surroundings{nested: map[string]*Stack{}}}
	if err := s.setTemplate([]byte(d.Template)); err != nil {
		return nil, err
	}
	for _, id := range slices.Sorted(maps.Keys(d.Nested)) {
		// One that a transform makes has no entry to put the Go code in.
		if r := s.Template.Resources[id]; r == nil || r.Type != nestedStackType {
			continue
		}
		child, err := deployedFamily(id, d.Nested[id])
		if err != nil {
			return nil, fmt.Errorf("nested stack %s: %w", id, err)
		}
		s.nested[id] = child
	}
	return s, nil
}
