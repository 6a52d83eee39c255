package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

type changeSet struct {
	ID, Name, Description, Token string
	StackID, StackName           string
	ParentID, RootID             string
	Children                     []string
	Created                      time.Time
	Status, Reason, Execution    string
	Definition                   *definition
	// Pages counts the records that hold its changes.
	Pages int

	IncludeNested, ImportExisting bool
	OnStackFailure                string
	// DriftStatus is set if DeploymentMode is.
	DeploymentMode, DriftStatus string
	Imports                     []ResourceToImport `json:",omitempty"`
	Violations                  []violation        `json:",omitempty"`
}

// A changeSetRef is an entry in a stack's list of change sets.
type changeSetRef struct{ ID, Name, TemplateID string }

const (
	available   = "AVAILABLE"
	unavailable = "UNAVAILABLE"
	// keptChangeSets is how many executed change sets of a stack can still be described.
	keptChangeSets = 10
)

func (t *txn) changeSets() store.Table[changeSet] {
	return store.In[changeSet](t.Tx, t.scope("change-set"))
}

func (t *txn) changePages(changeSetID string) store.Table[[]change] {
	return store.In[[]change](t.Tx, "changes/"+changeSetID)
}

// findChangeSet returns nil if the stack has no such change set.
func (t *txn) findChangeSet(stackName, nameOrID string) (*changeSet, error) {
	if strings.HasPrefix(nameOrID, "arn:") {
		return t.changeSets().Get(nameOrID), nil
	}
	if stackName == "" {
		return nil, invalid("StackName must be specified if ChangeSetName is not specified as an ARN.")
	}
	s, err := t.requireStack(stackName, noStackBracketed)
	if err != nil {
		return nil, err
	}
	return t.changeSetNamed(s, nameOrID), nil
}

func (t *txn) changeSetNamed(s *stackRecord, name string) *changeSet {
	if i := slices.IndexFunc(s.ChangeSets, func(ref changeSetRef) bool { return ref.Name == name }); i >= 0 {
		return t.changeSets().Get(s.ChangeSets[i].ID)
	}
	return nil
}

func (t *txn) requireChangeSet(stackName, nameOrID string) (*changeSet, error) {
	c, err := t.findChangeSet(stackName, nameOrID)
	if c == nil && err == nil {
		err = apiError(statusNotFound, "ChangeSetNotFound", "ChangeSet [%s] does not exist", nameOrID)
	}
	return c, err
}

// CreateChangeSet works out what a template would change. The change set is
// complete, or has failed, when the call returns.
func (env *Environment) CreateChangeSet(in CreateChangeSetInput) (CreateChangeSetOutput, error) {
	return update(env, func(t *txn) (out CreateChangeSetOutput, _ error) {
		s, err := t.stackForChangeSet(in)
		if err != nil {
			return out, err
		}
		c := t.changeSetNamed(s, in.ChangeSetName)
		if c != nil && (c.Token == "" || c.Token != in.ClientToken) {
			return out, apiError(statusBadRequest, "AlreadyExistsException", "ChangeSet [%s] already exists", in.ChangeSetName)
		}
		if c == nil {
			if c, err = t.createChangeSet(s, in); err != nil {
				return out, err
			}
		}
		return CreateChangeSetOutput{Id: c.ID, StackId: s.ID}, nil
	})
}

