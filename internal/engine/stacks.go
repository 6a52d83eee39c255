package engine

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

const maxStacks = 2000

// newStack returns a stack that is not stored yet.
func (t *txn) newStack(name string) (*stackRecord, error) {
	if err := checkName("stackName", name); err != nil {
		return nil, err
	}
	return &stackRecord{ID: t.arn("stack/" + name + "/" + t.newUUID()), Name: name, Created: t.now}, nil
}

func (t *txn) addStack(s *stackRecord) error {
	if t.countStacks(0) >= maxStacks {
		err := apiError(statusBadRequest, "LimitExceededException", "Limit for stacks has been exceeded: an account may have %d in a region.", maxStacks)
		err.Kind = cause.LimitExceeded
		return err
	}
	t.countStacks(1)
	t.stacks().Put(s.ID, s)
	t.stackIDs().Put(s.Name, &s.ID)
	return nil
}

func (s *stackRecord) started() StackOperationOutput { return StackOperationOutput{s.ID, s.Last.ID} }

func errCannotUpdate(s *stackRecord) error {
	return invalid("Stack:%s is in %s state and can not be updated.", s.ID, s.Status)
}

func errCannotDelete(s *stackRecord) error {
	return invalid("Stack [%s] cannot be deleted while in status %s", s.Name, s.Status)
}

func checkUpdatable(s *stackRecord, onFailure string) error {
	switch {
	case s.Status.isHalted() && onFailure != onFailureDoNothing:
		return invalid("This stack is currently in a non-terminal [%s] state. To update the stack from this state, please use the disable-rollback parameter with update-stack API. To rollback to the last known good state, use the rollback-stack API", s.Status)
	case !s.Status.isStable() && !s.Status.isHalted():
		return errCannotUpdate(s)
	}
	return nil
}

// failureAction combines the two ways of saying what a failure leads to.
func failureAction(field, onFailure string, disableRollback *bool) (string, error) {
	switch {
	case onFailure != "" && disableRollback != nil:
		return "", invalid("You cannot specify both DisableRollback and %s.", field)
	case disableRollback != nil && *disableRollback:
		return onFailureDoNothing, nil
	}
	return cmp.Or(onFailure, onFailureRollback), checkChoice(field, onFailure, onFailureDoNothing, onFailureRollback, onFailureDelete)
}

// CreateStack creates a stack.
func (env *Environment) CreateStack(in CreateStackInput) (StackOperationOutput, error) {
	return update(env, func(t *txn) (out StackOperationOutput, _ error) {
		s, err := t.newStack(in.StackName)
		if err != nil {
			return out, err
		}
		switch existing := t.findStack(in.StackName); {
		case existing == nil:
			err = t.addStack(s)
		case existing.Last.repeats("CreateStack", in.ClientRequestToken):
			return existing.started(), nil
		case existing.Status == ReviewInProgress:
			s = existing
		default:
			err = apiError(statusBadRequest, "AlreadyExistsException", "Stack [%s] already exists", in.StackName)
		}
		if err != nil {
			return out, err
		}
		err = t.create(s, in)
		return s.started(), err
	})
}

func (t *txn) create(s *stackRecord, in CreateStackInput) error {
	onFailure, err := failureAction("OnFailure", in.OnFailure, in.DisableRollback)
	if err != nil {
		return err
	}
	if s.Policy, err = t.stackPolicy(in.StackPolicyBody, in.StackPolicyURL); err != nil {
		return err
	}
	p, err := t.propose(s, request{
		body: in.TemplateBody, url: in.TemplateURL, parameters: in.Parameters, capabilities: in.Capabilities,
		resourceTypes: in.ResourceTypes, tags: in.Tags, notificationARNs: in.NotificationARNs, roleARN: in.RoleARN,
	})
	if err != nil {
		return err
	}
	s.Protected, s.TimeoutInMinutes = in.EnableTerminationProtection, in.TimeoutInMinutes
	t.keep(s, p)
	r := t.run(s)
	op := operation{OnFailure: onFailure, RetainExceptOnCreate: in.RetainExceptOnCreate}
	if minutes := in.TimeoutInMinutes; minutes != nil && *minutes > 0 {
		op.Deadline = t.now.Add(time.Duration(min(*minutes, math.MaxInt32/60)) * time.Minute)
	}
	r.beginApply("CreateStack", in.ClientRequestToken, p.definition, op)
	r.drive()
	return nil
}

const noUpdates = "No updates are to be performed."

// UpdateStack updates a stack.
func (env *Environment) UpdateStack(in UpdateStackInput) (StackOperationOutput, error) {
	return update(env, func(t *txn) (out StackOperationOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackBracketed)
		if err != nil {
			return out, err
		}
		if !s.Last.repeats("UpdateStack", in.ClientRequestToken) {
			err = t.updateStack(s, in)
		}
		return s.started(), err
	})
}

