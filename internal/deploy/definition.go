package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/internal/template"
)

// A Definition is what a stack was deployed with.
type Definition struct {
	// Template is the text that was given, before any transform.
	Template string
	// Parameters has no value for a NoEcho parameter.
	Parameters            map[string]string
	Tags                  map[string]string
	TerminationProtection bool
	NotificationARNs      []string
	// Resources are the stack's own.
	Resources []Resource
	// Nested has the nested stacks that exist, by logical ID.
	Nested map[string]*Definition
}

// Definition reads the stack's template and settings, and those of its nested stacks.
func (d *Deployed) Definition(ctx context.Context) (*Definition, error) {
	definition, err := d.session.definition(ctx, aws.ToString(d.stack.StackId))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	return definition, nil
}

func (s *session) definition(ctx context.Context, stackID string) (*Definition, error) {
	// A listing of stacks leaves out their termination protection.
	stack, err := s.describe(ctx, stackID)
	if err != nil {
		return nil, err
	}
	if stack == nil {
		return nil, errors.New("the stack no longer exists")
	}
	body, err := s.templateBody(ctx, stack, types.TemplateStageOriginal)
	if err != nil {
		return nil, err
	}
	d := &Definition{
		Template: body, Parameters: map[string]string{}, Tags: map[string]string{}, Nested: map[string]*Definition{},
		TerminationProtection: aws.ToBool(stack.EnableTerminationProtection), NotificationARNs: stack.NotificationARNs,
	}
	parsed, err := template.Parse([]byte(body))
	if err != nil {
		return nil, fmt.Errorf("the deployed template: %w", err)
	}
	for _, p := range stack.Parameters {
		key := aws.ToString(p.ParameterKey)
		if declared := parsed.Parameters[key]; declared != nil && !declared.NoEcho {
			d.Parameters[key] = aws.ToString(p.ParameterValue)
		}
	}
	for _, tag := range stack.Tags {
		d.Tags[aws.ToString(tag.Key)] = aws.ToString(tag.Value)
	}
	members, err := s.ownMembers(ctx, stackID)
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		d.Resources = append(d.Resources, m.Resource)
		if isChildStack(m.Type, m.PhysicalID) && m.Status != "DELETE_COMPLETE" {
			if d.Nested[m.LogicalID], err = s.definition(ctx, m.PhysicalID); err != nil {
				return nil, fmt.Errorf("%s: %w", m.LogicalID, err)
			}
		}
	}
	return d, nil
}
