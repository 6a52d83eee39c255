package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// givenParameter returns the value that the deployment, or the parent stack, passes.
func (s *auditedStack) givenParameter(name string) (string, bool) {
	if s.input != nil {
		value, ok := s.input.Parameters()[name]
		return value, ok
	}
	if s.Parent == nil || s.Parent.Resources[s.ParentLogicalID] == nil {
		return "", false
	}
	r := s.Parent.Resources[s.ParentLogicalID]
	if value, ok := template.Text(memberAt(r.Properties, "Parameters", name)); ok {
		return value, true
	}
	return intrinsic.Unknown, memberAt(r.Written, "Properties", "Parameters", name) != nil
}

// parameterValue returns what a parameter is set to. For a Parameter Store type, that is a name.
func (s *auditedStack) parameterValue(name string) string {
	if value, ok := s.givenParameter(name); ok {
		return value
	}
	if value := s.Template.Parameters[name].Default; value != nil {
		return *value
	}
	return intrinsic.Unknown
}

func (s *auditedStack) templateScope() *intrinsic.Scope {
	if s.scope == nil {
		s.scope = &intrinsic.Scope{
			Template:   s.Template,
			Stack:      intrinsic.Stack{Account: s.Environment.Account, Region: s.Environment.Region, Name: s.Name},
			Parameters: map[string]string{},
		}
		for name, p := range s.Template.Parameters {
			s.scope.Parameters[name] = s.parameterValue(name)
			if _, stored := intrinsic.StoredType(p.Type); stored {
				s.scope.Parameters[name] = intrinsic.Unknown
			}
		}
	}
	return s.scope
}

// evaluate returns the value of an expression as far as the plan knows it, or nil.
// Dynamic references stay as they are written.
func (s *auditedStack) evaluate(v any) any {
	if text, ok := template.Text(v); ok {
		return text
	}
	value, _ := s.templateScope().Evaluator(auditResolver{s}).Value(v) // The rehearsal reports mistakes.
	return value
}

// knownText is like evaluate for a string, and gives "" for one that is not known.
func (s *auditedStack) knownText(v any) string {
	if text, _ := s.evaluate(v).(string); isKnownText(text) {
		return text
	}
	return ""
}

func isKnownText(text string) bool {
	return !strings.Contains(text, intrinsic.Unknown) && !strings.Contains(text, intrinsic.Placeholder)
}

// property evaluates a top-level property, even if the rehearsal did not get that far.
func (s *auditedStack) property(r *Resource, name string) any {
	if r.Properties != nil {
		return r.Properties[name]
	}
	return s.evaluate(memberAt(r.Written, "Properties", name))
}

// auditResolver answers from the plan. With no stack, it knows nothing beyond the template.
type auditResolver struct{ stack *auditedStack }

func (r auditResolver) Ref(logicalID string) (string, error) {
	if r.stack == nil || r.stack.Resources[logicalID] == nil {
		return intrinsic.Placeholder, nil
	}
	return cmp.Or(r.stack.Resources[logicalID].PhysicalID, intrinsic.Placeholder), nil
}

func (auditResolver) GetAtt(string, string) (any, error) { return intrinsic.Placeholder, nil }

func (r auditResolver) ImportValue(name string) (string, error) {
	if r.stack == nil {
		return intrinsic.Placeholder, nil
	}
	return r.written(sharedKey{r.stack.Environment, sharedExport, name}), nil
}

func (r auditResolver) StackOutput(ref intrinsic.OutputRef) (string, error) {
	if r.stack == nil {
		return intrinsic.Placeholder, nil
	}
	return r.written(r.stack.outputKey(ref)), nil
}

func (r auditResolver) written(key sharedKey) string {
	return cmp.Or(r.stack.audit.written[key].value, intrinsic.Placeholder)
}

// walk visits v and all in it, through the branches of Fn::If that are taken. The path has
// the keys that lead to a value, and is only valid during the visit. Where visit returns
// false, the walk does not go inside.
func (s *auditedStack) walk(v any, path []string, visit func(path []string, v any) bool) {
	if name, argument := functionCall(v); name == "Fn::If" {
		if parts, _ := argument.([]any); len(parts) == 3 {
			condition, _ := parts[0].(string)
			if taken, known := s.condition(condition); taken {
				s.walk(parts[1], path, visit)
			} else if known {
				s.walk(parts[2], path, visit)
			}
		}
		return
	}
	if !visit(path, v) {
		return
	}
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			s.walk(item, path, visit)
		}
	case map[string]any:
		for key, member := range v {
			s.walk(member, append(path, key), visit)
		}
	}
}

func (s *auditedStack) condition(name string) (holds, known bool) {
	answer := s.evaluate(map[string]any{"Fn::If": []any{name, "yes", "no"}})
	return answer == "yes", answer == "yes" || answer == "no"
}

// eachPart gives the properties of each resource as they are written, and then the
// outputs, whose place is the stack. The path is the start of one for walk.
func (s *auditedStack) eachPart(found func(at Place, part any, path []string)) {
	if s.Template == nil {
		return
	}
	path := make([]string, 0, 32)
	for _, r := range s.Resources {
		found(r.Place, r.Written["Properties"], path)
	}
	outputs := map[string]any{}
	for name, output := range s.Template.Outputs {
		if s.hasOutput(output) {
			outputs[name] = output.Value
		}
	}
	found(s.place(), outputs, append(path, "Outputs"))
}

func (s *auditedStack) hasOutput(output *template.Output) bool {
	if output.Condition == "" {
		return true
	}
	holds, _ := s.condition(output.Condition)
	return holds
}

// referencedIn returns the names that an expression reads with Ref, Fn::GetAtt or Fn::Sub.
func (s *auditedStack) referencedIn(v any) []string {
	evaluator := s.templateScope().Evaluator(nil)
	if _, err := evaluator.Value(v); err != nil {
		return nil
	}
	names := slices.Clone(evaluator.Uses.Parameters)
	for _, reference := range evaluator.Uses.Resources {
		names = append(names, reference.Name)
	}
	return names
}

// functionCall returns the name and argument of an intrinsic function, or "" if v is none.
func functionCall(v any) (name string, argument any) {
	if object, _ := v.(map[string]any); len(object) == 1 {
		for key, member := range object {
			if isFunctionName(key) {
				return key, member
			}
		}
	}
	return "", nil
}

func isFunctionName(key string) bool { return key == "Ref" || strings.HasPrefix(key, "Fn::") }

// memberAt follows keys through objects, and gives nil where there is no such member.
func memberAt(v any, keys ...string) any {
	for _, key := range keys {
		object, _ := v.(map[string]any)
		v = object[key]
	}
	return v
}

func memberText(v any, keys ...string) string {
	text, _ := template.Text(memberAt(v, keys...))
	return text
}

// pathLabel prints a path of walk up to its first function.
func pathLabel(path []string) string {
	if i := slices.IndexFunc(path, isFunctionName); i >= 0 {
		path = path[:i]
	}
	return strings.Join(path, ".")
}

// listOfLabels names a few things, each once, in order.
func listOfLabels(labels []string) string {
	const most = 4
	slices.Sort(labels)
	if labels = slices.Compact(labels); len(labels) > most {
		return strings.Join(labels[:most], ", ") + " and others"
	}
	return strings.Join(labels, ", ")
}