func (t *txn) stackForChangeSet(in CreateChangeSetInput) (*stackRecord, error) {
	if err := cmp.Or(
		checkName("changeSetName", in.ChangeSetName),
		checkChoice("changeSetType", in.ChangeSetType, "CREATE", "UPDATE", changeSetImport),
		checkChoice("deploymentMode", in.DeploymentMode, revertDrift),
		checkChoice("onStackFailure", in.OnStackFailure, onFailureDoNothing, onFailureRollback, onFailureDelete),
	); err != nil {
		return nil, err
	}
	s, imports := t.findStack(in.StackName), in.ChangeSetType == changeSetImport
	creating := in.ChangeSetType == "CREATE" || imports && (s == nil || s.Status == ReviewInProgress)
	switch {
	case imports != (len(in.ResourcesToImport) > 0):
		return nil, invalid("ResourcesToImport must be given with ChangeSetType IMPORT, and only with it.")
	case imports && !creating && !s.Status.isStable():
		return nil, errCannotUpdate(s)
	case !creating && in.OnStackFailure == onFailureDelete:
		return nil, invalid("OnStackFailure DELETE is only valid for change sets of type CREATE.")
	case !creating && (s == nil || s.Status == ReviewInProgress):
		return nil, invalid(noStackBracketed, in.StackName)
	case !creating:
		return s, checkUpdatable(s, onFailureDoNothing)
	case s != nil && s.Status != ReviewInProgress:
		return nil, invalid("Stack [%s] already exists and cannot be created again with the changeSet [%s].", in.StackName, in.ChangeSetName)
	case s != nil:
		return s, nil
	}
	s, err := t.newStack(in.StackName)
	if err != nil {
		return nil, err
	}
	t.run(s).setStatus(ReviewInProgress, userInitiated)
	return s, t.addStack(s)
}

func (t *txn) createChangeSet(s *stackRecord, in CreateChangeSetInput) (*changeSet, error) {
	c := t.newChangeSet(s, in.ChangeSetName)
	c.Description, c.Token, c.OnStackFailure = in.Description, in.ClientToken, in.OnStackFailure
	c.IncludeNested, c.ImportExisting, c.DeploymentMode = in.IncludeNestedStacks, in.ImportExistingResources, in.DeploymentMode
	p, err := t.propose(s, request{
		body: in.TemplateBody, url: in.TemplateURL, usePrevious: in.UsePreviousTemplate, parameters: in.Parameters,
		capabilities: in.Capabilities, resourceTypes: in.ResourceTypes, tags: in.Tags,
		notificationARNs: in.NotificationARNs, roleARN: in.RoleARN, reviewed: true,
	})
	if err == nil && in.ChangeSetType == changeSetImport {
		c.Imports, err = in.ResourcesToImport, t.checkImports(s, p.binding, in.ResourcesToImport)
	}
	switch {
	case err == nil:
		t.keep(s, p)
		if changed, err := t.fillChangeSet(c, s, p); err != nil {
			c.fail(err.Error())
		} else if !changed && p.source.NeedsTransform {
			c.fail(noUpdates)
		} else if !changed {
			c.fail("The submitted information didn't contain changes. Submit different information to create a change set.")
		}
	case causeOf(err).Kind == cause.TransformFailed:
		c.fail(err.Error())
	default:
		return nil, err
	}
	s.ChangeSets = append(s.ChangeSets, changeSetRef{c.ID, c.Name, c.Definition.TemplateID})
	t.stacks().Put(s.ID, s)
	return c, nil
}

func (t *txn) newChangeSet(s *stackRecord, name string) *changeSet {
	c := &changeSet{
		ID: t.arn("changeSet/" + name + "/" + t.newUUID()), Name: name, StackID: s.ID, StackName: s.Name,
		Created: t.now, Status: "CREATE_COMPLETE", Execution: available, Definition: &definition{},
	}
	t.changeSets().Put(c.ID, c)
	return c
}

func (c *changeSet) fail(reason string) {
	c.Status, c.Execution, c.Reason = "FAILED", unavailable, reason
}

func (t *txn) fillChangeSet(c *changeSet, s *stackRecord, p *proposal) (changed bool, _ error) {
	c.Definition = p.definition
	preview, err := t.preview(s, p.binding, c)
	if err != nil {
		return false, err
	}
	for changes := range slices.Chunk(preview.changes, pageSize) {
		t.changePages(c.ID).Put(strconv.Itoa(c.Pages), &changes)
		c.Pages++
	}
	return preview.changesAnything(), c.validationError()
}

