package plan

import (
	"context"

	"github.com/cairn-cdk/cairn/assembly"
)

// FromAssembly is [FromStacks] for the stacks of an assembly.
func FromAssembly(ctx context.Context, defaults assembly.Environment, from *assembly.Assembly) (*Account, error) {
	stacks, err := Load(from.Stacks)
	if err != nil {
		return nil, err
	}
	return FromStacks(ctx, defaults, stacks, nil)
}
