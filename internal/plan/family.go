package plan

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A family is a top-level stack with its nested stacks. Once an account has it, it
// does not change, so clones share it.
type family struct {
	engine.Rehearsal
	body string
	// status is set for a stack that was read from a target.
	status engine.Status
	// protected is the termination protection, which no rehearsal sets.
	protected bool
	// artifact is nil for a stack that was read from a target.
	artifact *assembly.Stack
	// files are the assets, with the nested templates of a temporary one.
	files []assembly.File
	// nested has the templates of nested stacks, by the name of their file.
	nested map[string]engine.Script
	staged []*engine.StagedStack
	stacks []*Stack
}

func (f *family) key() stackKey {
	return stackKey{assembly.Environment{Account: f.Account, Region: f.Region}, f.StackName}
}

// Load reads the templates of stacks for a rehearsal. Unlike deploy.LoadTemplates it
// takes one that is too large, which is a finding.
func Load(stacks []*assembly.Stack) ([]*deploy.Stack, error) {
	loaded, errs := make([]*deploy.Stack, len(stacks)), make([]error, len(stacks))
	var group sync.WaitGroup
	for i := range stacks {
		group.Go(func() {
			one, err := deploy.LoadTemplates(stacks[i : i+1])
			loaded[i], errs[i] = Oversized(one[0], err)
		})
	}
	group.Wait()
	return loaded, errors.Join(errs...)
}

// Oversized takes the results of loading a stack, and lets a template through whose only fault is its size.
func Oversized(s *deploy.Stack, err error) (*deploy.Stack, error) {
	if err != nil && s.Template() == nil {
		if whole, parseErr := s.WithTemplate([]byte(s.Body())); parseErr == nil {
			return whole, nil
		}
	}
	return s, err
}

func familyOf(key stackKey, s *deploy.Stack) (*family, error) {
	f := &family{body: s.Body(), artifact: s.Stack, files: s.Files, nested: map[string]engine.Script{}}
	f.Rehearsal = engine.Rehearsal{
		Account: key.Account, Region: key.Region, StackName: key.name,
		Script:     engine.Script{Template: s.Template(), Size: len(s.Body())},
		Parameters: s.Parameters(), Tags: s.Properties.Tags, NotificationARNs: s.Properties.NotificationARNs,
		Nested: f.findNested, NoRollback: s.NoRollback,
	}
	f.protected = s.Properties.TerminationProtection != nil && *s.Properties.TerminationProtection
	for name := range f.Parameters {
		if f.Template.Parameters[name] == nil {
			delete(f.Parameters, name) // Deploying sends only those that are declared.
		}
	}
	for file, body := range s.NestedBodies() {
		t, err := template.Parse([]byte(body))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		f.nested[filepath.Base(file)] = engine.Script{Template: t, Size: len(body)}
	}
	return f, nil
}

// findNested goes by the file that the resource names or, failing that, by the asset that is published at url.
func (f *family) findNested(declared *template.Resource, url string) engine.Script {
	metadata, _ := declared.Metadata.(map[string]any)
	file, _ := metadata["aws:asset:path"].(string)
	if script, ok := f.nested[filepath.Base(file)]; ok {
		return script
	}
	for _, asset := range f.files {
		for _, destination := range asset.Destinations {
			if script, ok := f.nested[filepath.Base(asset.Path)]; ok && strings.HasSuffix(url, "/"+destination.ObjectKey) {
				return script
			}
		}
	}
	return engine.Script{}
}

// show makes the stacks that a plan reports out of those of the engine.
func (f *family) show(staged []*engine.StagedStack) {
	f.staged, f.stacks = staged, nil
	env, origins := f.key().Environment, originsOf(f.artifact)
	byName := map[string]*Stack{}
	for _, from := range staged {
		s := &Stack{
			Name: from.Name, Environment: env, Parent: byName[from.ParentName], ParentLogicalID: from.ParentLogicalID,
			Template: from.Template, Imports: from.Imports,
			Resources: make(map[string]*Resource, len(from.Resources)), Outputs: map[string]string{}, Exports: map[string]string{},
		}
		scope := ""
		if s.Parent == nil {
			s.Artifact, s.Protected = f.artifact, f.protected
		} else {
			scope = nestedScope(s.Parent.Resources[s.ParentLogicalID].ConstructPath)
		}
		for _, o := range from.Outputs {
			if s.Outputs[o.OutputKey] = o.OutputValue; o.ExportName != "" {
				s.Exports[o.ExportName] = o.OutputValue
			}
		}
		for id, r := range from.Resources {
			written, _ := from.Template.At("Resources", id).(map[string]any)
			place := Place{Stack: s.Name, Environment: env, LogicalID: id}
			place.ConstructPath, place.Source = origins.find(scope, id, written)
			s.Resources[id] = &Resource{
				Place: place, Type: r.Type, PhysicalID: r.PhysicalID, Written: written, Properties: r.Properties,
				DeletionPolicy: r.DeletionPolicy, UpdateReplacePolicy: r.UpdateReplacePolicy, staged: r,
			}
		}
		byName[s.Name], f.stacks = s, append(f.stacks, s)
	}
}

// copies returns the family's stacks, marked for one end of a plan.
func (f *family) copies(inApp, redeployed bool) []*Stack {
	copies, copyOf := make([]*Stack, len(f.stacks)), map[*Stack]*Stack{}
	for i, s := range f.stacks {
		c := *s
		c.Parent, c.InApp, c.Redeployed = copyOf[s.Parent], inApp, redeployed
		copies[i], copyOf[s] = &c, &c
	}
	return copies
}
