package iam

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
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
	// owner is told of mistakes at once. Without one, they wait in faults.
	owner  cdk.Scope
	use    policyUse
	faults []*fault
}

// NewPolicyDocument returns a document.
func NewPolicyDocument(props PolicyDocumentProps) *PolicyDocument {
	d := &PolicyDocument{props: PolicyDocumentProps{AssignSids: props.AssignSids, Minimize: l2.Copy(props.Minimize)}}
	d.AddStatements(props.Statements...)
	return d
}

// NewResourcePolicyDocument returns an empty document for a resource's own policy. A
// statement without an action, a principal or a resource is a mistake, reported on
// owner. It is meant for construct libraries.
func NewResourcePolicyDocument(owner cdk.Scope) *PolicyDocument {
	return &PolicyDocument{owner: owner, use: resourceUse}
}

// adopt checks what the document holds, and all that is added later, for that use.
func (d *PolicyDocument) adopt(owner cdk.Scope, use policyUse) *PolicyDocument {
	for _, f := range d.faults {
		f.report(owner)
	}
	d.owner, d.use, d.faults = owner, use, nil
	for i := range d.props.Statements {
		d.props.Statements[i].faultIn(use).report(owner)
	}
	return d
}

// AddStatements adds statements at the end.
func (d *PolicyDocument) AddStatements(statements ...PolicyStatement) {
	for _, s := range statements {
		if f := s.fault(); d.owner != nil {
			cmp.Or(f, s.faultIn(d.use)).report(d.owner)
		} else if f != nil {
			f.position = cdk.CallerPosition()
			d.faults = append(d.faults, f)
		}
		d.props.Statements = append(d.props.Statements, s.clone())
	}
}

// Statements returns a copy of the statements.
func (d *PolicyDocument) Statements() []PolicyStatement {
	return l2.Map(d.props.Statements, PolicyStatement.clone)
}

// StatementCount returns how many statements there are, before any are merged.
func (d *PolicyDocument) StatementCount() int { return len(d.props.Statements) }

// IsEmpty reports whether there are no statements.
func (d *PolicyDocument) IsEmpty() bool { return len(d.props.Statements) == 0 }

func (d *PolicyDocument) minimizes(scope cdk.Scope) bool {
	return l2.Or(d.props.Minimize, cdk.FeatureEnabled(scope, flagMinimize))
}

func (d *PolicyDocument) flatten(scope cdk.Scope, stack *cdk.Stack) []*flatStatement {
	return l2.Map(d.props.Statements, func(s PolicyStatement) *flatStatement { return s.flatten(scope, stack) })
}

// Resolve writes the document as JSON.
func (d *PolicyDocument) Resolve(ctx *cdk.ResolveContext) any {
	if d == nil || d.IsEmpty() {
		return nil
	}
	for _, f := range d.faults {
		f.report(ctx.Scope())
	}
	statements, minimizes := d.flatten(ctx.Scope(), ctx.Stack()), d.minimizes(ctx.Scope())
	if minimizes {
		statements = merger{}.merge(statements)
	}
	written := writeStatements(ctx, statements, minimizes, d.props.AssignSids)
	return cdk.Object{{Key: "Statement", Value: written}, {Key: "Version", Value: "2012-10-17"}}
}

// Resolve writes the statement as JSON, so that it can stand where a lone one is taken.
func (s PolicyStatement) Resolve(ctx *cdk.ResolveContext) any {
	s.fault().report(ctx.Scope())
	return writeStatement(ctx, s.flatten(ctx.Scope(), ctx.Stack()))
}
