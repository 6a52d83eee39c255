package events

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

const (
	putEvents      = "events:PutEvents"
	flagRequireSid = "@aws-cdk/aws-events:requireEventBusPolicySid"
)

// GrantPutEventsTo lets g put events on the bus. A grantee that has no policy of its
// own, or is in another account, needs [EventBus.GrantPutEventsToWith].
func (b *EventBus) GrantPutEventsTo(g iam.Grantee) *iam.Grant {
	return b.GrantPutEventsToWith(g, GrantPutEventsOptions{})
}

// GrantPutEventsOptions configures [EventBus.GrantPutEventsToWith].
type GrantPutEventsOptions struct {
	// Sid names the statement in the bus's policy, where one is needed.
	Sid string
}

// GrantPutEventsToWith is [EventBus.GrantPutEventsTo] for a grantee that the bus's policy must name.
func (b *EventBus) GrantPutEventsToWith(g iam.Grantee, options GrantPutEventsOptions) *iam.Grant {
	grant := iam.GrantOptions{Grantee: g, Actions: []string{putEvents}, ResourceARNs: []string{b.arn}}
	if !cdk.FeatureEnabled(b, flagRequireSid) {
		return iam.GrantOnPrincipal(b, grant)
	}
	return iam.GrantOnPrincipalOrResource(busWithSid{b, options.Sid}, grant)
}

// busWithSid names the statements that it adds to the bus's policy.
type busWithSid struct {
	*EventBus
	sid string
}

func (b busWithSid) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	statement.Sid = b.sid
	return b.EventBus.AddToResourcePolicy(statement)
}

// EventBusGrantAllPutEvents lets g put events on every bus. Mistakes are reported on scope.
func EventBusGrantAllPutEvents(scope cdk.Scope, g iam.Grantee) *iam.Grant {
	return iam.GrantOnPrincipal(scope, iam.GrantOptions{Grantee: g, Actions: []string{putEvents}, ResourceARNs: []string{"*"}})
}

// AddToResourcePolicy adds a statement, which needs a Sid, to the bus's policy. An imported bus takes none.
func (b *EventBus) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	const maxSid = 64
	if b.l1 == nil {
		cdk.AnnotationsOf(b).AddWarning("@aws-cdk/aws-events:eventBusAddToResourcePolicy",
			"the policy of an imported bus cannot be changed; add the statement where the bus is defined")
		return iam.AddResult{}
	}
	if statement.Sid == "" {
		l2.Fail(b, "a statement of the bus's policy has no Sid", "Set Sid on the statement, or grant with GrantPutEventsToWith.")
		return iam.AddResult{}
	}
	statement.Sid = "cdk-" + statement.Sid
	statement.Sid = statement.Sid[:min(len(statement.Sid), maxSid)]
	policy := NewEventBusPolicy(b, statement.Sid, EventBusPolicyProps{EventBus: b, Statement: statement, StatementID: statement.Sid})
	return iam.AddResult{Added: true, Policy: policy}
}

// EventBusPolicyProps configures an [EventBusPolicy]. All are required.
type EventBusPolicyProps struct {
	EventBus    *EventBus
	Statement   iam.PolicyStatement
	StatementID string
}

// EventBusPolicy is one statement of a bus's policy. [EventBus.AddToResourcePolicy] adds one.
type EventBusPolicy struct {
	cdk.Construct
	l1 *cfnevents.EventBusPolicy
}

// NewEventBusPolicy adds a statement to a bus's policy.
func NewEventBusPolicy(scope cdk.Scope, id string, props EventBusPolicyProps) *EventBusPolicy {
	p := &EventBusPolicy{}
	cdk.Register(p, scope, id)
	l2.Required(p, "StatementID", props.StatementID)
	document := iam.NewPolicyDocument(iam.PolicyDocumentProps{Statements: []iam.PolicyStatement{props.Statement}, Minimize: new(false)})
	p.l1 = cfnevents.NewEventBusPolicy(p, "Resource", cfnevents.EventBusPolicyProps{StatementId: props.StatementID, Statement: soleStatement{document}})
	if l2.Required(p, "EventBus", props.EventBus) {
		p.l1.Props.EventBusName = props.EventBus.name
	}
	return p
}

// L1 returns the CloudFormation resource.
func (p *EventBusPolicy) L1() *cfnevents.EventBusPolicy { return p.l1 }

// soleStatement writes a document's one statement without the document around it.
type soleStatement struct{ document *iam.PolicyDocument }

func (s soleStatement) Resolve(ctx *cdk.ResolveContext) any {
	document, _ := ctx.Resolve(s.document).(cdk.Object)
	if statements, _ := document.Get("Statement").([]any); len(statements) > 0 {
		return statements[0]
	}
	return nil
}
