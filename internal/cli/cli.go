// Package cli is the cairn command: flags, prompts and terminal output.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/sandbox"
)

// Exit statuses.
const (
	exitFailed   = 1
	exitBadInput = 2
)

// cli holds the flags that commands share, and what was opened for them.
type cli struct {
	targetFlags
	appFlags
	json, yes, verbose bool
	// parsed is set once the command line is accepted.
	parsed bool
	opened
	stderr *screen
}

// Main runs a command line and returns its exit status.
func Main(args []string) (status int) {
	sandbox.Serve()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.

	c := &cli{stderr: newScreen(os.Stderr)}
	defer func() {
		if cause := recover(); cause != nil {
			c.printError(fmt.Errorf("internal error: %v\nThis is a bug in cairn.", cause))
			status = exitFailed
		}
	}()
	root := c.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if err != nil && !c.parsed {
		err = badInput(fmt.Errorf("%s\nSee: %s --help", strings.TrimSpace(err.Error()), command.CommandPath()))
	}
	if err = errors.Join(err, c.close()); err == nil {
		return 0
	}
	c.printError(err)
	if _, ok := errors.AsType[*deploy.InputError](err); ok && ctx.Err() == nil {
		return exitBadInput
	}
	return exitFailed
}

func (c *cli) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cairn",
		Short: "Deploy CDK apps, to an embedded CloudFormation engine or to AWS",
		Long: `cairn runs a CDK app, written in Go or any other language, and deploys its stacks.
They go to an embedded CloudFormation engine unless you pass --target aws.`,
		Example: `  cairn init shop && cd shop
  cairn plan --watch
  cairn deploy
  cairn deploy --target aws`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			err := errors.Join(c.checkTargetFlags(cmd.Flags()), cmd.ValidateFlagGroups())
			c.parsed = err == nil
			return err
		},
	}
	c.addTargetFlags(root.PersistentFlags())
	root.PersistentFlags().BoolVar(&c.json, "json", false, "print the result as JSON")
	root.PersistentFlags().BoolVarP(&c.yes, "yes", "y", false, "answer yes to any question but that of data loss")
	root.AddCommand(c.initCommand(), c.synthCommand(), c.lsCommand(), c.deployCommand(), c.statusCommand(), c.outputsCommand(), c.destroyCommand(),
		c.bootstrapCommand(), c.rollbackCommand(), c.eventsCommand(), c.driftCommand(), c.serveCommand(), c.localCommand(),
		c.planCommand(), c.diffCommand(), c.graphCommand(), c.contextCommand(), c.amplifyCommand())
	addHelp(root)
	c.addCompletions(root)
	return root
}

// version is the tag or commit that the go command records in the program. cairn init goes by the same.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// badInput gives an error, if there is one, the exit status of bad input.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return &deploy.InputError{Err: err}
}

// printError prints each of the errors joined in err.
func (c *cli) printError(err error) {
	switch err := err.(type) { //nolint:errorlint // Only an outermost wrapper adds no text.
	case *deploy.InputError:
		c.printError(err.Err)
	case interface{ Unwrap() []error }:
		for _, each := range err.Unwrap() {
			c.printError(each)
		}
	default:
		text := err.Error()
		if strings.HasSuffix(text, context.Canceled.Error()) {
			text = "interrupted"
		}
		c.stderr.message(red, "error", text)
	}
}
