package engine

import "slices"

// importing gives existing resources to a stack, and changes none of them.
type importing struct{ *run }

func (i importing) plan() []string {
	return slices.DeleteFunc(slices.Clone(i.bind(i.stack, i.stack.Current).graph.Order), func(id string) bool {
		_, listed := findImport(i.stack.Operation.Imports, id)
		return !listed
	})
}

func (i importing) work(id string) (bool, error) {
	op := i.stack.Operation
	in, _ := findImport(op.Imports, id)
	switch {
	case op.hasFailed():
		return true, nil
	case !op.Started:
		m := &member{LogicalID: id, Type: in.ResourceType}
		i.touch(m)
		i.setMember(m, ImportInProgress, "Resource import started.")
		return false, nil
	}
	m := i.member(id)
	if err := i.adopt(m, in); err != nil {
		return true, i.failMember(m, ImportFailed, err)
	}
	i.setMember(m, ImportComplete, "Resource import completed.")
	return true, nil
}

func (i importing) adopt(m *member, in ResourceToImport) error {
	if err := i.injectedFault(ActionCreate, m); err != nil {
		return err
	}
	want, err := i.bind(i.stack, i.stack.Current).evaluate(m.LogicalID, liveResolver{i.txn, i.stack.ID}, nil)
	if err != nil {
		return err
	}
	if err := i.lookUp(want); err != nil {
		return err
	}
	record, err := i.importable(in)
	if err != nil {
		return err
	}
	if record.Seed == "" {
		record.Seed = i.newSeed()
		i.claim(&record.Resource)
	}
	i.own(record, m, want)
	want.Adopted, m.Current = true, want
	return nil
}

func (i importing) conclude() {
	s, op := i.stack, i.stack.Operation
	i.reportToChangeSet(!op.hasFailed())
	switch {
	case !op.hasFailed():
		i.settle()
		i.end(ImportComplete, "")
	case s.Stable == nil:
		i.enter(RollbackInProgress, failedTo("import", op.Failed))
	default:
		s.Current = s.Stable
		i.enter(ImportRollbackInProgress, failedTo("import", op.Failed))
	}
}

// unimporting lets go of the resources of an import that failed.
type unimporting struct{ *run }

func (u unimporting) plan() []string {
	return deletionOrder(u.members(u.stack.ID).All(), func(m *member) (*version, bool) { return m.Current, m.Touched })
}

func (u unimporting) work(id string) (bool, error) {
	m := u.member(id)
	if !u.stack.Operation.Started {
		u.setMember(m, ImportRollbackInProgress, "")
		return false, nil
	}
	if m.Current != nil {
		if err := u.injectedFault(ActionDelete, m); err != nil {
			// The import never succeeded, so deleting the stack must spare the resource.
			m.Current.DeletionPolicy = "Retain"
			return true, u.failMember(m, ImportRollbackFailed, err)
		}
		u.release(m.Current)
	}
	u.setMember(m, ImportRollbackComplete, "")
	u.members(u.stack.ID).Delete(id)
	return true, nil
}

func (u unimporting) conclude() {
	if op := u.stack.Operation; op.hasFailed() {
		u.end(ImportRollbackFailed, failedTo("roll back", op.Failed))
	} else {
		u.end(ImportRollbackComplete, "")
	}
}
