package cli

import (
	"os"

	"github.com/spf13/cobra"
)

// CommandTree returns the commands and their flags, to check the manual against.
func CommandTree() *cobra.Command {
	root := (&cli{stderr: newScreen(os.Stderr)}).rootCommand()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	return root
}
