package deploy

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/template"
)

func (r *reader) readRoot(ctx context.Context) (err error) {
	if r.root, err = r.readStack(ctx, r.app.Name); err != nil {
		return fmt.Errorf("%s: %w", r.app.DisplayName, err)
	}
	if r.root == nil {
		r.locked(func() { r.site.stacks[r.app.Name] = nil })
	}
	return nil
}

// gone reports a stack that a deployment would create anew.
func gone(s *types.Stack) bool {
	return !established(s) || slices.Contains([]types.StackStatus{
		types.StackStatusRollbackInProgress, types.StackStatusDeleteInProgress, types.StackStatusDeleteComplete,
	}, s.StackStatus)
}

func (r *reader) describe(ctx context.Context, name string) (stack *types.Stack, allowed bool, err error) {
	allowed, err = r.try(ctx, func(s *session) (err error) {
		stack, err = s.describe(ctx, name)
		return err
	})
	return stack, allowed, err
}

// readStack returns a stack with those nested in it, or nil if there is none.
func (r *reader) readStack(ctx context.Context, nameOrID string) (*engine.SurveyedStack, error) {
	stack, allowed, err := r.describe(ctx, nameOrID)
	seen := &engine.SurveyedStack{}
	switch {
	case err != nil, allowed && gone(stack):
		return nil, err
	case !allowed:
		if seen.StackName = nameOrID; strings.HasPrefix(nameOrID, "arn:") {
			seen.StackName = nameIn(nameOrID)
		}
		r.assume("Access to stack %s was denied (cloudformation:DescribeStacks), so it is taken to be deployed as the app has it.", seen.StackName)
	default:
		seen.Stack = surveyed(stack)
		if strings.HasSuffix(string(stack.StackStatus), "_IN_PROGRESS") {
			r.assume("%s is in %s, which is taken to end well.", seen.StackName, stack.StackStatus)
		}
		for _, read := range []func(context.Context, *engine.SurveyedStack) error{r.readTemplate, r.readPolicy, r.readResources} {
			if err := read(ctx, seen); err != nil {
				return nil, err
			}
		}
	}
	r.locked(func() { r.site.stacks[seen.StackName] = seen })
	return seen, nil
}

func surveyed(s *types.Stack) engine.Stack {
	stack := engine.Stack{
		StackId: aws.ToString(s.StackId), StackName: aws.ToString(s.StackName), StackStatus: engine.Status(s.StackStatus),
		RoleARN: aws.ToString(s.RoleARN), NotificationARNs: s.NotificationARNs, EnableTerminationProtection: aws.ToBool(s.EnableTerminationProtection),
	}
	for _, p := range s.Parameters {
		stack.Parameters = append(stack.Parameters, engine.Parameter{
			ParameterKey: aws.ToString(p.ParameterKey), ParameterValue: new(aws.ToString(p.ParameterValue)), ResolvedValue: aws.ToString(p.ResolvedValue),
		})
	}
	for _, tag := range s.Tags {
		stack.Tags = append(stack.Tags, engine.Tag{Key: aws.ToString(tag.Key), Value: aws.ToString(tag.Value)})
	}
	for _, o := range s.Outputs {
		stack.Outputs = append(stack.Outputs, engine.Output{
			OutputKey: aws.ToString(o.OutputKey), OutputValue: aws.ToString(o.OutputValue),
			Description: aws.ToString(o.Description), ExportName: aws.ToString(o.ExportName),
		})
	}
	slices.SortFunc(stack.Outputs, func(a, b engine.Output) int { return strings.Compare(a.OutputKey, b.OutputKey) })
	return stack
}

func (r *reader) readTemplate(ctx context.Context, seen *engine.SurveyedStack) error {
	stack := &types.Stack{StackId: &seen.StackId}
	allowed, err := r.try(ctx, func(s *session) (err error) {
		if seen.Template, err = s.templateBody(ctx, stack, types.TemplateStageOriginal); err != nil {
			return err
		}
		if original, failed := template.Parse([]byte(seen.Template)); failed != nil || original.NeedsTransform {
			seen.Processed, err = s.templateBody(ctx, stack, types.TemplateStageProcessed)
		}
		return err
	})
	if !allowed {
		r.assume("Access to the template of %s was denied (cloudformation:GetTemplate).", seen.StackName)
	}
	return err
}

