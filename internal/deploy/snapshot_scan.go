package deploy

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// An input is something outside a stack that its template names.
type input struct {
	kind inputKind
	env  assembly.Environment
	// key is that of an output, or of a secret's JSON.
	name, key string
}

type inputKind int

const (
	parameterInput inputKind = iota
	secureInput
	outputInput
	importInput
	secretKeyInput
)

// maxScanDepth stops a template that nests itself.
const maxScanDepth = 20

// inputs has what templates read, with who can read it, and what the app's write.
type inputs struct {
	reads  map[input]*reader
	writes map[input]bool
}

// A scan evaluates a template against what has been read so far, to learn the
// names in it. What is not known is a placeholder.
type scan struct {
	*inputs
	reader *reader
	// seen is empty for a stack that is not deployed.
	seen  *engine.SurveyedStack
	scope *intrinsic.Scope
}

func (f *inputs) scanDeployed(r *reader, seen *engine.SurveyedStack) {
	if seen == nil {
		return
	}
	if parsed, err := template.Parse([]byte(cmp.Or(seen.Processed, seen.Template))); err == nil {
		s := f.newScan(r, parsed, seen.StackName, seen, nil)
		s.walk(func(string, *template.Resource, map[string]any) {})
		for _, o := range seen.Outputs {
			f.writes[input{kind: importInput, env: r.site.env, name: o.ExportName}] = true
		}
	}
	for _, resource := range seen.Resources {
		f.scanDeployed(r, resource.Nested)
	}
}

// scanWanted also pairs each deployed stack with the template that the app has for it.
func (f *inputs) scanWanted(r *reader, from source, name string, seen *engine.SurveyedStack, given map[string]string, depth int) {
	if from.template == nil || depth > maxScanDepth {
		return
	}
	seen = cmp.Or(seen, &engine.SurveyedStack{})
	seen.Template, seen.Processed = from.restoreText(seen.Template), from.restoreText(seen.Processed)
	if seen.Wanted = from.body; depth == 0 {
		seen.Given = given
	}
	s := f.newScan(r, from.template, name, seen, given)
	exports := s.walk(func(id string, declared *template.Resource, properties map[string]any) {
		switch declared.Type {
		case "AWS::SSM::Parameter":
			name, _ := properties["Name"].(string)
			f.writes[input{kind: parameterInput, env: r.site.env, name: name}] = true
		case nestedStackType:
			passed := map[string]string{}
			values, _ := properties["Parameters"].(map[string]any)
			for key, value := range values {
				passed[key], _ = value.(string)
			}
			location, _ := properties["TemplateURL"].(string)
			child, childName := seen.Resources[id].Nested, intrinsic.Placeholder
			if child != nil {
				childName = child.StackName
			}
			f.scanWanted(r, r.app.nestedAt(location), childName, child, passed, depth+1)
		}
	})
	for _, export := range exports {
		f.writes[input{kind: importInput, env: r.site.env, name: export}] = true
	}
}

// nestedAt returns the nested template that is published at a URL, if the stack has it.
func (s *Stack) nestedAt(location string) source {
	for _, f := range s.Files {
		for _, to := range f.Destinations {
			if !strings.HasSuffix(location, "/"+to.ObjectKey) {
				continue
			}
			if i := slices.IndexFunc(s.nested, func(n source) bool { return n.file == f.Path }); i >= 0 {
				return s.nested[i]
			}
			var plain source
			_ = plain.read(f.Path) // The rehearsal reports a template that cannot be read.
			return plain
		}
	}
	return source{}
}

func (f *inputs) newScan(r *reader, t *template.Template, name string, seen *engine.SurveyedStack, given map[string]string) *scan {
	s := &scan{inputs: f, reader: r, seen: seen}
	values := map[string]string{}
	for key, declared := range t.Parameters {
		candidates := s.candidates(key, declared, given)
		if values[key] = candidates[0]; !readsParameterStore(declared) || isBootstrapVersion(key, declared) {
			continue
		}
		for _, name := range candidates {
			s.note(input{kind: parameterInput, name: name})
		}
		values[key] = cmp.Or(r.site.Parameters[values[key]], &engine.SSMParameter{Value: intrinsic.Placeholder}).Value
	}
	env := r.site.env
	stack := intrinsic.Stack{Account: env.Account, Region: env.Region, Name: name, ID: cmp.Or(seen.StackId, intrinsic.Placeholder)}
	s.scope = &intrinsic.Scope{Template: t, Stack: stack, Parameters: values}
	if t.NeedsTransform {
		if root, err := s.scope.Transform(func(string) ([]byte, error) { return nil, errors.ErrUnsupported }); err == nil {
			if processed, err := t.Transformed(root); err == nil {
				s.scope = &intrinsic.Scope{Template: processed, Stack: stack, Parameters: values}
			}
		}
	}
	return s
}

