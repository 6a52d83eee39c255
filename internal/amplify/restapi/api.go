// Package restapi generates Amplify's REST APIs: a stack for each, with API Gateway in
// front of Lambda functions, and one that lets signed-in users and guests call them all.
package restapi

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const (
	// adminQueries names the API through which administrators manage the user pool.
	adminQueries = "AdminQueries"
	// hashMarker ends the logical IDs that must change with the API: only a new
	// deployment updates the stage.
	hashMarker = "CairnContentHash"

	formatVersion = "2010-09-09"
	policyVersion = "2012-10-17"
)

// API is the category of the resources whose service is "API Gateway".
type API struct{}

// Build generates one API's stack.
func (API) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	routes, err := readRoutes(request.Resource)
	if err != nil {
		return nil, err
	}
	b := &builder{name: request.Resource.Name, routes: routes}
	if auth := request.Project.Find("auth", "Cognito"); len(auth) > 0 {
		b.authName = auth[0].Name
	}
	if err := b.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(request.Resource.Dir, category.InputsFile), err)
	}
	props := cdk.StackProps{Description: "API Gateway Resource for AWS Amplify CLI", TemplateFormatVersion: formatVersion}
	template, err := category.SynthWith(props, b.build)
	if err != nil {
		return nil, err
	}
	return &category.Stack{
		Template:        template,
		Parameters:      json.RawMessage("{}"),
		Members:         b.members,
		ParameterValues: true,
		HashMarker:      hashMarker,
	}, nil
}

type builder struct {
	name, authName string
	routes         []route

	stack   *cdk.Stack
	env     environment
	members []category.Member
}

// check finds the mistakes that lie in no single path.
func (b *builder) check() error {
	if b.name == adminQueries {
		if b.authName == "" {
			return fmt.Errorf("%s needs a user pool, and the project has no auth resource\nRestore it, or remove this API.", adminQueries)
		}
		if functions := b.functions(); len(functions) > 1 {
			return fmt.Errorf("%s has one function, but its paths name %s\nGive them the same lambdaFunction.", adminQueries, strings.Join(functions, " and "))
		}
	}
	owners := map[string]string{}
	for _, r := range b.routes {
		for _, group := range r.groups() {
			if b.authName == "" {
				return fmt.Errorf("the path %q has permissions.groups, and the project has no auth resource\nAdd one with the group %s, or remove the groups.", r.Path, group)
			}
			id, owner := r.policyID(group), fmt.Sprintf("%s on %q", group, r.Path)
			if other, taken := owners[id]; taken {
				return fmt.Errorf("the policies of %s and %s would share the logical ID %s\nMake the paths differ in a lower-case letter or a digit.", other, owner, id)
			}
			owners[id] = owner
		}
	}
	return nil
}

func (b *builder) build(stack *cdk.Stack) {
	b.stack, b.env = stack, newEnvironment(stack)
	id := category.Alphanumeric(b.name)
	props := cfnapigateway.RestApiProps{Name: b.name, Description: cdk.Empty}
	if b.name == adminQueries {
		props.Body = b.adminSwagger()
	} else {
		props.Body, props.FailOnWarnings = b.swagger(), new(true)
	}
	api := cfnapigateway.NewRestApi(stack, id, props)
	// In Amplify, an override that edits one path's CORS response edits them all.
	b.members = append(b.members, category.Member{Path: []string{"restApi"}, LogicalID: id, Shared: [][]string{
		{"body", "paths", "*", "options", "responses", "200"},
		{"body", "paths", "*", "options", "x-amazon-apigateway-integration", "responses", "default"},
	}})
	b.expose("", "policies")
	for _, function := range b.functions() {
		b.allowInvoke(api.Ref(), function)
	}
	for _, r := range b.routes {
		for _, group := range r.groups() {
			b.addGroupPolicy(api.Ref(), r, group)
		}
	}
	b.addDeployment(api.Ref(), id)

	output := func(name, description, value string) {
		cdk.NewOutput(stack, name+"-output", cdk.OutputProps{Key: name, Description: description, Value: value})
	}
	output("RootUrl", "Root URL of the API gateway", "https://"+api.Ref()+".execute-api."+region()+".amazonaws.com/"+b.env.stage())
	output("ApiName", "API Friendly name", b.name)
	output("ApiId", "API ID (prefix of API URL)", api.Ref())
}