// DescribeChangeSet describes a change set and a page of its changes.
func (env *Environment) DescribeChangeSet(in DescribeChangeSetInput) (DescribeChangeSetOutput, error) {
	return view(env, func(t *txn) (out DescribeChangeSetOutput, _ error) {
		c, err := t.requireChangeSet(in.StackName, in.ChangeSetName)
		if err != nil {
			return out, err
		}
		d := c.Definition
		out = DescribeChangeSetOutput{
			ChangeSetName: c.Name, ChangeSetId: c.ID, StackId: c.StackID, StackName: c.StackName, Description: c.Description,
			CreationTime: c.Created, ExecutionStatus: c.Execution, Status: c.Status, StatusReason: c.Reason,
			Parameters: d.describeParameters(), NotificationARNs: d.NotificationARNs, Capabilities: d.Capabilities, Tags: d.Tags,
			IncludeNestedStacks: c.IncludeNested, ImportExistingResources: c.ImportExisting, OnStackFailure: c.OnStackFailure,
			ParentChangeSetId: c.ParentID, RootChangeSetId: c.RootID, Changes: []Change{},
			DeploymentMode: c.DeploymentMode, StackDriftStatus: c.DriftStatus,
		}
		number, err := strconv.Atoi(cmp.Or(in.NextToken, "0"))
		if err != nil || number < 0 || number > 0 && number >= c.Pages {
			return out, errBadToken()
		}
		if number+1 < c.Pages {
			out.NextToken = strconv.Itoa(number + 1)
		}
		for _, change := range *cmp.Or(t.changePages(c.ID).Get(strconv.Itoa(number)), new([]change)) {
			if described, shown := change.describe(in.IncludePropertyValues); shown {
				out.Changes = append(out.Changes, Change{"Resource", described})
			}
		}
		return out, nil
	})
}

func (r *run) deleteChangeSets() {
	for _, ref := range r.stack.ChangeSets {
		r.deleteChangeSet(ref.ID)
	}
	r.stack.ChangeSets = nil
}

func (t *txn) deleteChangeSet(id string) {
	c := t.changeSets().Get(id)
	if c == nil {
		return
	}
	for _, child := range c.Children {
		t.deleteChangeSet(child)
	}
	for number := range c.Pages {
		t.changePages(id).Delete(strconv.Itoa(number))
	}
	t.changeSets().Delete(id)
}

// DeleteChangeSet deletes a change set. Deleting one that the stack lacks succeeds.
func (env *Environment) DeleteChangeSet(in DeleteChangeSetInput) (Empty, error) {
	return update(env, func(t *txn) (out Empty, _ error) {
		c, err := t.findChangeSet(in.StackName, in.ChangeSetName)
		switch {
		case c == nil:
			return out, err
		case c.ParentID != "":
			return out, invalid("Nested change set [%s] can only be deleted with its root change set.", c.ID)
		case c.Execution == "EXECUTE_IN_PROGRESS":
			return out, errChangeSetStatus("Cannot delete ChangeSet in execution status %s", c.Execution)
		}
		t.deleteChangeSet(c.ID)
		s := t.stacks().Get(c.StackID)
		s.unlist(c)
		t.stacks().Put(s.ID, s)
		t.pruneTemplates(s)
		return out, nil
	})
}

// ListChangeSets lists the change sets of a stack that have not been executed, oldest first.
func (env *Environment) ListChangeSets(in ListChangeSetsInput) (ListChangeSetsOutput, error) {
	return view(env, func(t *txn) (out ListChangeSetsOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackBracketed)
		if err != nil {
			return out, err
		}
		if in.NextToken != "" { // All fit one page.
			return out, errBadToken()
		}
		out.Summaries = []ChangeSetSummary{}
		for _, ref := range s.ChangeSets {
			c := t.changeSets().Get(ref.ID)
			out.Summaries = append(out.Summaries, ChangeSetSummary{
				StackId: s.ID, StackName: s.Name, ChangeSetId: c.ID, ChangeSetName: c.Name, Description: c.Description,
				ExecutionStatus: c.Execution, Status: c.Status, StatusReason: c.Reason, CreationTime: c.Created,
				IncludeNestedStacks: c.IncludeNested, ImportExistingResources: c.ImportExisting,
			})
		}
		return out, nil
	})
}
