package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/template"
)

// define gives the stack its definition. passed are the parameter values that
// a parent gives a nested stack.
func (s *seedling) define(passed map[string]any) {
	seen := s.seen
	var err error
	text := templateRecord{Body: seen.Template, Processed: seen.Processed}
	s.unexpanded = false
	s.wanted, err = s.bindText(seen.Wanted, passed, seen.Given)
	// What a macro made would look deleted beside a template that the engine cannot expand.
	if s.unexpanded = err != nil && causeOf(err).Kind == cause.TransformFailed; s.unexpanded {
		text.Processed = ""
		s.wanted, _ = s.bindText(seen.Wanted, passed, seen.Given)
	}
	opaque := false
	if s.held, err = s.bindText(text.processed(), passed, nil); err != nil || !s.unexpanded && !s.covers(s.held) {
		opaque = true
		if s.held, err = s.bindText(s.standIn(s.wanted), passed, seen.Given); err != nil {
			s.held, err = s.bindText(s.standIn(nil), nil, nil)
		}
		if err != nil {
			s.Abort(err)
		}
		s.seeder.assume("The deployed template of " + seen.StackName + " cannot be read or evaluated, so the resources that the app keeps in it are taken to be unchanged.")
	}
	if source := s.held.scope.Template; opaque || text.Processed != "" || source.Transforms != nil && !s.unexpanded {
		text.Processed = intrinsic.JSON(source.Root)
	}
	d := s.held.definition
	d.Seed, d.TemplateID = s.newSeed(), digest(text.Body+text.Processed)
	s.templates(s.stack.ID).Put(d.TemplateID, &text)
	s.engine.templates.put(d.TemplateID, s.held.scope.Template, len(text.processed()))
	if !opaque {
		d.Imports = s.held.graph.Imports
	}
	for export, importers := range s.survey.Importers {
		if slices.Contains(importers, s.stack.Name) {
			d.Imports = append(slices.Clip(d.Imports), export)
		}
	}
	s.stack.Current, s.stack.Stable = d, d
	s.lockImports(d.Imports)
	d.Imports = s.stack.Imports
}

// covers tells whether b gives the surveyed resources their types. A resource
// that a failed cleanup left in the list is in no template.
func (s *seedling) covers(b *binding) bool {
	for id, resource := range s.seen.Resources {
		if declared := b.scope.Template.Resources[id]; declared != nil && declared.Type != resource.Type {
			return false
		}
	}
	return true
}

// standIn returns a template for a stack whose own is of no use: like's, with
// a bare entry for each deployed resource that it lacks.
func (s *seedling) standIn(like *binding) string {
	root, resources := map[string]any{}, map[string]any{}
	if like != nil {
		maps.Copy(root, like.scope.Template.Root)
		declared, _ := root["Resources"].(map[string]any)
		maps.Copy(resources, declared)
		delete(root, "Transform")
	}
	for id, resource := range s.seen.Resources {
		if declared, _ := resources[id].(map[string]any); declared["Type"] != resource.Type {
			resources[id] = map[string]any{"Type": resource.Type}
		}
	}
	if len(resources) == 0 {
		root["Conditions"] = map[string]any{"Never": map[string]any{"Fn::Equals": []any{"a", "b"}}}
		resources["None"] = map[string]any{"Type": "AWS::CloudFormation::WaitConditionHandle", "Condition": "Never"}
	}
	root["Resources"] = resources
	return intrinsic.JSON(root)
}

// bindText makes a template ready for evaluation, with none of the checks that
// AWS has made already. Values in given replace the deployed ones.
func (s *seedling) bindText(text string, passed map[string]any, given map[string]string) (*binding, error) {
	source, err := s.engine.templates.parse(text)
	if err != nil {
		return nil, err
	}
	seen := s.seen
	d := &definition{Description: source.Description, Tags: seen.Tags, NotificationARNs: seen.NotificationARNs, RoleARN: seen.RoleARN}
	var hidden []int
	for i, key := range slices.Sorted(maps.Keys(source.Parameters)) {
		p, known := s.parameter(key, source.Parameters[key], passed, given)
		if d.Parameters = append(d.Parameters, p); !known {
			hidden = append(hidden, i)
		}
	}
	best, err := s.analysed(d, source)
	// A condition may test a value that AWS masks. The resources that exist show how it fell.
	for _, i := range hidden {
		for _, guess := range []*string{source.Parameters[d.Parameters[i].Key].Default, new(""), new(intrinsic.Placeholder)} {
			if guess == nil || err == nil && s.misfits(best) == 0 {
				continue
			}
			other := *d
			other.Parameters = slices.Clone(d.Parameters)
			other.Parameters[i].Value = *guess
			if b, failed := s.analysed(&other, source); failed == nil && (err != nil || s.misfits(b) < s.misfits(best)) {
				best, d, err = b, &other, nil
			}
		}
	}
	return best, err
}

