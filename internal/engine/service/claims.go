package service

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

// A Claim is a key that a service lets one resource hold, such as a listener's
// port. Unlike with an Identity, a resource may have many, and types may share them.
type Claim struct {
	Key string
	// Refusal is what the service tells a second claimant.
	Refusal string
	// Inherited lets a replacement hold the key beside the resource that it replaces.
	Inherited bool
}

// Taken is the failure of a second claimant. holder describes the first.
func (c Claim) Taken(holder string) error {
	return handlerError(cause.NameCollision, "AlreadyExists", c.Refusal+". It is held by "+holder+".")
}

// Claims returns what r holds besides its identity.
func (r *Resource) Claims() []Claim {
	claims := r.rules().claims
	if claims == nil {
		return nil
	}
	return slices.DeleteFunc(claims(r), func(c Claim) bool { return c.Key == "" })
}

// Keys returns every key under which a Host must list r.
func (r *Resource) Keys() (keys []string) {
	if identity, ok := r.Identity(); ok {
		keys = append(keys, identity.Key)
	}
	for _, claim := range r.Claims() {
		keys = append(keys, claim.Key)
	}
	if filed := r.rules().filed; filed != nil {
		keys = append(keys, filed(r)...)
	}
	keys = append(keys, r.usedKeys()...)
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return key == "" })
}

// worldKey joins the parts of a key. It is empty if any of them is unknown.
func worldKey(kind string, parts ...string) string {
	if slices.Contains(parts, "") {
		return ""
	}
	return kind + "|" + strings.Join(parts, "|")
}

func (r *Resource) accountKey(kind string, parts ...string) string {
	return worldKey(r.Account+" "+kind, parts...)
}

// key is a key within r's account and region.
func (r *Resource) key(kind string, parts ...string) string {
	return r.accountKey(r.Region+" "+kind, parts...)
}

func claim(key, format string, args ...any) []Claim {
	return []Claim{{Key: key, Refusal: fmt.Sprintf(format, args...)}}
}

// accountWideName claims the name at path in all regions, in any case.
func accountWideName(path string) func(*Resource) []Claim {
	return func(r *Resource) []Claim {
		name := r.values().text(path)
		return claim(r.accountKey(r.Type, strings.ToLower(name)), "The name %s is in use in the account", name)
	}
}

// filedByID lets byID find a resource.
func filedByID(r *Resource) []string { return []string{r.key("id", r.PhysicalID)} }

// byID returns the properties of the resource that r refers to, if a stack made it.
func (r *Resource) byID(h Host, id string) (values, bool) {
	if found := r.others(h, r.key("id", id)); len(found) == 1 {
		return found[0].values(), true
	}
	return nil, false
}

// others returns the resources under key, without r.
func (r *Resource) others(h Host, key string) []*Resource {
	if key == "" {
		return nil
	}
	return slices.DeleteFunc(h.Holders(key), func(other *Resource) bool { return other.Seed == r.Seed })
}
