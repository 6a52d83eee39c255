package cdk

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/fingerprint"
)

const (
	providerIndex      = "index.js"
	providerEntrypoint = "__entrypoint__.js"
	providerMaxTimeout = 15 * time.Minute
)

// CustomResourceProvider is a Node.js Lambda function, with its role, that serves
// all the custom resources of one kind in a stack. It is meant for construct libraries.
type CustomResourceProvider struct {
	Construct
	role         *Resource
	serviceToken string
	statements   []any
}

// CustomResourceProviderProps configures a [CustomResourceProvider].
type CustomResourceProviderProps struct {
	// Code is the function's files, with index.js at the top. It is required.
	//
	// The file exports an async function, handler, that takes CloudFormation's request
	// and throws, or returns any of PhysicalResourceId, Data and NoEcho. The file
	// __entrypoint__.js is added beside it to call it and answer CloudFormation.
	Code fs.FS
	// BypassEntrypoint has Lambda call the handler of index.js itself, which must then
	// answer CloudFormation. It can be require("./__entrypoint__.js").wrap(onEvent).
	BypassEntrypoint bool
	// Runtime is a Node.js runtime of Lambda, 18 or later. If empty, it is "nodejs24.x".
	Runtime string
	// Timeout is how long one request may take, in whole seconds. If 0, it is the
	// most that Lambda allows, 15 minutes.
	Timeout time.Duration
	// MemorySize is in MiB, from 128 to 10240. If 0, it is 128.
	MemorySize int
	// Description is the function's. If empty, it has none.
	Description string
	// Environment holds the function's variables. If there are any,
	// AWS_STS_REGIONAL_ENDPOINTS is "regional" unless it is among them.
	Environment map[string]string
	// PolicyStatements are what the function may do beside writing logs: IAM
	// statements as JSON, each a map, an [Object] or a struct.
	PolicyStatements []any
}

// CustomResourceProviderOf returns the provider with that ID in the stack of scope.
// The first call in a stack adds it; the props of later calls are not read, so grant
// what each resource needs with [CustomResourceProvider.AddToRolePolicy].
// By custom, the ID is the resources' type, such as "Custom::Seed".
func CustomResourceProviderOf(scope Scope, uniqueID string, props CustomResourceProviderProps) *CustomResourceProvider {
	stack, id := StackOf(scope), uniqueID+"CustomResourceProvider"
	if p, ok := stack.node.Child(id).(*CustomResourceProvider); ok {
		return p
	}
	p := &CustomResourceProvider{}
	Register(p, stack, id)
	props.check(p.node)
	p.role = p.newRole()
	for _, statement := range props.PolicyStatements {
		p.AddToRolePolicy(statement)
	}
	p.serviceToken = p.newFunction(stack, props).GetAtt("Arn")
	return p
}

// ServiceToken returns a token for the function's ARN, for [CustomResourceProps].
func (p *CustomResourceProvider) ServiceToken() string { return p.serviceToken }

// RoleARN returns a token for the ARN of the function's role.
func (p *CustomResourceProvider) RoleARN() string { return p.role.GetAtt("Arn") }

// AddToRolePolicy adds an IAM statement, as a map, an [Object] or a struct, to the role's policy.
func (p *CustomResourceProvider) AddToRolePolicy(statement any) {
	if statement == nil {
		p.node.fail(InvalidValue, "a policy statement is nil", "Give a map with Effect, Action and Resource.")
		return
	}
	detach(reflect.ValueOf(&statement))
	p.allow(statement)
}

func (p *CustomResourceProvider) allow(statement any) {
	p.statements = append(p.statements, statement)
	p.role.enqueue()
}

