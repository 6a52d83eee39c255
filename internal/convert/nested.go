package convert

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/template"
)

const nestedStackType = "AWS::CloudFormation::Stack"

// readFamily reads a top-level stack, and the nested stacks whose templates are its assets.
func readFamily(artifact *assembly.Stack) (*Stack, error) {
	s, err := readStack(artifact.TemplateFile)
	if err != nil {
		return nil, err
	}
	return s, s.readNested(artifact, artifact.Properties.Parameters, []string{s.file})
}

// readNested takes the known values of the parameters of s, and the files of s and the stacks around it.
func (s *Stack) readNested(artifact *assembly.Stack, values map[string]string, around []string) error {
	s.nested = map[string]*Stack{}
	ids := namespace{}
	for _, section := range []string{"Parameters", "Mappings", "Conditions", "Resources", "Outputs", "Rules"} {
		for _, name := range s.Template.Keys(section) {
			ids[name] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.Template.Resources)) {
		r := s.Template.Resources[id]
		if r.Type != nestedStackType {
			continue
		}
		file := fileAt(artifact, knownText(r.Properties["TemplateURL"], values))
		switch {
		case file == "":
			continue
		case isExternal(artifact, file):
			return fmt.Errorf("%s: the template of the nested stack %s, %s, leads outside the assembly", s.file, id, file)
		case slices.Contains(around, file):
			return fmt.Errorf("%s: the nested stack %s contains itself", s.file, id)
		}
		child, err := readStack(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue // It is reported with the other assets that are missing.
		} else if err != nil {
			return err
		}
		child.ID = id
		// The CDK calls the resource of the nested stack N "N.NestedStackResource".
		if name, ok := strings.CutSuffix(path.Base(artifact.ConstructPath(id)), ".NestedStackResource"); ok && name != "" && !ids[name] {
			child.ID, ids[name] = name, true
		}
		passed := map[string]string{}
		for name, value := range object(r.Properties["Parameters"]) {
			passed[name] = knownText(value, values)
		}
		if err := child.readNested(artifact, passed, append(slices.Clip(around), file)); err != nil {
			return err
		}
		s.nested[id] = child
	}
	return nil
}

// family returns s and all stacks below it, each before its nested stacks.
func (s *Stack) family() []*Stack {
	all := []*Stack{s}
	for _, child := range sortedValues(s.nested) {
		all = append(all, child.family()...)
	}
	return all
}

// fileAt returns the path of the file that is published at url, or "".
func fileAt(artifact *assembly.Stack, url string) (file string) {
	longest := 0
	for _, f := range artifact.Files {
		for _, to := range f.Destinations {
			if len(to.ObjectKey) > longest && strings.HasSuffix(url, "/"+to.ObjectKey) {
				file, longest = f.Path, len(to.ObjectKey)
			}
		}
	}
	return file
}

var subVariable = regexp.MustCompile(`\$\{[^!}][^}]*\}`)

// knownText evaluates a string as far as the parameters' values tell, with "?" for the rest.
func knownText(value any, values map[string]string) string {
	if text, ok := template.Text(value); ok {
		return text
	}
	switch name, argument := intrinsic(value); name {
	case "Ref":
		if text, ok := values[fmt.Sprint(argument)]; ok {
			return text
		}
	case "Fn::Join":
		if delimiter, parts, ok := joinArguments(argument); ok {
			texts := make([]string, len(parts))
			for i, part := range parts {
				texts[i] = knownText(part, values)
			}
			return strings.Join(texts, delimiter)
		}
	case "Fn::Sub":
		var variables map[string]any
		if arguments, _ := argument.([]any); len(arguments) == 2 {
			argument, variables = arguments[0], object(arguments[1])
		}
		return subVariable.ReplaceAllStringFunc(knownText(argument, values), func(variable string) string {
			name := variable[2 : len(variable)-1]
			if own, ok := variables[name]; ok {
				return knownText(own, values)
			}
			return knownText(map[string]any{"Ref": name}, values)
		})
	}
	return "?"
}
