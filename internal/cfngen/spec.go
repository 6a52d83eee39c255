package main

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
)

// database is the part of db.json.gz that holds facts about resource types.
// It has no field for AWS's prose, which therefore cannot reach the output.
type database struct {
	Schema struct {
		Resource       struct{ Entities []specResource }
		TypeDefinition struct{ Entities []specDefinition }
	}
}

type specResource struct {
	CloudFormationType              string
	CloudFormationTransform         string
	Properties, Attributes          map[string]specProperty
	PrimaryIdentifier               []string
	CfnRefIdentifier                []string
	ArnTemplate                     string
	IsStateful                      bool
	TagInformation                  struct{ TagPropertyName, Variant string }
	AdditionalReplacementProperties [][]string
}

type specDefinition struct {
	ID         string `json:"$id"`
	Name       string
	Properties map[string]specProperty
}

type specProperty struct {
	Type              specType
	PreviousTypes     []specType
	Required          bool
	CausesReplacement string
	Deprecated        string
	DefaultValue      string
	RelationshipRefs  []struct{ CloudFormationType, PropertyName string }
}

type specType struct {
	Type          string
	AllowedValues []any
	Element       *specType
	Types         []specType
	Reference     struct {
		ID string `json:"$ref"`
	}
}

var (
	kinds = map[string]schema.Kind{
		"string": schema.String, "integer": schema.Integer, "number": schema.Number,
		"boolean": schema.Boolean, "date-time": schema.DateTime, "json": schema.JSON, "tag": schema.Tag,
		"ref": schema.Struct, "array": schema.List, "map": schema.Map, "union": schema.Union,
	}
	tagFormats = map[string]schema.TagFormat{
		"": "", "standard": schema.TagList, "map": schema.TagMap, "asg": schema.TagAutoScalingList,
	}
	replacements = map[string]schema.Replacement{
		"": schema.ReplacementNo, "no": schema.ReplacementNo,
		"maybe": schema.ReplacementMaybe, "yes": schema.ReplacementYes,
	}

	// Names become file names, identifiers and struct tags, so they must be plain.
	plainTypeName = regexp.MustCompile(`^[A-Za-z0-9]+::[A-Za-z0-9]+::[A-Za-z][A-Za-z0-9]*$`)
	plainName     = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9.]*$`)
)

const factsHeader = `# %s
# Facts from @aws-cdk/aws-service-spec %s (Copyright Amazon.com, Inc. or its affiliates, Apache License 2.0).
`

// readSpec distills the npm package, given its folder or the db.json.gz in it.
func readSpec(path string) (schema.Facts, error) {
	dir := strings.TrimSuffix(path, "db.json.gz")
	const failed = "reading @aws-cdk/aws-service-spec (pass the folder that npm installed): %s: %w"
	dbPath, manifestPath := filepath.Join(dir, "db.json.gz"), filepath.Join(dir, "package.json")
	db, err := readDatabase(dbPath)
	if err != nil {
		return "", fmt.Errorf(failed, dbPath, err)
	}
	version, err := readVersion(manifestPath)
	if err != nil {
		return "", fmt.Errorf(failed, manifestPath, err)
	}
	resources, err := db.distill()
	if err != nil {
		return "", err
	}
	facts, err := schema.Encode(resources)
	return schema.Facts(fmt.Sprintf(factsHeader, generatedMark, version)) + facts, err
}

func readVersion(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var manifest struct{ Version string }
	err = json.Unmarshal(data, &manifest)
	return manifest.Version, err
}

func decodeAll(facts schema.Facts) []*schema.Resource {
	var resources []*schema.Resource
	for _, name := range facts.TypeNames() {
		r, _ := facts.Lookup(name)
		resources = append(resources, r)
	}
	return resources
}

func (db *database) distill() ([]*schema.Resource, error) {
	definitions := map[string]specDefinition{}
	for _, d := range db.Schema.TypeDefinition.Entities {
		definitions[d.ID] = d
	}
	var resources []*schema.Resource
	var problems []error
	for _, spec := range db.Schema.Resource.Entities {
		d := distiller{definitions: definitions, ids: map[string]string{}}
		resources = append(resources, d.distill(spec))
		problems = append(problems, d.problems...)
	}
	return resources, errors.Join(problems...)
}

func readDatabase(path string) (*database, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(text)
	decoder.UseNumber()
	var db database
	if err := decoder.Decode(&db); err != nil {
		return nil, err
	}
	if len(db.Schema.Resource.Entities) == 0 {
		return nil, errors.New("it holds no resource types")
	}
	return &db, nil
}

// A distiller turns one resource of the database into facts.
type distiller struct {
	definitions map[string]specDefinition // of all resources, by ID
	ids         map[string]string         // of the definitions reached so far, by name
	resource    *schema.Resource
	problems    []error
}

func (d *distiller) distill(spec specResource) *schema.Resource {
	r := &schema.Resource{
		Type:              spec.CloudFormationType,
		Definitions:       map[string]*schema.Definition{},
		PrimaryIdentifier: spec.PrimaryIdentifier,
		RefIdentifier:     spec.CfnRefIdentifier,
		ARNTemplate:       spec.ArnTemplate,
		Stateful:          spec.IsStateful,
		TagProperty:       spec.TagInformation.TagPropertyName,
		Transform:         spec.CloudFormationTransform,
	}
	d.resource = r
	if !plainTypeName.MatchString(r.Type) {
		d.refuse("type name", r.Type)
	}
	if r.RefIdentifier == nil {
		r.RefIdentifier = r.PrimaryIdentifier
	}
	r.TagFormat = translate(d, "tag variant", tagFormats, spec.TagInformation.Variant)
	r.Properties = d.properties(spec.Properties)
	r.Attributes = d.properties(spec.Attributes)
	paths := spec.AdditionalReplacementProperties
	slices.SortFunc(paths, slices.Compare)
	r.ReplacementPaths = slices.CompactFunc(paths, slices.Equal)
	return r
}

func (d *distiller) properties(specs map[string]specProperty) map[string]schema.Property {
	properties := map[string]schema.Property{}
	for name, spec := range specs {
		if !plainName.MatchString(name) {
			d.refuse("property or attribute name", name)
		}
		p := schema.Property{
			Type:          d.valueType(spec.Type),
			PreviousTypes: d.valueTypes(spec.PreviousTypes),
			Required:      spec.Required,
			Replacement:   translate(d, "replacement", replacements, spec.CausesReplacement),
			Deprecated:    spec.Deprecated != "" && spec.Deprecated != "NONE",
			Default:       spec.DefaultValue,
		}
		for _, ref := range spec.RelationshipRefs {
			p.Relationships = append(p.Relationships, schema.Relationship{Type: ref.CloudFormationType, Property: ref.PropertyName})
		}
		properties[name] = p
	}
	return properties
}

func (d *distiller) valueTypes(specs []specType) []schema.Type {
	var types []schema.Type
	for _, spec := range specs {
		types = append(types, d.valueType(spec))
	}
	return types
}

func (d *distiller) valueType(spec specType) schema.Type {
	t := schema.Type{Kind: translate(d, "kind of type", kinds, spec.Type), Members: d.valueTypes(spec.Types)}
	for _, v := range spec.AllowedValues {
		t.AllowedValues = append(t.AllowedValues, fmt.Sprint(v))
	}
	switch t.Kind {
	case schema.Struct:
		t.Name = d.reach(spec.Reference.ID)
	case schema.List, schema.Map:
		if spec.Element == nil {
			d.refuse("type without an element", spec.Type)
			break
		}
		t.Element = new(d.valueType(*spec.Element))
	}
	return t
}

// reach adds a definition to the resource, once, and returns its name.
func (d *distiller) reach(id string) string {
	spec, ok := d.definitions[id]
	switch seen, reached := d.ids[spec.Name]; {
	case !ok:
		d.refuse("reference to a missing definition", id)
	case !plainName.MatchString(spec.Name):
		d.refuse("definition name", spec.Name)
	case reached && seen != id:
		d.refuse("second definition named", spec.Name)
	case !reached:
		d.ids[spec.Name] = id
		d.resource.Definitions[spec.Name] = &schema.Definition{Properties: d.properties(spec.Properties)}
	}
	return spec.Name
}

func translate[T any](d *distiller, what string, table map[string]T, word string) T {
	v, ok := table[word]
	if !ok {
		d.refuse(what, word)
	}
	return v
}

func (d *distiller) refuse(what, value string) {
	d.problems = append(d.problems, fmt.Errorf("%s: unsupported %s %q; teach internal/cfngen/spec.go to read it", d.resource.Type, what, value))
}
