// Package deploy deploys, describes and destroys stacks through the
// CloudFormation API. The same code serves AWS and the embedded engine.
package deploy

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/sts"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

// Target is where stacks are deployed.
type Target struct {
	config   aws.Config
	defaults assembly.Environment
	// control is nil on AWS.
	control *server.Control
}

// LocalDefaults returns where a local stack goes if its app does not say. An
// empty region means us-east-1.
func LocalDefaults(region string) assembly.Environment {
	if region == "" {
		region = "us-east-1"
	}
	return assembly.Environment{Account: server.DefaultAccount, Region: region}
}

// Local returns the target that calls e in this process. It reads no AWS
// configuration and opens no connection.
func Local(e *engine.Engine, region string) *Target {
	return Served(server.NewClient(server.New(e)), region)
}

// Served returns the local target whose engine answers client.
func Served(client *http.Client, region string) *Target {
	return &Target{
		control:  &server.Control{Client: client},
		defaults: LocalDefaults(region),
		config: aws.Config{
			BaseEndpoint: new(server.Endpoint),
			HTTPClient:   readOnlyBodies{client},
			Retryer:      func() aws.Retryer { return aws.NopRetryer{} },
		},
	}
}

// AWS returns the target of the SDK's usual configuration, and asks STS whose
// credentials those are. Profile and region may be empty.
func AWS(ctx context.Context, profile, region string) (*Target, error) {
	cfg, err := config.LoadDefaultConfig(ctx, config.WithSharedConfigProfile(profile), config.WithRegion(region),
		config.WithHTTPClient(newHTTPClient()))
	if _, needsCode := errors.AsType[config.AssumeRoleTokenProviderNotSetError](err); needsCode {
		return nil, &InputError{errors.New("the AWS profile has an mfa_serial, and cairn does not ask for a code\n" +
			"Put the credentials from `aws configure export-credentials --format env` in the environment, and leave out the profile.")}
	}
	if err != nil {
		return nil, &InputError{fmt.Errorf("reading the AWS configuration: %w", err)}
	}
	if cfg.Region == "" {
		return nil, &InputError{errors.New("no AWS region is set\nPass --region, set AWS_REGION, or give the profile a region.")}
	}
	cfg.HTTPClient = readOnlyBodies{cfg.HTTPClient}
	caller, err := sts.NewFromConfig(cfg).GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
	if err != nil {
		return nil, fmt.Errorf("cannot sign in to AWS: %w\nCheck your credentials: set AWS_PROFILE or the AWS_ACCESS_KEY_ID variables, or pass --profile.", plain(err))
	}
	// Stacks polled side by side get throttled, and the SDK's three attempts are
	// too few to outlast that. Signing in keeps the three, so that expired
	// credentials or a missing network are reported in seconds.
	if cfg.RetryMaxAttempts == 0 {
		cfg.RetryMaxAttempts = 10
	}
	return &Target{config: cfg, defaults: assembly.Environment{Account: aws.ToString(caller.Account), Region: cfg.Region}}, nil
}

// Defaults returns where a stack goes if its app does not say.
func (t *Target) Defaults() assembly.Environment { return t.defaults }

// Endpoint returns the URL that the configuration puts in place of AWS, or "".
func (t *Target) Endpoint() string { return aws.ToString(t.config.BaseEndpoint) }

// Control returns what only a local target can do, or nil on AWS.
func (t *Target) Control() *server.Control { return t.control }

func (t *Target) local() bool { return t.control != nil }

func (t *Target) resolve(env assembly.Environment) assembly.Environment {
	if env.Account == "" {
		env.Account = t.defaults.Account
	}
	if env.Region == "" {
		env.Region = t.defaults.Region
	}
	return env
}

// environments lists where to look for stacks when there is no app to say.
func (t *Target) environments() ([]assembly.Environment, error) {
	if !t.local() {
		return []assembly.Environment{t.defaults}, nil
	}
	found, err := t.control.Environments(context.Background())
	envs := make([]assembly.Environment, len(found))
	for i, e := range found {
		envs[i] = assembly.Environment{Account: e.Account, Region: e.Region}
	}
	return envs, err
}

// Options tune a deployment or a destruction.
type Options struct {
	// Concurrency is how many stacks may change at once. Zero means one.
	Concurrency int
	// Force makes a change set even for a stack that looks unchanged.
	Force bool
	// ResetParameters gives a parameter that is left out its default, in place of
	// its deployed value.
	ResetParameters bool
	// Progress is called with one event at a time. If it is nil, CloudFormation's
	// events are only read after a failure.
	Progress func(Event)
}

// run is the state that the stacks of one call share.
type run struct {
	*Target
	Options
	secrets    secrets
	progressMu sync.Mutex
	sessions   memo[*session]
	bootstraps memo[struct{}]
	versions   memo[int]
	uploads    memo[struct{}]
}

func (r *run) emit(e Event) {
	if r.Progress == nil {
		return
	}
	r.progressMu.Lock()
	defer r.progressMu.Unlock()
	r.Progress(e)
}

func (r *run) warn(stack, format string, args ...any) {
	r.emit(Warning{stack, r.secrets.hide(fmt.Sprintf(format, args...))})
}

// memo does each keyed piece of work once, however many stacks ask for it.
type memo[T any] struct{ work sync.Map }

type memoized[T any] struct {
	done  chan struct{}
	value T
	err   error
}

// do waits on a channel where sync.Once would on a mutex, which stops the clock
// of testing/synctest.
func (m *memo[T]) do(key string, work func() (T, error)) (T, error) {
	entry, loaded := m.work.LoadOrStore(key, &memoized[T]{done: make(chan struct{})})
	result := entry.(*memoized[T])
	if loaded {
		<-result.done
	} else {
		defer close(result.done)
		result.value, result.err = work()
	}
	return result.value, result.err
}