func (r *reader) readPolicy(ctx context.Context, seen *engine.SurveyedStack) error {
	allowed, err := r.try(ctx, func(s *session) error {
		out, err := s.cfn.GetStackPolicy(ctx, &cloudformation.GetStackPolicyInput{StackName: &seen.StackId})
		if err == nil {
			seen.Policy = aws.ToString(out.StackPolicyBody)
		}
		return err
	})
	if !allowed {
		r.assume("Access to stack policies in %s was denied (cloudformation:GetStackPolicy), so none is taken to forbid an update.", r.site.env)
	}
	return err
}

func (r *reader) readResources(ctx context.Context, seen *engine.SurveyedStack) error {
	var members []member
	allowed, err := r.try(ctx, func(s *session) (err error) {
		members, err = s.ownMembers(ctx, seen.StackId)
		return err
	})
	if !allowed || err != nil {
		r.assume("Access to the resources of %s was denied (cloudformation:ListStackResources), so their IDs are made up, and nested stacks count as new.", seen.StackName)
		return err
	}
	seen.Resources = make(map[string]engine.SurveyedResource, len(members))
	for _, m := range members {
		if m.Status == "DELETE_COMPLETE" || m.Status == "CREATE_FAILED" {
			continue
		}
		resource := engine.SurveyedResource{Type: m.Type, PhysicalID: m.PhysicalID}
		if isChildStack(m.Type, m.PhysicalID) {
			if resource.Nested, err = r.readStack(ctx, m.PhysicalID); err != nil {
				return fmt.Errorf("%s: %w", m.LogicalID, err)
			}
		}
		seen.Resources[m.LogicalID] = resource
	}
	return nil
}

func (r *reader) readExports(ctx context.Context) error {
	allowed, err := r.try(ctx, func(s *session) error {
		var exports []engine.Export
		values := map[string]string{}
		for pages := cloudformation.NewListExportsPaginator(s.cfn, &cloudformation.ListExportsInput{}); pages.HasMorePages(); {
			page, err := pages.NextPage(ctx)
			if err != nil {
				return err
			}
			for _, e := range page.Exports {
				export := engine.Export{ExportingStackId: aws.ToString(e.ExportingStackId), Name: aws.ToString(e.Name), Value: aws.ToString(e.Value)}
				exports, values[export.Name] = append(exports, export), export.Value
			}
		}
		r.site.Exports, r.site.exports = exports, values
		return nil
	})
	if !allowed {
		r.assume("Access to the exports of %s was denied (cloudformation:ListExports), so what the app imports is taken to exist, and the names that it exports to be free.", r.site.env)
	}
	return err
}

// importerCalls returns a call for each export of a stack and of those nested in it.
func (r *reader) importerCalls(seen *engine.SurveyedStack) (calls []func(context.Context) error) {
	for _, o := range seen.Outputs {
		if o.ExportName != "" {
			calls = append(calls, func(ctx context.Context) error { return r.readImporters(ctx, o.ExportName) })
		}
	}
	for _, id := range slices.Sorted(maps.Keys(seen.Resources)) {
		if nested := seen.Resources[id].Nested; nested != nil {
			calls = append(calls, r.importerCalls(nested)...)
		}
	}
	return calls
}

func (r *reader) readImporters(ctx context.Context, export string) error {
	allowed, err := r.try(ctx, func(s *session) error {
		var importers []string
		for pages := cloudformation.NewListImportsPaginator(s.cfn, &cloudformation.ListImportsInput{ExportName: &export}); pages.HasMorePages(); {
			page, err := pages.NextPage(ctx)
			if refused(err, "is not imported") || refused(err, "does not exist") {
				return nil
			}
			if err != nil {
				return err
			}
			importers = append(importers, page.Imports...)
		}
		importers = slices.DeleteFunc(importers, r.site.startsAfresh)
		r.locked(func() { r.site.Importers[export] = importers })
		return nil
	})
	if !allowed {
		r.assume("Access to the importers of exports in %s was denied (cloudformation:ListImports), so no stack outside the app is taken to import one.", r.site.env)
	}
	return err
}
