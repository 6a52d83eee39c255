package cli_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/cli"
)

var (
	// A command ends at a comment, a pipe, a redirection, or the gap before a description.
	commandInBlock = regexp.MustCompile(`(?:^\s*|\$ |&& |<\(|go run \./cmd/)cairn (.*?)(?:$|  | [#|>]| &&|\))`)
	commandInProse = regexp.MustCompile("`cairn ([^`]*)`")
	flagWord       = regexp.MustCompile(`^\[?(--?)([a-zA-Z][\w-]*)(=?)`)
	commandWord    = regexp.MustCompile(`^[a-z]`)
)

// checkNames returns an error if the words name a command or a flag that command lacks.
func checkNames(command *cobra.Command, words []string) error {
	if len(words) == 0 {
		return nil
	}
	word, rest := words[0], words[1:]
	if match := flagWord.FindStringSubmatch(word); match != nil {
		command.InitDefaultHelpFlag() // It also brings in the flags of the parents.
		flag := command.Flags().Lookup(match[2])
		if match[1] == "-" && len(match[2]) == 1 {
			flag = command.Flags().ShorthandLookup(match[2])
		}
		if flag == nil {
			return fmt.Errorf("%s has no flag %s", command.CommandPath(), word)
		}
		if takesValue := flag.NoOptDefVal == "" && match[3] == ""; takesValue && len(rest) > 0 {
			rest = rest[1:]
		}
		return checkNames(command, rest)
	}
	if !command.HasSubCommands() || !commandWord.MatchString(word) {
		return checkNames(command, rest)
	}
	for name := range strings.SplitSeq(word, `\|`) {
		i := slices.IndexFunc(command.Commands(), func(c *cobra.Command) bool { return c.Name() == name || c.HasAlias(name) })
		if i < 0 {
			return fmt.Errorf("%s has no command %s", command.CommandPath(), name)
		}
		if err := checkNames(command.Commands()[i], rest); err != nil {
			return err
		}
	}
	return nil
}

func TestManualNamesRealCommandsAndFlags(t *testing.T) {
	root, named := cli.CommandTree(), map[string]bool{}
	check := func(path string, first int, lines []string, pattern *regexp.Regexp) {
		for i, line := range lines {
			for _, match := range pattern.FindAllStringSubmatch(line, -1) {
				if err := checkNames(root, shellWords(match[1])); err != nil {
					t.Errorf("%s:%d: %v", path, first+i, err)
				}
				name, _, _ := strings.Cut(match[1], " ")
				named[name] = true
			}
		}
	}
	for _, page := range manualPages(t) {
		check(page.Path, 1, page.Prose, commandInProse)
		for _, block := range page.Blocks {
			if block.Language != "console" {
				check(page.Path, block.Line, strings.Split(block.Text, "\n"), commandInBlock)
			}
		}
	}
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() && !named[command.Name()] {
			t.Errorf("the manual never names cairn %s", command.Name())
		}
	}
}