func (b *builder) expose(logicalID string, path ...string) {
	b.members = append(b.members, category.Member{Path: path, LogicalID: logicalID})
}

// attribute returns an output of another resource, and declares its parameter on first use.
func (b *builder) attribute(categoryName, resource, attribute string) string {
	name := categoryName + resource + attribute
	id := category.Alphanumeric(name)
	if b.stack.Node().Child(id) == nil {
		cdk.NewParameter(b.stack, id, cdk.ParameterProps{Type: "String", Default: name})
	}
	return cdk.FnRef(id)
}

func (b *builder) userPoolID() string { return b.attribute("auth", b.authName, "UserPoolId") }

func (b *builder) functions() []string {
	var names []string
	for _, r := range b.routes {
		if !slices.Contains(names, r.Function) {
			names = append(names, r.Function)
		}
	}
	return names
}

func (b *builder) allowInvoke(apiID, function string) {
	id := "function" + function + "Permission" + b.name
	if b.name == adminQueries {
		id = adminQueries + "APIGWPolicyForLambda"
	}
	cfnlambda.NewPermission(b.stack, category.Alphanumeric(id), cfnlambda.PermissionProps{
		Action:       "lambda:InvokeFunction",
		FunctionName: b.attribute("function", function, "Name"),
		Principal:    "apigateway.amazonaws.com",
		SourceArn:    executeARN(apiID, "*", "/*/*"),
	})
}

func (r route) groups() []string { return slices.Sorted(maps.Keys(r.Permissions.Groups)) }

// slug is what is left of the path in the names of policies. Capitals are dropped too.
func (r route) slug() string {
	return strings.Map(func(c rune) rune {
		if c == '-' || 'a' <= c && c <= 'z' || '0' <= c && c <= '9' {
			return c
		}
		return -1
	}, r.Path)
}

func (r route) policyID(group string) string {
	return category.Alphanumeric(group + "Group" + r.slug() + "Policy")
}

func (b *builder) addGroupPolicy(apiID string, r route, group string) {
	// Nothing reads this parameter, but passing it makes the stack wait for the group's role.
	b.attribute("auth", "userPoolGroups", group+"GroupRole")
	var arns []string
	pattern := r.pattern()
	for _, path := range []string{pattern, below(pattern, "*")} {
		for _, method := range methods(r.Permissions.Groups[group]...) {
			arns = append(arns, executeARN(apiID, b.env.stage(), method+path))
		}
	}
	statement := object{"Action": "execute-api:Invoke", "Effect": "Allow"}
	if len(arns) > 0 {
		statement["Resource"] = arns
	}
	cfniam.NewPolicy(b.stack, r.policyID(group), cfniam.PolicyProps{
		PolicyName:     b.name + "-" + r.slug() + "-" + group + "-group-policy",
		PolicyDocument: object{"Version": policyVersion, "Statement": []object{statement}},
		Roles:          []string{cdk.FnJoin("-", []string{b.userPoolID(), group + "GroupRole"})},
	})
	b.expose(r.policyID(group), "policies", r.Path, "groups", group)
}

func (b *builder) addDeployment(apiID, apiLogicalID string) {
	id := "DeploymentAPIGW" + apiLogicalID + hashMarker
	deployment := cfnapigateway.NewDeployment(b.stack, id, cfnapigateway.DeploymentProps{
		Description: "The Development stage deployment of your API.",
		RestApiId:   apiID,
		StageName:   b.env.stage(),
	})
	b.expose(id, "deploymentResource")
	if b.name == adminQueries {
		return
	}
	// Without these, a browser could not read the errors that the gateway itself gives.
	for _, status := range []string{"4XX", "5XX"} {
		const header = "gatewayresponse.header.Access-Control-"
		deployment.Node().AddDependency(cfnapigateway.NewGatewayResponse(b.stack, apiLogicalID+"Default"+status+"Response"+hashMarker, cfnapigateway.GatewayResponseProps{
			RestApiId:    apiID,
			ResponseType: "DEFAULT_" + status,
			ResponseParameters: map[string]string{
				header + "Allow-Origin":   "'*'",
				header + "Allow-Headers":  "'" + corsHeaders + "'",
				header + "Allow-Methods":  "'" + corsMethods + "'",
				header + "Expose-Headers": "'Date,X-Amzn-ErrorType'",
			},
		}))
	}
}
