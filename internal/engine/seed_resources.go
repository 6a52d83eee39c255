package engine

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// grow evaluates the stack's resources and outputs. It may run again.
func (s *seedling) grow(passed map[string]any) {
	s.define(passed)
	for _, name := range s.stack.Imports {
		if s.exports().Get(name) == nil {
			s.exports().Put(name, &exportRecord{Value: intrinsic.Placeholder})
		}
	}
	for _, id := range s.held.graph.Order {
		s.growMember(id)
	}
	// A nested stack that the template does not explain still needs a definition.
	for _, id := range slices.Sorted(maps.Keys(s.nested)) {
		if s.nested[id].held == nil {
			s.nested[id].grow(nil)
		}
	}
	s.growOutputs()
	s.agree()
}

func (s *seedling) evaluated(b *binding, id string) *version {
	v, err := b.evaluate(id, s.resolver(), nil)
	if err != nil {
		return &version{DependsOn: b.graph.DependsOn[id]}
	}
	return v
}

func (s *seedling) growMember(id string) {
	typeName := s.held.scope.Template.Resources[id].Type
	seen, exists := s.seen.Resources[id]
	child := s.nested[id]
	if !exists && s.seen.Resources != nil && !s.unexpanded || typeName == nestedStackType && child == nil {
		return
	}
	v := s.evaluated(s.held, id)
	_, _ = intrinsic.ResolveDynamicReferences(v.Properties, func(r intrinsic.DynamicReference) (string, error) {
		if r.Service == "ssm" {
			s.trustParameter(r.Key)
		}
		return "", nil
	})
	_ = s.lookUp(v) // What has been deleted since stays unknown.
	switch earlier := s.member(id); {
	case child != nil:
		v.PhysicalID = child.stack.ID
		passed, _ := v.visible()["Parameters"].(map[string]any)
		child.grow(passed)
	case earlier != nil:
		v = v.on(earlier.Current)
	default:
		s.seedResource(&member{LogicalID: id, Type: typeName}, v, seen.PhysicalID)
	}
	s.save(&member{LogicalID: id, Type: typeName, Status: CreateComplete, Time: s.now, Current: v})
}

func (s *seedling) seedResource(m *member, v *version, physicalID string) {
	properties, err := s.reveal(m.Type, v)
	if err != nil {
		properties = v.visible()
	}
	made := service.Resource{Type: m.Type, Account: s.account, Region: s.region, Seed: s.newSeed(), Properties: properties}
	made.Christen(s.stack.Name, m.LogicalID)
	if physicalID != "" {
		if !made.CustomNamed() {
			made.Name = nameWithin(physicalID, &made)
		}
		made.PhysicalID = physicalID
	}
	if m.Type == "AWS::SecretsManager::Secret" {
		made.Properties = withSecretKeys(properties, s.survey.SecretKeys)
	}
	_ = service.Put(seedHost{host{s.txn}}, nil, &made) // AWS has accepted it.
	s.claim(&made)
	s.own(&resourceRecord{Resource: made}, m, v)
}

// nameWithin finds the generated name in a real physical ID, where it stands in a made-up one.
func nameWithin(physicalID string, made *service.Resource) string {
	before, after, found := strings.Cut(made.PhysicalID, made.Name)
	if !found || !strings.HasPrefix(physicalID, before) || len(physicalID) <= len(before)+len(after) || service.IsCustom(made.Type) {
		return made.Name
	}
	return physicalID[len(before) : len(physicalID)-len(after)]
}

// withSecretKeys gives a secret every key that is read, since its value may have been set by hand.
func withSecretKeys(properties map[string]any, keys []string) map[string]any {
	fields := map[string]any{}
	for _, key := range keys {
		fields[key] = intrinsic.Placeholder
	}
	changed := map[string]any{}
	maps.Copy(changed, properties)
	delete(changed, "GenerateSecretString")
	changed["SecretString"] = intrinsic.JSON(fields)
	return changed
}

// A seedHost leaves the parameters that were read as they are.
type seedHost struct{ host }

func (h seedHost) PutParameter(region, name, kind, value string, _ bool) error {
	_ = h.host.PutParameter(region, name, kind, value, false)
	return nil
}

// growOutputs holds each deployed output as the engine evaluates it.
func (s *seedling) growOutputs() {
	outputs := slices.Clone(s.seen.Outputs)
	if s.seen.StackId == "" {
		outputs, _ = s.evaluateOutputs(s.held, s.resolver())
	}
	for i, o := range outputs {
		if value, ok := s.outputValue(s.held, o.OutputKey); ok && value != o.OutputValue {
			outputs[i].OutputValue, s.seeder.real[value] = value, o.OutputValue
		}
		if value, ok := s.outputValue(s.wanted, o.OutputKey); ok && s.seeder.sameOnAWS(value, o.OutputValue) {
			outputs[i].OutputValue = value
		}
	}
	s.publish(outputs)
	s.stack.StableOutputs = outputs
}

func (s *seedling) outputValue(b *binding, key string) (string, bool) {
	if b == nil || !slices.Contains(b.graph.Outputs, key) {
		return "", false
	}
	value, _, err := b.scope.Evaluator(s.resolver()).Output(key)
	v := &version{Properties: map[string]any{key: value}}
	if err != nil || s.lookUp(v) != nil {
		return "", false
	}
	value, _ = v.visible()[key].(string)
	return value, value != "" && value != intrinsic.Unknown
}

// agree holds a property as the app writes it, where on AWS that is the deployed
// value: a real address in place of the attribute that gave it, for one.
func (s *seedling) agree() {
	if s.wanted == nil || s.seen.Wanted == s.seen.Template {
		return
	}
	for _, id := range s.wanted.graph.Order {
		m := s.member(id)
		if m == nil {
			continue
		}
		for name, value := range s.evaluated(s.wanted, id).Properties {
			if held, ok := m.Current.Properties[name]; ok && !diff.Equal(held, value) && s.seeder.sameOnAWS(held, value) {
				m.Current.Properties[name] = value
			}
		}
	}
}

// sameOnAWS compares values with what stands in for an output put back, and as
// GetTemplate returns them: with "?" for each character outside ASCII.
func (sd *seeder) sameOnAWS(a, b any) bool {
	return diff.Equal(sd.onAWS(a), sd.onAWS(b))
}

func (sd *seeder) onAWS(value any) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = sd.onAWS(item)
		}
		return items
	case map[string]any:
		members := make(map[string]any, len(value))
		for name, member := range value {
			members[name] = sd.onAWS(member)
		}
		return members
	case string:
		if original, ok := sd.real[value]; ok {
			value = original
		}
		return strings.Map(func(r rune) rune {
			if r > unicode.MaxASCII {
				return '?'
			}
			return r
		}, value)
	}
	return value
}
