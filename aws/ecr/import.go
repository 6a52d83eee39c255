package ecr

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// RepositoryAttributes describes a repository that exists already. Both fields are required.
type RepositoryAttributes struct {
	RepositoryName, RepositoryARN string
}

// RepositoryFromName imports a repository of the stack's account and region. Its policy
// cannot be changed, so grants reach only the grantee's.
func RepositoryFromName(scope cdk.Scope, id, name string) *Repository {
	r := imported(scope, id)
	l2.Required(r, "the name", name)
	r.name, r.arn = name, RepositoryARNForLocalRepository(name, r, "")
	return r
}

// RepositoryFromARN is [RepositoryFromName] for a repository anywhere. The ARN cannot be a token.
func RepositoryFromARN(scope cdk.Scope, id, arn string) *Repository {
	r := imported(scope, id)
	if cdk.IsUnresolved(arn) {
		l2.Fail(r, "the ARN is not known until deployment, so the name cannot be read from it", "Give both to RepositoryFromAttributes.")
	}
	parts := cdk.StackOf(r).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	r.arn, r.name, r.env = arn, parts.ResourceName, l2.EnvOfARN(r, parts)
	return r
}

// RepositoryFromAttributes is [RepositoryFromARN] for an ARN that may be a token.
func RepositoryFromAttributes(scope cdk.Scope, id string, attrs RepositoryAttributes) *Repository {
	r := imported(scope, id)
	l2.Required(r, "RepositoryName", attrs.RepositoryName)
	r.name, r.arn = attrs.RepositoryName, attrs.RepositoryARN
	if !l2.Required(r, "RepositoryARN", r.arn) {
		r.arn = RepositoryARNForLocalRepository(r.name, r, "")
	}
	return r
}

// RepositoryLookupOptions names a repository, in one way or the other, without tokens.
type RepositoryLookupOptions struct {
	RepositoryName, RepositoryARN string
}

// RepositoryFromLookup imports a repository that is looked up in the stack's account and
// region, which must be known. The answer is kept in cdk.context.json.
func RepositoryFromLookup(scope cdk.Scope, id string, options RepositoryLookupOptions) *Repository {
	r := imported(scope, id)
	stack, name := cdk.StackOf(r), options.RepositoryName
	r.arn = stack.FormatARN(cdk.ARN{Service: "ecr", Region: "us-east-1", Account: "123456789012", Resource: "repository", ResourceName: "DUMMY_ARN"})
	if name == "" && options.RepositoryARN != "" {
		name = stack.SplitARN(options.RepositoryARN, cdk.ARNFormatSlashResourceName).ResourceName
	}
	if cdk.IsUnresolved(name) {
		l2.Fail(r, "a repository whose name is not known until deployment cannot be looked up", "Use RepositoryFromAttributes.")
	} else if l2.Required(r, "RepositoryName or RepositoryARN", name) {
		r.arn = lookUpARN(r, name, r.arn)
	}
	r.name = stack.SplitARN(r.arn, cdk.ARNFormatSlashResourceName).ResourceName
	return r
}

func lookUpARN(scope cdk.Scope, name, placeholder string) string {
	unanswered := []map[string]any{{"Arn": placeholder}}
	found, _ := cdk.LookupContext(scope, cdk.ContextQuery{
		Provider:   "cc-api-provider",
		Props:      map[string]any{"typeName": "AWS::ECR::Repository", "exactIdentifier": name, "propertiesToReturn": []string{"Arn"}},
		DummyValue: unanswered,
	}, unanswered)
	if len(found) == 1 {
		if arn, ok := found[0]["Arn"].(string); ok {
			return arn
		}
	}
	l2.Fail(scope, "the lookup did not find exactly one repository named "+name, "Check the name, and remove the old answer from cdk.context.json.")
	return placeholder
}

func imported(scope cdk.Scope, id string) *Repository {
	r := &Repository{}
	cdk.Register(r, scope, id)
	r.env = l2.Env(r)
	return r
}

// RepositoryARNForLocalRepository returns the ARN of a repository in the region of scope's
// stack. An empty account is the stack's.
func RepositoryARNForLocalRepository(name string, scope cdk.Scope, account string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "ecr", Account: account, Resource: "repository", ResourceName: name})
}
