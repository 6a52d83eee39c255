package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// This file is the seam between stacks and the account: an operation changes a
// resource only through createResource, updateResource and deleteResource.
// Each either succeeds or changes nothing.

// createResource gives want a new physical resource.
func (r *run) createResource(m *member, want *version) error {
	if err := r.injectedFault(ActionCreate, m); err != nil {
		return err
	}
	properties, err := r.reveal(m.Type, want)
	if err != nil {
		return err
	}
	made := service.Resource{Type: m.Type, Account: r.account, Region: r.region, Seed: r.newSeed(), Properties: properties}
	if err := made.Validate(); err != nil {
		return err
	}
	made.Christen(r.stack.Name, m.LogicalID)
	if r.stack.Operation.ImportExisting && m.Current == nil {
		if orphan := r.adoptable(&made, want); orphan != nil {
			want.Adopted = true
			r.own(orphan, m, want)
			return nil
		}
	}
	if err := r.checkIdentity(&made, m.Current); err != nil {
		return err
	}
	if err := r.checkRules(nil, &made, m.Current); err != nil {
		return err
	}
	if err := service.Put(host{r.txn}, nil, &made); err != nil {
		return err
	}
	r.claim(&made)
	r.own(&resourceRecord{Resource: made}, m, want)
	return nil
}

// adoptable returns the resource that ImportExistingResources takes in place
// of making wanted: one that has its name and no stack, and would be retained.
func (t *txn) adoptable(wanted *service.Resource, v *version) *resourceRecord {
	identity, ok := wanted.Identity()
	if !ok || !wanted.CustomNamed() || policyOnRemoval(wanted.Type, v) != "Retain" {
		return nil
	}
	if other := t.holderOf(identity.Key); other != nil && other.StackID == "" && other.Account == t.account && other.Region == t.region {
		return other
	}
	return nil
}

func (r *run) own(record *resourceRecord, m *member, v *version) {
	record.StackID, record.LogicalID = r.stack.ID, m.LogicalID
	r.resources().Put(record.Seed, record)
	v.ResourceKey, v.PhysicalID = record.Seed, record.PhysicalID
}

// updateResource changes the physical resource of want in place.
func (r *run) updateResource(m *member, want *version) error {
	if err := r.injectedFault(ActionUpdate, m); err != nil {
		return err
	}
	properties, err := r.reveal(m.Type, want)
	if err != nil {
		return err
	}
	record := r.resources().Get(want.ResourceKey)
	if record.Gone {
		return service.NotFound(record.Type, record.PhysicalID)
	}
	// A rollback goes back to what the service has accepted.
	if r.stack.Status != UpdateRollbackInProgress {
		updated := record.With(properties)
		if err := cmp.Or(updated.Validate(), r.checkRules(&record.Resource, updated, nil)); err != nil {
			return err
		}
	}
	return r.rewrite(record, properties)
}

// rewrite has the service give a resource other properties.
func (t *txn) rewrite(record *resourceRecord, properties map[string]any) error {
	old, updated := &record.Resource, record.With(properties)
	if err := cmp.Or(updated.Validate(), t.checkIdentity(updated, nil)); err != nil {
		return err
	}
	if err := service.Put(host{t}, old, updated); err != nil {
		return err
	}
	t.unclaim(old)
	t.claim(updated)
	record.Resource = *updated
	t.resources().Put(record.Seed, record)
	return nil
}

func (r *run) deleteResource(m *member, v *version, policy string) error {
	if err := r.injectedFault(ActionDelete, m); err != nil {
		return err
	}
	record := r.resources().Get(v.ResourceKey)
	if !record.Gone {
		if err := r.checkUnused(record); err != nil {
			return err
		}
		if err := service.Delete(host{r.txn}, &record.Resource); err != nil {
			return err
		}
		r.unclaim(&record.Resource)
		if policy == "Snapshot" {
			r.keepSnapshot(&record.Resource)
		}
	}
	r.resources().Delete(v.ResourceKey)
	return nil
}

