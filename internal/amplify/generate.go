package amplify

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/sandbox"
)

const (
	overrideFile   = "override.ts"
	parametersFile = "parameters.json"
	templateSuffix = "cloudformation-template.json"
)

// Category returns what generates r's stack, built in or a plugin. It is nil if the
// template is ready, or there is none.
func (p *Project) Category(r category.Resource) category.Category {
	if r.Category != rootCategory && !hasStack(r) {
		return nil
	}
	if known, ok := builtIn(r); ok {
		return known.category
	}
	if plugin := p.findPlugin(r.Category); plugin != nil {
		return plugin
	}
	return nil
}

// NeedsMigration reports whether r lacks the cli-inputs.json that its category could derive.
func (p *Project) NeedsMigration(r category.Resource) bool {
	_, migrates := p.Category(r).(category.Migrator)
	return migrates && r.Inputs == nil
}

func (p *Project) checkMigrated(r category.Resource) error {
	if !p.NeedsMigration(r) {
		return nil
	}
	return fmt.Errorf("%s needs migration: it has no %s\nRun `cairn amplify migrate` if it has the old layout, or else restore the file.", r.ID(), category.InputsFile)
}

// generate returns r's stack before its override.
func (p *Project) generate(ctx context.Context, generator category.Category, r category.Resource) (*category.Stack, error) {
	if err := p.checkMigrated(r); err != nil {
		return nil, err
	}
	stack, err := generator.Build(ctx, category.Request{Project: p.Project, Resource: r})
	if err != nil && !strings.Contains(filepath.ToSlash(err.Error()), r.ID()) && !strings.Contains(err.Error(), p.Dir) {
		err = fmt.Errorf("%s: %w", r.ID(), err)
	}
	return stack, err
}

// finish runs r's override, if it has one, and settles the names that depend on content.
func (p *Project) finish(ctx context.Context, r category.Resource, generated *category.Stack) (*Stack, error) {
	s := &Stack{
		Resource:     r,
		Source:       Generated,
		LogicalID:    logicalID(r),
		TemplateFile: filepath.Join(r.Dir, "build", cmp.Or(generated.File, r.Name+"-"+templateSuffix)),
		Template:     generated.Template,
		Parameters:   generated.Parameters,
		Files:        generated.Files,
		Warnings:     generated.Warnings,
	}
	if s.Parameters == nil && r.Category != rootCategory {
		s.Parameters = json.RawMessage("{}")
	}
	if exists(filepath.Join(r.Dir, overrideFile)) {
		if err := p.runOverride(ctx, s, generated); err != nil {
			return nil, err
		}
	}
	if generated.HashMarker != "" {
		hash := sha256.Sum256(append(compact(s.Template), compact(s.Parameters)...))
		marker, digits := []byte(generated.HashMarker), []byte(hex.EncodeToString(hash[:4]))
		s.Template = bytes.ReplaceAll(s.Template, marker, digits)
		for name, content := range s.Files {
			s.Files[name] = bytes.ReplaceAll(content, marker, digits)
		}
	}
	return s, nil
}

func (p *Project) runOverride(ctx context.Context, s *Stack, generated *category.Stack) error {
	result, err := sandbox.Run(ctx, sandbox.Job{
		File:            filepath.Join(s.Resource.Dir, overrideFile),
		ProjectDir:      p.Dir,
		Project:         sandbox.ProjectInfo{EnvName: p.Env, ProjectName: p.Name},
		Template:        s.Template,
		Members:         membersOf(generated),
		ParameterValues: generated.ParameterValues,
	})
	if failure, ok := errors.AsType[*sandbox.Error](err); ok && len(failure.Console) > 0 {
		return fmt.Errorf("%w\nBefore that, it printed:\n%s", err, strings.Join(failure.Console, "\n"))
	} else if err != nil {
		return err
	}
	s.Overridden, s.Template, s.Console, s.Warnings = true, result.Template, result.Console, append(s.Warnings, result.Warnings...)
	if len(result.Parameters) == 0 {
		return nil
	}
	parameters, err := category.Fields(s.Parameters)
	if err != nil {
		return err
	}
	for _, parameter := range result.Parameters {
		parameters = parameters.With(parameter.Name, parameter.Value)
	}
	s.Parameters, err = json.Marshal(parameters)
	return err
}

func membersOf(stack *category.Stack) []sandbox.Member {
	members := make([]sandbox.Member, len(stack.Members))
	for i, member := range stack.Members {
		members[i] = sandbox.Member(member)
	}
	return members
}
