package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

// planFirst rehearses a deployment and gets the user's consent. It returns the steps to
// take, if a plain deployment will not do.
func (c *cli) planFirst(ctx context.Context, target *deploy.Target, f deployFlags, in plan.Input, groundwork []*deploy.Stack) ([]plan.Step, error) {
	p, err := c.rehearseOn(ctx, target, in, groundwork...)
	if _, bad := errors.AsType[*deploy.InputError](err); bad || ctx.Err() != nil {
		return nil, errors.Join(err, ctx.Err())
	} else if err != nil {
		return nil, fmt.Errorf("cannot plan the deployment: %w\nTo deploy without a plan, pass --no-plan.", err)
	}
	warnings := slices.DeleteFunc(slices.Clone(p.Findings), func(w plan.Finding) bool {
		return w.Severity != plan.Warning || w.Acknowledged != "" || w.Refreshable && f.staged
	})
	why := "leave a stack with an old value"
	if p.Verdict == plan.Fails {
		if err := refusal(p, f); err != nil {
			return nil, errors.Join(report.Text(os.Stderr, p, c.reportOptions(os.Stderr)), err)
		}
		why = "fail"
	}
	var steps []plan.Step
	if f.staged && len(p.Steps) > 0 {
		steps = p.Steps
		c.stderr.message(bold, "Plan", "a plain deployment would "+why+", so this one takes "+count(len(steps), "step"))
		for i, step := range steps {
			c.stderr.print(line{plain, fmt.Sprintf("  %d. %s: %s", i+1, step.Stack, step.Purpose)})
		}
	}
	for _, w := range warnings {
		text := fmt.Sprintf("%s (%s)\n%s", w.Message, w.Rule, w.Fix)
		if place := placeName(w.Place); !strings.HasPrefix(text, place+" ") {
			text = place + ": " + text
		}
		c.stderr.message(yellow, "warning", text)
	}
	for _, assumption := range p.Assumptions {
		c.stderr.message(dim, "note", assumption)
	}
	p.KeepOrder(in)
	return steps, c.consent(ctx, p, f.allowDataLoss)
}

// refusal says why a failing plan stops the deployment, or is nil if steps get through.
func refusal(p *plan.Plan, f deployFlags) error {
	switch {
	case !p.StepsSuffice() && f.staged:
		return errors.New("the plan fails, and cairn finds no safe steps that get through; nothing was changed\nFix the errors above.")
	case !p.StepsSuffice():
		return errors.New("the plan fails; nothing was changed\nFix the errors above. If the plan is wrong, pass --no-plan.")
	case !f.staged:
		return fmt.Errorf("the plan fails; nothing was changed\nTo get through in %s, run this again with --staged.", count(len(p.Steps), "step"))
	}
	return nil
}

func placeName(p plan.Place) string {
	if p.ConstructPath != "" {
		return strings.TrimSuffix(p.ConstructPath, "/Resource")
	}
	return strings.TrimSuffix(p.Stack+"/"+p.LogicalID, "/")
}

// consent asks before data is lost, even where the warning is acknowledged, since an
// acknowledgement outlasts the change that it was written for. No real permission is at
// stake on the local target.
func (c *cli) consent(ctx context.Context, p *plan.Plan, allowDataLoss bool) error {
	var losses strings.Builder
	for _, f := range p.Findings {
		if f.Rule == "data-loss" {
			fmt.Fprintf(&losses, "  %s\n", termtext.Printable(placeName(f.Place)))
		}
	}
	if losses.Len() > 0 && !allowDataLoss {
		if err := ask(ctx, "The app loses the data of:\n"+losses.String(), "Lose this data?", "--allow-data-loss"); err != nil {
			return err
		}
	}
	if c.local() || c.yes || !report.WidensPermissions(p) {
		return nil
	}
	var changes strings.Builder
	if err := report.Text(&changes, p, report.Options{Color: c.stderr.colour, Width: c.stderr.width(), ChangesOnly: true}); err != nil {
		return err
	}
	return c.confirm(ctx, changes.String(), "Widen these permissions?")
}

// deployInSteps takes the steps, if there are any, and then deploys the app, which after
// steps only finds the stacks up to date.
func (c *cli) deployInSteps(ctx context.Context, target *deploy.Target, stacks []*deploy.Stack, steps []plan.Step, opts deploy.Options) ([]deploy.Result, error) {
	var taken []deploy.Result
	for i, step := range steps {
		opts.Progress(deploy.StepStarted{Stack: step.Stack, Purpose: step.Purpose, Number: i + 1, Of: len(steps)})
		results, err := target.DeployStep(ctx, stacks, step.Stack, step.Environment, step.Template, opts)
		taken = mergeResults(taken, results)
		if err != nil {
			opts.Progress(deploy.Warning{Message: fmt.Sprintf("step %d of %d did not finish; run the same command again to go on from there", i+1, len(steps))})
			// Earlier steps have changed stacks, which bad input never does.
			if bad, ok := errors.AsType[*deploy.InputError](err); ok {
				err = bad.Err
			}
			return taken, err
		}
	}
	if len(steps) > 0 {
		show := opts.Progress
		opts.Progress = func(e deploy.Event) {
			if end, ok := e.(deploy.StackFinished); !ok || end.Outcome != deploy.Unchanged {
				show(e)
			}
		}
	}
	results, err := target.Deploy(ctx, stacks, opts)
	return mergeResults(taken, results), err
}

// mergeResults keeps one result for each stack, which tells what all its deployments did.
func mergeResults(all, later []deploy.Result) []deploy.Result {
	for _, r := range later {
		i := slices.IndexFunc(all, func(earlier deploy.Result) bool {
			return earlier.Name == r.Name && earlier.Environment == r.Environment
		})
		if i >= 0 {
			if r.Err == nil && (r.Outcome != deploy.Updated || all[i].Outcome == deploy.Created) {
				r.Outcome = all[i].Outcome
			}
			all = slices.Delete(all, i, i+1)
		}
		all = append(all, r)
	}
	return all
}
