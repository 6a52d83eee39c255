package service

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

// rules are what a service refuses of a type although the schema permits it.
// A rule refuses only what is certain to fail, and its message holds no value
// that could be a secret.
type rules struct {
	// ranges bound the numbers at a path, and lengths the texts.
	ranges  map[string]span
	lengths map[string]int
	// claims are the keys that no other resource may hold.
	claims func(r *Resource) []Claim
	// filed are the keys under which the rules of other resources find it.
	filed func(r *Resource) []string
	// check looks at a new or updated resource, and update at a change in place.
	check  func(h Host, r *Resource) error
	update func(old, next values) error
	// protected tells whether deletion protection is on.
	protected func(v values) bool
}

type span struct{ least, most int }

// rulebook is filled on first use, since rules refer back to it.
var rulebook struct {
	once   sync.Once
	byType map[string]rules
}

func (r *Resource) rules() rules {
	rulebook.once.Do(func() {
		rulebook.byType = map[string]rules{}
		for _, service := range []func() map[string]rules{
			apiGatewayRules, cloudFrontRules, cognitoRules, dynamoDBRules, ec2Rules, ecsRules, eventsRules, iamRules,
			lambdaRules, loadBalancingRules, messagingRules, otherRules, rdsRules, route53Rules, wafRules,
		} {
			maps.Copy(rulebook.byType, service())
		}
	})
	return rulebook.byType[r.Type]
}

// Check returns the service's refusal to create r or, if old is not nil, to update old to r.
func Check(h Host, old, r *Resource) error {
	own := r.rules()
	if own.update != nil && old != nil {
		if err := own.update(old.values(), r.values()); err != nil {
			return err
		}
	}
	if err := own.checkBounds(r.values()); err != nil || own.check == nil {
		return err
	}
	return own.check(h, r)
}

func (own rules) checkBounds(v values) error {
	for _, path := range slices.Sorted(maps.Keys(own.ranges)) {
		if err := own.ranges[path].check(v, path); err != nil {
			return err
		}
	}
	for _, path := range slices.Sorted(maps.Keys(own.lengths)) {
		if len([]rune(v.text(path))) > own.lengths[path] {
			return rejected("%s must have at most %d characters", path, own.lengths[path])
		}
	}
	return nil
}

func (s span) check(v values, path string) error {
	for _, text := range v.texts(path) {
		if n, ok := whole(text); ok && (n < s.least || n > s.most) {
			return rejected("%s must be from %d to %d", path, s.least, s.most)
		}
	}
	return nil
}

func (r *Resource) checkUnprotected() error {
	if protected := r.rules().protected; protected != nil && protected(r.values()) {
		return refusal(cause.DeleteRefused, "%s cannot be deleted while it is protected against deletion. Turn the protection off first.", r.PhysicalID)
	}
	return nil
}

func protectedBy(path string) func(values) bool {
	return func(v values) bool { return v.on(path) }
}

// fixed refuses any change to the given properties, each with its default.
func fixed(defaults map[string]string) func(old, next values) error {
	return func(old, next values) error {
		for _, path := range slices.Sorted(maps.Keys(defaults)) {
			if differ(old.textOr(path, defaults[path]), next.textOr(path, defaults[path])) {
				return notAllowed("%s cannot be changed once the resource exists", path)
			}
		}
		return nil
	}
}

func refusal(kind cause.Kind, format string, args ...any) error {
	return handlerError(kind, "InvalidRequest", fmt.Sprintf(format, args...))
}

func rejected(format string, args ...any) error {
	return refusal(cause.InvalidProperty, format, args...)
}

func notAllowed(format string, args ...any) error {
	return refusal(cause.UpdateNotAllowed, format, args...)
}
