package ecr

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// identityTag marks a role or user that a repository of another account lets in.
const identityTag = "aws-cdk:id"

var (
	pullActions = []string{"ecr:BatchCheckLayerAvailability", "ecr:GetDownloadUrlForLayer", "ecr:BatchGetImage"}
	pushActions = []string{"ecr:CompleteLayerUpload", "ecr:UploadLayerPart", "ecr:InitiateLayerUpload", "ecr:BatchCheckLayerAvailability", "ecr:PutImage"}
)

// AddToResourcePolicy adds a statement, which names no resources, to the repository's
// policy. For an imported repository it adds nothing, and the result says so.
func (r *Repository) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if r.l1 == nil {
		return iam.AddResult{}
	}
	if len(statement.Resources) > 0 {
		cdk.AnnotationsOf(r).AddWarning("@aws-cdk/aws-ecr:noResourceStatements", "a statement of the repository's policy has Resources, which ECR does not allow")
	}
	if len(statement.Actions)+len(statement.NotActions) == 0 || len(statement.Principals)+len(statement.NotPrincipals) == 0 {
		l2.Fail(r, "a statement of the repository's policy lacks an action or a principal", "Give it Actions and Principals.")
	}
	if r.policy == nil {
		r.policy = &iam.PolicyDocument{}
		r.l1.Props.RepositoryPolicyText = r.policy
	}
	r.policy.AddStatements(statement)
	return iam.AddResult{Added: true}
}

// Grant lets g do those actions to the repository.
//
// ECR refuses a policy that names a role which does not exist yet. So a role of another
// account, unless its stack is deployed first, gets a tag, by which the policy knows it.
func (r *Repository) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	options := iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{r.arn}, ResourceSelfARNs: []string{}}
	identity := r.foreignIdentity(g)
	if identity == nil {
		return iam.GrantOnPrincipalOrResource(r, options)
	}
	home := cdk.StackOf(identity)
	tag := home.Name() + "_" + identity.Node().Addr()
	cdk.TagsOf(identity).Add(identityTag, tag)
	r.AddToResourcePolicy(iam.PolicyStatement{
		Actions:    actions,
		Principals: []iam.Principal{iam.NewAccountPrincipal(home.Account())},
		Conditions: iam.Conditions{"StringEquals": {"aws:PrincipalTag/" + identityTag: tag}},
	})
	return iam.GrantOnPrincipal(r, options)
}

// foreignIdentity returns the role or user behind g if this app makes it in another
// account, and perhaps only after the repository.
func (r *Repository) foreignIdentity(g iam.Grantee) cdk.Scope {
	if l2.IsNil(g) {
		return nil
	}
	identity, ok := g.GrantPrincipal().(cdk.Scope)
	if !ok || l2.IsNil(identity) || identity.Node().DefaultChild() == nil {
		return nil
	}
	if home := cdk.StackOf(identity); !l2.Differ(home.Account(), r.env.Account) || cdk.StackOf(r).DependsOn(home) {
		return nil
	}
	return identity
}

// GrantPull lets g log in to ECR and pull images.
func (r *Repository) GrantPull(g iam.Grantee) *iam.Grant { return r.grantWithLogin(g, pullActions) }

// GrantPush lets g log in to ECR and push images.
func (r *Repository) GrantPush(g iam.Grantee) *iam.Grant { return r.grantWithLogin(g, pushActions) }

// GrantPullPush lets g log in to ECR, and pull and push images.
func (r *Repository) GrantPullPush(g iam.Grantee) *iam.Grant {
	return r.grantWithLogin(g, slices.Concat(pullActions, pushActions))
}

// GrantRead lets g describe the repository and its images, but not pull them.
func (r *Repository) GrantRead(g iam.Grantee) *iam.Grant {
	return r.Grant(g, "ecr:DescribeRepositories", "ecr:DescribeImages")
}

func (r *Repository) grantWithLogin(g iam.Grantee, actions []string) *iam.Grant {
	grant := r.Grant(g, actions...)
	AuthorizationTokenGrantRead(g)
	return grant
}

// AuthorizationTokenGrantRead lets g log in to the private registries of ECR.
func AuthorizationTokenGrantRead(g iam.Grantee) { allowEverywhere(g, "ecr:GetAuthorizationToken") }

// PublicGalleryAuthorizationTokenGrantRead lets g log in to the ECR Public Gallery.
func PublicGalleryAuthorizationTokenGrantRead(g iam.Grantee) {
	allowEverywhere(g, "ecr-public:GetAuthorizationToken", "sts:GetServiceBearerToken")
}

func allowEverywhere(g iam.Grantee, actions ...string) {
	if l2.IsNil(g) {
		return
	}
	if identity, ok := g.GrantPrincipal().(iam.Identity); ok {
		identity.AddToPrincipalPolicy(iam.PolicyStatement{Actions: actions, Resources: []string{"*"}})
	}
}
