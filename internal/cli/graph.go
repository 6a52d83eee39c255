package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/graph"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

var graphFormats = []string{"text", "mermaid", "dot", "html"}

func (c *cli) graphCommand() *cobra.Command {
	var f planFlags
	var format string
	cmd := &cobra.Command{
		Use:   "graph [STACK]",
		Short: "Draw the stacks and what ties them, or one stack's resources",
		Long: `Rehearse the whole app as "cairn plan" does, and draw its stacks with the values that
tie them, or the resources of one stack with their references. Locked exports, cycles
and planned changes are marked. An arrow points at what is needed.`,
		Example: `  cairn graph
  cairn graph Api --format html > api.html
  cairn graph --empty --format dot | dot -Tsvg > stacks.svg`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 1:
				return errors.New("graph draws one stack, or with no name all of them")
			case f.exclusively:
				return errors.New("graph rehearses the whole app, so it does not take --exclusively")
			case !slices.Contains(graphFormats, format):
				return fmt.Errorf("--format is %q, but must be one of %s", format, strings.Join(graphFormats, ", "))
			case c.json && cmd.Flags().Changed("format"):
				return errors.New("--json and --format cannot be used together")
			case cmd.Flags().Changed("from") && f.from == "":
				return errors.New("--from needs the folder of an assembly")
			}
			return f.check(nil)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := c.rehearse(cmd.Context(), f, nil)
			if err != nil {
				return err
			}
			given, err := f.asDeploy().readParameters()
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return c.printGraph(graph.Stacks(p, given...), format)
			}
			g, err := graph.Resources(p, args[0], given...)
			if err != nil {
				return badInput(err)
			}
			return c.printGraph(g, format)
		},
	}
	c.addPlanFlags(cmd, &f)
	cmd.Flags().Lookup("exclusively").Hidden = true
	cmd.Flags().StringVar(&format, "format", "text", "`format` of the drawing: "+strings.Join(graphFormats, ", "))
	return cmd
}

func (c *cli) printGraph(g *graph.Graph, format string) error {
	switch {
	case c.json:
		return printJSON(g)
	case format == "mermaid":
		return printDocument(g.Mermaid())
	case format == "dot":
		return printDocument(g.DOT())
	case format == "html":
		page, err := g.HTML()
		if err != nil {
			return err
		}
		return printDocument(page)
	}
	return printDocument(fitTree(g.Text(), newScreen(os.Stdout).width()))
}

// fitTree breaks the long lines of a drawing, and carries its branches past the breaks.
func fitTree(tree string, width int) string {
	below := strings.NewReplacer("├", "│", "└", " ", "─", " ", "▶", " ")
	lines := strings.Split(tree, "\n")
	for i, line := range lines {
		branches := strings.TrimSuffix(line, strings.TrimLeft(line, " │├└─▶"))
		lines[i] = termtext.Hang(line, below.Replace(branches)+"  ", width)
	}
	return strings.Join(lines, "\n")
}
