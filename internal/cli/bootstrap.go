package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
)

func (c *cli) bootstrapCommand() *cobra.Command {
	var toolkit deploy.Toolkit
	var protect, show bool
	cmd := &cobra.Command{
		Use:   "bootstrap [aws://ACCOUNT/REGION...]",
		Short: "Set up the bucket, repository and roles that deployments use",
		Long: `Create or update the bootstrap stack of the named environments, or of the default
one. The cdk command can use and update the same stack. Settings that are left out
keep their deployed values, and a newer or customised stack is never overwritten.`,
		Example: `  cairn bootstrap --target aws
  cairn bootstrap aws://111111111111/eu-west-1 --target aws --termination-protection
  cairn bootstrap --show-template > bootstrap.yaml`,
		RunE: func(cmd *cobra.Command, names []string) error {
			if show && (c.json || len(names) > 0) {
				return badInput(errors.New("--show-template prints YAML, and takes neither --json nor an environment"))
			}
			if show {
				return printDocument(deploy.BootstrapTemplate())
			}
			if cmd.Flags().Changed("termination-protection") {
				toolkit.TerminationProtection = &protect
			}
			return c.bootstrap(cmd.Context(), names, toolkit)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&toolkit.Qualifier, "qualifier", "", "`text` in every name, to tell bootstrap stacks apart (default hnb659fds)")
	flags.StringVar(&toolkit.StackName, "toolkit-stack-name", "", "`name` of the stack (default CDKToolkit)")
	flags.StringSliceVar(&toolkit.Trust, "trust", nil, "`account` that may deploy here; may be repeated")
	flags.StringSliceVar(&toolkit.TrustForLookup, "trust-for-lookup", nil, "`account` that may read here; may be repeated")
	flags.StringSliceVar(&toolkit.Untrust, "untrust", nil, "`account` to trust no longer; may be repeated")
	flags.StringSliceVar(&toolkit.ExecutionPolicies, "cloudformation-execution-policies", nil,
		"`ARN` of a managed policy that deployments run with; may be repeated (default AdministratorAccess)")
	flags.BoolVar(&protect, "termination-protection", false, "protect the stack from deletion; =false lifts that")
	flags.BoolVar(&show, "show-template", false, "print the template and change nothing")
	for _, setting := range []string{
		"qualifier", "toolkit-stack-name", "trust", "trust-for-lookup", "untrust", "cloudformation-execution-policies", "termination-protection",
	} {
		cmd.MarkFlagsMutuallyExclusive("show-template", setting)
	}
	return cmd
}

var environmentName = regexp.MustCompile(`^(?:aws://)?(\d{12})/([a-z]+(?:-[a-z]+)+-\d+)$`)

func (c *cli) bootstrap(ctx context.Context, names []string, toolkit deploy.Toolkit) error {
	envs := make([]assembly.Environment, max(len(names), 1))
	for i, name := range names {
		match := environmentName.FindStringSubmatch(name)
		if match == nil {
			return badInput(fmt.Errorf("%q is not an environment\nWrite one as aws://123456789012/eu-west-1.", name))
		}
		envs[i] = assembly.Environment{Account: match[1], Region: match[2]}
	}
	if err := toolkit.Check(); err != nil {
		return err
	}
	target, err := c.openTarget(ctx)
	if err != nil {
		return err
	}
	c.announce(target)
	return c.operate(deploy.Options{Concurrency: defaultConcurrency}, func(opts deploy.Options) ([]deploy.Result, error) {
		return target.Bootstrap(ctx, envs, toolkit, opts)
	})
}
