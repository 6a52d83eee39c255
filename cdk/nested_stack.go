package cdk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"
)

// NestedStackProps configures a nested stack.
type NestedStackProps struct {
	// Description describes the stack, in at most 1,024 bytes.
	Description string
	// Parameters holds values for the nested stack's parameters, by logical ID.
	// References to other stacks need none.
	Parameters map[string]string
	// Timeout is how long creation may take, in whole minutes. If 0, there is no limit.
	Timeout time.Duration
	// NotificationARNs are SNS topics that receive the stack's events.
	NotificationARNs []string
	// RemovalPolicy says what becomes of the nested stack when it leaves its
	// parent. If empty, it is deleted.
	RemovalPolicy RemovalPolicy
	// SuppressTemplateIndentation writes the template on one line.
	SuppressTemplateIndentation bool
}

// nesting ties a nested stack to the resource that stands for it in its parent.
type nesting struct {
	stack    *Stack
	parent   *Stack
	resource *Resource
	props    nestedStackProperties
}

type nestedStackProperties struct {
	NotificationARNs []string          `json:"NotificationARNs,omitzero"`
	Parameters       map[string]string `json:"Parameters,omitempty"`
	TemplateURL      string            `json:"TemplateURL,omitzero"`
	TimeoutInMinutes int               `json:"TimeoutInMinutes,omitzero"`
}

// NewNestedStack adds a stack that is deployed as a resource of the stack around
// it. References between the two become parameters and outputs.
func NewNestedStack(scope Scope, id string, props NestedStackProps) *Stack {
	s := &Stack{}
	Register(s, scope, id)
	parent := StackOf(s)
	s.node.stack = s
	s.env = parent.env
	s.props = StackProps{
		Description:                 props.Description,
		Synthesizer:                 parent.props.Synthesizer,
		SuppressTemplateIndentation: props.SuppressTemplateIndentation,
	}
	s.nesting = &nesting{stack: s, parent: parent, resource: &Resource{}, props: nestedStackProperties{
		NotificationARNs: slices.Clone(props.NotificationARNs),
		Parameters:       maps.Clone(props.Parameters),
		TimeoutInMinutes: int(props.Timeout / time.Minute),
	}}
	if props.Timeout < 0 || props.Timeout%time.Minute != 0 {
		s.node.fail(InvalidValue, fmt.Sprintf("Timeout is %v", props.Timeout), "Give whole minutes, such as 20 * time.Minute.")
	}
	s.checkProps()

	holder := NewConstruct(scope, s.node.id+".NestedStack")
	holder.node.failed = parent.node.failed && holder.node.stack == nil
	RegisterResource(s.nesting.resource, holder, s.node.id+".NestedStackResource", &s.nesting.props,
		ResourceType{Name: "AWS::CloudFormation::Stack", TagProperty: "Tags", TagFormat: TagList})
	s.nesting.resource.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, RemovalPolicyDestroy))
	return s
}

// Nested reports whether the stack was made by [NewNestedStack].
func (s *Stack) Nested() bool { return s.nesting != nil }

// Parent returns the stack that a nested stack is a resource of, or nil.
func (s *Stack) Parent() *Stack {
	if !s.Nested() {
		return nil
	}
	return s.nesting.parent
}

// NestedResource returns the AWS::CloudFormation::Stack that stands for a nested
// stack in its parent, or nil.
func (s *Stack) NestedResource() *Resource {
	if !s.Nested() {
		return nil
	}
	return s.nesting.resource
}

// isBelow reports whether s is nested in ancestor, at any depth.
func (s *Stack) isBelow(ancestor *Stack) bool {
	for p := s.Parent(); p != nil; p = p.Parent() {
		if p == ancestor {
			return true
		}
	}
	return false
}

// seenFrom returns a token that is one value within the nested stack and another outside it.
func (n *nesting) seenFrom(inside, outside string) string {
	return n.stack.node.storeNamed(inside, resolveFunc(func(ctx *ResolveContext) any {
		if ctx.Stack() == n.stack {
			return inside
		}
		return outside
	}))
}

func (n *nesting) setParameter(name, value string) {
	if n.props.Parameters == nil {
		n.props.Parameters = map[string]string{}
	}
	n.props.Parameters[name] = value
	n.resource.enqueue()
}
