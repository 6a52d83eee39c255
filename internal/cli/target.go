package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"time"

	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/disk"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/runner"
	"github.com/cairn-cdk/cairn/internal/server"
)

type targetFlags struct{ target, state, profile, region string }

// opened holds what a command opens at most once.
type opened struct {
	project *runner.Project
	aws     *deploy.Target
	// embedded is the local target. Its engine is nil if a server holds the state.
	embedded *deploy.Target
	engine   *engine.Engine
	locks    []*disk.Lock
	// assemblyLock is among the locks from [cli.synth] on. A command that goes on for long
	// releases it once it has read the templates.
	assemblyLock *disk.Lock
}

func (f *targetFlags) addTargetFlags(flags *pflag.FlagSet) {
	flags.StringVar(&f.target, "target", "local", "`target` that has the stacks: local or aws")
	flags.StringVar(&f.state, "state", ".cairn", "`folder` of the local target's state")
	flags.StringVar(&f.profile, "profile", "", "AWS profile `name`, with --target aws")
	flags.StringVar(&f.region, "region", "", "region `name` for stacks that set none (locally us-east-1)")
}

func (f *targetFlags) checkTargetFlags(flags *pflag.FlagSet) error {
	switch {
	case f.target != "local" && f.target != "aws":
		return fmt.Errorf("--target must be local or aws, not %q", f.target)
	case f.local() && flags.Changed("profile"):
		return errors.New("--profile needs --target aws; the local target uses no AWS profile")
	case !f.local() && flags.Changed("state"):
		return errors.New("--state is for the local target, and has no meaning with --target aws")
	case f.state == "":
		return errors.New("--state needs the name of a folder")
	case f.region != "" && !regionName().MatchString(f.region):
		return fmt.Errorf("--region must be a name such as eu-west-1, not %q", f.region)
	}
	return nil
}

func regionName() *regexp.Regexp { return regexp.MustCompile(`^[a-z]+(-[a-z]+)+-\d+$`) }

func (f *targetFlags) local() bool { return f.target == "local" }

// stateless reports a local target to which nothing was ever deployed.
func (f *targetFlags) stateless() bool {
	_, err := os.Stat(f.state)
	return f.local() && errors.Is(err, fs.ErrNotExist)
}

// defaults gives the account and region of stacks that set none. It leaves the
// local state closed, so that an app runs without holding it.
func (c *cli) defaults(ctx context.Context) (assembly.Environment, error) {
	if c.local() {
		return deploy.LocalDefaults(c.region), nil
	}
	target, err := c.openTarget(ctx)
	if err != nil {
		return assembly.Environment{}, err
	}
	return target.Defaults(), nil
}

// existingTarget is openTarget for a command that adds nothing: where there is no
// state, it gives an empty target and makes none.
func (c *cli) existingTarget(ctx context.Context) (*deploy.Target, error) {
	if c.stateless() {
		return deploy.Local(engine.NewMemory(engine.Options{}), c.region), nil
	}
	return c.openTarget(ctx)
}

func (c *cli) openTarget(ctx context.Context) (*deploy.Target, error) {
	if !c.local() {
		return c.openAWS(ctx)
	}
	if c.embedded != nil {
		return c.embedded, nil
	}
	// The lock says whether a server is alive; its address may be left from one that
	// was killed. The second round waits for a command to end or a server to start.
	var err error
	for _, wait := range []time.Duration{time.Millisecond, 0} {
		if err = c.openEngine(engine.Options{LockWait: wait}); err == nil {
			c.embedded = deploy.Local(c.engine, c.region)
			return c.embedded, nil
		}
		if !errors.Is(err, engine.ErrStateHeld) {
			break
		}
		if client := server.Connect(ctx, c.state); client != nil {
			c.embedded = deploy.Served(client, c.region)
			return c.embedded, nil
		}
	}
	return nil, err
}

func (c *cli) openEngine(options engine.Options) (err error) {
	c.engine, err = engine.Open(c.state, options)
	if errors.Is(err, engine.ErrStateHeld) {
		return fmt.Errorf("%w\nWait for it to end, or pass another --state.", err)
	}
	if err != nil {
		return badInput(err)
	}
	return server.WithdrawAddress(c.state)
}

func (c *cli) openAWS(ctx context.Context) (*deploy.Target, error) {
	if c.aws != nil {
		return c.aws, nil
	}
	project, err := c.loadProject()
	if err != nil {
		return nil, err
	}
	c.aws, err = deploy.AWS(ctx, cmp.Or(c.profile, project.Profile), c.region)
	return c.aws, err
}

// announce names the target, before a command changes anything there.
func (c *cli) announce(target *deploy.Target) {
	text := "local, with its state in " + c.state
	if c.embedded != nil && c.engine == nil {
		text += ", through cairn serve"
	}
	if !c.local() {
		text = fmt.Sprintf("AWS, as account %s in %s", target.Defaults().Account, target.Defaults().Region)
		if endpoint := target.Endpoint(); endpoint != "" {
			text += ", through " + endpoint
		}
	}
	c.stderr.message(bold, "Target", text)
}

func (o *opened) close() error {
	for _, lock := range o.locks {
		defer lock.Release()
	}
	if o.engine == nil {
		return nil
	}
	return o.engine.Close()
}
