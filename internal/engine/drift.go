package engine

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// drifts holds the latest finding for each logical ID.
func (t *txn) drifts(stackID string) store.Table[StackResourceDrift] {
	return store.In[StackResourceDrift](t.Tx, "drift/"+stackID)
}

func (t *txn) detections() store.Table[DescribeStackDriftDetectionStatusOutput] {
	return store.In[DescribeStackDriftDetectionStatusOutput](t.Tx, t.scope("drift-detection"))
}

func (t *txn) stackForDetection(name string) (*stackRecord, error) {
	s, err := t.requireStack(name, noStackBracketed)
	if err == nil && !s.Status.isStable() && s.Status != UpdateRollbackFailed {
		return nil, invalid("Drift detection cannot be performed on stack [%s] in state [%s]", s.Name, s.Status)
	}
	return s, err
}

func (t *txn) requireMember(s *stackRecord, logicalID string) (*member, error) {
	if m := t.members(s.ID).Get(logicalID); m != nil {
		return m, nil
	}
	return nil, invalid("Resource %s does not exist for stack %s", logicalID, s.Name)
}

// detect checks a member and stores the finding. It returns nil for one that cannot be checked.
func (t *txn) detect(s *stackRecord, m *member) *StackResourceDrift {
	found := t.inspect(m)
	if found.status == notChecked {
		return nil
	}
	drift := found.describe()
	drift.StackId, drift.LogicalResourceId, drift.PhysicalResourceId = s.ID, m.LogicalID, m.PhysicalID
	drift.ResourceType, drift.Timestamp = m.Type, t.now
	t.drifts(s.ID).Put(m.LogicalID, &drift)
	return &drift
}

// latestDrift returns nil unless the member's present resource has been checked.
func (t *txn) latestDrift(s *stackRecord, m *member) *StackResourceDrift {
	if drift := t.drifts(s.ID).Get(m.LogicalID); drift != nil && drift.PhysicalResourceId == m.PhysicalID {
		return drift
	}
	return nil
}

func (t *txn) driftInformation(s *stackRecord, m *member) StackResourceDriftInformation {
	if drift := t.latestDrift(s, m); drift != nil {
		return StackResourceDriftInformation{drift.StackResourceDriftStatus, drift.Timestamp}
	}
	return StackResourceDriftInformation{StackResourceDriftStatus: notChecked}
}

// DetectStackDrift compares a stack's resources with its template. The
// detection is complete when the call returns.
func (env *Environment) DetectStackDrift(in DetectStackDriftInput) (DetectStackDriftOutput, error) {
	return update(env, func(t *txn) (out DetectStackDriftOutput, _ error) {
		s, err := t.stackForDetection(in.StackName)
		if err != nil {
			return out, err
		}
		ids := slices.Compact(slices.Sorted(slices.Values(in.LogicalResourceIds)))
		if len(ids) == 0 {
			ids = t.members(s.ID).Names()
		}
		detection := &DescribeStackDriftDetectionStatusOutput{
			StackId: s.ID, StackDriftDetectionId: t.newUUID(), StackDriftStatus: inSync, DetectionStatus: "DETECTION_COMPLETE", Timestamp: t.now,
		}
		for _, id := range ids {
			m, err := t.requireMember(s, id)
			if err != nil {
				return out, err
			}
			if drift := t.detect(s, m); drift != nil && drift.StackResourceDriftStatus != inSync {
				detection.StackDriftStatus = "DRIFTED"
				detection.DriftedStackResourceCount++
			}
		}
		t.detections().Put(detection.StackDriftDetectionId, detection)
		s.Drift = StackDriftInformation{detection.StackDriftStatus, t.now}
		t.stacks().Put(s.ID, s)
		return DetectStackDriftOutput{detection.StackDriftDetectionId}, nil
	})
}

// DescribeStackDriftDetectionStatus returns the outcome of a DetectStackDrift.
func (env *Environment) DescribeStackDriftDetectionStatus(in DescribeStackDriftDetectionStatusInput) (DescribeStackDriftDetectionStatusOutput, error) {
	return view(env, func(t *txn) (out DescribeStackDriftDetectionStatusOutput, _ error) {
		if detection := t.detections().Get(in.StackDriftDetectionId); detection != nil {
			return *detection, nil
		}
		return out, invalid("Drift detection [%s] does not exist", in.StackDriftDetectionId)
	})
}

// DetectStackResourceDrift compares one resource with its template.
func (env *Environment) DetectStackResourceDrift(in DetectStackResourceDriftInput) (DetectStackResourceDriftOutput, error) {
	return update(env, func(t *txn) (out DetectStackResourceDriftOutput, _ error) {
		s, err := t.stackForDetection(in.StackName)
		if err != nil {
			return out, err
		}
		m, err := t.requireMember(s, in.LogicalResourceId)
		if err != nil {
			return out, err
		}
		if drift := t.detect(s, m); drift != nil {
			return DetectStackResourceDriftOutput{*drift}, nil
		}
		return out, invalid("Drift detection is not supported for ResourceType [%s]", m.Type)
	})
}

// DescribeStackResourceDrifts lists the latest finding for each resource that has been checked.
func (env *Environment) DescribeStackResourceDrifts(in DescribeStackResourceDriftsInput) (DescribeStackResourceDriftsOutput, error) {
	return view(env, func(t *txn) (out DescribeStackResourceDriftsOutput, _ error) {
		s, err := t.requireStack(in.StackName, noStackBracketed)
		if err != nil {
			return out, err
		}
		if in.MaxResults < 0 || in.MaxResults > pageSize {
			return out, invalid("MaxResults must be from 1 to %d.", pageSize)
		}
		filters := in.StackResourceDriftStatusFilters
		ids := slices.DeleteFunc(t.members(s.ID).Names(), func(id string) bool {
			drift := t.latestDrift(s, t.members(s.ID).Get(id))
			return drift == nil || len(filters) > 0 && !slices.Contains(filters, drift.StackResourceDriftStatus)
		})
		ids, out.NextToken, err = page(ids, in.NextToken, cmp.Or(in.MaxResults, pageSize))
		out.StackResourceDrifts = []StackResourceDrift{}
		for _, id := range ids {
			out.StackResourceDrifts = append(out.StackResourceDrifts, *t.drifts(s.ID).Get(id))
		}
		return out, err
	})
}
