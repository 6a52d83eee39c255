package engine

import (
	"encoding/json"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

type policyStatement struct {
	Effect                string
	Principal             string
	Action, NotAction     oneOrMany
	Resource, NotResource oneOrMany
	Condition             map[string]struct{ ResourceType oneOrMany }
}

type oneOrMany []string

func (o *oneOrMany) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return json.Unmarshal(data, (*[]string)(o))
}

func parsePolicy(body string) ([]policyStatement, bool) {
	var policy struct{ Statement []policyStatement }
	var keys map[string]json.RawMessage
	if json.Unmarshal([]byte(body), &policy) != nil || json.Unmarshal([]byte(body), &keys) != nil || policy.Statement == nil && len(keys) > 0 {
		return nil, false
	}
	return policy.Statement, !slices.ContainsFunc(policy.Statement, func(s policyStatement) bool {
		return s.Effect != "Allow" && s.Effect != "Deny" || s.Principal != "*" || (s.Action == nil) == (s.NotAction == nil)
	})
}

// stackPolicy returns the policy that a call gives, or "" if it gives none.
func (t *txn) stackPolicy(body, location string) (_ string, err error) {
	switch {
	case body != "" && location != "":
		return "", invalid("You cannot specify both StackPolicyURL and StackPolicyBody")
	case location != "":
		if body, err = t.readURL(location); err != nil {
			return "", err
		}
	case body == "":
		return "", nil
	}
	if _, ok := parsePolicy(body); !ok {
		return "", invalid("Error validating stack policy: Invalid stack policy")
	}
	return body, nil
}

func (s policyStatement) covers(action, resource, typeName string) bool {
	for _, condition := range s.Condition {
		if !matchesAny(condition.ResourceType, typeName) {
			return false
		}
	}
	return (s.Action == nil || matchesAny(s.Action, action)) && !matchesAny(s.NotAction, action) &&
		(s.Resource == nil || matchesAny(s.Resource, resource)) && !matchesAny(s.NotResource, resource)
}

// checkPolicy refuses what the stack policy denies, or does not allow.
func (r *run) checkPolicy(action string, m *member) error {
	if r.stack.Operation.Policy == "" {
		return nil
	}
	statements, _ := parsePolicy(r.stack.Operation.Policy)
	resource, allowed := "LogicalResourceId/"+m.LogicalID, false
	for i, s := range statements {
		if !s.covers(action, resource, m.Type) {
			continue
		}
		if s.Effect == "Deny" {
			return cause.New(cause.StackPolicy, "Action denied by stack policy: Statement [#%d] does not allow [%s] for resource [%s];", i+1, action, resource)
		}
		allowed = true
	}
	if !allowed {
		return cause.New(cause.StackPolicy, "Action not allowed by stack policy: no statement allows [%s] for resource [%s];", action, resource)
	}
	return nil
}

// SetStackPolicy sets the policy that updates of a stack must obey.
func (env *Environment) SetStackPolicy(in SetStackPolicyInput) (Empty, error) {
	return update(env, func(t *txn) (out Empty, _ error) {
		s, err := t.requireStack(in.StackName, noStackBracketed)
		if err != nil {
			return out, err
		}
		if in.StackPolicyBody == "" && in.StackPolicyURL == "" {
			return out, invalid("Either StackPolicyURL or StackPolicyBody must be specified.")
		}
		s.Policy, err = t.stackPolicy(in.StackPolicyBody, in.StackPolicyURL)
		t.stacks().Put(s.ID, s)
		return out, err
	})
}

// GetStackPolicy returns a stack's policy, if it has one.
func (env *Environment) GetStackPolicy(in GetStackPolicyInput) (GetStackPolicyOutput, error) {
	return view(env, func(t *txn) (out GetStackPolicyOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackBracketed)
		if err != nil {
			return out, err
		}
		return GetStackPolicyOutput{s.Policy}, nil
	})
}
