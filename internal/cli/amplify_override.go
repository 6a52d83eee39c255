package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/disk"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

func (c *cli) amplifyOverrideCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "override CATEGORY [NAME]",
		Short: "Give a resource, or the root stack, an override.ts",
		Long: `Override writes an override.ts and a tsconfig.json, unless the resource has them, and type
declarations with which an editor completes the file. Run it again to renew the declarations.`,
		Example: `  cairn amplify override storage orders
  cairn amplify override root`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			args = append(args, "")
			return c.amplifyOverride(cmd.Context(), args[0], args[1])
		},
	}
}

func (c *cli) amplifyOverride(ctx context.Context, categoryName, name string) error {
	project, err := c.openAmplify(ctx, disk.Write)
	if err != nil {
		return err
	}
	choices, err := project.Overridable(categoryName, name)
	if err != nil {
		return badInput(err)
	}
	resource, err := chooseResource(ctx, choices)
	if err != nil {
		return err
	}
	if resource, err = c.offerMigration(ctx, project, resource); err != nil {
		return err
	}
	scaffold, err := project.AddOverride(ctx, resource)
	if err != nil {
		return badInput(err)
	}
	if c.json {
		return printJSON(scaffold)
	}
	var lines []string
	for _, file := range scaffold.Written {
		lines = append(lines, "wrote "+file)
	}
	for _, file := range scaffold.Kept {
		lines = append(lines, "kept  "+file)
	}
	return printLines(lines)
}

// offerMigration returns r as it is in the new layout, which an override needs.
func (c *cli) offerMigration(ctx context.Context, project *amplify.Project, r category.Resource) (category.Resource, error) {
	if r.ID() == project.Root().ID() {
		return r, nil
	}
	old, err := project.Migratable(r.Category, r.Name)
	if err != nil || len(old) == 0 {
		return r, badInput(err)
	}
	if _, err := c.migrateResources(ctx, project, old...); err != nil {
		return r, err
	}
	return project.Resources[slices.IndexFunc(project.Resources, func(now category.Resource) bool { return now.ID() == r.ID() })], nil
}

// chooseResource asks until it gets a number or a name, if there is a choice.
func chooseResource(ctx context.Context, choices []category.Resource) (category.Resource, error) {
	if len(choices) == 1 {
		return choices[0], nil
	}
	var names []string
	var menu strings.Builder
	for i, r := range choices {
		names = append(names, r.Name)
		fmt.Fprintf(&menu, "  %d  %s (%s)\n", i+1, r.Name, termtext.Printable(r.Service))
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return category.Resource{}, badInput(fmt.Errorf("there is no terminal on which to ask which resource to override\nName one of %s, as in: cairn amplify override %s %s",
			strings.Join(names, ", "), choices[0].Category, names[0]))
	}
	fmt.Fprint(os.Stderr, &menu)
	for {
		answer := prompt(ctx, fmt.Sprintf("Override which resource? [1-%d] ", len(choices)))
		if answer == "" {
			return category.Resource{}, errors.New("cancelled; nothing was changed")
		}
		if i := slices.Index(names, answer); i >= 0 {
			return choices[i], nil
		}
		if n, _ := strconv.Atoi(answer); n >= 1 && n <= len(choices) {
			return choices[n-1], nil
		}
	}
}
