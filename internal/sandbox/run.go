package sandbox

import (
	"context"
	"errors"
)

// Run runs the job's override in a child process. If the override is at fault, the error is an [*Error].
func Run(ctx context.Context, job Job) (*Result, error) {
	return nil, errors.New("overrides cannot be run yet")
}

// Serve returns at once, unless this process is the child that [Run] started.
func Serve() {}