func (t *txn) updateStack(s *stackRecord, in UpdateStackInput) error {
	onFailure, _ := failureAction("", "", &in.DisableRollback)
	policy, policyErr := t.stackPolicy(in.StackPolicyBody, in.StackPolicyURL)
	override, overrideErr := t.stackPolicy(in.StackPolicyDuringUpdateBody, in.StackPolicyDuringUpdateURL)
	if err := cmp.Or(checkUpdatable(s, onFailure), policyErr, overrideErr); err != nil {
		return err
	}
	p, err := t.propose(s, request{
		body: in.TemplateBody, url: in.TemplateURL, usePrevious: in.UsePreviousTemplate, parameters: in.Parameters,
		capabilities: in.Capabilities, resourceTypes: in.ResourceTypes, tags: in.Tags,
		notificationARNs: in.NotificationARNs, roleARN: in.RoleARN,
	})
	if err != nil {
		return err
	}
	if preview, _ := t.preview(s, p.binding, nil); !preview.changesAnything() {
		return invalid(noUpdates)
	}
	op := operation{OnFailure: onFailure, RetainExceptOnCreate: in.RetainExceptOnCreate, Policy: cmp.Or(override, s.Policy)}
	s.Policy = cmp.Or(policy, s.Policy)
	t.keep(s, p)
	r := t.run(s)
	r.beginApply("UpdateStack", in.ClientRequestToken, p.definition, op)
	r.drive()
	return nil
}

// DeleteStack deletes a stack. Deleting one that does not exist succeeds.
func (env *Environment) DeleteStack(in DeleteStackInput) (Empty, error) {
	return update(env, func(t *txn) (out Empty, _ error) {
		s := t.findStack(in.StackName)
		if s == nil || s.Status == DeleteComplete || s.Status == DeleteInProgress {
			return out, nil
		}
		if err := t.checkDeletable(s, in); err != nil {
			return out, err
		}
		r := t.run(s)
		if s.Status == CreateInProgress {
			r.interrupt()
			r.reportToChangeSet(false)
		}
		op := operation{Skip: in.RetainResources, Force: in.DeletionMode == forceDelete}
		r.begin("DeleteStack", in.ClientRequestToken, op, DeleteInProgress, userInitiated)
		r.drive()
		return out, nil
	})
}

const forceDelete = "FORCE_DELETE_STACK"

func (t *txn) checkDeletable(s *stackRecord, in DeleteStackInput) error {
	switch {
	case t.isProtected(s):
		return invalid("Stack [%s] cannot be deleted while TerminationProtection is enabled", s.Name)
	case s.Operation != nil && (s.Status != CreateInProgress || s.Operation.Driven):
		return errCannotDelete(s)
	case s.Status != DeleteFailed && len(in.RetainResources) > 0:
		return invalid("Invalid operation on stack [%s]. When you delete a stack, specify which resources to retain only when the stack is in the DELETE_FAILED state.", s.ID)
	case s.Status != DeleteFailed && in.DeletionMode == forceDelete:
		return invalid("Invalid operation on stack [%s]. You can activate DeletionMode FORCE_DELETE_STACK in a delete stack operation only when the stack is in the DELETE_FAILED state.", s.ID)
	}
	unknown := slices.DeleteFunc(slices.Clone(in.RetainResources), func(id string) bool { return t.members(s.ID).Get(id) != nil })
	if len(unknown) > 0 {
		return invalid("The specified resources to retain must be in a valid state. These are not in the stack: [%s]", strings.Join(unknown, ", "))
	}
	return checkChoice("deletionMode", in.DeletionMode, "STANDARD", forceDelete)
}

func (t *txn) isProtected(s *stackRecord) bool {
	if s.RootID != "" {
		root := t.stacks().Get(s.RootID)
		return root.Protected && root.Status != DeleteComplete
	}
	return s.Protected
}

// UpdateTerminationProtection sets whether a stack, with its nested stacks, can be deleted.
func (env *Environment) UpdateTerminationProtection(in UpdateTerminationProtectionInput) (StackOperationOutput, error) {
	return update(env, func(t *txn) (out StackOperationOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackBracketed)
		if err != nil {
			return out, err
		}
		if s.RootID != "" {
			return out, invalid("Termination protection cannot be updated for nested stack [%s]. Update it on the root stack.", s.Name)
		}
		s.Protected = in.EnableTerminationProtection
		t.stacks().Put(s.ID, s)
		return StackOperationOutput{StackId: s.ID}, nil
	})
}
