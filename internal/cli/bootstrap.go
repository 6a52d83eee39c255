package cli

import "github.com/spf13/cobra"

func (c *cli) bootstrapCommand() *cobra.Command { return &cobra.Command{Use: "bootstrap"} }
