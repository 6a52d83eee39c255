package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// metadataKey stands for a resource's Metadata among the names of its properties.
const metadataKey = "/Metadata"

// evaluate works out what a template asks of a resource. If uses is not nil,
// it gets what each property reads.
func (b *binding) evaluate(id string, resolver intrinsic.Resolver, uses map[string]intrinsic.Uses) (*version, error) {
	declared := b.scope.Template.Resources[id]
	v := &version{DependsOn: b.graph.DependsOn[id], Properties: make(map[string]any, len(declared.Properties))}
	e := b.scope.Evaluator(resolver)
	note := func(name string) {
		if slices.ContainsFunc(e.Uses.Parameters, func(p string) bool { return b.scope.Template.Parameters[p].NoEcho }) {
			v.Hidden = append(v.Hidden, name)
		}
		if uses != nil && len(e.Uses.Parameters)+len(e.Uses.Resources) > 0 {
			uses[name] = e.Uses
		}
	}
	if err := e.EachMember(declared.Properties, func(name string, value any) {
		v.Properties[name] = value
		note(name)
	}); err != nil {
		return nil, err
	}
	slices.Sort(v.Hidden)
	e.Uses = intrinsic.Uses{}
	var err error
	if v.Metadata, err = e.Value(declared.Metadata); err != nil {
		return nil, err
	}
	note(metadataKey)
	// Graph has checked the policies.
	deletion, _ := e.Value(declared.DeletionPolicy)
	replacement, _ := e.Value(declared.UpdateReplacePolicy)
	v.DeletionPolicy, _ = deletion.(string)
	v.UpdateReplacePolicy, _ = replacement.(string)
	if len(b.Tags) > 0 && service.Facts(declared.Type).TagProperty != "" {
		v.StackTags = sortedTags(b.Tags)
	}
	return v, nil
}

func sortedTags(tags []Tag) []Tag {
	return slices.SortedFunc(slices.Values(tags), func(a, b Tag) int { return strings.Compare(a.Key, b.Key) })
}

// lookUp reads the plain Parameter Store references of v. It goes on past
// those that fail, which it leaves unknown.
func (t *txn) lookUp(v *version) (first error) {
	_, _ = intrinsic.ResolveDynamicReferences(v.Properties, func(r intrinsic.DynamicReference) (string, error) {
		if r.Service != "ssm" {
			return "", nil
		}
		if v.Lookups == nil {
			v.Lookups = map[string]string{}
		}
		value, err := t.storedValue(r)
		if v.Lookups[r.Key] = value; err != nil {
			v.Lookups[r.Key], first = intrinsic.Unknown, cmp.Or(first, err)
		}
		return "", nil
	})
	return first
}

func (t *txn) storedValue(r intrinsic.DynamicReference) (string, error) {
	p, err := t.readParameter(r.Key, r.Service != "ssm")
	if err != nil {
		return "", cause.New(cause.ParameterMissing, "Parameters: [%s:%s] cannot be found.", r.Service, r.Key)
	}
	if p.Type == secureString && r.Service == "ssm" {
		return "", cause.New(cause.SecureString, "Non-secure ssm prefix was used for secure parameter %s", r.Key)
	}
	return p.Value, nil
}

// visible returns the properties as updates compare them: secrets stay references.
func (v *version) visible() map[string]any {
	if v.Lookups == nil {
		return v.Properties
	}
	properties, _ := intrinsic.ResolveDynamicReferences(v.Properties, func(r intrinsic.DynamicReference) (string, error) {
		if r.Service == "ssm" {
			return v.Lookups[r.Key], nil
		}
		return r.Text(), nil
	})
	return properties
}

// reveal returns the properties as the service gets them.
func (t *txn) reveal(typeName string, v *version) (map[string]any, error) {
	return intrinsic.ResolveDynamicReferences(v.Properties, func(r intrinsic.DynamicReference) (string, error) {
		switch {
		case r.Service == "ssm":
			return v.Lookups[r.Key], nil
		case r.Service == "ssm-secure" && !service.AcceptsSecureString(typeName, r.Path):
			return "", cause.New(cause.SecureString, "SSM Secure reference is not supported in: [%s/Properties/%s]", typeName, strings.Join(r.Path, "/"))
		case r.Service == "ssm-secure":
			return t.storedValue(r)
		case service.IsCustom(typeName):
			return r.Text(), nil
		}
		return service.SecretValue(host{t}, t.account, t.region, r.Key)
	})
}

// sameProperties tells whether the service would see no difference.
func (v *version) sameProperties(other *version) bool {
	return diff.Equal(v.visible(), other.visible()) && slices.Equal(v.StackTags, other.StackTags)
}

// sameAs tells whether going from one version to the other is no update.
func (v *version) sameAs(other *version) bool {
	return v.sameProperties(other) && diff.Equal(v.Metadata, other.Metadata) &&
		v.DeletionPolicy == other.DeletionPolicy && v.UpdateReplacePolicy == other.UpdateReplacePolicy
}

