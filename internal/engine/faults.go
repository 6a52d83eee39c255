package engine

import (
	"cmp"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// An Action is something that an operation asks a service to do to a resource.
type Action string

// The actions. A replacement is a create and, in the cleanup, a delete.
const (
	ActionCreate Action = "create"
	ActionUpdate Action = "update"
	ActionDelete Action = "delete"
)

// A Fault makes one action on a resource fail. The stack need not exist yet.
type Fault struct {
	StackName, LogicalID string
	Action               Action
	// After is how many such actions succeed first. With 1, an update goes
	// through and its rollback fails.
	After int
	// Times is how many such actions then fail. If zero, one does. A cleanup's
	// three tries at a delete count as one action.
	Times int
	// Message is the reason in the event. If empty, it says that a fault was injected.
	Message string
}

func (t *txn) faults() store.Table[Fault] { return store.In[Fault](t.Tx, t.scope("fault")) }

func (f Fault) key() string { return f.StackName + "/" + f.LogicalID + "/" + string(f.Action) }

// InjectFault stores a fault, in place of any for the same resource and action.
func (env *Environment) InjectFault(f Fault) error {
	_, err := update(env, func(t *txn) (Empty, error) {
		if f.Action != ActionCreate && f.Action != ActionUpdate && f.Action != ActionDelete {
			return Empty{}, invalid("A fault's action must be create, update or delete, not %q.", f.Action)
		}
		if f.StackName == "" || f.LogicalID == "" || f.After < 0 || f.Times < 0 {
			return Empty{}, invalid("A fault needs a stack name, a logical ID, and counts that are not negative.")
		}
		t.faults().Put(f.key(), &f)
		return Empty{}, nil
	})
	return err
}

// Faults lists the faults that are still to strike, with what is left of their counts.
func (env *Environment) Faults() ([]Fault, error) {
	return view(env, func(t *txn) (all []Fault, _ error) {
		for _, f := range t.faults().All() {
			all = append(all, *f)
		}
		return all, nil
	})
}

// ClearFaults removes all the environment's faults.
func (env *Environment) ClearFaults() error {
	_, err := update(env, func(t *txn) (Empty, error) {
		for _, key := range t.faults().Names() {
			t.faults().Delete(key)
		}
		return Empty{}, nil
	})
	return err
}

func (r *run) injectedFault(action Action, m *member) error {
	key := Fault{StackName: r.stack.Name, LogicalID: m.LogicalID, Action: action}.key()
	f := r.faults().Get(key)
	if f == nil {
		return nil
	}
	if f.After > 0 {
		f.After--
		r.faults().Put(key, f)
		return nil
	}
	if f.Times--; f.Times > 0 {
		r.faults().Put(key, f)
	} else {
		r.faults().Delete(key)
	}
	return cause.New(cause.Injected, "%s", cmp.Or(f.Message, "The "+string(action)+" was made to fail by an injected fault."))
}
