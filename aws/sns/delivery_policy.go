package sns

import (
	"cmp"
	"math"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// DeliveryPolicy tunes deliveries over HTTP. A part that is nil keeps SNS's defaults.
type DeliveryPolicy struct {
	HealthyRetryPolicy *HealthyRetryPolicy
	ThrottlePolicy     *ThrottlePolicy
	RequestPolicy      *RequestPolicy
}

// HealthyRetryPolicy says how a failed delivery is tried again: at once, then at the
// shortest delay, then at growing delays, then at the longest.
type HealthyRetryPolicy struct {
	// MinDelayTarget and MaxDelayTarget are from 1 second to 1 hour. If 0, each is 20 seconds.
	MinDelayTarget, MaxDelayTarget time.Duration
	// NumRetries counts the retries of all phases, up to 100. If nil, it is 3.
	NumRetries *int
	// NumNoDelayRetries, NumMinDelayRetries and NumMaxDelayRetries count those of one phase. If nil, each is 0.
	NumNoDelayRetries, NumMinDelayRetries, NumMaxDelayRetries *int
	// BackoffFunction is how the delay grows. If empty, it is linear.
	BackoffFunction BackoffFunction
}

// ThrottlePolicy slows deliveries down.
type ThrottlePolicy struct {
	// MaxReceivesPerSecond is an average. If 0, there is no limit.
	MaxReceivesPerSecond int
}

// RequestPolicy shapes the requests that SNS sends.
type RequestPolicy struct {
	// HeaderContentType is "text/plain; charset=UTF-8" if empty.
	HeaderContentType string
}

// BackoffFunction is how the delay between retries grows.
type BackoffFunction string

// The backoff functions.
const (
	BackoffFunctionArithmetic  BackoffFunction = "ARITHMETIC"
	BackoffFunctionExponential BackoffFunction = "EXPONENTIAL"
	BackoffFunctionGeometric   BackoffFunction = "GEOMETRIC"
	BackoffFunctionLinear      BackoffFunction = "LINEAR"
)

func (p *DeliveryPolicy) render(scope cdk.Scope) any {
	if p == nil {
		return nil
	}
	policy := map[string]any{}
	if p.HealthyRetryPolicy != nil {
		policy["healthyRetryPolicy"] = p.HealthyRetryPolicy.render(scope)
	}
	if p.ThrottlePolicy != nil {
		rate := l2.Optional(p.ThrottlePolicy.MaxReceivesPerSecond)
		policy["throttlePolicy"] = withCount(scope, cdk.Object{}, "MaxReceivesPerSecond", rate, math.MaxInt32)
	}
	if p.RequestPolicy != nil {
		request := cdk.Object{}
		if contentType := p.RequestPolicy.HeaderContentType; contentType != "" {
			request = request.With("headerContentType", contentType)
		}
		policy["requestPolicy"] = request
	}
	return policy
}

func (p *HealthyRetryPolicy) render(scope cdk.Scope) cdk.Object {
	const defaultDelay, defaultRetries, mostRetries = 20 * time.Second, 3, 100
	if p.MaxDelayTarget != 0 && p.MinDelayTarget > p.MaxDelayTarget {
		l2.Fail(scope, "MinDelayTarget is longer than MaxDelayTarget", "Swap them.")
	}
	delay := l2.Span{Unit: time.Second, Least: time.Second, Most: time.Hour}
	policy := cdk.Object{
		{Key: "minDelayTarget", Value: delay.Count(scope, "MinDelayTarget", cmp.Or(p.MinDelayTarget, defaultDelay))},
		{Key: "maxDelayTarget", Value: delay.Count(scope, "MaxDelayTarget", cmp.Or(p.MaxDelayTarget, defaultDelay))},
	}
	policy = withCount(scope, policy, "NumRetries", cmp.Or(p.NumRetries, new(defaultRetries)), mostRetries)
	policy = withCount(scope, policy, "NumNoDelayRetries", p.NumNoDelayRetries, mostRetries)
	policy = withCount(scope, policy, "NumMinDelayRetries", p.NumMinDelayRetries, mostRetries)
	policy = withCount(scope, policy, "NumMaxDelayRetries", p.NumMaxDelayRetries, mostRetries)
	if p.BackoffFunction != "" {
		policy = policy.With("backoffFunction", l2.OneOf(scope, "BackoffFunction", p.BackoffFunction,
			BackoffFunctionArithmetic, BackoffFunctionExponential, BackoffFunctionGeometric, BackoffFunctionLinear))
	}
	return policy
}

// withCount checks a prop and adds it, unless it is nil. SNS's key is the prop's name in camel case.
func withCount(scope cdk.Scope, policy cdk.Object, prop string, count *int, most int) cdk.Object {
	if count == nil || !l2.Between(scope, prop, *count, 0, most) {
		return policy
	}
	return policy.With(strings.ToLower(prop[:1])+prop[1:], *count)
}
