package iam

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/collate"
)

const flagMinimize = "@aws-cdk/aws-iam:minimizePolicies"

// PolicyDocumentProps configures a [PolicyDocument].
type PolicyDocumentProps struct {
	Statements []PolicyStatement
	// AssignSids numbers the statements that have no Sid, which some services need.
	AssignSids bool
	// Minimize merges statements and sorts their values. If nil, the flag
	// "@aws-cdk/aws-iam:minimizePolicies" decides.
	Minimize *bool
}

// PolicyDocument is a list of statements that may grow until synthesis. It can stand
// wherever an L1 takes a policy as JSON. The zero value is empty, and is left out.
type PolicyDocument struct {
	props PolicyDocumentProps
}

// NewPolicyDocument returns a document.
func NewPolicyDocument(props PolicyDocumentProps) *PolicyDocument {
	props.Statements = l2.Map(props.Statements, PolicyStatement.clone)
	return &PolicyDocument{props}
}

// AddStatements adds statements at the end.
func (d *PolicyDocument) AddStatements(statements ...PolicyStatement) {
	for _, s := range statements {
		d.props.Statements = append(d.props.Statements, s.clone())
	}
}

// Statements returns a copy of the statements.
func (d *PolicyDocument) Statements() []PolicyStatement {
	return l2.Map(d.props.Statements, PolicyStatement.clone)
}

// IsEmpty reports whether there are no statements.
func (d *PolicyDocument) IsEmpty() bool { return len(d.props.Statements) == 0 }

// Resolve writes the document as JSON.
func (d *PolicyDocument) Resolve(ctx *cdk.ResolveContext) any {
	if d.IsEmpty() {
		return nil
	}
	flat := l2.Map(d.props.Statements, func(s PolicyStatement) flatStatement { return s.flatten(ctx.Stack()) })
	w := statementWriter{ctx, l2.Or(d.props.Minimize, cdk.FeatureEnabled(ctx.Scope(), flagMinimize))}
	if w.sorted {
		flat = minimize(flat)
	}
	var statements []any
	for _, s := range flat {
		written := w.statement(s)
		if slices.ContainsFunc(statements, func(other any) bool { return reflect.DeepEqual(other, any(written)) }) {
			continue
		}
		statements = append(statements, written)
	}
	for i, s := range statements {
		if s := s.(cdk.Object); d.props.AssignSids && s.Get("Sid") == nil {
			statements[i] = s.With("Sid", strconv.Itoa(i))
		}
	}
	return cdk.Object{{Key: "Statement", Value: statements}, {Key: "Version", Value: "2012-10-17"}}
}

type statementWriter struct {
	ctx    *cdk.ResolveContext
	sorted bool
}

// statement keeps aws-cdk-lib's order of keys, since some logical IDs hash a policy.
func (w statementWriter) statement(s flatStatement) cdk.Object {
	written := make(cdk.Object, 0, 4)
	add := func(key string, value any) {
		if value != nil {
			written = append(written, cdk.Field{Key: key, Value: value})
		}
	}
	add("Action", w.values(s.actions))
	add("NotAction", w.values(s.notActions))
	if len(s.conditions) > 0 {
		add("Condition", w.ctx.Resolve(s.conditions))
	}
	add("Effect", string(s.effect))
	add("Principal", w.principals(s.principals))
	add("NotPrincipal", w.principals(s.notPrincipals))
	add("Resource", w.values(s.resources))
	add("NotResource", w.values(s.notResources))
	if s.sid != "" {
		add("Sid", s.sid)
	}
	return written
}

// values writes none as nil, and one without a list around it.
func (w statementWriter) values(values []string) any {
	if len(values) == 0 {
		return nil
	}
	resolved := w.ctx.Resolve(values)
	list, isList := resolved.([]any)
	if !isList {
		return resolved // a list that only deployment knows
	}
	if w.sorted && len(list) > 1 {
		list = sortValues(list)
	}
	if len(list) == 1 {
		return list[0]
	}
	return list
}

func sortValues(list []any) []any {
	type keyed struct {
		key   string
		value any
	}
	items := l2.Map(list, func(value any) keyed {
		if text, ok := value.(string); ok {
			return keyed{`"` + text + `"`, value}
		}
		text, _ := json.Marshal(value)
		return keyed{string(text), value}
	})
	slices.SortStableFunc(items, func(a, b keyed) int { return collate.Compare(a.key, b.key) })
	items = slices.CompactFunc(items, func(a, b keyed) bool { return a.key == b.key })
	return l2.Map(items, func(item keyed) any { return item.value })
}

func (w statementWriter) principals(ids []PrincipalID) any {
	if len(ids) == 0 {
		return nil
	}
	if ids[0].Kind == PrincipalKindStar {
		return "*"
	}
	var written cdk.Object
	for _, kind := range distinct(l2.Map(ids, func(id PrincipalID) PrincipalKind { return id.Kind })) {
		var values []string
		for _, id := range ids {
			if id.Kind == kind {
				values = append(values, id.Value)
			}
		}
		written = append(written, cdk.Field{Key: string(kind), Value: w.values(values)})
	}
	return written
}
