package deploy

import (
	"context"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ssm"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// readInputs reads the parameters and other stacks' outputs that the deployed
// templates and the app's name. One value may be part of another's name, so it
// goes on until nothing new is named.
func (v *surveyor) readInputs(ctx context.Context, apps []*reader) error {
	asked := map[input]bool{}
	for {
		found := &inputs{reads: map[input]*reader{}, writes: map[input]bool{}}
		for _, r := range apps {
			found.scanDeployed(r, r.root)
			found.scanWanted(r, r.app.source, r.app.Name, r.root, r.app.parameters, 0)
		}
		var calls []func(context.Context) error
		for in, r := range found.reads {
			if !asked[in] {
				asked[in], calls = true, append(calls, r.callFor(in, found.writes[in]))
			}
		}
		if len(calls) == 0 {
			return nil
		}
		if err := together(ctx, calls); err != nil {
			return err
		}
	}
}

// callFor returns what reads an input. written says that the app provides it.
func (r *reader) callFor(in input, written bool) func(context.Context) error {
	switch in.kind {
	case outputInput:
		other := &reader{surveyor: r.surveyor, site: r.surveyor.site(in.env, []assembly.AssumeRole{{}})}
		other.roles = other.site.roles
		return func(ctx context.Context) error { return other.readOutput(ctx, in.name, in.key) }
	case parameterInput, secureInput:
		return func(ctx context.Context) error { return r.readParameter(ctx, in, written) }
	case importInput:
		if r.site.exports == nil && !written {
			r.site.Exports = append(r.site.Exports, engine.Export{Name: in.name, Value: intrinsic.Placeholder})
		}
	case secretKeyInput:
		for _, site := range r.sites {
			site.SecretKeys = append(site.SecretKeys, in.key)
		}
	}
	return func(context.Context) error { return nil }
}

func (r *reader) readOutput(ctx context.Context, stackName, key string) error {
	if _, ofApp := r.site.stacks[stackName]; ofApp {
		return nil
	}
	stack, allowed, err := r.describe(ctx, stackName)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", stackName, err)
	case !allowed:
		r.assume("Stack %s in %s cannot be read with these credentials, so its output %s is taken to exist and to be unchanged.", stackName, r.site.env, key)
		r.locked(func() {
			r.site.Outputs[stackName] = append(r.site.Outputs[stackName], engine.Output{OutputKey: key, OutputValue: intrinsic.Placeholder})
		})
	case !gone(stack):
		r.locked(func() { r.site.Outputs[stackName] = surveyed(stack).Outputs })
	}
	return nil
}

func (r *reader) readParameter(ctx context.Context, in input, written bool) error {
	var found *engine.SSMParameter
	allowed, err := r.try(ctx, func(s *session) error {
		out, err := s.ssm.GetParameter(ctx, &ssm.GetParameterInput{Name: &in.name, WithDecryption: new(false)})
		if err == nil && out.Parameter != nil {
			found = &engine.SSMParameter{Type: string(out.Parameter.Type), Value: aws.ToString(out.Parameter.Value), Version: int(out.Parameter.Version)}
		}
		if code := errorCode(err); strings.HasSuffix(code, "NotFound") || code == "ValidationException" {
			return nil
		}
		return err
	})
	switch {
	case err != nil:
		return fmt.Errorf("parameter %s: %w", in.name, err)
	case !allowed && written: // Its writer puts it there, deployed or not.
	case !allowed:
		r.assume("Access to parameter %s in %s was denied (ssm:GetParameter), so it is taken to exist and to be unchanged.", in.name, r.site.env)
		if found = (&engine.SSMParameter{Type: "String", Value: intrinsic.Placeholder}); in.kind == secureInput {
			found.Type = "SecureString"
		}
	case found != nil && found.Type == "SecureString":
		found.Value = intrinsic.Placeholder // The cipher text would break limits on length.
	}
	r.locked(func() { r.site.Parameters[in.name] = found })
	return nil
}
