package deploy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/ssm"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// session holds the clients of one role in one environment.
type session struct {
	env    assembly.Environment
	config aws.Config
	cfn    *cloudformation.Client
	s3     *s3.Client
	ssm    *ssm.Client
	ecr    *ecr.Client
}

// session signs in to env as role. As with the cdk command, credentials that are
// for the right account stand in for a role that they cannot assume.
func (r *run) session(ctx context.Context, env assembly.Environment, role assembly.AssumeRole) (*session, error) {
	role.AssumeRoleARN = expand(role.AssumeRoleARN, env)
	return r.sessions.do(fmt.Sprint(env, role), func() (*session, error) {
		cfg := r.config
		cfg.Region = env.Region
		if r.local() {
			cfg.Credentials = credentials.NewStaticCredentialsProvider(env.Account, "local", "")
		} else if cfg.RetryMode != aws.RetryModeAdaptive {
			cfg.Retryer = patientRetryer
		}
		ownAccount := r.local() || env.Account == r.defaults.Account
		if role.AssumeRoleARN == "" {
			if !ownAccount {
				return nil, fmt.Errorf("the credentials are for account %s, not %s\nPass --profile.", r.defaults.Account, env.Account)
			}
			return newSession(cfg, env), nil
		}
		switch assumed, err := assume(ctx, cfg, role); {
		case err == nil:
			cfg.Credentials = assumed
		case ownAccount && errorCode(err) != "" && !transient(err):
			r.warn("", "cannot assume %s, so your own credentials are used: %v", role.AssumeRoleARN, plain(err))
		default:
			return nil, fmt.Errorf("cannot assume %s from account %s: %w", role.AssumeRoleARN, r.defaults.Account, plain(err))
		}
		return newSession(cfg, env), nil
	})
}

// patientRetryer does without the SDK's quota of retries for a whole client, which
// stacks that are polled side by side would use up while they are throttled.
func patientRetryer() aws.Retryer {
	return retry.NewStandard(func(o *retry.StandardOptions) { o.RateLimiter = ratelimit.None })
}

// transient reports throttling or a service's own fault, which outlasted the retries.
func transient(err error) bool {
	return retry.IsErrorRetryables(retry.DefaultRetryables).IsErrorRetryable(err).Bool()
}

func newSession(cfg aws.Config, env assembly.Environment) *session {
	return &session{
		env:    env,
		config: cfg,
		cfn:    cloudformation.NewFromConfig(cfg),
		ecr:    ecr.NewFromConfig(cfg),
		ssm:    ssm.NewFromConfig(cfg),
		// A stand-in for S3 has no DNS name for each bucket.
		s3: s3.NewFromConfig(cfg, func(o *s3.Options) { o.UsePathStyle = o.BaseEndpoint != nil }),
	}
}

func assume(ctx context.Context, cfg aws.Config, role assembly.AssumeRole) (aws.CredentialsProvider, error) {
	client := roleClient{Client: sts.NewFromConfig(cfg), role: role}
	provider := aws.NewCredentialsCache(stscreds.NewAssumeRoleProvider(client, role.AssumeRoleARN,
		func(o *stscreds.AssumeRoleOptions) { o.RoleSessionName = "cairn" }),
		// Renewing early keeps credentials from expiring on their way.
		func(o *aws.CredentialsCacheOptions) { o.ExpiryWindow = 5 * time.Minute })
	_, err := provider.Retrieve(ctx)
	return provider, err
}

// roleClient adds an assembly's options to each AssumeRole request.
type roleClient struct {
	*sts.Client
	role assembly.AssumeRole
}

func (c roleClient) AssumeRole(ctx context.Context, in *sts.AssumeRoleInput, opts ...func(*sts.Options)) (*sts.AssumeRoleOutput, error) {
	options, err := json.Marshal(c.role.AssumeRoleAdditionalOptions)
	if err == nil {
		err = json.Unmarshal(options, in)
	}
	if err != nil {
		return nil, fmt.Errorf("assumeRoleAdditionalOptions: %w", err)
	}
	in.ExternalId = optional(c.role.AssumeRoleExternalID)
	if in.TransitiveTagKeys == nil {
		for _, tag := range in.Tags {
			in.TransitiveTagKeys = append(in.TransitiveTagKeys, aws.ToString(tag.Key))
		}
	}
	return c.Client.AssumeRole(ctx, in, opts...)
}

// expand fills in the placeholders that an assembly leaves for the deployer.
func expand(s string, env assembly.Environment) string {
	partition, _ := intrinsic.Partition(env.Region)
	return strings.NewReplacer(
		"${AWS::AccountId}", env.Account,
		"${AWS::Region}", env.Region,
		"${AWS::Partition}", partition,
	).Replace(s)
}

func optional(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

// errorCode returns the code of a service's refusal, or "" for any other error.
func errorCode(err error) string {
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		return refusal.ErrorCode()
	}
	return ""
}

// refused reports a validation error with the given words, for the cases that
// CloudFormation has no code for.
func refused(err error, words string) bool {
	return errorCode(err) == "ValidationError" && strings.Contains(err.Error(), words)
}

// plain strips the SDK's wrapping from a service's refusal.
func plain(err error) error {
	if refusal, ok := errors.AsType[smithy.APIError](err); ok && refusal.ErrorMessage() != "" {
		if strings.HasPrefix(refusal.ErrorCode(), "ExpiredToken") {
			return &reworded{err, refusal.ErrorMessage() + "\nRenew your AWS credentials, and run the command again."}
		}
		return &reworded{err, refusal.ErrorMessage()}
	}
	return err
}

// reworded is an error with another text.
type reworded struct {
	error
	text string
}

func (e *reworded) Error() string { return e.text }
func (e *reworded) Unwrap() error { return e.error }