func (props *CustomResourceProviderProps) check(n *Node) {
	if props.Code == nil {
		n.fail(MissingProperty, "Code is required", "Set it to files that include index.js, such as a folder of an embed.FS.")
	} else if _, err := fs.Stat(props.Code, providerIndex); err != nil {
		n.fail(InvalidValue, fmt.Sprintf("Code has no %s at its top: %v", providerIndex, err), "Use fs.Sub to give the folder that holds it.")
	} else if _, err := fs.Stat(props.Code, providerEntrypoint); err == nil {
		n.fail(InvalidValue, "Code has a file named "+providerEntrypoint, "Rename it: the provider adds its own.")
	}
	if runtime := props.Runtime; runtime != "" && !IsUnresolved(runtime) && !strings.HasPrefix(runtime, "nodejs") {
		n.fail(InvalidValue, fmt.Sprintf("Runtime is %q", runtime), `Use a Node.js runtime, such as "nodejs24.x".`)
	}
	if timeout := props.Timeout; timeout < 0 || timeout > providerMaxTimeout || timeout%time.Second != 0 {
		n.fail(InvalidValue, fmt.Sprintf("Timeout is %v", timeout), "Give whole seconds up to 15 minutes, such as 5 * time.Minute.")
	}
	if size := props.MemorySize; size != 0 && !IsUnresolved(size) && (size < 128 || size > 10240) {
		n.fail(InvalidValue, fmt.Sprintf("MemorySize is %d", size), "Give 128 to 10240 MiB.")
	}
}

func (p *CustomResourceProvider) newRole() *Resource {
	return NewResource(p, "Role", ResourceProps{Type: "AWS::IAM::Role", Properties: Object{
		{"AssumeRolePolicyDocument", policyDocument(Object{{"Action", "sts:AssumeRole"}, {"Effect", "Allow"}, {"Principal", Object{{"Service", "lambda.amazonaws.com"}}}})},
		{"ManagedPolicyArns", []string{FnSub("arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole", nil)}},
		{"Policies", resolveFunc(func(*ResolveContext) any {
			if len(p.statements) == 0 {
				return nil
			}
			return []any{Object{{"PolicyName", "Inline"}, {"PolicyDocument", policyDocument(p.statements...)}}}
		})},
	}})
}

func (p *CustomResourceProvider) newFunction(stack *Stack, props CustomResourceProviderProps) *Resource {
	content := unusableAsset()
	if !p.node.failed {
		var err error
		if content, err = p.stageCode(props.Code); err != nil {
			p.node.failToRead("Code", err)
		}
	}
	code := stack.addFile(content.hash, content.fileSource(), p.node.path+" Code")
	handler := "__entrypoint__.handler"
	if props.BypassEntrypoint {
		handler = "index.handler"
	}
	properties := Object{
		{"Code", Object{{"S3Bucket", stack.inTemplate(code.BucketName)}, {"S3Key", stack.inTemplate(code.ObjectKey)}}},
		{"Timeout", int(cmp.Or(props.Timeout, providerMaxTimeout) / time.Second)}, {"MemorySize", cmp.Or(props.MemorySize, 128)},
		{"Handler", handler}, {"Role", p.RoleARN()}, {"Runtime", cmp.Or(props.Runtime, "nodejs24.x")},
	}
	if len(props.Environment) > 0 {
		variables := map[string]string{"AWS_STS_REGIONAL_ENDPOINTS": "regional"}
		maps.Copy(variables, props.Environment)
		properties = properties.add("Environment", Object{{"Variables", variables}})
	}
	if props.Description != "" {
		properties = properties.add("Description", props.Description)
	}
	function := NewResource(p, "Handler", ResourceProps{Type: "AWS::Lambda::Function", Properties: properties})
	function.dependsOn = append(function.dependsOn, resourceDependency{target: p.role})
	p.node.addAssetMetadata(function, Object{{"path", content.path}, {"property", "Code"}})
	return function
}

// stageCode makes one asset of the code and the entry point.
func (p *CustomResourceProvider) stageCode(code fs.FS) (assetContent, error) {
	tree, err := fingerprint.ScanFS(code, ".", fingerprint.Options{})
	if err != nil {
		return assetContent{}, err
	}
	entrypoint, err := fingerprint.ScanFS(bundledHandler("entrypoint"), ".", fingerprint.Options{})
	if err != nil {
		return assetContent{}, err
	}
	tree.Add(entrypoint)
	return p.node.stageTree(tree, assetSource{fsys: code, path: "."})
}
