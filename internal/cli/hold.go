package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/cairn-cdk/cairn/internal/disk"
	"github.com/cairn-cdk/cairn/internal/runner"
)

// hold takes turns with other commands at a folder, until the lock is released or the command ends.
func (c *cli) hold(ctx context.Context, dir string, use disk.Use) (*disk.Lock, error) {
	lock, err := disk.Hold(ctx, dir, use, func() {
		c.stderr.message(dim, "note", "waiting for another cairn command that is using "+dir)
	})
	c.locks = append(c.locks, lock)
	return lock, err
}

// holdAssembly keeps other commands from rewriting the project's assembly.
func (c *cli) holdAssembly(ctx context.Context, project *runner.Project) (*disk.Lock, error) {
	switch {
	case project.App == "":
		return nil, runner.ErrNoApp
	case project.AppIsFolder():
		return c.hold(ctx, project.App, disk.Read)
	}
	if err := os.MkdirAll(project.Output, 0o777); err != nil {
		return nil, fmt.Errorf("the app's output folder cannot be made: %w\nChoose another with --output.", err)
	}
	return c.hold(ctx, project.Output, disk.Write)
}
