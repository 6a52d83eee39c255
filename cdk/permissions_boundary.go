package cdk

import (
	"fmt"
	"strings"
)

const (
	contextPermissionsBoundary = "@aws-cdk/core:permissionsBoundary"
	contextBoundaryEnforced    = "cairn:permissions-boundary-enforced"
)

// PermissionsBoundary names an existing managed policy that limits IAM roles and users.
// The name or ARN may hold ${Qualifier}, and, where the stack's environment is known,
// ${AWS::AccountId}, ${AWS::Region} and ${AWS::Partition}.
//
// The context key "@aws-cdk/core:permissionsBoundary" sets one too, as {"name": …} or {"arn": …}.
type PermissionsBoundary struct {
	key, value string
}

// PermissionsBoundaryFromName is the policy of that name in each stack's account.
func PermissionsBoundaryFromName(name string) PermissionsBoundary {
	return PermissionsBoundary{"name", name}
}

// PermissionsBoundaryFromARN is the policy with that ARN.
func PermissionsBoundaryFromARN(arn string) PermissionsBoundary {
	return PermissionsBoundary{"arn", arn}
}

// ApplyTo puts the boundary on every role and user in a stack, stage or app, in place
// of any that they have themselves.
func (b PermissionsBoundary) ApplyTo(scope Scope) { b.applyTo(scope.Node()) }

func (b PermissionsBoundary) applyTo(n *Node) {
	if b.key != "" {
		n.putContext(contextPermissionsBoundary, map[string]any{b.key: b.value})
	}
	n.enforceBoundary()
}

func (n *Node) putContext(key string, value any) {
	if n.extra().context == nil {
		n.extras.context = map[string]any{}
	}
	n.extras.context[key] = value
}

// enforceBoundary has the whole app follow the boundaries in its context, if n has one.
func (n *Node) enforceBoundary() {
	root := n.app.node
	if n.Context(contextPermissionsBoundary) == nil || root.Context(contextBoundaryEnforced) != nil {
		return
	}
	root.putContext(contextBoundaryEnforced, true)
	Aspects{root}.AddWithPriority(root.mutatingPriority(), func(c Scope) {
		r, ok := c.(interface {
			Type() string
			AddPropertyOverride(path string, value any)
		})
		if ok && (r.Type() == "AWS::IAM::Role" || r.Type() == "AWS::IAM::User") {
			if arn := c.Node().boundaryARN(); arn != "" {
				r.AddPropertyOverride("PermissionsBoundary", arn)
			}
		}
	})
}

func (n *Node) boundaryARN() string {
	setting := n.Context(contextPermissionsBoundary)
	if setting == nil || n.stack == nil {
		return ""
	}
	var arn, name string
	switch fields := setting.(type) {
	case map[string]string:
		arn, name = fields["arn"], fields["name"]
	case map[string]any:
		arn, _ = fields["arn"].(string)
		name, _ = fields["name"].(string)
	}
	if arn == "" && name == "" {
		n.fail(InvalidContext, "the permissions boundary names no policy", fmt.Sprintf(`Give a name or an ARN, in the context as %q: {"name": "boundary"}.`, contextPermissionsBoundary))
		return ""
	}
	stack := n.stack.top()
	if arn == "" {
		arn = stack.FormatARN(ARN{Service: "iam", Region: Empty, Resource: "policy", ResourceName: name})
	}
	for _, part := range [][2]string{{"${Qualifier}", stack.props.Synthesizer.Qualifier}, {"${AWS::AccountId}", stack.Account()}, {"${AWS::Region}", stack.Region()}, {"${AWS::Partition}", stack.Partition()}} {
		if strings.Contains(arn, part[0]) && IsUnresolved(part[1]) {
			n.fail(InvalidValue, "the permissions boundary holds "+part[0]+", which the stack does not know", "Set Env on the stack, or write the value out.")
		}
		arn = strings.ReplaceAll(arn, part[0], part[1])
	}
	return arn
}
