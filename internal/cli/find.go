package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

// findStacks returns the deployed stacks that match, and runs the app only if it
// must or useApp says so.
func (c *cli) findStacks(ctx context.Context, patterns []string, useApp bool) (*deploy.Target, []*deploy.Deployed, error) {
	// Only the app knows a name such as Prod/Api. And on AWS, a wildcard must not
	// reach the stacks of other apps.
	needsApp := func(p string) bool { return strings.Contains(p, "/") || !c.local() && deploy.IsPattern(p) }
	useApp = useApp || c.app != "" || len(c.context) > 0 || slices.ContainsFunc(patterns, needsApp) || !c.local() && len(patterns) == 0
	if !useApp {
		target, err := c.existingTarget(ctx)
		if err != nil {
			return nil, nil, err
		}
		stacks, err := target.List(ctx, deploy.Query{Patterns: patterns, Region: c.region})
		return target, stacks, err
	}
	_, chosen, err := c.synth(ctx, patterns)
	c.assemblyLock.Release()
	if err != nil {
		return nil, nil, err
	}
	target, err := c.existingTarget(ctx)
	if err != nil {
		return nil, nil, err
	}
	p := startProgress(c.stderr)
	defer p.stop()
	stacks, err := target.Find(ctx, chosen, deploy.Options{Progress: p.show})
	return target, stacks, err
}

// only returns the one stack that a flag or a command is about.
func only(what string, stacks []*deploy.Deployed) (*deploy.Deployed, error) {
	switch len(stacks) {
	case 0:
		return nil, badInput(fmt.Errorf("%s needs a stack, and none of those is deployed", what))
	case 1:
		return stacks[0], nil
	}
	var names []string
	for _, s := range stacks {
		names = append(names, distinctName(s, stacks))
	}
	return nil, badInput(fmt.Errorf("%s is for one stack, and these match: %s\nName one, and narrow it down with --region or --app if need be.",
		what, strings.Join(names, ", ")))
}
