package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// A grant is the smallest part of a policy, so that regrouping statements changes none.
type grant struct{ effect, principal, action, resource, condition string }

// mostGrants is how many a statement is split into before its lists are taken whole.
const mostGrants = 10_000

// A policyReader lists the grants of one resource, in an order that depends only on the template.
type policyReader struct {
	speller
	self       any
	properties map[string]any
	grants     []grant
}

func grantsOf(s speller, resource *plan.Resource) []grant {
	p := &policyReader{speller: s, self: map[string]any{"Ref": resource.LogicalID}, properties: properties(resource)}
	v, self := p.properties, p.texts(p.self)
	switch resource.Type {
	case "AWS::Lambda::Permission", "AWS::Lambda::LayerVersionPermission":
		limits := maps.Clone(v)
		for _, key := range []string{"Action", "Principal", "FunctionName", "LayerVersionArn"} {
			delete(limits, key)
		}
		p.add("Allow", p.members("Principal"), p.members("Action"), p.members("FunctionName", "LayerVersionArn"), p.conditions(limits))
	case "AWS::Events::EventBusPolicy":
		p.add("Allow", p.members("Principal"), p.members("Action"), p.orSelf(p.members("EventBusName")), p.conditions(v["Condition"]))
	case "AWS::IAM::Role", "AWS::IAM::User", "AWS::IAM::Group", "AWS::SSO::PermissionSet":
		p.add("Allow", self, []string{"(managed policy)"}, p.members("ManagedPolicyArns", "ManagedPolicies", "CustomerManagedPolicyReferences"), nil)
		p.add("Allow", self, []string{"(group member)"}, p.members("Groups"), nil)
		p.add("Deny", self, []string{"(outside boundary)"}, p.members("PermissionsBoundary"), nil)
	case "AWS::IAM::UserToGroupAddition":
		p.add("Allow", p.members("Users"), []string{"(group member)"}, p.members("GroupName"), nil)
	}
	p.findPolicies(v, nil)
	return p.grants
}

// findPolicies knows a policy by its Statement, whatever the type and property.
func (p *policyReader) findPolicies(value any, when []string) {
	p.branches(value, when, func(value any, when []string) {
		o := object(value)
		if name, _ := intrinsic(value); (o == nil || name != "") && strings.Contains(p.spell(value), `"Statement"`) {
			o = p.document(value)
		}
		for _, key := range slices.Sorted(maps.Keys(o)) {
			if key == "Statement" {
				p.branches(o[key], when, p.statement)
			} else {
				p.findPolicies(o[key], when)
			}
		}
	})
}

func (p *policyReader) statement(value any, when []string) {
	s := object(value)
	if s["Effect"] == nil {
		return
	}
	principals := slices.Concat(p.principals("", s["Principal"]), p.principals("not ", s["NotPrincipal"]))
	resources := p.either(s, "Resource")
	if len(principals) == 0 {
		principals = p.orSelf(p.members("Roles", "Users", "Groups", "RoleName", "UserName", "GroupName"))
	} else if len(resources) == 0 || s["Resource"] == "*" {
		resources = p.orSelf(p.members("Bucket", "Queues", "Topics", "SecretId", "ResourceArn"))
	}
	p.add(p.spell(s["Effect"]), principals, p.either(s, "Action"), p.orSelf(resources), slices.Concat(when, p.conditions(s["Condition"])))
}

func (p *policyReader) add(effect string, principals, actions, resources, conditions []string) {
	if len(principals)*len(actions)*len(resources) > mostGrants {
		principals, resources = []string{strings.Join(principals, ", ")}, []string{strings.Join(resources, ", ")}
	}
	condition := strings.Join(conditions, "; ")
	for _, principal := range principals {
		for _, resource := range resources {
			for _, action := range actions {
				p.grants = append(p.grants, grant{effect, principal, action, resource, condition})
			}
		}
	}
}

func (p *policyReader) orSelf(texts []string) []string {
	if len(texts) == 0 {
		return p.texts(p.self)
	}
	return texts
}

func (p *policyReader) members(names ...string) []string {
	return p.texts(each(names, func(name string) any { return p.properties[name] }))
}

func (p *policyReader) either(statement map[string]any, key string) []string {
	return append(p.texts(statement[key]), prefixed("not ", p.texts(statement["Not"+key]))...)
}

func (p *policyReader) principals(prefix string, value any) []string {
	kinds := plainObject(value)
	if kinds == nil {
		return prefixed(prefix, p.texts(value))
	}
	var all []string
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		label := kind + ":"
		if kind == "Service" || kind == "AWS" {
			label = ""
		}
		all = append(all, prefixed(prefix+label, p.texts(kinds[kind]))...)
	}
	return all
}

func (p *policyReader) conditions(value any) []string {
	tests := plainObject(value)
	if tests == nil {
		return p.texts(value)
	}
	return each(slices.Sorted(maps.Keys(tests)), func(key string) string {
		if p.secrets.isName(key) {
			return key + " " + p.show(tests[key], true)
		}
		return key + " " + p.spell(tests[key])
	})
}

func (s speller) texts(value any) []string {
	var texts []string
	s.branches(value, nil, func(item any, when []string) {
		texts = append(texts, strings.Join(append([]string{s.spell(item)}, when...), " "))
	})
	return texts
}

// branches visits the items of a list, and of both arms of an Fn::If, with the conditions that they need.
func (s speller) branches(value any, when []string, visit func(item any, when []string)) {
	name, argument := intrinsic(value)
	list, isList := value.([]any)
	switch arms := items(argument); {
	case value == nil || name == "Ref" && argument == "AWS::NoValue":
	case name == "Fn::If" && len(arms) == 3:
		condition := s.refer(s.spell(arms[0]))
		s.branches(arms[1], append(slices.Clip(when), "if "+condition), visit)
		s.branches(arms[2], append(slices.Clip(when), "unless "+condition), visit)
	case isList:
		for _, item := range list {
			s.branches(item, when, visit)
		}
	default:
		visit(value, when)
	}
}

func prefixed(prefix string, texts []string) []string {
	return each(texts, func(text string) string { return prefix + text })
}
