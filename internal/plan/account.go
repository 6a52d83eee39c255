package plan

import (
	"context"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

// Input is what a deployment is asked to do.
type Input struct {
	// App is nil for a plain template.
	App *assembly.Assembly
	// Stacks are those to deploy, each after its dependencies.
	Stacks       []*deploy.Stack
	Acknowledged []Acknowledgement
	// Strict makes a warning that is not acknowledged fail the plan.
	Strict bool
}

type Account struct{}

func Empty(defaults assembly.Environment) *Account { return &Account{} }
func FromAssembly(ctx context.Context, defaults assembly.Environment, a *assembly.Assembly) (*Account, error) { return &Account{}, nil }
func (a *Account) Clone() *Account { return a }
func (a *Account) Seed(ctx context.Context, s deploy.Snapshot) error { return nil }
func Rehearse(ctx context.Context, start *Account, in Input) (*Plan, error) { return &Plan{Verdict: OK}, nil }
func (a *Account) Apply(ctx context.Context, in Input, step Step) ([]Finding, error) { return nil, nil }
func (a *Account) Stacks() []*Stack { return nil }
