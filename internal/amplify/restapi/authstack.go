package restapi

import (
	"encoding/json"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// IAM allows a managed policy 6,144 characters. These estimates split policies where
// Amplify does, so that a deployed policy keeps its logical ID and its content.
const (
	policyRoom  = 6040
	arnOverhead = 65 // beside the stage, method and path
)

// AuthStack returns APIGatewayAuthStack, which holds the policies of signed-in users and
// guests for all REST APIs. It is nil if no path gives either of them an operation.
func AuthStack(project category.Project) (*category.Stack, error) {
	auth, guest := grants{stage: project.Env}, grants{stage: project.Env}
	parameters := cdk.Object{
		{Key: "authRoleName", Value: object{"Ref": "AuthRoleName"}},
		{Key: "unauthRoleName", Value: object{"Ref": "UnauthRoleName"}},
	}
	for _, api := range project.Find("api", "API Gateway") {
		if api.Name == adminQueries {
			continue
		}
		routes, err := readRoutes(api)
		if err != nil {
			return nil, err
		}
		id := category.Alphanumeric(api.Name)
		parameters = parameters.With(id, object{"Fn::GetAtt": []string{api.Category + id, "Outputs.ApiId"}})
		for _, r := range routes {
			auth.add(id, r, r.Permissions.Auth)
			guest.add(id, r, r.Permissions.Guest)
		}
	}
	if len(auth.policies)+len(guest.policies) == 0 {
		return nil, nil
	}
	props := cdk.StackProps{Description: "API Gateway policy stack created using Amplify CLI", TemplateFormatVersion: formatVersion}
	template, err := category.SynthWith(props, func(stack *cdk.Stack) {
		for _, p := range parameters {
			cdk.NewParameter(stack, p.Key, cdk.ParameterProps{Type: "String"})
		}
		env := newEnvironment(stack)
		auth.build(stack, env, "PolicyAPIGWAuth", "authRoleName")
		guest.build(stack, env, "PolicyAPIGWUnauth", "unauthRoleName")
	})
	if err != nil {
		return nil, err
	}
	values, err := json.Marshal(parameters)
	return &category.Stack{File: "APIGatewayAuthStack.json", Template: template, Parameters: values}, err
}

// grant allows a method on a path, and on all below it.
type grant struct{ api, method, path string }

// grants are those of one role, packed into policies.
type grants struct {
	stage    string
	policies [][]grant
	lastSize int
}

func (g *grants) add(api string, r route, operations []operation) {
	allowed := methods(operations...)
	if !slices.ContainsFunc(allOperations(), func(o operation) bool { return !slices.Contains(operations, o) }) {
		allowed = []string{"/*"}
	}
	path := r.pattern()
	for _, method := range allowed {
		size := 2 * (arnOverhead + utf8.RuneCountInString(g.stage+method[1:]+path))
		if len(g.policies) == 0 || g.lastSize+size > policyRoom {
			g.policies, g.lastSize = append(g.policies, nil), 0
		}
		last := &g.policies[len(g.policies)-1]
		*last = append(*last, grant{api, method, path})
		g.lastSize += size
	}
}

func (g *grants) build(stack *cdk.Stack, env environment, idPrefix, roleParameter string) {
	for i, policy := range g.policies {
		var arns []string
		for _, allowed := range policy {
			for _, path := range []string{below(allowed.path, "*"), allowed.path} {
				arns = append(arns, executeARN(cdk.FnRef(allowed.api), env.stage(), allowed.method+path))
			}
		}
		cfniam.NewManagedPolicy(stack, idPrefix+strconv.Itoa(i+1), cfniam.ManagedPolicyProps{
			Roles: []string{cdk.FnRef(roleParameter)},
			PolicyDocument: object{
				"Version":   policyVersion,
				"Statement": []object{{"Effect": "Allow", "Action": []string{"execute-api:Invoke"}, "Resource": arns}},
			},
		})
	}
}
