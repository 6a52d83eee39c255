package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// Check finds what Deploy would refuse before it changes anything. Mistakes in
// the stacks come as one *InputError.
func (t *Target) Check(ctx context.Context, stacks []*Stack, opts Options) error {
	return (&run{Target: t, Options: opts, secrets: secretsOf(stacks)}).check(ctx, stacks)
}

func (r *run) check(ctx context.Context, stacks []*Stack) error {
	var mistakes []error
	owners := map[string]*Stack{}
	for _, s := range stacks {
		env := r.resolve(s.Environment)
		if other := owners[env.String()+s.Name]; other != nil {
			mistakes = append(mistakes, fmt.Errorf("%s and %s are both the stack %s in %s\nGive one another name or environment.",
				other.DisplayName, s.DisplayName, s.Name, env))
		}
		owners[env.String()+s.Name] = s

		session, err := r.session(ctx, env, s.Properties.AssumeRole)
		if err != nil {
			return fmt.Errorf("%s: %w", s.DisplayName, err)
		}
		deployed, err := session.describe(ctx, s.Name)
		if err != nil {
			return fmt.Errorf("%s: %w", s.DisplayName, err)
		}
		if !established(deployed) {
			deployed = nil
		}
		if s.template == nil {
			if deployed != nil {
				mistakes = append(mistakes, fmt.Errorf("%s has no resources left, and CloudFormation refuses such a template\n"+
					"To delete the stack, run: cairn destroy %s", s.DisplayName, s.Name))
			}
			continue
		}
		parameters, err := s.parameterValues(deployed, r.ResetParameters)
		mistakes = append(mistakes, err, r.checkTemplates(s, parameters), r.checkImages(s))
	}
	return inputError(r.secrets.hideError(errors.Join(mistakes...)))
}

// checkTemplates asks the engine about a stack's templates. AWS may know types
// and macros that the engine does not, so there a complaint is only a warning.
func (r *run) checkTemplates(s *Stack, parameters []types.Parameter) error {
	known := map[string]*string{}
	for key, declared := range s.template.Parameters {
		known[key] = declared.Default
	}
	for _, p := range parameters {
		known[*p.ParameterKey] = p.ParameterValue
	}
	errs := []error{s.check(known)}
	for _, nested := range s.nested {
		errs = append(errs, nested.check(nil))
	}
	err := errors.Join(errs...)
	if err != nil && !r.local() {
		r.warn(s.DisplayName, "AWS may refuse this: %v", err)
		return nil
	}
	return err
}

// check gives the line of a mistake. A parameter whose value is not known counts
// as given; [Stack.parameterValues] reports those that are not.
func (s *source) check(known map[string]*string) error {
	var parameters []engine.Parameter
	for _, key := range s.template.Keys("Parameters") {
		p := engine.Parameter{ParameterKey: key, ParameterValue: known[key]}
		if p.ParameterValue == nil {
			p.UsePreviousValue = new(true)
		}
		parameters = append(parameters, p)
	}
	err := engine.Check(s.body, parameters)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		if refusal.Line == 0 {
			return fmt.Errorf("%s: %w", s.file, err)
		}
		return fmt.Errorf("%s:%d: %w", s.file, refusal.Line, err)
	}
	return err
}

func (r *run) checkImages(s *Stack) error {
	if r.local() {
		return nil
	}
	var errs []error
	for _, image := range s.Images {
		if err := checkImage(image); err != nil {
			errs = append(errs, fmt.Errorf("%s: image asset %s: %w", s.DisplayName, assetName(image.DisplayName, image.ID), err))
		}
	}
	return errors.Join(errs...)
}
