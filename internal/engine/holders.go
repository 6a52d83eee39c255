package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// A holder is a resource listed under one of its keys. An identity has two while a
// resource that is not named is being replaced by one with the same identity.
type holder struct{ Account, Region, Key string }

func (t *txn) identities() store.Table[[]holder] { return store.In[[]holder](t.Tx, "identity") }

func (t *txn) holders(key string) (records []*resourceRecord) {
	if holders := t.identities().Get(key); holders != nil {
		for _, h := range *holders {
			if record := t.in(h.Account, h.Region).resources().Get(h.Key); record != nil {
				records = append(records, record)
			}
		}
	}
	return records
}

func (t *txn) holderOf(identityKey string) *resourceRecord { return cmp.Or(t.holders(identityKey)...) }

func (t *txn) claim(r *service.Resource) {
	for _, key := range r.Keys() {
		holders := cmp.Or(t.identities().Get(key), new([]holder))
		*holders = append(*holders, holder{r.Account, r.Region, r.Seed})
		t.identities().Put(key, holders)
	}
}

func (t *txn) unclaim(r *service.Resource) {
	for _, key := range r.Keys() {
		holders := t.identities().Get(key)
		if holders == nil {
			continue
		}
		if *holders = slices.DeleteFunc(*holders, func(h holder) bool { return h.Key == r.Seed }); len(*holders) == 0 {
			t.identities().Delete(key)
		} else {
			t.identities().Put(key, holders)
		}
	}
}

// checkIdentity refuses a resource whose identity another has. current is the
// member's own resource, if it has one.
func (t *txn) checkIdentity(r *service.Resource, current *version) error {
	identity, ok := r.Identity()
	if !ok {
		return nil
	}
	switch other := t.holderOf(identity.Key); {
	case other == nil, other.Seed == r.Seed:
		return nil
	case current != nil && other.Seed == current.ResourceKey && !r.CustomNamed():
		return nil
	case current != nil && other.Seed == current.ResourceKey:
		return cause.New(cause.NameCollision, "CloudFormation cannot update a stack when a custom-named resource requires replacing. Rename %s and update the stack again.", r.Name)
	case strings.Contains(identity.Label, intrinsic.Placeholder):
		return nil // One placeholder may stand for different values.
	case other.StackID != "":
		return errInStack(identity.Label, other.StackID)
	}
	return service.AlreadyExists(r.Type, identity.Label)
}

func errInStack(label, stackID string) error {
	return cause.New(cause.NameCollision, "%s already exists in stack %s", label, stackID)
}

// checkRules returns the service's refusal to create r or, if old is not nil,
// to update old to r. replaced is the resource that r takes the place of, if any.
func (t *txn) checkRules(old, r *service.Resource, replaced *version) error {
	var held []string
	if old != nil {
		held = old.Keys()
	}
	for _, claim := range r.Claims() {
		for _, other := range t.holders(claim.Key) {
			inherited := claim.Inherited && replaced != nil && other.Seed == replaced.ResourceKey
			if !inherited && !slices.Contains(held, claim.Key) {
				return claim.Taken(other.describeHolder())
			}
		}
	}
	return service.Check(host{t}, old, r)
}

// checkUnused refuses to delete what another stack, or a retained resource, still uses. Users
// in the stack's own family go in the same operation, and CloudFormation waits for them.
func (r *run) checkUnused(record *resourceRecord) error {
	for _, user := range r.holders(record.UsersKey()) {
		switch owner := r.in(user.Account, user.Region).stacks().Get(user.StackID); {
		case owner == nil:
			return record.InUse(user.describeHolder())
		case cmp.Or(owner.RootID, owner.ID) != cmp.Or(r.stack.RootID, r.stack.ID):
			return record.InUse(user.LogicalID + " of stack " + owner.Name)
		}
	}
	return nil
}

func (r *resourceRecord) describeHolder() string {
	if r.StackID == "" {
		return r.PhysicalID + ", which no stack manages"
	}
	return r.LogicalID + ", which already exists in stack " + r.StackID
}
