package lambda

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// AssetImageCodeProps configures [CodeFromAssetImage]. Fields without a comment are
// those of [cdk.ImageAssetProps].
type AssetImageCodeProps struct {
	// Cmd, Entrypoint and WorkingDirectory replace those of the image.
	Cmd, Entrypoint  []string
	WorkingDirectory string
	// Platform is that of the function's Architecture if empty, or the builder's if that is too.
	Platform cdk.DockerPlatform

	File                                   string
	BuildArgs, BuildContexts, BuildSecrets []cdk.DockerArg
	BuildSSH, Target                       string
	NetworkMode                            cdk.DockerNetworkMode
	Outputs                                []string
	CacheFrom                              []cdk.DockerCacheOption
	CacheTo                                *cdk.DockerCacheOption
	CacheDisabled                          bool
	Exclude                                []string
	IgnoreMode                             cdk.IgnoreMode
	FollowSymlinks                         cdk.SymlinkFollowMode
	ExtraHash                              string
	Invalidation                           cdk.ImageAssetInvalidation
	AssetName, DisplayName                 string
}

type assetImageCode struct {
	directory string
	props     AssetImageCodeProps
	// followsFunction builds for the function's architecture.
	followsFunction bool
}

// CodeFromAssetImage builds a container image from a folder with a Dockerfile, at
// deployment. Unlike [DockerImageCodeFromImageAsset], it leaves an empty Platform empty.
func CodeFromAssetImage(directory string, props AssetImageCodeProps) Code {
	return assetImageCode{directory, props, false}
}

// DockerImageCodeFromImageAsset builds a container image from a folder with a Dockerfile, at deployment.
func DockerImageCodeFromImageAsset(directory string, props AssetImageCodeProps) Code {
	return assetImageCode{directory, props, true}
}

func (c assetImageCode) bindToFunction(f *Function) {
	p := c.props
	if c.followsFunction && f.l1.Props.Architectures != nil {
		p.Platform = cmp.Or(p.Platform, cdk.DockerPlatform("linux/"+f.architecture.goName()))
	}
	asset := cdk.NewImageAsset(f, "AssetImage", cdk.ImageAssetProps{
		Directory: c.directory, File: p.File, BuildArgs: p.BuildArgs, BuildContexts: p.BuildContexts, BuildSecrets: p.BuildSecrets,
		BuildSSH: p.BuildSSH, Target: p.Target, Platform: p.Platform, NetworkMode: p.NetworkMode, Outputs: p.Outputs,
		CacheFrom: p.CacheFrom, CacheTo: p.CacheTo, CacheDisabled: p.CacheDisabled, Exclude: p.Exclude, IgnoreMode: p.IgnoreMode,
		FollowSymlinks: p.FollowSymlinks, ExtraHash: p.ExtraHash, Invalidation: p.Invalidation, AssetName: p.AssetName, DisplayName: p.DisplayName,
	})
	asset.AddResourceMetadata(&f.l1.Resource, "Code.ImageUri")
	f.setImage(asset.ImageURI(), cfnlambda.Function_ImageConfig{Command: p.Cmd, EntryPoint: p.Entrypoint, WorkingDirectory: p.WorkingDirectory})
}

// setImage is the end of bindToFunction for every kind of image.
func (f *Function) setImage(uri string, config cfnlambda.Function_ImageConfig) {
	props := &f.l1.Props
	if cmp.Or(f.runtime, RuntimeFromImage) != RuntimeFromImage || cmp.Or(props.Handler, HandlerFromImage) != HandlerFromImage {
		l2.Fail(f, "Code is an image, which brings its own runtime and handler", "Unset Runtime and Handler.")
	}
	f.runtime, props.Handler, props.PackageType, props.Code.ImageUri = RuntimeFromImage, "", "Image", uri
	if config.Command != nil || config.EntryPoint != nil || config.WorkingDirectory != "" {
		props.ImageConfig = &config
	}
}

// DockerImageFunctionProps configures a function whose Code is an image. Runtime and Handler stay empty.
type DockerImageFunctionProps = FunctionProps

// DockerImageFunction is a function whose code is a container image.
type DockerImageFunction = Function

// NewDockerImageFunction is [NewFunction] for code from [DockerImageCodeFromImageAsset].
func NewDockerImageFunction(scope cdk.Scope, id string, props DockerImageFunctionProps) *DockerImageFunction {
	props.Runtime = cmp.Or(props.Runtime, RuntimeFromImage)
	return NewFunction(scope, id, props)
}
