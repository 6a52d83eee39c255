package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/runner"
	"github.com/cairn-cdk/cairn/internal/watch"
)

// watchPlan plans after every change, until it is interrupted.
func (c *cli) watchPlan(ctx context.Context, f planFlags, patterns []string, format string) error {
	project, err := c.readProject()
	if err != nil {
		return err
	}
	if project.App == "" && f.template == "" {
		return badInput(runner.ErrNoApp)
	}
	files, err := c.filesToWatch(project, f)
	if err != nil {
		return err
	}
	var unusable error
	watch.Loop(ctx, func() watch.Files {
		var now watch.Files
		if project, unusable = c.readProject(); unusable == nil {
			now, unusable = c.filesToWatch(project, f)
		}
		if unusable != nil { // Keep to the last good globs, and see the repair.
			now = files
			now.Always = append(slices.Clone(files.Always), "cdk.json", runner.AnswersFile)
			return now
		}
		files = now
		return files
	}, func(changed []string) {
		if len(changed) > 0 {
			c.stderr.print(line{})
			c.stderr.message(cyan, time.Now().Format(time.TimeOnly)+" changed", someOf(changed))
		}
		style, outcome := red, "There is no plan."
		err := unusable
		if err == nil {
			style, outcome, err = c.planOnce(ctx, f, patterns, format)
		}
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			c.printError(err)
		}
		c.stderr.print(line{})
		c.stderr.print(line{style, outcome + " Watching for changes; Ctrl-C ends."})
	})
	if c.stderr.live {
		c.stderr.print(line{}) // The terminal has echoed ^C.
	}
	return nil
}

// planOnce starts from nothing that an earlier plan read, and lets go of the state
// before it prints, so that other commands can run.
func (c *cli) planOnce(ctx context.Context, f planFlags, patterns []string, format string) (_ style, outcome string, _ error) {
	p, err := c.rehearse(ctx, f, patterns)
	err = errors.Join(err, c.close())
	c.opened = opened{}
	switch {
	case err != nil:
		return red, "There is no plan.", err
	case p.Verdict == plan.Fails:
		return red, "The plan fails.", c.printPlan(p, format)
	}
	return green, "The plan passes.", c.printPlan(p, format)
}

func (c *cli) filesToWatch(project *runner.Project, f planFlags) (watch.Files, error) {
	include, exclude, err := project.Watched()
	files := watch.Files{
		Dir: project.Dir, Include: include, Exclude: exclude,
		Never: []string{c.state}, Streams: []*os.File{os.Stdout, os.Stderr},
	}
	named := append([]string{f.template, f.from}, f.parameterFiles...)
	if project.AppIsFolder() {
		named = append(named, project.App)
	} else {
		files.Never = append(files.Never, project.Output)
	}
	// Other commands write these, which is no reason to plan.
	files.Exclude = append(files.Exclude, "**/cdk.out")
	if project.OutputsFile != "" {
		files.Never = append(files.Never, project.OutputsFile)
	}
	for _, name := range named {
		if name != "" {
			files.Always = append(files.Always, strings.TrimPrefix(name, "file://"))
		}
	}
	return files, badInput(err)
}

func someOf(names []string) string {
	const most = 3
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
