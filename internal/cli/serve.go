package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

type serveFlags struct {
	listen string
	pace   time.Duration
	hosts  []string
	early  bool
}

func (c *cli) serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the local engine to cdk, aws and the AWS SDKs",
		Long: `Serve the local engine over HTTP until interrupted, and print the variables that
point AWS clients at it. It checks no signatures. While it runs, other cairn
commands with the same --state go through it.`,
		Example: `  cairn serve
  cairn serve --listen 127.0.0.1:0 --pace 500ms > cairn.env`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.serve(cmd.Context(), flags) },
	}
	cmd.Flags().StringVar(&flags.listen, "listen", "127.0.0.1:4566", "`HOST:PORT` to listen on; port 0 takes any free port")
	cmd.Flags().DurationVar(&flags.pace, "pace", 0, "run operations in the background, one step per `DURATION` (default: at once)")
	cmd.Flags().StringArrayVar(&flags.hosts, "allow-host", nil, "a host `name` to answer under, besides localhost and IP addresses; may be repeated")
	cmd.Flags().BoolVar(&flags.early, "early-validation", false, "fail a change set for a bad property or a taken name, as AWS does since November 2025")
	return cmd
}

func (c *cli) serve(ctx context.Context, flags serveFlags) error {
	host, port, err := net.SplitHostPort(flags.listen)
	switch {
	case !c.local():
		return badInput(errors.New("cairn serve serves the local target; leave out --target aws"))
	case err != nil || port == "":
		return badInput(fmt.Errorf("--listen must be HOST:PORT, such as 127.0.0.1:4566, not %q", flags.listen))
	case flags.pace < 0:
		return badInput(fmt.Errorf("--pace must not be negative, but is %v", flags.pace))
	}
	listener, err := server.Listen(ctx, host, port)
	if err != nil {
		return badInput(fmt.Errorf("%w\nPass another --listen; port 0 takes any free port.", err))
	}
	if err := c.openEngine(engine.Options{Pace: flags.pace, EarlyValidation: flags.early}); err != nil {
		return errors.Join(err, listener.Close())
	}
	if err := errors.Join(listener.Publish(c.state), c.announceServer(listener)); err != nil {
		return errors.Join(err, listener.Close())
	}
	return errors.Join(listener.Serve(ctx, c.engine, flags.hosts...), server.WithdrawAddress(c.state))
}

func (c *cli) announceServer(l *server.Listener) error {
	url, defaults := "http://"+l.Host, deploy.LocalDefaults(c.region)
	c.stderr.message(bold, "Serving", fmt.Sprintf("%s, with its state in %s\nIt checks no signatures: whoever can connect can read and change everything. Ctrl-C stops it.", url, c.state))
	if !l.Loopback {
		c.stderr.message(yellow, "warning", "this address is not loopback, so other machines can connect")
	}
	variables := [][2]string{
		{"AWS_ENDPOINT_URL", url},
		{"AWS_ACCESS_KEY_ID", "cairn"},
		{"AWS_SECRET_ACCESS_KEY", "unchecked"},
		{"AWS_REGION", defaults.Region},
		{"AWS_DEFAULT_REGION", defaults.Region},
	}
	var lines []string
	byName := map[string]string{}
	for _, v := range variables {
		lines = append(lines, "export "+v[0]+"="+v[1])
		byName[v[0]] = v[1]
	}
	if c.json {
		return printJSON(byName)
	}
	return printLines(lines)
}
