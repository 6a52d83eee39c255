package amplify

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const (
	userPoolService = "Cognito"
	groupsService   = "Cognito-UserPool-Groups"
	// oldGroupsTemplate is where the old layout kept the stack of a user pool's groups.
	oldGroupsTemplate = "template.json"
)

// Migration moves resources to the layout with cli-inputs.json. They have all been built
// in memory, and no file changes before [Migration.Apply].
type Migration struct {
	// Resources are in the order in which they were migrated.
	Resources []*Migrated
	// project is the one to change, and staged what it becomes.
	project, staged *Project
}

// Migrated is one resource of a migration.
type Migrated struct {
	// Stack is the resource as it builds in the new layout.
	Stack *Stack
	// Obsolete are the absolute paths of the old files, and Backup that of the folder they move to.
	Obsolete []string
	Backup   string
	// Differences compare the old templates with the new. Warnings name those that cannot be compared.
	Differences []Difference
	Warnings    []string

	resource category.Resource
	derived  *category.Migration
}

// Migratable returns the resources in the old layout: all, those of a category, or the one
// that is named. Groups stand for their user pool.
func (p *Project) Migratable(categoryName, name string) ([]category.Resource, error) {
	var found []category.Resource
	var all []string
	matched := categoryName == ""
	for _, r := range p.Resources {
		all = append(all, r.Category+" "+r.Name)
		if categoryName != "" && r.Category != categoryName || name != "" && r.Name != name {
			continue
		}
		matched = true
		switch {
		case p.NeedsMigration(r):
			found = append(found, r)
		case r.Service == groupsService && name != "":
			found = append(found, slices.DeleteFunc(p.Find("auth", userPoolService), p.isCurrent)...)
		}
	}
	if !matched {
		return nil, fmt.Errorf("backend-config.json has no %s\nIts resources are: %s.", strings.TrimSpace(categoryName+" "+name), strings.Join(all, ", "))
	}
	return found, nil
}

func (p *Project) isCurrent(r category.Resource) bool { return !p.NeedsMigration(r) }

// PlanMigration derives the inputs of resources, builds them and compares the result with
// their old templates. A bucket brings the user pool along, and a user pool its groups.
func (p *Project) PlanMigration(ctx context.Context, resources ...category.Resource) (*Migration, error) {
	staged := *p
	staged.Resources = slices.Clone(p.Resources)
	m := &Migration{project: p, staged: &staged}
	for _, r := range p.migrationOrder(resources) {
		if err := m.derive(ctx, r); err != nil {
			return nil, err
		}
	}
	for _, migrated := range m.Resources {
		r := migrated.resource
		var err error
		if migrated.Stack, err = staged.BuildResource(ctx, r); err != nil {
			return nil, fmt.Errorf("%s does not build in the new layout, so nothing was changed:\n%w", r.ID(), err)
		}
		if migrated.Obsolete, err = migrated.obsoleteFiles(m.Resources); err != nil {
			return nil, err
		}
		migrated.Backup = p.freeBackupDir(r)
		migrated.compareTemplates(p)
	}
	return m, nil
}

// migrationOrder puts user pools first, since other stacks are generated from their inputs.
func (p *Project) migrationOrder(wanted []category.Resource) []category.Resource {
	hasBucket := slices.ContainsFunc(wanted, func(r category.Resource) bool { return r.Category == "storage" && r.Service == "S3" })
	var pools, others []category.Resource
	for _, r := range p.Resources {
		isWanted := slices.ContainsFunc(wanted, func(w category.Resource) bool { return w.ID() == r.ID() })
		switch isPool := r.Category == "auth" && r.Service == userPoolService; {
		case p.isCurrent(r):
		case isPool && (isWanted || hasBucket):
			pools = append(pools, r)
		case isWanted:
			others = append(others, r)
		}
	}
	return append(pools, others...)
}

// derive gives the staged project r's inputs.
func (m *Migration) derive(ctx context.Context, r category.Resource) error {
	migrator := m.staged.Category(r).(category.Migrator)
	derived, err := migrator.Migrate(ctx, category.Request{Project: m.staged.Project, Resource: r})
	if err != nil {
		return err
	}
	r.Inputs = indent(derived.Inputs)
	m.staged.Resources[slices.IndexFunc(m.staged.Resources, func(other category.Resource) bool { return other.ID() == r.ID() })] = r
	m.Resources = append(m.Resources, &Migrated{resource: r, derived: derived})
	if r.Category != "auth" || r.Service != userPoolService {
		return nil
	}
	// Groups have no inputs of their own: their stack is generated from the user pool's.
	for _, groups := range m.staged.Find("auth", groupsService) {
		old := &category.Migration{Obsolete: []string{oldGroupsTemplate, parametersFile}}
		if exists(filepath.Join(groups.Dir, oldGroupsTemplate)) {
			old.OldTemplate = oldGroupsTemplate
		}
		if m.staged.Category(groups) != nil {
			m.Resources = append(m.Resources, &Migrated{resource: groups, derived: old})
		}
	}
	return nil
}
