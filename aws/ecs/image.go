package ecs

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnecs"
)

// ContainerImage is what a container runs. The ContainerImageFrom functions make one.
type ContainerImage interface {
	bindToContainer(c *ContainerDefinition)
}

type imageBinder func(c *ContainerDefinition)

func (bind imageBinder) bindToContainer(c *ContainerDefinition) { bind(c) }

// RepositoryImageProps configures [ContainerImageFromRegistryWith].
type RepositoryImageProps struct {
	// Credentials holds the "username" and "password" of a private registry.
	Credentials *secretsmanager.Secret
}

// ContainerImageFromRegistry names an image that anyone can pull.
func ContainerImageFromRegistry(name string) ContainerImage {
	return ContainerImageFromRegistryWith(name, RepositoryImageProps{})
}

// ContainerImageFromRegistryWith names an image in a registry that may need credentials.
func ContainerImageFromRegistryWith(name string, props RepositoryImageProps) ContainerImage {
	return imageBinder(func(c *ContainerDefinition) {
		l2.Required(c, "the name of the image", name)
		if !cdk.IsUnresolved(name) && strings.Contains(name, ".dkr.ecr.") {
			cdk.AnnotationsOf(c).AddWarning("@aws-cdk/aws-ecs:ecrImageRequiresPolicy",
				"the image is in ECR, and nothing lets the task pull it; use ContainerImageFromECRRepository")
		}
		c.definition().Image = name
		if props.Credentials != nil {
			props.Credentials.GrantRead(c.task.ObtainExecutionRole())
			c.definition().RepositoryCredentials = &cfnecs.TaskDefinition_RepositoryCredentials{CredentialsParameter: props.Credentials.ARN()}
		}
	})
}

// ContainerImageFromECRRepository names an image by its tag or digest, and lets the
// execution role pull it. An empty tag is "latest".
func ContainerImageFromECRRepository(repository *ecr.Repository, tagOrDigest string) ContainerImage {
	return imageBinder(func(c *ContainerDefinition) { c.pullFrom(repository, cmp.Or(tagOrDigest, "latest")) })
}

// ContainerImageFromTagParameter is for images that are released outside this app. Each
// deployment reads the tag from an SSM parameter of type String, so a change to the task
// definition keeps the released image. The execution role may pull from the repository.
//
// Create the parameter outside the app, before the first deployment, and have each
// release write its tag there before it updates the service.
func ContainerImageFromTagParameter(repository *ecr.Repository, parameterName string) ContainerImage {
	return imageBinder(func(c *ContainerDefinition) {
		if l2.Required(c, "the name of the tag's parameter", parameterName) {
			c.pullFrom(repository, ssm.ValueForStringParameter(c, parameterName))
		}
	})
}

func (c *ContainerDefinition) pullFrom(repository *ecr.Repository, tagOrDigest string) {
	if l2.Required(c, "the repository of the image", repository) {
		repository.GrantPull(c.task.ObtainExecutionRole())
		c.definition().Image = repository.URIForTagOrDigest(tagOrDigest)
	}
}

// AssetImageProps configures [ContainerImageFromAsset], which sets its Directory.
type AssetImageProps = cdk.ImageAssetProps

// ContainerImageFromAsset builds an image from a folder with a Dockerfile, when the app
// is deployed.
func ContainerImageFromAsset(directory string, props AssetImageProps) ContainerImage {
	return imageBinder(func(c *ContainerDefinition) {
		l2.NotBoth(c, "the directory argument", true, "AssetImageProps.Directory", props.Directory != "")
		build := props
		build.Directory = directory
		c.runAsset(cdk.NewImageAsset(c, "AssetImage", build))
	})
}

// ContainerImageFromDockerImageAsset runs an image that the app builds.
func ContainerImageFromDockerImageAsset(asset *cdk.ImageAsset) ContainerImage {
	return imageBinder(func(c *ContainerDefinition) {
		if l2.Required(c, "the asset of the image", asset) {
			c.runAsset(asset)
		}
	})
}

func (c *ContainerDefinition) runAsset(asset *cdk.ImageAsset) {
	ecr.RepositoryFromName(c, "AssetRepository", asset.RepositoryName()).GrantPull(c.task.ObtainExecutionRole())
	c.definition().Image = asset.ImageURI()
}