func (s *seedling) analysed(d *definition, source *template.Template) (*binding, error) {
	scope := s.scopeOf(s.stack, d, source)
	switch err := transform(scope, s.includedObject); {
	case err != nil && s.unexpanded:
		graph, _ := scope.GraphDespite()
		return &binding{d, scope, graph}, nil
	case err != nil:
		return nil, err
	}
	graph, err := scope.Graph()
	if err != nil {
		return nil, err
	}
	return &binding{d, scope, graph}, nil
}

// misfits counts the conditional resources about which b and the survey disagree.
func (s *seedling) misfits(b *binding) (count int) {
	for id, declared := range b.scope.Template.Resources {
		_, live := b.graph.DependsOn[id]
		if _, exists := s.seen.Resources[id]; declared.Condition != "" && s.seen.Resources != nil && live != exists {
			count++
		}
	}
	return count
}

// parameter returns a parameter's value, and whether that is more than a guess.
func (s *seedling) parameter(key string, declared *template.Parameter, passed map[string]any, given map[string]string) (p parameterValue, known bool) {
	p = parameterValue{Key: key, NoEcho: declared.NoEcho}
	var deployed Parameter
	if i := slices.IndexFunc(s.seen.Parameters, func(p Parameter) bool { return p.ParameterKey == key }); i >= 0 {
		deployed = s.seen.Parameters[i]
	}
	fromParent, isPassed := passed[key].(string)
	override, overridden := given[key]
	newValue, hasNewValue := s.seen.Given[key]
	switch known = true; {
	case overridden:
		p.Value = override
	case isPassed && fromParent != intrinsic.Unknown:
		p.Value = fromParent
	case deployed.ParameterValue != nil && !declared.NoEcho:
		p.Value = *deployed.ParameterValue
	case declared.Default != nil && (deployed.ParameterValue == nil || s.stack.ParentID != "" && !isPassed):
		p.Value = *declared.Default
	case hasNewValue:
		p.Value, known = newValue, false
		s.seeder.assume("AWS does not show the deployed value of parameter " + key + " of " + s.stack.Name + ", so it is taken to be the one that is given now.")
	default:
		p.Value, known = intrinsic.Placeholder, false
	}
	if _, stored := intrinsic.StoredType(declared.Type); stored && key == bootstrapVersionKey {
		p.Resolved = stagedBootstrapVersion
	} else if stored {
		p.Resolved = s.resolved(p.Value, deployed)
	}
	return p, known
}

// resolved returns what Parameter Store gave when the stack was deployed.
func (s *seedling) resolved(name string, deployed Parameter) string {
	s.trustParameter(name)
	held, _ := s.getParameter(name)
	now := s.survey.Parameters[name]
	if deployed.ResolvedValue == "" || deployed.ParameterValue == nil || *deployed.ParameterValue != name {
		return cmp.Or(held.Value, intrinsic.Placeholder)
	}
	// Where the engine's value is not AWS's, it stands for a value that has not changed.
	_, public := service.PublicParameter(s.region, name)
	if held.Value == intrinsic.Placeholder || public && (now == nil || now.Value == deployed.ResolvedValue || now.Value == intrinsic.Placeholder) {
		return held.Value
	}
	return deployed.ResolvedValue
}

// trustParameter makes up a parameter that a deployed stack has read, if its
// name was more than the survey could work out.
func (s *seedling) trustParameter(selector string) {
	if _, asked := s.survey.Parameters[selector]; asked {
		return
	}
	if _, err := s.getParameter(selector); err != nil {
		s.seedParameter(selector, SSMParameter{Type: "String", Value: intrinsic.Placeholder})
	}
}