func (t *txn) keepSnapshot(of *service.Resource) {
	if snapshot, ok := of.Snapshot(); ok {
		t.resources().Put(snapshot.Seed, &resourceRecord{Resource: snapshot})
	}
}

// release leaves a resource in the account, with no stack.
func (r *run) release(v *version) {
	if record := r.resources().Get(v.ResourceKey); record != nil && record.Gone {
		r.resources().Delete(v.ResourceKey)
	} else if record != nil {
		record.StackID = ""
		r.resources().Put(v.ResourceKey, record)
	}
}

// named returns the resource of a type whose name is its identity, or nil.
func (t *txn) named(typeName, name string) *resourceRecord {
	identity, _ := (&service.Resource{Type: typeName, Account: t.account, Region: t.region, Name: name}).Identity()
	return t.holderOf(identity.Key)
}

// forget notes that a resource was deleted through its own service's API.
func (t *txn) forget(typeName, name string) {
	if record := t.named(typeName, name); record != nil {
		t.lose(record)
	}
}

// lose frees the name of a resource that was deleted, and not by a stack.
func (t *txn) lose(record *resourceRecord) {
	t.unclaim(&record.Resource)
	resources := t.in(record.Account, record.Region).resources()
	if record.Gone = true; record.StackID == "" {
		resources.Delete(record.Seed)
	} else {
		resources.Put(record.Seed, record)
	}
}

// A Resource is a physical resource in an account.
type Resource struct {
	Type, PhysicalID string
	// StackID is empty if no stack manages the resource any more.
	StackID, LogicalID string
	// Properties are as the service got them, secrets included.
	Properties map[string]any
}

// Resources lists what stacks have made in the environment and not deleted,
// by type and physical ID.
func (env *Environment) Resources() ([]Resource, error) {
	return view(env, func(t *txn) (all []Resource, _ error) {
		for _, r := range t.resources().All() {
			if !r.Gone {
				all = append(all, Resource{r.Type, r.PhysicalID, r.StackID, r.LogicalID, r.Properties})
			}
		}
		slices.SortStableFunc(all, func(a, b Resource) int {
			return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.PhysicalID, b.PhysicalID))
		})
		return all, nil
	})
}

// host gives the service models their view of the account.
type host struct{ *txn }

func (h host) Holder(identityKey string) *service.Resource {
	if record := h.holderOf(identityKey); record != nil {
		return &record.Resource
	}
	return nil
}

func (h host) Holders(key string) (all []*service.Resource) {
	for _, record := range h.holders(key) {
		all = append(all, &record.Resource)
	}
	return all
}

func (h host) Lose(r *service.Resource) { h.lose(h.in(r.Account, r.Region).resources().Get(r.Seed)) }

func (h host) PutParameter(region, name, kind, value string, overwrite bool) error {
	home := h.in(h.account, region)
	if !overwrite && home.parameters().Get(name) != nil {
		return service.AlreadyExists(ssmParameterType, name)
	}
	_, err := home.putParameter(PutParameterInput{Name: name, Type: kind, Value: value, Overwrite: true})
	return err
}

func (h host) DeleteParameter(region, name string) { h.in(h.account, region).parameters().Delete(name) }

func (h host) PutBucket(name, encryption, keyID string, owned bool) error {
	bucket := h.buckets().Get(name)
	if bucket != nil && !owned {
		return service.AlreadyExists(bucketType, name)
	}
	if bucket == nil {
		// Capitals pass, unlike on AWS, so that a template that names its bucket after
		// its stack can be tried under any stack name.
		if err := checkBucketName(strings.ToLower(name)); err != nil {
			return err
		}
		bucket = h.createBucket(name)
	}
	bucket.SSEAlgorithm, bucket.KMSMasterKeyID = cmp.Or(encryption, defaultEncryption), keyID
	h.buckets().Put(name, bucket)
	return nil
}

func (h host) EmptyBucket(name string) {
	for _, key := range h.objects(name).Names() {
		h.deleteObject(name, key)
	}
}

func (h host) DeleteBucket(name string) error { return h.deleteBucket(name) }
