package cdk

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
)

const defaultDockerfile = "Dockerfile"

// ImageAssetProps configures an [ImageAsset]. No prop may hold a token.
type ImageAssetProps struct {
	// Directory is the build context. It is required. A relative path starts at the
	// folder that the app is run in.
	Directory string
	// File is the Dockerfile's path within Directory. If empty, it is "Dockerfile".
	File string
	// BuildArgs are the values of --build-arg. They are written to the cloud assembly,
	// so keep secrets out of them.
	BuildArgs []DockerArg
	// BuildContexts are the values of --build-context. What they name is neither
	// hashed nor copied.
	BuildContexts []DockerArg
	// BuildSecrets are the values of --secret: an ID, and a source such as
	// "src=token.txt" or "env=TOKEN".
	BuildSecrets []DockerArg
	// BuildSSH is the value of --ssh, such as "default".
	BuildSSH string
	// Target is the stage to build. If empty, it is the last.
	Target string
	// Platform is what to build for. If empty, it is that of the machine that builds.
	Platform DockerPlatform
	// NetworkMode is the network of RUN instructions. If empty, Docker decides.
	NetworkMode DockerNetworkMode
	// Outputs are the values of --output.
	Outputs []string
	// CacheFrom are the caches that the build may read.
	CacheFrom []DockerCacheOption
	// CacheTo is the cache that the build writes, or nil.
	CacheTo *DockerCacheOption
	// CacheDisabled builds with --no-cache.
	CacheDisabled bool

	// Exclude holds patterns of what to leave out, which follow those of the folder's
	// .dockerignore. The app's output folder is always left out.
	Exclude []string
	// IgnoreMode is the syntax of both. If empty, it is [IgnoreModeDocker].
	IgnoreMode IgnoreMode
	// FollowSymlinks says what becomes of symbolic links. If empty, it is
	// [SymlinkFollowModeExternal].
	FollowSymlinks SymlinkFollowMode
	// ExtraHash is any text to hash along with the folder and the options.
	ExtraHash string
	// Invalidation leaves options out of the hash.
	Invalidation ImageAssetInvalidation

	// Former keeps the tag that the image already has. If zero, the tag comes from the hash.
	Former FormerAsset
	// AssetName begins the asset's ID in the asset manifest.
	AssetName string
	// DisplayName names the asset in progress reports. If empty, it is AssetName,
	// or else the construct's path in its stack.
	DisplayName string
}

// DockerArg is a named argument of "docker build". Arguments come in slices since
// their order is part of the image's hash, as in the CDK.
type DockerArg struct {
	Name, Value string
}

// DockerCacheOption is the value of --cache-from or --cache-to.
type DockerCacheOption struct {
	// Type is the kind of cache, such as "registry" or "gha". It is required.
	Type string
	// Params are its settings, such as "ref".
	Params map[string]string
}

// DockerPlatform is a value of --platform. Any that Docker knows will do.
type DockerPlatform string

// The platforms that AWS runs.
const (
	DockerPlatformLinuxAMD64 DockerPlatform = "linux/amd64"
	DockerPlatformLinuxARM64 DockerPlatform = "linux/arm64"
)

// DockerNetworkMode is a value of --network. Any that Docker knows will do.
type DockerNetworkMode string

// The networks that every Docker has.
const (
	DockerNetworkModeDefault DockerNetworkMode = "default"
	DockerNetworkModeHost    DockerNetworkMode = "host"
	DockerNetworkModeNone    DockerNetworkMode = "none"
)

// ImageAssetInvalidation says which props are part of an image's hash, so that
// changing them builds a new image. Each is, unless it is new(false).
type ImageAssetInvalidation struct {
	BuildArgs     *bool
	BuildContexts *bool
	BuildSecrets  *bool
	BuildSSH      *bool
	ExtraHash     *bool
	File          *bool
	NetworkMode   *bool
	Outputs       *bool
	Platform      *bool
	Target        *bool
}

