package main

import (
	"cmp"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("core-asset-corners", coreAssetCorners)
	register("core-custom-resource-provider", coreCustomResourceProvider)
	register("core-docker-assets", coreDockerAssets)
	register("core-file-assets", coreFileAssets)
}

func coreFileAssets(app *cdk.App, dir string) {
	publish := func(scope cdk.Scope, id string, props cdk.FileAssetProps) *cdk.FileAsset {
		asset := cdk.NewFileAsset(scope, id, props)
		putParameter(scope, id+"Url", asset.ObjectURL())
		return asset
	}
	file, site := filepath.Join(dir, "settings.json"), filepath.Join(dir, "site")
	stack := cdk.NewStack(app, "Files", cdk.StackProps{})
	settings := publish(stack, "Settings", cdk.FileAssetProps{Path: file})
	publish(stack, "Site", cdk.FileAssetProps{Path: site})
	publish(stack, "SiteAgain", cdk.FileAssetProps{Path: site})
	publish(stack, "SiteWithoutDrafts", cdk.FileAssetProps{Path: site, Exclude: []string{"*.md", "drafts"}})
	publish(stack, "Pinned", cdk.FileAssetProps{Path: site, AssetHash: "release-7"})
	putOutput(stack, "HttpUrl", settings.HTTPURL())

	props := cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}}
	props.Synthesizer.Qualifier, props.Synthesizer.BucketPrefix = "team1", "web/"
	publish(cdk.NewStack(app, "Fixed", props), "Settings", cdk.FileAssetProps{Path: file})
}

func coreDockerAssets(app *cdk.App, dir string) {
	stack := cdk.NewStack(app, "Images", cdk.StackProps{})
	directory := filepath.Join(dir, "image")
	plain := cdk.NewImageAsset(stack, "Plain", cdk.ImageAssetProps{Directory: directory})
	tuned := cdk.NewImageAsset(stack, "Tuned", cdk.ImageAssetProps{Directory: directory,
		BuildArgs: []cdk.DockerArg{{Name: "MODE", Value: "release"}}, Target: "final", Platform: cdk.DockerPlatformLinuxARM64})
	putParameter(stack, "PlainUri", plain.ImageURI())
	putOutput(stack, "TunedUri", tuned.ImageURI())
	putOutput(stack, "TunedTag", tuned.ImageTag())
	putOutput(stack, "Repository", tuned.RepositoryARN())
}

func coreAssetCorners(app *cdk.App, dir string) {
	stack := cdk.NewStack(app, "Corners", cdk.StackProps{})
	directory := filepath.Join(dir, "tree")
	file := func(scope cdk.Scope, id string, props cdk.FileAssetProps) {
		props.Path = cmp.Or(props.Path, directory)
		putParameter(scope, id+"Key", cdk.NewFileAsset(scope, id, props).ObjectKey())
	}
	file(stack, "Glob", cdk.FileAssetProps{Exclude: []string{"*.md", "!KEEP.md", "src/**/*.{TMP,test.js}", "logs/*"}})
	file(stack, "GlobAll", cdk.FileAssetProps{Exclude: []string{"**/*", "!src", "!src/main.js"}})
	file(stack, "Git", cdk.FileAssetProps{IgnoreMode: cdk.IgnoreModeGit, Exclude: []string{"*.md", "!/KEEP.md", "logs/", "!logs/keep.txt", "*.tmp"}})
	file(stack, "Docker", cdk.FileAssetProps{IgnoreMode: cdk.IgnoreModeDocker, Exclude: []string{"*.md", "logs", "!logs/keep.txt", "**/*.test.js"}})
	file(stack, "Always", cdk.FileAssetProps{FollowSymlinks: cdk.SymlinkFollowModeAlways})
	file(stack, "Never", cdk.FileAssetProps{FollowSymlinks: cdk.SymlinkFollowModeNever, Exclude: []string{"outer"}})
	file(stack, "Internal", cdk.FileAssetProps{FollowSymlinks: cdk.SymlinkFollowModeBlockExternal, Exclude: []string{"outer"}})
	file(stack, "Extra", cdk.FileAssetProps{ExtraHash: "v2", DisplayName: "The tree"})
	file(stack, "Pinned", cdk.FileAssetProps{Path: filepath.Join(directory, "README.md"), AssetHash: "pinned"})

	image := func(id string, props cdk.ImageAssetProps) {
		props.Directory, props.File = directory, "build/Custom.Dockerfile"
		putOutput(stack, id+"Tag", cdk.NewImageAsset(stack, id, props).ImageTag())
	}
	image("Options", cdk.ImageAssetProps{
		BuildArgs:    []cdk.DockerArg{{Name: "ZONE", Value: "a"}, {Name: "MODE", Value: "b"}},
		BuildSecrets: []cdk.DockerArg{{Name: "token", Value: "env=TOKEN"}}, BuildSSH: "default", Target: "final",
		NetworkMode: cdk.DockerNetworkModeHost, Platform: cdk.DockerPlatformLinuxAMD64, Outputs: []string{"type=docker"},
		CacheFrom: []cdk.DockerCacheOption{{Type: "registry", Params: map[string]string{"ref": "cache"}}},
		CacheTo:   &cdk.DockerCacheOption{Type: "inline"}, ExtraHash: "v2", AssetName: "web",
	})
	image("Steady", cdk.ImageAssetProps{BuildArgs: []cdk.DockerArg{{Name: "BUILT", Value: "today"}},
		Invalidation: cdk.ImageAssetInvalidation{BuildArgs: new(false)}, Exclude: []string{"src/deep"}, CacheDisabled: true})

	file(cdk.NewStack(cdk.NewStage(app, "Prod", cdk.StageProps{}), "Inner", cdk.StackProps{}), "Staged", cdk.FileAssetProps{})
}

func coreCustomResourceProvider(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Providers", cdk.StackProps{})
	names := cdk.NewParameter(stack, "Names", cdk.ParameterProps{Type: "CommaDelimitedList"}).ValueAsList()
	putOutput(stack, "Lists", stack.ToJSONString(cdk.Object{}.With("names", names).With("zones", cdk.FnGetAZs("")).With("again", names)))
	putOutput(stack, "List", stack.ToJSONString(names))

	allow := func(action string) any { return map[string]any{"Effect": "Allow", "Action": action, "Resource": "*"} }
	provider := cdk.CustomResourceProviderOf(stack, "Custom::Seed", cdk.CustomResourceProviderProps{
		Code: fstest.MapFS{"index.js": {Data: []byte("exports.handler = async () => {};")}}, BypassEntrypoint: true, Runtime: "nodejs22.x",
		Timeout: 2 * time.Minute, MemorySize: 256, Description: "Seeds " + stack.StackID(), Environment: map[string]string{"MODE": "fast"},
		PolicyStatements: []any{allow("s3:GetObject")},
	})
	provider.AddToRolePolicy(allow("s3:PutObject"))
	cdk.NewCustomResource(stack, "Seed", cdk.CustomResourceProps{ResourceType: "Custom::Seed", ServiceToken: provider.ServiceToken()})
	putOutput(stack, "Role", provider.RoleARN())
}
