package lambda

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// ECRImageCodeProps configures [CodeFromECRImage].
type ECRImageCodeProps struct {
	// TagOrDigest picks the image; a digest starts with "sha256:". If empty, it is "latest".
	TagOrDigest string
	// Cmd, Entrypoint and WorkingDirectory replace those of the image.
	Cmd, Entrypoint  []string
	WorkingDirectory string
}

type ecrImageCode struct {
	repository *ecr.Repository
	props      ECRImageCodeProps
}

// CodeFromECRImage runs an image that is in a repository by the time of deployment, and lets Lambda pull it.
func CodeFromECRImage(repository *ecr.Repository, props ECRImageCodeProps) Code {
	props.Cmd, props.Entrypoint = slices.Clone(props.Cmd), slices.Clone(props.Entrypoint)
	return ecrImageCode{repository, props}
}

// DockerImageCodeFromECR is [CodeFromECRImage], under the name that goes with [NewDockerImageFunction].
func DockerImageCodeFromECR(repository *ecr.Repository, props ECRImageCodeProps) Code {
	return CodeFromECRImage(repository, props)
}

func (c ecrImageCode) bindToFunction(f *Function) {
	if !l2.Required(f, "the repository of Code", c.repository) {
		f.setImage("", cfnlambda.Function_ImageConfig{})
		return
	}
	c.repository.GrantPull(iam.ServicePrincipal("lambda.amazonaws.com"))
	p := c.props
	f.setImage(c.repository.URIForTagOrDigest(cmp.Or(p.TagOrDigest, "latest")),
		cfnlambda.Function_ImageConfig{Command: p.Cmd, EntryPoint: p.Entrypoint, WorkingDirectory: p.WorkingDirectory})
}