func (p *ImageAssetProps) check(n *Node) {
	if p.Directory == "" {
		n.fail(MissingProperty, "Directory is required", "Set it to the folder that holds the Dockerfile.")
	}
	args := Object{{"BuildArgs", p.BuildArgs}, {"BuildContexts", p.BuildContexts}, {"BuildSecrets", p.BuildSecrets}}
	n.refuseTokens(slices.Concat(args, Object{{"Directory", p.Directory}, {"File", p.File}, {"BuildSSH", p.BuildSSH}, {"Target", p.Target},
		{"Platform", p.Platform}, {"NetworkMode", p.NetworkMode}, {"Outputs", p.Outputs}, {"CacheFrom", p.CacheFrom}, {"CacheTo", p.CacheTo},
		{"Exclude", p.Exclude}, {"ExtraHash", p.ExtraHash}, {"Former", p.Former}, {"AssetName", p.AssetName}, {"DisplayName", p.DisplayName}}))
	for _, prop := range args {
		seen := map[string]bool{"": true}
		for _, arg := range prop.Value.([]DockerArg) {
			if seen[arg.Name] {
				n.fail(InvalidValue, fmt.Sprintf("%s has the name %q, which is empty or used twice", prop.Key, arg.Name), "Give each entry a name of its own.")
			}
			seen[arg.Name] = true
		}
	}
	if p.CacheTo != nil && p.CacheTo.Type == "" || slices.ContainsFunc(p.CacheFrom, func(c DockerCacheOption) bool { return c.Type == "" }) {
		n.fail(MissingProperty, "a cache in CacheFrom or CacheTo has no Type", `Set it to a kind of cache, such as "registry".`)
	}
}

// hashedOptions returns the JSON that the CDK hashes along with the folder.
func (p *ImageAssetProps) hashedOptions() string {
	var options Object
	add := func(key string, value any, set bool, invalidates *bool) {
		if set && (invalidates == nil || *invalidates) {
			options = append(options, Field{key, value})
		}
	}
	outputs := make([]any, len(p.Outputs))
	for i, output := range p.Outputs {
		outputs[i] = output
	}
	when := p.Invalidation
	add("user", p.ExtraHash, p.ExtraHash != "", when.ExtraHash)
	add("buildArgs", orderedArgs(p.BuildArgs), p.BuildArgs != nil, when.BuildArgs)
	add("buildContexts", orderedArgs(p.BuildContexts), p.BuildContexts != nil, when.BuildContexts)
	add("buildSecrets", orderedArgs(p.BuildSecrets), p.BuildSecrets != nil, when.BuildSecrets)
	add("buildSsh", p.BuildSSH, p.BuildSSH != "", when.BuildSSH)
	add("target", p.Target, p.Target != "", when.Target)
	add("file", p.File, p.File != "", when.File)
	add("networkMode", Object{{"mode", string(p.NetworkMode)}}, p.NetworkMode != "", when.NetworkMode)
	add("platform", Object{{"platform", string(p.Platform)}}, p.Platform != "", when.Platform)
	add("outputs", outputs, p.Outputs != nil, when.Outputs)
	add("version", "1.21.0", true, nil)
	return string(encodeJSON(inJavaScriptOrder(options)))
}

func orderedArgs(args []DockerArg) Object {
	object := make(Object, len(args))
	for i, arg := range args {
		object[i] = Field{arg.Name, arg.Value}
	}
	return object
}

func (p *ImageAssetProps) source(directory string) assembly.DockerImageSource {
	source := assembly.DockerImageSource{
		Directory:           directory,
		DockerBuildArgs:     argsByName(p.BuildArgs),
		DockerBuildContexts: argsByName(p.BuildContexts),
		DockerBuildSecrets:  argsByName(p.BuildSecrets),
		DockerBuildSSH:      p.BuildSSH,
		DockerBuildTarget:   p.Target,
		DockerFile:          p.File,
		NetworkMode:         string(p.NetworkMode),
		Platform:            string(p.Platform),
		DockerOutputs:       slices.Clone(p.Outputs),
		CacheDisabled:       p.CacheDisabled,
	}
	for _, cache := range p.CacheFrom {
		source.CacheFrom = append(source.CacheFrom, cache.inManifest())
	}
	if p.CacheTo != nil {
		source.CacheTo = new(p.CacheTo.inManifest())
	}
	return source
}

func (c DockerCacheOption) inManifest() assembly.DockerCacheOption {
	return assembly.DockerCacheOption{Type: c.Type, Params: maps.Clone(c.Params)}
}

func argsByName(args []DockerArg) map[string]string {
	if args == nil {
		return nil
	}
	byName := map[string]string{}
	for _, arg := range args {
		byName[arg.Name] = arg.Value
	}
	return byName
}
