package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-ecr", ecrShared)
	register("platform-ecr-props", ecrProps)
}

func ecrShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Registry", cdk.StackProps{})
	repo := ecr.NewRepository(stack, "Api", ecr.RepositoryProps{
		RepositoryName: "shop/api", ImageScanOnPush: new(true), ImageTagMutability: ecr.TagMutabilityImmutable,
		LifecycleRules: []ecr.LifecycleRule{{Description: "Keep the last fifty", MaxImageCount: 50}},
	})
	repo.AddLifecycleRule(ecr.LifecycleRule{TagPrefixList: []string{"pr-"}, MaxImageAge: 14 * 24 * time.Hour})
	repo.GrantPullPush(iam.NewRole(stack, "Ci", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codebuild.amazonaws.com")}))
	repo.GrantPull(iam.AccountPrincipal("444455556666"))
	tools := ecr.NewRepository(stack, "Tools", ecr.RepositoryProps{RemovalPolicy: cdk.RemovalPolicyDestroy, EmptyOnDelete: new(true)})
	lambda.NewDockerImageFunction(stack, "Migrate", lambda.DockerImageFunctionProps{
		Code: lambda.DockerImageCodeFromECR(tools, lambda.ECRImageCodeProps{TagOrDigest: "v3", Cmd: []string{"migrate"}}),
	})
	cdk.NewOutput(stack, "Uri", cdk.OutputProps{Value: repo.URIForTag("latest")})
}

func ecrProps(app *cdk.App, _ string) {
	stackIn := func(id, account string) *cdk.Stack {
		return cdk.NewStack(app, id, cdk.StackProps{Env: cdk.Environment{Account: account, Region: "eu-west-1"}})
	}
	stack := stackIn("Registry", "111122223333")
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codebuild.amazonaws.com")})
	repo := ecr.NewRepository(stack, "Keyed", ecr.RepositoryProps{
		RepositoryName: "keyed", EncryptionKey: kms.NewKey(stack, "Key", kms.KeyProps{}), ImageScanOnPush: new(false), LifecycleRegistryID: "111122223333",
		ImageTagMutability:                 ecr.TagMutabilityImmutableWithExclusion,
		ImageTagMutabilityExclusionFilters: []ecr.ImageTagMutabilityExclusionFilter{ecr.ImageTagMutabilityExclusionFilterWildcard("dev-*")},
		LifecycleRules: []ecr.LifecycleRule{
			{MaxImageCount: 100}, {TagStatus: ecr.TagStatusUntagged, MaxImageAge: 24 * time.Hour},
			{RulePriority: 7, TagPatternList: []string{"rc*"}, MaxImageCount: 3, Description: "<candidates>"},
			{TagPrefixList: []string{"a", "b"}, MaxImageCount: 2}, {RulePriority: 2, TagPrefixList: []string{"c"}, MaxImageCount: 2},
		},
	})
	ecr.NewRepository(stack, "Plain", ecr.RepositoryProps{Encryption: ecr.RepositoryEncryptionAES256, EmptyOnDelete: new(false), LifecycleRegistryID: "111122223333"})
	ecr.NewRepository(stack, "Managed", ecr.RepositoryProps{Encryption: ecr.RepositoryEncryptionKMS})
	repo.GrantPush(role)
	repo.GrantRead(role)
	repo.Grant(iam.ServicePrincipal("codebuild.amazonaws.com"), "ecr:ListImages")
	repo.AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"ecr:DescribeImages"}, Principals: []iam.Principal{iam.OrganizationPrincipal("o-1234567890")}})
	ecr.PublicGalleryAuthorizationTokenGrantRead(role)
	ecr.AuthorizationTokenGrantRead(iam.NewUser(stack, "User", iam.UserProps{}))

	target := eventstargets.NewSNSTopic(sns.NewTopic(stack, "Topic", sns.TopicProps{}), eventstargets.SNSTopicProps{})
	here := events.EventPattern{Region: []string{"eu-west-1"}}
	repo.OnEvent("Any", events.OnEventOptions{Target: target, Description: "Anything"})
	repo.OnCloudTrailEvent("Trail", events.OnEventOptions{Target: target})
	repo.OnCloudTrailImagePushed("Pushed", ecr.OnCloudTrailImagePushedOptions{Target: target})
	repo.OnCloudTrailImagePushed("Latest", ecr.OnCloudTrailImagePushedOptions{
		Target: target, ImageTag: "latest", RuleName: "latest", Description: "Latest", EventPattern: here, CrossStackScope: stack,
	})
	repo.OnImageScanCompleted("Scanned", ecr.OnImageScanCompletedOptions{Target: target})
	repo.OnImageScanCompleted("Tags", ecr.OnImageScanCompletedOptions{
		Target: target, ImageTags: []string{"a", "b"}, RuleName: "tags", Description: "Tags", EventPattern: here, CrossStackScope: stack,
	})

	named := ecr.RepositoryFromName(stack, "Named", "team/named")
	far := ecr.RepositoryFromARN(stack, "Far", "arn:aws:ecr:us-east-1:444455556666:repository/team/far")
	known := ecr.RepositoryFromAttributes(stack, "Known", ecr.RepositoryAttributes{
		RepositoryName: "known", RepositoryARN: ecr.RepositoryARNForLocalRepository("known", stack, "444455556666"),
	})
	named.GrantPull(role)
	far.GrantPull(role)
	tag := cdk.NewParameter(stack, "Tag", cdk.ParameterProps{Default: "v1"}).ValueAsString()
	for i, value := range []string{
		named.URI(), far.RegistryURI(), far.URIForDigest("sha256:ab"), known.URIForTagOrDigest("sha256:ab"), repo.URIForTagOrDigest(tag), repo.RegistryURI(),
	} {
		cdk.NewOutput(stack, fmt.Sprint("Out", i), cdk.OutputProps{Value: value})
	}

	lambda.NewDockerImageFunction(stack, "Latest", lambda.DockerImageFunctionProps{Code: lambda.DockerImageCodeFromECR(named, lambda.ECRImageCodeProps{})})
	lambda.NewFunction(stack, "Pinned", lambda.FunctionProps{
		Runtime: lambda.RuntimeFromImage, Handler: lambda.HandlerFromImage,
		Code: lambda.CodeFromECRImage(repo, lambda.ECRImageCodeProps{TagOrDigest: "sha256:ab", Entrypoint: []string{"/bin/run"}, Cmd: []string{"a"}, WorkingDirectory: "/srv"}),
	})

	reader := iam.RoleProps{RoleName: "reader", AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")}
	repo.GrantPull(iam.NewRole(stackIn("Other", "444455556666"), "Reader", reader))
	earlier := stackIn("Earlier", "777788889999")
	stack.AddDependency(earlier, "")
	repo.GrantPull(iam.NewRole(earlier, "Reader", reader))
}
