package deploy

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/ssm"
	"github.com/aws/aws-sdk-go-v2/service/ssm/types"

	"github.com/cairn-cdk/cairn/assembly"
)

const (
	bootstrapStackName = "CDKToolkit"
	defaultQualifier   = "hnb659fds"
)

func versionParameter(qualifier string) string { return "/cdk-bootstrap/" + qualifier + "/version" }

func bootstrapBucket(qualifier string, env assembly.Environment) string {
	return "cdk-" + qualifier + "-assets-" + env.Account + "-" + env.Region
}

// qualifierIn returns the qualifier from which format made name, or "".
func qualifierIn(name string, format func(qualifier string) string) string {
	prefix, suffix, _ := strings.Cut(format("*"), "*")
	qualifier := strings.TrimSuffix(strings.TrimPrefix(name, prefix), suffix)
	if format(qualifier) != name {
		return ""
	}
	return qualifier
}

func notBootstrapped(env assembly.Environment) error {
	return fmt.Errorf("%s is not bootstrapped\nRun: cairn bootstrap %[1]s --target aws", env)
}

// requireBootstrap makes sure that the stack's environment has the bootstrap
// version that it needs. A local one is bootstrapped if it has none.
func (d *deployment) requireBootstrap(ctx context.Context) error {
	need := d.stack.Properties.Bootstrap
	if need.RequiresBootstrapStackVersion == 0 {
		return nil
	}
	name := cmp.Or(expand(need.BootstrapStackVersionSSMParameter, d.env), versionParameter(defaultQualifier))
	version, err := d.versions.do(d.env.String()+name, func() (int, error) {
		version, err := d.bootstrapVersion(ctx, name)
		if version > 0 || err != nil || !d.local() {
			return version, err
		}
		if err := d.provideVersion(ctx, name); err != nil {
			return 0, err
		}
		return d.bootstrapVersion(ctx, name)
	})
	switch {
	case errorCode(err) == "AccessDeniedException":
		// Old deploy roles may not read it; the template's own rule still checks.
		d.warn(d.name, "cannot check the bootstrap version: %v", err)
	case err != nil:
		return err
	case version == 0:
		return fmt.Errorf("the parameter %s does not exist, so %w%s", name, notBootstrapped(d.env), qualifierFlag(name))
	case version < need.RequiresBootstrapStackVersion:
		return fmt.Errorf("the stack needs bootstrap version %d, and %s has version %d\nRun: cairn bootstrap %[2]s --target aws%[4]s",
			need.RequiresBootstrapStackVersion, d.env, version, qualifierFlag(name))
	}
	return nil
}

// qualifierFlag gives the flag that bootstraps a version parameter, if it takes one.
func qualifierFlag(parameter string) string {
	if qualifier := qualifierIn(parameter, versionParameter); qualifier != defaultQualifier && qualifierForm.MatchString(qualifier) {
		return " --qualifier " + qualifier
	}
	return ""
}

// bootstrapVersion returns 0 if the parameter does not exist.
func (s *session) bootstrapVersion(ctx context.Context, name string) (int, error) {
	out, err := s.ssm.GetParameter(ctx, &ssm.GetParameterInput{Name: &name})
	if errorCode(err) == "ParameterNotFound" {
		return 0, nil
	}
	if err != nil {
		return 0, fmt.Errorf("reading %s: %w", name, plain(err))
	}
	version, err := strconv.Atoi(aws.ToString(cmp.Or(out.Parameter, &types.Parameter{}).Value))
	if err != nil {
		return 0, fmt.Errorf("the parameter %s does not hold a version number", name)
	}
	return version, nil
}

// provideVersion makes a local version parameter. One with a name of the app's
// own choice gets the value of the usual one.
func (d *deployment) provideVersion(ctx context.Context, name string) error {
	if qualifier := qualifierIn(name, versionParameter); qualifier != "" {
		return d.bootstrap(ctx, d.env, qualifier)
	}
	if err := d.bootstrap(ctx, d.env, defaultQualifier); err != nil {
		return err
	}
	version, err := d.bootstrapVersion(ctx, versionParameter(defaultQualifier))
	if err != nil {
		return err
	}
	_, err = d.ssm.PutParameter(ctx, &ssm.PutParameterInput{Name: &name, Type: types.ParameterTypeString, Value: new(strconv.Itoa(version))})
	return plain(err)
}

// provideBucket makes sure of a local asset bucket, by bootstrapping if it has
// the usual name.
func (r *run) provideBucket(ctx context.Context, s *session, bucket string) error {
	if qualifier := qualifierIn(bucket, func(q string) string { return bootstrapBucket(q, s.env) }); qualifier != "" {
		return r.bootstrap(ctx, s.env, qualifier)
	}
	_, err := r.bootstraps.do(bucket, func() (none struct{}, err error) {
		if _, err = s.s3.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: &bucket}); errorCode(err) == "NotFound" {
			_, err = s.s3.CreateBucket(ctx, &s3.CreateBucketInput{Bucket: &bucket})
		}
		return none, err
	})
	return err
}

// bootstrap deploys the bootstrap stack of a qualifier, unless env has one.
func (r *run) bootstrap(ctx context.Context, env assembly.Environment, qualifier string) error {
	_, err := r.bootstraps.do(env.String()+qualifier, func() (none struct{}, err error) {
		session, err := r.session(ctx, env, assembly.AssumeRole{})
		if err != nil {
			return none, err
		}
		if version, err := session.bootstrapVersion(ctx, versionParameter(qualifier)); version > 0 || err != nil {
			return none, err
		}
		if _, err := r.Bootstrap(ctx, []assembly.Environment{env}, Toolkit{Qualifier: qualifier}, Options{}); err != nil {
			return none, fmt.Errorf("bootstrapping %s: %w", env, err)
		}
		r.emit(Bootstrapped{env})
		return none, nil
	})
	return err
}
