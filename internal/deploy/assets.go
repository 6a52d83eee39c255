package deploy

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"golang.org/x/sync/errgroup"

	"github.com/cairn-cdk/cairn/assembly"
)

const parallelUploads = 4

// assets returns the stack's file assets but for its own template, which is sent
// as the file reads now, whatever hash the manifest gives it.
func (s *Stack) assets() []assembly.File {
	return slices.DeleteFunc(slices.Clone(s.Files), func(f assembly.File) bool { return f.Path == s.TemplateFile })
}

func assetName(displayName, id string) string { return cmp.Or(displayName, id) }

func checkAsset(f assembly.File) error {
	if f.Path == "" {
		return errors.New("it is made by an executable, which cairn does not run")
	}
	info, err := os.Stat(f.Path)
	switch packaging := cmp.Or(f.Source.Packaging, assembly.PackagingFile); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s is missing\nSynthesize the app again, or copy the whole assembly.", f.Path)
	case err != nil:
		return err
	case packaging == assembly.PackagingZip && info.IsDir(), packaging == assembly.PackagingFile && info.Mode().IsRegular():
		return nil
	default:
		return fmt.Errorf("%s cannot be packaged as %q: \"zip\" takes a folder and \"file\" a file", f.Path, packaging)
	}
}

func (d *deployment) publishAssets(ctx context.Context) error {
	if err := d.publishImages(ctx); err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(parallelUploads)
	for _, f := range d.stack.assets() {
		name := assetName(f.DisplayName, f.ID)
		for _, key := range slices.Sorted(maps.Keys(f.Destinations)) {
			group.Go(func() error {
				return d.publish(ctx, name, f.Destinations[key], func(send sender) error { return d.sendAsset(f, send) })
			})
		}
	}
	return group.Wait()
}

// sender uploads content of a known size.
type sender func(content io.ReaderAt, size int64) error

func (d *deployment) sendAsset(f assembly.File, send sender) error {
	// A nested template is sent as it was read, since another command may have rewritten its file.
	if i := slices.IndexFunc(d.stack.nested, func(nested source) bool { return nested.file == f.Path }); i >= 0 {
		body := d.stack.nested[i].body
		return send(strings.NewReader(body), int64(len(body)))
	}
	outside := func(path string) {
		d.warn(d.name, "asset %s takes %s from outside the assembly", assetName(f.DisplayName, f.ID), path)
	}
	if f.External {
		outside(f.Path)
	}
	path := f.Path
	if f.Source.Packaging == assembly.PackagingZip {
		archive, err := os.CreateTemp("", "cairn-*.zip")
		if err != nil {
			return err
		}
		path = archive.Name()
		defer os.Remove(path) //nolint:errcheck // A leftover temporary file does no harm.
		if err := errors.Join(WriteZip(archive, f.Path, ZipOptions{Outside: outside}), archive.Close()); err != nil {
			return err
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return send(file, info.Size())
}

// envIn is the environment of an asset's destination, whose region may be empty.
func (d *deployment) envIn(region string) assembly.Environment {
	return assembly.Environment{Account: d.env.Account, Region: cmp.Or(expand(region, d.env), d.env.Region)}
}

// publish makes sure that an object exists, and only calls produce if it does not.
func (d *deployment) publish(ctx context.Context, name string, to assembly.FileDestination, produce func(sender) error) error {
	env := d.envIn(to.Region)
	bucket, key := expand(to.BucketName, env), expand(to.ObjectKey, env)
	_, err := d.uploads.do(bucket+"/"+key, func() (none struct{}, err error) {
		session, err := d.run.session(ctx, env, to.AssumeRole)
		if err != nil {
			return none, err
		}
		if d.local() {
			if err := d.provideBucket(ctx, session, bucket); err != nil {
				return none, err
			}
		}
		object := newObject(session, bucket, key)
		if present, err := object.exists(ctx); present || err != nil {
			return none, err
		}
		return none, produce(func(content io.ReaderAt, size int64) error {
			if err := object.upload(ctx, content, size); err != nil {
				return err
			}
			d.emit(AssetPublished{d.name, name, size})
			return nil
		})
	})
	if err != nil {
		return fmt.Errorf("publishing %s to s3://%s/%s: %w", name, bucket, key, plain(err))
	}
	return nil
}

// publishTemplate uploads a template that is too large for a request, under the
// hash of its text, and returns its URL.
func (d *deployment) publishTemplate(ctx context.Context) (*string, error) {
	to, err := d.templateDestination(ctx)
	if err != nil {
		return nil, err
	}
	body := d.stack.body
	folder := to.ObjectKey[:strings.LastIndex(to.ObjectKey, "/")+1]
	to.ObjectKey = fmt.Sprintf("%s%x.template", expand(folder, d.env), sha256.Sum256([]byte(body)))
	err = d.publish(ctx, "template", to, func(send sender) error { return send(strings.NewReader(body), int64(len(body))) })
	if err != nil {
		return nil, err
	}
	env := d.envIn(to.Region)
	endpoint, err := s3.NewDefaultEndpointResolverV2().ResolveEndpoint(ctx, s3.EndpointParameters{
		Region: &env.Region, Bucket: new(expand(to.BucketName, env)), ForcePathStyle: new(true),
	})
	if err != nil {
		return nil, err
	}
	return new(endpoint.URI.JoinPath(to.ObjectKey).String()), nil
}

// templateDestination is where the app would put the template, or else the
// bootstrap bucket.
func (d *deployment) templateDestination(ctx context.Context) (assembly.FileDestination, error) {
	for _, f := range d.stack.Files {
		if f.Path == d.stack.TemplateFile && len(f.Destinations) > 0 {
			return f.Destinations[slices.Min(slices.Collect(maps.Keys(f.Destinations)))], nil
		}
	}
	if d.local() {
		return assembly.FileDestination{BucketName: bootstrapBucket(defaultQualifier, d.env)}, nil
	}
	toolkit, err := d.describe(ctx, bootstrapStackName)
	if err != nil {
		return assembly.FileDestination{}, err
	}
	if toolkit == nil || output(toolkit, "BucketName") == "" {
		return assembly.FileDestination{}, fmt.Errorf("a template of over %d bytes must go through S3, and %w", maxInlineTemplate, notBootstrapped(d.env))
	}
	return assembly.FileDestination{BucketName: output(toolkit, "BucketName")}, nil
}
