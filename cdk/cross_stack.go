package cdk

import "strings"

const (
	// Outputs and parameters hold only strings, so a list travels joined by this.
	listDelimiter = "||"
	stageFix      = "Stages are deployed on their own. Put both in one stage, or pass a fixed name or an SSM parameter."
)

// linkKey is what one stack wants of another.
type linkKey struct {
	ref      *reference
	strength ReferenceStrength
	list     bool
}

// sent returns the value as a string, for an output or a parameter.
func (k linkKey) sent() string {
	if k.list {
		return FnJoin(listDelimiter, AsList(k.ref.marker))
	}
	return k.ref.marker
}

// received undoes sent.
func (k linkKey) received(value string) string {
	if k.list {
		return intrinsic("Fn::Split", []any{listDelimiter, value})
	}
	return value
}

// linkError continues the sentence "X uses the Arn of Y, ".
type linkError struct{ message, fix string }

// link wires a value of another stack into s, and returns a token that reads it there.
func (s *Stack) link(key linkKey, at use) (string, *linkError) {
	producer := key.ref.stack()
	switch {
	case producer.node.stage != s.node.stage:
		return "", &linkError{"which is in another stage", stageFix}
	case s.isBelow(producer):
		return s.passDown(key), nil
	case producer.Nested():
		lifted := producer.passUp(key)
		if next := key.ref.node.app.tokens.reference(lifted); next.stack() != s {
			text, problem := s.link(linkKey{next, key.strength, false}, at)
			return key.received(text), problem
		}
		return key.received(lifted), nil
	}

	consumer := s.top()
	from, to := producer.env, consumer.env
	if from.Region != to.Region && (from.Region == "" || to.Region == "") {
		return "", &linkError{"but only one of the two stacks names its region", "Set Env.Region on both stacks, or on neither."}
	}
	if from.Account != to.Account {
		return consumer.readAcrossAccounts(key)
	}
	if !consumer.needsStack(producer) {
		origin := key.ref.origin()
		consumer.need(producer, func() Related { return at.describe(origin) })
	}

	var strong string
	if key.strength != ReferenceStrengthWeak {
		if from.Region == to.Region {
			strong = FnImportValue(producer.export(key))
		} else {
			strong = consumer.importAcrossRegions(key)
		}
	}
	if key.strength == ReferenceStrengthStrong {
		return key.received(strong), nil
	}
	return key.received(FnGetStackOutput(producer.publish(key))), nil
}

// origin returns the user's reference that one to a nested stack's output stands for.
func (ref *reference) origin() *reference {
	if ref.liftedFrom != nil {
		return ref.liftedFrom.origin()
	}
	return ref
}

// passDown gives a nested stack a parameter for a value of a stack around it.
func (s *Stack) passDown(key linkKey) string {
	id := "reference-to-" + UniqueID(key.ref.node.self) + key.ref.name()
	parameter, ok := s.node.Child(id).(*Parameter)
	if !ok {
		parameter = NewParameter(s, id, ParameterProps{})
		s.nesting.setParameter(parameter.logicalID(), key.sent())
	}
	return key.received(parameter.Value())
}

// passUp gives a nested stack an output for one of its values, and returns a token
// for that output in its parent.
func (s *Stack) passUp(key linkKey) string {
	output := outputIn(s, UniqueID(key.ref.node.self)+key.ref.name(), key)
	marker := s.nesting.resource.GetAtt("Outputs." + output.logicalID())
	s.node.app.tokens.reference(marker).liftedFrom = key.ref
	return marker
}

// export gives a top-level stack an export for one of its values, and returns its name.
func (s *Stack) export(key linkKey) string {
	const group = "Exports"
	id := "Output" + key.ref.text()
	output := outputIn(s.node.group(group), id, key)
	suffix := uniqueID([]string{group, id})
	suffix = suffix[max(len(s.name)+1+len(suffix)-maxExportNameLength, 0):]
	output.Props.ExportName = s.name + ":" + suffix
	return output.Props.ExportName
}

// publish gives a top-level stack an output for one of its values.
func (s *Stack) publish(key linkKey) StackOutput {
	output := outputIn(s.publishing(), "Output"+key.ref.text(), key)
	return StackOutput{StackName: s.name, Region: s.Region(), OutputName: output.logicalID()}
}

func (s *Stack) publishing() Scope { return s.node.group("Publish") }

func outputIn(scope Scope, id string, key linkKey) *Output {
	if output, ok := scope.Node().Child(id).(*Output); ok {
		return output
	}
	return NewOutput(scope, id, OutputProps{Value: key.sent()})
}

// text is the JSON of the reference, from which the CDK derives the names of outputs.
func (ref *reference) text() string { return string(encodeJSON(ref.intrinsic())) }

// ExportOptions names an export that [Stack.ExportValue] makes.
type ExportOptions struct {
	// Name is the export's name. If empty, it is the one that a strong reference
	// would get, and the value must be a single Ref or attribute.
	Name string
	// Description describes the output.
	Description string
}

// ExportValue exports a value, whether or not another stack uses it, and returns a
// token that imports it.
//
// It is the way to end a strong reference, since CloudFormation does not remove an
// export that is in use: remove the use, keep the export by calling this, deploy,
// and only then remove the call.
func (s *Stack) ExportValue(value string, options ExportOptions) string {
	return s.exportByHand(value, false, options)
}

// ExportListValue is [Stack.ExportValue] for a list.
func (s *Stack) ExportListValue(list []string, options ExportOptions) []string {
	value, single := listToken(list)
	if options.Name != "" || !single {
		value = FnJoin(listDelimiter, list)
	}
	return FnSplit(listDelimiter, s.exportByHand(value, true, options))
}

func (s *Stack) exportByHand(value string, list bool, options ExportOptions) string {
	if options.Name != "" {
		NewOutput(s, "Export"+strings.Trim(s.node.app.describe(options.Name), "${}"), OutputProps{
			Value: value, ExportName: options.Name, Description: options.Description})
		return FnImportValue(options.Name)
	}
	ref := s.node.app.tokens.reference(value)
	switch {
	case ref == nil || ref.stack() != s && !ref.stack().isBelow(s):
		s.node.fail(InvalidValue, "the exported value is not a single Ref or attribute from this stack", "Give the export a Name.")
		return invalid
	case s.Nested():
		s.node.fail(InvalidValue, "a nested stack has no fixed name to make an export name from", "Give the export a Name, or call ExportValue on the top-level stack.")
		return invalid
	}
	// The name holds a logical ID, which may yet be overridden.
	export := func() string {
		key := linkKey{ref: ref, list: list}
		for key.ref.stack() != s {
			key = linkKey{ref: s.node.app.tokens.reference(key.ref.stack().passUp(key))}
		}
		name := s.export(key)
		if options.Description != "" {
			outputIn(s.node.group("Exports"), "Output"+key.ref.text(), key).Props.Description = options.Description
		}
		return name
	}
	s.exports = append(s.exports, func() { export() })
	return FnImportValue(LazyString(s, export))
}
