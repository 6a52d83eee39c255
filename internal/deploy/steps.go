package deploy

import (
	"context"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
)

// DeployStep deploys the one of stacks that has a name and environment: with a temporary
// template or, if that is nil, with its own.
func (t *Target) DeployStep(ctx context.Context, stacks []*Stack, name string, env assembly.Environment, temporary []byte, opts Options) ([]Result, error) {
	i := slices.IndexFunc(stacks, func(s *Stack) bool { return s.Name == name && t.resolve(s.Environment) == t.resolve(env) })
	if i < 0 {
		return nil, fmt.Errorf("%s in %s is not among the stacks to deploy", name, env)
	}
	s := stacks[i]
	if temporary != nil {
		var err error
		if s, err = s.WithTemplate(temporary); err != nil {
			return nil, err
		}
	}
	return t.Deploy(ctx, []*Stack{s}, opts)
}
