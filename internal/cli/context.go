package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/runner"
)

func (c *cli) contextCommand() *cobra.Command {
	var reset []string
	var all bool
	cmd := &cobra.Command{
		Use:   "context",
		Short: "List or reset the saved answers to lookups",
		Long: `List the answers in cdk.context.json. One that is reset is looked up again by the
next command that runs the app with --target aws.`,
		Example: `  cairn context
  cairn context --reset 2
  cairn context --reset 'ssm:*'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			project, err := c.loadProject()
			if err != nil {
				return err
			}
			answers, err := project.Answers()
			if err != nil {
				return badInput(err)
			}
			if all || len(reset) > 0 {
				return c.resetAnswers(cmd.Context(), project, answers, reset)
			}
			return c.printAnswers(answers)
		},
	}
	cmd.Flags().StringArrayVarP(&reset, "reset", "e", nil, "remove an answer, by its `key`, its number or a pattern with *; may be repeated")
	cmd.Flags().BoolVar(&all, "clear", false, "remove every answer")
	cmd.MarkFlagsMutuallyExclusive("reset", "clear")
	return cmd
}

// resetAnswers removes the answers that are chosen, or all if none is.
func (c *cli) resetAnswers(ctx context.Context, project *runner.Project, answers []runner.Answer, choices []string) error {
	chosen := map[string]bool{}
	for _, choice := range choices {
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(choice, "")), `\*`, ".*") + "$")
		found := false
		for i, answer := range answers {
			if choice == strconv.Itoa(i+1) || pattern.MatchString(answer.Key) {
				chosen[answer.Key], found = true, true
			}
		}
		if !found {
			return badInput(fmt.Errorf("%s has no answer %q; nothing was reset\nList them with: cairn context", runner.AnswersFile, choice))
		}
	}
	removed := []string{}
	for _, answer := range answers {
		if len(choices) == 0 || chosen[answer.Key] {
			removed = append(removed, answer.Key)
		}
	}
	if len(removed) > 0 {
		if err := project.RemoveAnswers(ctx, removed); err != nil {
			return err
		}
	}
	if c.json {
		return printJSON(map[string][]string{"reset": removed})
	}
	return printLines(append(removed, count(len(removed), "answer")+" reset."))
}

func (c *cli) printAnswers(answers []runner.Answer) error {
	const longest = 100
	values := map[string]json.RawMessage{}
	var lines []string
	for i, answer := range answers {
		values[answer.Key] = answer.Value
		var value bytes.Buffer
		if err := json.Compact(&value, answer.Value); err != nil {
			return err
		}
		text := []rune(value.String())
		if len(text) > longest {
			text = append(text[:longest-1], '…')
		}
		lines = append(lines, fmt.Sprintf("%3d  %s", i+1, answer.Key), "       "+string(text))
	}
	if c.json {
		return printJSON(map[string]any{"context": values})
	}
	if len(lines) == 0 {
		lines = []string{"No answers are saved."}
	}
	return printLines(lines)
}
