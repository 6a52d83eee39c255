package cli_test

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/cli"
)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	root := cli.CommandTree()
	root.InitDefaultHelpCmd()
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s has no example", command.CommandPath())
		}
		for line := range strings.SplitSeq(command.Example, "\n") {
			for _, match := range commandInBlock.FindAllStringSubmatch(line, -1) {
				if err := checkNames(root, shellWords(match[1])); err != nil {
					t.Errorf("%s: %v", line, err)
				}
			}
		}
		for _, sub := range command.Commands() {
			visit(sub)
		}
	}
	visit(root)
}
