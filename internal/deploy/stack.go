package deploy

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// CloudFormation's limits on a template, in the request and in S3.
const (
	maxInlineTemplate = 51_200
	maxTemplate       = 1_000_000
)

// NestedTemplateSuffix ends the name of a file asset that is a nested stack's template.
const NestedTemplateSuffix = ".nested.template.json"

var stackName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9-]*$`)

// Stack is a stack to deploy, with its template read.
type Stack struct {
	*assembly.Stack
	source
	// NoRollback keeps what succeeded if the deployment fails.
	NoRollback bool
	// Adopts lets the stack take over retained resources that have its names.
	Adopts bool
	// parameters are the values that the app or the user gave.
	parameters map[string]string
	// keep names the parameters whose deployed value the user asked for.
	keep   map[string]bool
	nested []source
}

// source is a template file. Its template is nil if an app's stack has no
// resources.
type source struct {
	file, body string
	template   *template.Template
}

// Load reads the templates of an assembly's stacks, which keep their order, and
// makes sure that their assets exist. The error has every mistake.
func Load(stacks []*assembly.Stack) ([]*Stack, error) { return load(stacks, true) }

// LoadTemplates is [Load] for stacks that will only be rehearsed: of their assets,
// it needs none but the templates of nested stacks.
func LoadTemplates(stacks []*assembly.Stack) ([]*Stack, error) { return load(stacks, false) }

func load(stacks []*assembly.Stack, allAssets bool) ([]*Stack, error) {
	loaded := make([]*Stack, len(stacks))
	var errs []error
	for i, from := range stacks {
		s := newStack(from)
		// An app owns these settings, so leaving one out removes it.
		if s.Properties.Tags == nil {
			s.Properties.Tags = map[string]string{}
		}
		if s.Properties.TerminationProtection == nil {
			s.Properties.TerminationProtection = new(false)
		}
		if err := s.read(s.TemplateFile); err != nil && !s.empty() {
			errs = append(errs, err)
		}
		errs = append(errs, s.checkName(), s.loadAssets(allAssets))
		loaded[i] = s
	}
	return loaded, inputError(errs...)
}

// LoadTemplate reads a plain template as the stack called name. Deploying it
// leaves the stack's tags and protection as they are.
func LoadTemplate(file, name string) (*Stack, error) {
	s := newStack(&assembly.Stack{ID: name, DisplayName: name, Name: name, TemplateFile: file})
	return s, inputError(s.checkName(), s.read(file))
}

func newStack(from *assembly.Stack) *Stack {
	s := &Stack{Stack: new(*from), parameters: map[string]string{}, keep: map[string]bool{}}
	maps.Copy(s.parameters, from.Properties.Parameters)
	return s
}

func inputError(errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return &InputError{err}
	}
	return nil
}

func (s *Stack) checkName() error {
	if stackName.MatchString(s.Name) && len(s.Name) <= 128 {
		return nil
	}
	return fmt.Errorf("%q cannot be a stack name\nUse up to 128 letters, digits and hyphens, starting with a letter.", s.Name)
}

func (s *source) read(file string) error {
	s.file = file
	if info, err := os.Stat(file); err == nil && info.Size() > template.MaxSize {
		return tooLarge(file, info.Size())
	}
	data, err := textfile.ReadFile(file, template.MaxSize)
	if err != nil {
		return fmt.Errorf("cannot read the template: %w", err)
	}
	if s.body, err = textfile.Decode(file, data); err != nil {
		return err
	}
	if len(s.body) > maxTemplate {
		return tooLarge(file, int64(len(s.body)))
	}
	s.template, err = template.Parse([]byte(s.body))
	if mistake, ok := errors.AsType[*template.Error](err); ok {
		mistake.File = file
	}
	return err
}

func tooLarge(file string, size int64) error {
	return fmt.Errorf("%s: the template has %d bytes, and CloudFormation takes %d\nSplit the stack.", file, size, maxTemplate)
}

// empty reports a well-formed document with no resources, which CloudFormation
// would refuse but an app may well write.
func (s *source) empty() bool {
	doc, err := template.ParseDocument([]byte(s.body))
	if err != nil {
		return false
	}
	root, isObject := doc.Value.(map[string]any)
	resources, hasObject := root["Resources"].(map[string]any)
	return isObject && (root["Resources"] == nil || hasObject && len(resources) == 0)
}

// mistake places a cause at a path in the template.
func (s *source) mistake(cause string, path ...string) error {
	return &textfile.Error{File: s.file, Position: s.template.Position(path...), Cause: cause}
}

// loadAssets reads the file assets that are nested templates. With all, it checks
// that the others exist.
func (s *Stack) loadAssets(all bool) error {
	var errs []error
	for _, f := range s.assets() {
		isTemplate := strings.HasSuffix(f.Path, NestedTemplateSuffix)
		if !all && !isTemplate {
			continue
		}
		err := checkAsset(f)
		if isTemplate && f.External {
			err = fmt.Errorf("the template %s leads outside the assembly", f.Path)
		}
		if err != nil {
			err = fmt.Errorf("%s: asset %s: %w", s.DisplayName, assetName(f.DisplayName, f.ID), err)
		} else if isTemplate {
			var nested source
			if err = nested.read(f.Path); err == nil {
				s.nested = append(s.nested, nested)
			} else if nested.empty() {
				err = fmt.Errorf("%s has a nested stack with no resources, which CloudFormation refuses: %s\nRemove the nested stack from the app, or give it a resource.",
					s.DisplayName, f.Path)
			}
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// walk calls visit with every value in a part of a template, and the key that it
// stands under. A list's items have the key "".
func walk(key string, value any, visit func(key string, value any)) {
	visit(key, value)
	switch value := value.(type) {
	case map[string]any:
		for k, v := range value {
			walk(k, v, visit)
		}
	case []any:
		for _, v := range value {
			walk("", v, visit)
		}
	}
}