// candidates lists the values that a parameter may get, the likeliest first.
func (s *scan) candidates(key string, declared *template.Parameter, given map[string]string) (values []string) {
	if value, ok := given[key]; ok {
		return []string{value}
	}
	for _, p := range s.seen.Parameters {
		if p.ParameterKey == key && !declared.NoEcho {
			values = append(values, *p.ParameterValue)
		}
	}
	if declared.Default != nil {
		values = append(values, *declared.Default)
	}
	if values == nil {
		return []string{intrinsic.Placeholder}
	}
	return values
}

// walk evaluates the whole template, whatever its conditions, and returns its export names.
func (s *scan) walk(visit func(id string, declared *template.Resource, properties map[string]any)) (exports []string) {
	t := s.scope.Template
	for _, id := range slices.Sorted(maps.Keys(t.Resources)) {
		properties := map[string]any{}
		// The rehearsal reports what cannot be evaluated.
		_ = s.scope.Evaluator(s).EachMember(t.Resources[id].Properties, func(name string, value any) { properties[name] = value })
		_, _ = s.scope.Evaluator(s).Value(t.Resources[id].Metadata)
		visit(id, t.Resources[id], s.resolved(properties))
	}
	for name := range t.Outputs {
		value, export, _ := s.scope.Evaluator(s).Output(name)
		s.resolved(map[string]any{name: value})
		exports = append(exports, export)
	}
	return exports
}

func (s *scan) resolved(properties map[string]any) map[string]any {
	properties, _ = intrinsic.ResolveDynamicReferences(properties, func(ref intrinsic.DynamicReference) (string, error) {
		switch ref.Service {
		case "ssm":
			s.note(input{kind: parameterInput, name: ref.Key})
			if p := s.reader.site.Parameters[ref.Key]; p != nil {
				return p.Value, nil
			}
		case "ssm-secure":
			s.note(input{kind: secureInput, name: ref.Key})
		default:
			_, rest, _ := strings.Cut(ref.Key, ":SecretString:")
			if key, _, _ := strings.Cut(rest, ":"); key != "" {
				s.note(input{kind: secretKeyInput, key: key})
			}
		}
		return intrinsic.Placeholder, nil
	})
	return properties
}

func (s *scan) note(in input) {
	if in.env == (assembly.Environment{}) {
		in.env = s.reader.site.env
	}
	if s.reads[in] == nil && in.name+in.key != "" && !strings.Contains(in.name+in.key+in.env.String(), intrinsic.Placeholder) {
		s.reads[in] = s.reader
	}
}

// Ref answers with the deployed ID.
func (s *scan) Ref(id string) (string, error) {
	return cmp.Or(s.seen.Resources[id].PhysicalID, intrinsic.Placeholder), nil
}

// GetAtt knows only the outputs of nested stacks.
func (s *scan) GetAtt(id, attribute string) (any, error) {
	if nested := s.seen.Resources[id].Nested; nested != nil {
		return outputIn(nested.Outputs, strings.TrimPrefix(attribute, "Outputs.")), nil
	}
	return intrinsic.Placeholder, nil
}

// ImportValue notes the export, and answers with its deployed value.
func (s *scan) ImportValue(name string) (string, error) {
	s.note(input{kind: importInput, name: name})
	return cmp.Or(s.reader.site.exports[name], intrinsic.Placeholder), nil
}

// StackOutput notes the output, and answers with its value once that is read.
func (s *scan) StackOutput(ref intrinsic.OutputRef) (string, error) {
	env := s.reader.site.env
	if env.Region = cmp.Or(ref.Region, env.Region); strings.Count(ref.RoleARN, ":") >= 5 {
		env.Account = strings.Split(ref.RoleARN, ":")[4]
	}
	s.note(input{kind: outputInput, env: env, name: ref.StackName, key: ref.OutputName})
	site := s.reader.sites[env]
	if site == nil {
		return intrinsic.Placeholder, nil
	}
	if seen := site.stacks[ref.StackName]; seen != nil {
		return outputIn(seen.Outputs, ref.OutputName), nil
	}
	return outputIn(site.Outputs[ref.StackName], ref.OutputName), nil
}

func outputIn(outputs []engine.Output, key string) string {
	if i := slices.IndexFunc(outputs, func(o engine.Output) bool { return o.OutputKey == key }); i >= 0 {
		return outputs[i].OutputValue
	}
	return intrinsic.Placeholder
}
