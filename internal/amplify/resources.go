package amplify

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// entry is what cairn reads of a resource in backend-config.json.
type entry struct {
	Service           string                `json:"service"`
	ServiceType       string                `json:"serviceType"`
	ProviderPlugin    string                `json:"providerPlugin"`
	MobileHubMigrated bool                  `json:"mobileHubMigrated"`
	DependsOn         []category.Dependency `json:"dependsOn"`
}

func entryOf(r category.Resource) entry {
	var e entry
	_ = json.Unmarshal(r.Config, &e) // Open has checked it.
	return e
}

func (p *Project) readResources() error {
	path := p.Path("backend", "backend-config.json")
	config, err := readObject(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // Amplify writes it with the first resource.
	} else if err != nil {
		return err
	}
	categories, err := category.Fields(config)
	if err != nil {
		return err
	}
	for _, c := range categories {
		if c.Key == "parameters" { // It says which resources use values in Parameter Store.
			continue
		}
		if err := checkName(path, "category", c.Key); err != nil {
			return err
		}
		resources, err := category.Fields(c.Value.(json.RawMessage))
		if err != nil || c.Key == rootCategory {
			return fmt.Errorf("%s: %s must be a category that holds an object of resources", path, c.Key)
		}
		for _, r := range resources {
			resource, err := p.readResource(path, c.Key, r.Key, r.Value.(json.RawMessage))
			if err != nil {
				return err
			}
			p.Resources = append(p.Resources, resource)
		}
	}
	return nil
}

func (p *Project) readResource(path, categoryName, name string, config json.RawMessage) (category.Resource, error) {
	r := category.Resource{Category: categoryName, Name: name, Config: config, Dir: p.Path("backend", categoryName, name)}
	if err := checkName(path, "resource", name); err != nil {
		return r, err
	}
	var e entry
	if mistake, ok := errors.AsType[*textfile.Error](textfile.DecodeJSON(path, config, &e)); ok {
		return r, fmt.Errorf("%s: in %s, %s", path, r.ID(), mistake.Cause)
	}
	r.Service, r.DependsOn = e.Service, e.DependsOn
	inputs, err := category.ReadStandardJSON(filepath.Join(r.Dir, category.InputsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return r, err
	}
	r.Inputs = inputs
	return r, nil
}

// checkName refuses a name that, as an element of a path, could lead to another folder.
func checkName(source, what, name string) error {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	if strings.ContainsFunc(name, odd) || strings.HasPrefix(name, ".") || !filepath.IsLocal(name) {
		return fmt.Errorf("%s: %q cannot be the name of a %s\nUse letters, digits, '-', '_' and '.', and no dot at the start.", source, name, what)
	}
	return nil
}

// hasStack reports whether the root stack deploys r. What was imported exists already.
func hasStack(r category.Resource) bool {
	e := entryOf(r)
	return e.ServiceType != "imported" && !e.MobileHubMigrated && e.ProviderPlugin == rootCategory
}

// logicalID names r's nested stack.
func logicalID(r category.Resource) string { return category.Alphanumeric(r.Category + r.Name) }
