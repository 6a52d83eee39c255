package deploy

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/ecr/types"

	"github.com/cairn-cdk/cairn/assembly"
)

func checkImage(image assembly.Image) error {
	if image.Path == "" {
		return errors.New("it is made by an executable, which cairn does not run\nDeploy this stack with the cdk command, which takes the same app.")
	}
	if info, err := os.Stat(image.Path); err != nil || !info.IsDir() {
		return fmt.Errorf("the folder %s is missing\nSynthesize the app again, or copy the whole assembly.", image.Path)
	}
	return nil
}

// publishImages goes one image at a time, since a build takes the whole machine.
func (d *deployment) publishImages(ctx context.Context) error {
	for _, image := range d.stack.Images {
		name := assetName(image.DisplayName, image.ID)
		if d.local() {
			d.emit(ImageSkipped{d.name, name})
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(image.Destinations)) {
			to := image.Destinations[key]
			env := d.envIn(to.Region)
			to.RepositoryName, to.ImageTag = expand(to.RepositoryName, env), expand(to.ImageTag, env)
			_, err := d.uploads.do(fmt.Sprint("image ", env, to.RepositoryName, ":", to.ImageTag), func() (struct{}, error) {
				return struct{}{}, d.publishImage(ctx, image, env, to)
			})
			if err != nil {
				return fmt.Errorf("publishing image %s to %s: %w", name, to.RepositoryName, plain(err))
			}
		}
	}
	return nil
}

func (d *deployment) publishImage(ctx context.Context, image assembly.Image, env assembly.Environment, to assembly.DockerImageDestination) error {
	session, err := d.run.session(ctx, env, to.AssumeRole)
	if err != nil {
		return err
	}
	found, err := session.ecr.DescribeRepositories(ctx, &ecr.DescribeRepositoriesInput{RepositoryNames: []string{to.RepositoryName}})
	if errorCode(err) == "RepositoryNotFoundException" || err == nil && len(found.Repositories) == 0 {
		return fmt.Errorf("the repository does not exist, so %w", notBootstrapped(env))
	}
	if err != nil {
		return err
	}
	if present, err := session.hasImage(ctx, to); present || err != nil {
		return err
	}
	if _, err := exec.LookPath(dockerProgram()); err != nil {
		return fmt.Errorf("%w\nInstall Docker, or set CDK_DOCKER to a program that takes its arguments.", err)
	}
	name, uri := assetName(image.DisplayName, image.ID), aws.ToString(found.Repositories[0].RepositoryUri)+":"+to.ImageTag
	d.emit(ImageStarted{d.name, name})
	// The login comes first, since the base image or the cache may be in the registry.
	if err := d.login(ctx, session, uri); err != nil {
		return err
	}
	built, err := d.build(ctx, image)
	if err != nil {
		return err
	}
	if err := docker(ctx, "", "", "tag", built, uri); err != nil {
		return err
	}
	if err := docker(ctx, "", "", "push", uri); err != nil {
		// Tags are immutable, so of two deployments that push one image, one is refused.
		if present, _ := session.hasImage(ctx, to); !present {
			return err
		}
	}
	d.emit(ImagePublished{d.name, name, uri})
	return nil
}

func (s *session) hasImage(ctx context.Context, to assembly.DockerImageDestination) (bool, error) {
	out, err := s.ecr.DescribeImages(ctx, &ecr.DescribeImagesInput{
		RepositoryName: &to.RepositoryName, ImageIds: []types.ImageIdentifier{{ImageTag: &to.ImageTag}},
	})
	if errorCode(err) == "ImageNotFoundException" {
		return false, nil
	}
	if err != nil || len(out.ImageDetails) == 0 {
		return false, err
	}
	// Such an image keeps its tag, and cannot be pulled.
	if status := out.ImageDetails[0].ImageStatus; status == types.ImageStatusArchived || status == types.ImageStatusActivating {
		return false, fmt.Errorf("the image with the tag %s is %s, so nothing can pull it\nRestore it in ECR and wait until it is ACTIVE, or delete it.", to.ImageTag, status)
	}
	return true, nil
}

// build makes an image once, however many destinations it has, and returns its tag.
func (d *deployment) build(ctx context.Context, image assembly.Image) (string, error) {
	tag := fmt.Sprintf("cairn-asset-%x", sha256.Sum256([]byte(image.ID)))
	_, err := d.uploads.do("build "+tag, func() (struct{}, error) {
		if image.External {
			d.warn(d.name, "asset %s takes %s from outside the assembly", assetName(image.DisplayName, image.ID), image.Path)
		}
		for _, path := range pathsOutside(image) {
			d.warn(d.name, "the build of asset %s uses %s, outside its folder", assetName(image.DisplayName, image.ID), path)
		}
		return struct{}{}, docker(ctx, image.Path, "", buildArguments(image.Source, tag)...)
	})
	return tag, err
}

// login signs Docker in to an image's registry, for the twelve hours that a token lasts.
func (d *deployment) login(ctx context.Context, s *session, uri string) error {
	registry, _, _ := strings.Cut(uri, "/")
	_, err := d.uploads.do("login "+registry, func() (none struct{}, err error) {
		out, err := s.ecr.GetAuthorizationToken(ctx, &ecr.GetAuthorizationTokenInput{})
		if err != nil {
			return none, err
		}
		var token []byte
		if len(out.AuthorizationData) > 0 {
			token, err = base64.StdEncoding.DecodeString(aws.ToString(out.AuthorizationData[0].AuthorizationToken))
		}
		user, password, _ := strings.Cut(string(token), ":")
		if err != nil || password == "" {
			return none, errors.New("ECR gave no usable token")
		}
		return none, secrets{password}.hideError(docker(ctx, "", password, "login", "--username="+user, "--password-stdin", registry))
	})
	return err
}
