package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/edits"
	"github.com/cairn-cdk/cairn/internal/disk"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

func (c *cli) amplifyMigrateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "migrate [CATEGORY [NAME]]",
		Short: "Move resources from the old layout to cli-inputs.json, and report hand edits",
		Long: `Migrate derives cli-inputs.json for each resource that has none, and builds it. It shows
the hand edits of the old template that the new one lacks, and asks before it changes
a file. The old files move to amplify/migration-backup.`,
		Example: `  cairn amplify migrate
  cairn amplify migrate storage orders --yes`,
		Args: cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			args = append(args, "", "")
			return c.amplifyMigrate(cmd.Context(), args[0], args[1])
		},
	}
}

type migratedJSON struct {
	Category    string               `json:"category"`
	Name        string               `json:"name"`
	Backup      string               `json:"backup,omitempty"`
	Removed     []string             `json:"removed"`
	Differences []amplify.Difference `json:"differences"`
	Warnings    []string             `json:"warnings,omitempty"`
}

func (c *cli) amplifyMigrate(ctx context.Context, categoryName, name string) error {
	project, err := c.openAmplify(ctx, disk.Write)
	if err != nil {
		return err
	}
	resources, err := project.Migratable(categoryName, name)
	if err != nil {
		return badInput(err)
	}
	migrated := []migratedJSON{}
	if len(resources) > 0 {
		if migrated, err = c.migrateResources(ctx, project, resources...); err != nil {
			return err
		}
	}
	switch {
	case c.json:
		return printJSON(map[string][]migratedJSON{"migrated": migrated})
	case len(migrated) == 0:
		return printLines([]string{"Nothing has the old layout."})
	}
	return nil
}

// migrateResources reports what a migration would lose, asks, and carries it out.
// With --json it leaves standard output to its caller.
func (c *cli) migrateResources(ctx context.Context, project *amplify.Project, resources ...category.Resource) ([]migratedJSON, error) {
	migration, err := project.PlanMigration(ctx, resources...)
	if err != nil {
		return nil, badInput(err)
	}
	show := printProse
	if c.json {
		show = func(lines ...string) error {
			for _, text := range lines {
				c.stderr.print(line{plain, text})
			}
			return nil
		}
	}
	var results []migratedJSON
	var ids, done []string
	for _, m := range migration.Resources {
		c.printBuildMessages([]*amplify.Stack{m.Stack})
		for _, text := range m.Warnings {
			c.stderr.message(yellow, "warning", text)
		}
		if err := show(describeMigrated(m)...); err != nil {
			return nil, err
		}
		result, id := migratedAsJSON(project, m), m.Stack.Resource.ID()
		text := "Migrated " + id + "."
		if result.Backup != "" {
			text += " Its old files are in " + result.Backup + "."
		}
		results, ids, done = append(results, result), append(ids, id), append(done, text)
	}
	if err := c.confirm(ctx, "", "Migrate "+strings.Join(ids, ", ")+" from the old layout?"); err != nil {
		return nil, err
	}
	if err := migration.Apply(); err != nil {
		return nil, badInput(err)
	}
	return results, show(done...)
}

func migratedAsJSON(project *amplify.Project, m *amplify.Migrated) migratedJSON {
	r := m.Stack.Resource
	result := migratedJSON{r.Category, r.Name, "", []string{}, append([]amplify.Difference{}, m.Differences...), m.Warnings}
	for _, path := range m.Obsolete {
		result.Backup, result.Removed = project.Rel(m.Backup), append(result.Removed, project.Rel(path))
	}
	return result
}

func describeMigrated(m *amplify.Migrated) []string {
	r := m.Stack.Resource
	lines := []string{r.ID()}
	if len(m.Obsolete) > 0 {
		var names []string
		for _, path := range m.Obsolete {
			names = append(names, filepath.ToSlash(strings.TrimPrefix(path, r.Dir+string(filepath.Separator))))
		}
		lines = append(lines, "  Old files: "+strings.Join(names, ", "))
	}
	for _, group := range []struct {
		kind    edits.Kind
		heading string
	}{
		{edits.HandEdit, "Hand edits of %s that the new template lacks (redo them in override.ts before you push):"},
		{edits.Added, "Not in %s (new in Amplify, unless you had removed it):"},
		{edits.Generator, "In %s, but known to differ between Amplify's generators:"},
	} {
		file := ""
		for _, d := range m.Differences {
			if d.Kind != group.kind {
				continue
			}
			if d.File != file {
				file, lines = d.File, append(lines, "  "+fmt.Sprintf(group.heading, d.File))
			}
			lines = append(lines, describeDifference(d.Difference)...)
		}
	}
	return append(lines, "")
}

func describeDifference(d edits.Difference) []string {
	lines := []string{"    " + d.Path}
	if d.Kind == edits.HandEdit {
		lines = append(lines, "      old: "+intrinsic.JSON(d.Old))
	}
	// An item that is added to a list has no path of its own to tell it by.
	if d.Kind == edits.HandEdit && d.New != nil || strings.HasSuffix(d.Path, "[]") {
		lines = append(lines, "      new: "+intrinsic.JSON(d.New))
	}
	return lines
}
