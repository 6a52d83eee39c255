package cdk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

// ImageAsset is a container image that is built, and pushed to the bootstrap
// repository, before its stack is deployed. Synthesis does not need Docker.
type ImageAsset struct {
	Construct
	stack       *Stack
	content     assetContent
	source      assembly.DockerImageSource
	destination assembly.DockerImageDestination
}

// NewImageAsset adds an image asset. The folder is hashed now, and copied when the
// cloud assembly is written; it must not change in between.
func NewImageAsset(scope Scope, id string, props ImageAssetProps) *ImageAsset {
	a := &ImageAsset{}
	Register(a, scope, id)
	a.stack = StackOf(a)
	props.check(a.node)
	a.content = a.node.stageAsset(assetSource{path: props.Directory, exclude: a.exclusions(props),
		ignoreMode: cmp.Or(props.IgnoreMode, IgnoreModeDocker), follow: props.FollowSymlinks, extraHash: props.hashedOptions()})
	a.source = props.source(a.content.path)
	a.destination = a.stack.addImage(props.Former.keyFor(a.content), a.content.hash, props.AssetName, a.source,
		cmp.Or(props.DisplayName, props.AssetName, a.node.pathInStack()))
	return a
}

// exclusions returns the patterns of .dockerignore and of Exclude, and after them
// those that keep what Docker itself must read.
func (a *ImageAsset) exclusions(props ImageAssetProps) []string {
	const ignoreFile = ".dockerignore"
	if a.node.failed || !a.findDockerfile(props) {
		return nil
	}
	dockerfile := path.Clean(filepath.ToSlash(cmp.Or(props.File, defaultDockerfile)))
	patterns := slices.Concat(props.Exclude, []string{"!" + path.Base(dockerfile), "!" + dockerfile})
	text, err := os.ReadFile(filepath.Join(props.Directory, ignoreFile))
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			a.node.failToRead(props.Directory, err)
		}
		return patterns
	}
	lines := strings.FieldsFunc(strings.TrimPrefix(string(text), "\uFEFF"), func(r rune) bool { return r == '\n' || r == '\r' })
	return slices.Concat(lines, patterns, []string{"!" + ignoreFile})
}

func (a *ImageAsset) findDockerfile(props ImageAssetProps) bool {
	dockerfile := cmp.Or(props.File, defaultDockerfile)
	folder, err := os.Stat(props.Directory)
	switch {
	case err != nil:
		a.node.failToRead(props.Directory, err)
	case !folder.IsDir():
		a.node.fail(InvalidValue, fmt.Sprintf("Directory is %q, which is a file", props.Directory), "Give the folder, and name the Dockerfile in File.")
	case !filepath.IsLocal(dockerfile):
		a.node.fail(InvalidValue, fmt.Sprintf("File is %q, which is not a path within Directory", props.File),
			"Only Directory is copied for the build. Give the Dockerfile's path relative to it.")
	default:
		if file, err := os.Stat(filepath.Join(props.Directory, dockerfile)); err != nil || file.IsDir() {
			a.node.fail(InvalidValue, fmt.Sprintf("the folder %q has no file %q", props.Directory, dockerfile),
				"Add it, or set File to the Dockerfile's path within the folder.")
		}
	}
	return !a.node.failed
}

// Hash returns the hash of the folder and the build options, in hexadecimal. It is not a token.
func (a *ImageAsset) Hash() string { return a.content.hash }

// ImageURI returns the address that pulls the image, with its tag.
func (a *ImageAsset) ImageURI() string {
	return a.stack.inTemplate("${AWS::AccountId}.dkr.ecr.${AWS::Region}.${AWS::URLSuffix}/" + a.destination.RepositoryName + ":" + a.destination.ImageTag)
}

// ImageTag returns the image's tag: the hash, after the synthesizer's DockerTagPrefix.
func (a *ImageAsset) ImageTag() string { return a.stack.inTemplate(a.destination.ImageTag) }

// RepositoryName returns the name of the ECR repository that holds the image.
func (a *ImageAsset) RepositoryName() string { return a.stack.inTemplate(a.destination.RepositoryName) }

// RepositoryARN returns the ARN of the ECR repository that holds the image.
func (a *ImageAsset) RepositoryARN() string {
	return a.stack.FormatARN(ARN{Service: "ecr", Resource: "repository", ResourceName: a.RepositoryName()})
}

// AddResourceMetadata notes on a resource that one of its properties, such as
// "Code.ImageUri", is this image, and how it is built, for tools such as the SAM CLI.
// It does so only if the context key "aws:cdk:enable-asset-metadata" is true.
func (a *ImageAsset) AddResourceMetadata(resource *Resource, property string) {
	s := a.source
	entries := Object{{"path", s.Directory}, {"dockerfile-path", cmp.Or(s.DockerFile, defaultDockerfile)}, {"property", property}}
	add := func(key string, value any, set bool) {
		if set {
			entries = append(entries, Field{key, value})
		}
	}
	add("docker-build-args", s.DockerBuildArgs, s.DockerBuildArgs != nil)
	add("docker-build-contexts", s.DockerBuildContexts, s.DockerBuildContexts != nil)
	add("docker-build-secrets", s.DockerBuildSecrets, s.DockerBuildSecrets != nil)
	add("docker-build-ssh", s.DockerBuildSSH, s.DockerBuildSSH != "")
	add("docker-build-target", s.DockerBuildTarget, s.DockerBuildTarget != "")
	add("docker-outputs", s.DockerOutputs, s.DockerOutputs != nil)
	add("docker-cache-from", s.CacheFrom, s.CacheFrom != nil)
	add("docker-cache-to", s.CacheTo, s.CacheTo != nil)
	add("docker-cache-disabled", true, s.CacheDisabled)
	a.node.addAssetMetadata(resource, entries)
}
