package engine

import (
	"cmp"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// The types in this file, and those they hold, are the format of the state.

type environmentRecord struct {
	Account, Region string
	Stacks          int
}

type runningRecord struct {
	Account, Region, StackID string
}

// A stackRecord is kept small, since clients poll it: templates, resources and
// events have records of their own.
type stackRecord struct {
	ID, Name                  string
	ParentID, RootID          string
	Depth                     int
	Status                    Status
	Reason                    string
	Created, Updated, Deleted time.Time

	// Current is what the stack is, or is becoming. Stable is what a rollback
	// returns to; it is nil until the stack has once been complete.
	Current, Stable        *definition
	Outputs, StableOutputs []Output
	// Imports are the exports that the stack has locked.
	Imports []string

	Operation *operation
	// Last identifies the latest operation, which may have ended.
	Last     operationID
	Failures []Failure
	Events   int

	ChangeSets         []changeSetRef
	ExecutedChangeSets []string
	ChangeSetID        string

	DisableRollback  bool
	Protected        bool
	Policy           string
	TimeoutInMinutes *int
	Drift            StackDriftInformation `json:",omitzero"`
}

// A member is a logical resource of a stack.
type member struct {
	LogicalID, Type string
	Status          Status
	Reason          string `json:",omitempty"`
	Time            time.Time

	// Current is nil while there is no physical resource.
	Current *version `json:",omitempty"`
	// Touched says that the member has changed since the stack was last
	// stable. Stable is what it was then, or nil if it is new.
	Touched bool     `json:",omitempty"`
	Stable  *version `json:",omitempty"`
	// Discard is the half of a replacement that the cleanup will delete.
	Discard *version `json:",omitempty"`
	// PhysicalID stays when the resource has gone.
	PhysicalID string
}

// A version is what a template asked of a resource, evaluated, and the
// physical resource that it was given to.
type version struct {
	// ResourceKey is empty for a nested stack.
	ResourceKey, PhysicalID string `json:",omitempty"`
	// Properties still hold their dynamic references. Lookups has the values
	// of those that are no secret.
	Properties map[string]any    `json:",omitempty"`
	Lookups    map[string]string `json:",omitempty"`
	Metadata   any               `json:",omitempty"`
	// Hidden names the properties that read a NoEcho parameter.
	Hidden    []string `json:",omitempty"`
	StackTags []Tag    `json:",omitempty"`
	DependsOn []string `json:",omitempty"`

	DeletionPolicy, UpdateReplacePolicy string `json:",omitempty"`
	// Adopted says that the resource was there before the operation that added it.
	Adopted bool `json:",omitempty"`
}

// A resourceRecord belongs to the account. StackID is empty once no stack manages it.
type resourceRecord struct {
	service.Resource
	StackID, LogicalID string
	// Gone says that the resource was deleted behind the back of its stack,
	// which still reads its attributes.
	Gone bool `json:",omitempty"`
}

type templateRecord struct {
	Body string
	// Processed is the template after its transforms, if it has any.
	Processed string
}

type exportRecord struct {
	Value, StackID, StackName string
}

func (t *txn) scope(table string) string { return table + "/" + t.account + "/" + t.region }

func (t *txn) environments() store.Table[environmentRecord] {
	return store.In[environmentRecord](t.Tx, "environment")
}

func (t *txn) running() store.Table[runningRecord] { return store.In[runningRecord](t.Tx, "running") }

// stacks is by ID, and includes deleted stacks.
func (t *txn) stacks() store.Table[stackRecord] { return store.In[stackRecord](t.Tx, t.scope("stack")) }

// stackIDs is by name, of the stacks that are not deleted.
func (t *txn) stackIDs() store.Table[string] { return store.In[string](t.Tx, t.scope("stack-id")) }

func (t *txn) members(stackID string) store.Table[member] {
	return store.In[member](t.Tx, "member/"+stackID)
}

func (t *txn) templates(stackID string) store.Table[templateRecord] {
	return store.In[templateRecord](t.Tx, "template/"+stackID)
}

func (t *txn) resources() store.Table[resourceRecord] {
	return store.In[resourceRecord](t.Tx, t.scope("resource"))
}

func (t *txn) exports() store.Table[exportRecord] {
	return store.In[exportRecord](t.Tx, t.scope("export"))
}

// importers is by the name of the importing stack.
func (t *txn) importers(exportName string) store.Table[Empty] {
	return store.In[Empty](t.Tx, t.scope("import")+"/"+exportName)
}

// findStack takes a name or an ID. Only an ID finds a deleted stack.
func (t *txn) findStack(nameOrID string) *stackRecord {
	if strings.HasPrefix(nameOrID, "arn:") {
		return t.stacks().Get(nameOrID)
	}
	if id := t.stackIDs().Get(nameOrID); id != nil {
		return t.stacks().Get(*id)
	}
	return nil
}

// The ways in which AWS says that there is no such stack.
const (
	noStackWithID    = "Stack with id %s does not exist"
	noStackBracketed = "Stack [%s] does not exist"
	noStackQuoted    = "Stack '%s' does not exist"
)

func (t *txn) requireStack(nameOrID, complaint string) (*stackRecord, error) {
	if nameOrID == "" {
		return nil, invalid("1 validation error detected: Value null at 'stackName' failed to satisfy constraint: Member must not be null")
	}
	if s := t.findStack(nameOrID); s != nil {
		return s, nil
	}
	return nil, invalid(complaint, nameOrID)
}

// countStacks adds to the number of stacks in the environment, and returns it.
func (t *txn) countStacks(change int) int {
	key := t.account + "/" + t.region
	record := cmp.Or(t.environments().Get(key), &environmentRecord{Account: t.account, Region: t.region})
	record.Stacks += change
	t.environments().Put(key, record)
	return record.Stacks
}