func (t *txn) evaluateOutputs(b *binding, resolver intrinsic.Resolver) ([]Output, error) {
	var outputs []Output
	for _, name := range b.graph.Outputs {
		value, exportName, err := b.scope.Evaluator(resolver).Output(name)
		if err != nil {
			return nil, err
		}
		v := &version{Properties: map[string]any{name: value}}
		if resolver != nil {
			if err := t.lookUp(v); err != nil {
				return nil, err
			}
		}
		value, _ = v.visible()[name].(string)
		outputs = append(outputs, Output{name, value, b.scope.Template.Outputs[name].Description, exportName})
	}
	return outputs, nil
}

// A liveResolver answers from a stack as it stands.
type liveResolver struct {
	*txn
	stackID string
}

func (r liveResolver) existing(logicalID string) (*member, error) {
	if m := r.members(r.stackID).Get(logicalID); m != nil && m.Current != nil {
		return m, nil
	}
	return nil, cause.New(cause.UnresolvedReference, "Resource %s does not exist", logicalID)
}

func (r liveResolver) Ref(logicalID string) (string, error) {
	m, err := r.existing(logicalID)
	if err != nil {
		return r.excuse(logicalID, err)
	}
	return m.Current.PhysicalID, nil
}

func (r liveResolver) GetAtt(logicalID, attribute string) (any, error) {
	m, err := r.existing(logicalID)
	if err != nil {
		return r.excuse(logicalID+attribute, err)
	}
	if m.Type != nestedStackType {
		return r.resources().Get(m.Current.ResourceKey).Attribute(attribute)
	}
	if attribute == "StackId" {
		return m.Current.PhysicalID, nil
	}
	name := strings.TrimPrefix(attribute, "Outputs.")
	if value, ok := r.stacks().Get(m.Current.PhysicalID).output(name); ok {
		return value, nil
	}
	err = cause.New(cause.UnresolvedReference, "Output '%s' not found in stack '%s'", name, m.Current.PhysicalID)
	if r.rehearsal != nil && r.rehearsal.opaque[m.Current.PhysicalID] {
		return r.excuse(logicalID+attribute, err)
	}
	return nil, err
}

func (r liveResolver) ImportValue(name string) (string, error) {
	need := Need{Kind: cause.ExportMissing, Account: r.account, Region: r.region, Name: name}
	if export := r.exports().Get(name); export != nil {
		return r.read(need, export.Value, nil)
	}
	return r.read(need, "", cause.New(cause.ExportMissing, "No export named %s found", name))
}

func (r liveResolver) StackOutput(ref intrinsic.OutputRef) (string, error) {
	account, region := r.account, cmp.Or(ref.Region, r.region)
	if parts := strings.Split(ref.RoleARN, ":"); len(parts) > 5 {
		account = parts[4]
	} else if ref.RoleARN != "" {
		return "", cause.New(cause.OutputMissing, "Fn::GetStackOutput: RoleArn %s is not an ARN", ref.RoleARN)
	}
	need := Need{Kind: cause.OutputMissing, Account: account, Region: region, Stack: ref.StackName, Name: ref.OutputName}
	s := r.in(account, region).findStack(ref.StackName)
	if s == nil {
		return r.read(need, "", cause.New(cause.OutputMissing, "Fn::GetStackOutput: stack %s does not exist in account %s, region %s", ref.StackName, account, region))
	}
	if value, ok := s.output(ref.OutputName); ok {
		return r.read(need, value, nil)
	}
	return r.read(need, "", cause.New(cause.OutputMissing, "Fn::GetStackOutput: stack %s has no output %s", ref.StackName, ref.OutputName))
}

func (s *stackRecord) output(key string) (string, bool) {
	if i := slices.IndexFunc(s.Outputs, func(o Output) bool { return o.OutputKey == key }); i >= 0 {
		return s.Outputs[i].OutputValue, true
	}
	return "", false
}

// A lenientResolver makes unknown what another cannot answer.
type lenientResolver struct{ intrinsic.Resolver }

func orUnknown(value string, err error) (string, error) {
	if err != nil {
		value = intrinsic.Unknown
	}
	return value, nil
}

func (r lenientResolver) Ref(id string) (string, error) { return orUnknown(r.Resolver.Ref(id)) }

func (r lenientResolver) GetAtt(id, attribute string) (any, error) {
	if value, err := r.Resolver.GetAtt(id, attribute); err == nil {
		return value, nil
	}
	return intrinsic.Unknown, nil
}

func (r lenientResolver) ImportValue(name string) (string, error) {
	return orUnknown(r.Resolver.ImportValue(name))
}

func (r lenientResolver) StackOutput(ref intrinsic.OutputRef) (string, error) {
	return orUnknown(r.Resolver.StackOutput(ref))
}
