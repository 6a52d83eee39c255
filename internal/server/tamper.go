package server

import (
	"context"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// A Fault is a fault that has yet to strike, and where.
type Fault struct {
	Environment
	engine.Fault
}

// InjectFault makes an action on a resource fail.
func (c Control) InjectFault(ctx context.Context, f Fault) error {
	return c.call(ctx, f.Environment, "InjectFault", f.Fault, new(engine.Empty))
}

func injectFault(env *engine.Environment, f engine.Fault) (engine.Empty, error) {
	if err := env.Enrol(); err != nil {
		return engine.Empty{}, err
	}
	return engine.Empty{}, env.InjectFault(f)
}

// Faults lists the faults of a region in every account, or of all regions if it is empty.
func (c Control) Faults(ctx context.Context, region string) (faults []Fault, err error) {
	err = c.call(ctx, anywhere, "ListFaults", faultQuery{Region: region}, &faults)
	return faults, err
}

// ClearFaults removes what Faults lists, and returns it.
func (c Control) ClearFaults(ctx context.Context, region string) (faults []Fault, err error) {
	err = c.call(ctx, anywhere, "ClearFaults", faultQuery{Region: region}, &faults)
	return faults, err
}

type faultQuery struct{ Region string }

func listFaults(c *call, in faultQuery) (all []Fault, _ error) {
	envs, err := c.engine.KnownEnvironments()
	for _, env := range envs {
		if in.Region != "" && env.Region != in.Region {
			continue
		}
		faults, err := env.Faults()
		if err != nil {
			return nil, err
		}
		for _, f := range faults {
			all = append(all, Fault{Environment{env.Account, env.Region}, f})
		}
	}
	return all, err
}

func clearFaults(c *call, in faultQuery) ([]Fault, error) {
	faults, err := listFaults(c, in)
	for _, f := range faults {
		if err := c.engine.Environment(f.Account, f.Region).ClearFaults(); err != nil {
			return nil, err
		}
	}
	return faults, err
}

// EditResource changes or removes a resource behind CloudFormation's back.
func (c Control) EditResource(ctx context.Context, env Environment, e engine.Edit) error {
	return c.call(ctx, env, "EditResource", e, new(engine.Empty))
}

func editResource(env *engine.Environment, e engine.Edit) (engine.Empty, error) {
	return engine.Empty{}, env.EditResource(e)
}
