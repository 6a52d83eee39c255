package cli

import "github.com/spf13/cobra"

func (c *cli) localCommand() *cobra.Command { return &cobra.Command{Use: "local"} }
