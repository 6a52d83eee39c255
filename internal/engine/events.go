package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// Events are stored in batches, so that a page is at most two records.
type event struct {
	LogicalID   string `json:"l"`
	Type        string `json:"t"`
	PhysicalID  string `json:"p,omitempty"`
	Status      Status `json:"s"`
	Reason      string `json:"r,omitempty"`
	UnixMilli   int64  `json:"m"`
	OperationID string `json:"o,omitempty"`
	Token       string `json:"k,omitempty"`
}

func (t *txn) eventBatches(stackID string) store.Table[[]event] {
	return store.In[[]event](t.Tx, "events/"+stackID)
}

func (r *run) emit(logicalID, typeName, physicalID string, status Status, reason string) {
	if r.rehearsal != nil {
		return
	}
	s := r.stack
	batches, name := r.eventBatches(s.ID), strconv.Itoa(s.Events/pageSize)
	batch := cmp.Or(batches.Get(name), new([]event))
	*batch = append(*batch, event{logicalID, typeName, physicalID, status, reason, r.now.UnixMilli(), s.Last.ID, s.Last.Token})
	batches.Put(name, batch)
	s.Events++
}

// shortestSecret is the least length at which a value is looked for in a reason.
// Shorter text turns up by chance.
const shortestSecret = 6

// withoutSecrets masks the stack's NoEcho values in a reason that is to be kept. Whoever
// reads it later cannot know them.
func (r *run) withoutSecrets(reason string) string {
	if reason == "" {
		return ""
	}
	var values []string
	for _, d := range []*definition{r.stack.Current, r.stack.Stable} {
		for _, p := range cmp.Or(d, &definition{}).Parameters {
			if value := cmp.Or(p.Resolved, p.Value); p.NoEcho && len(value) >= shortestSecret {
				values = append(values, value)
			}
		}
	}
	slices.SortFunc(values, func(a, b string) int { return len(b) - len(a) })
	for _, value := range values {
		reason = strings.ReplaceAll(reason, value, masked)
	}
	return reason
}

// DescribeStackEvents lists a stack's events, newest first.
func (env *Environment) DescribeStackEvents(in DescribeStackEventsInput) (DescribeStackEventsOutput, error) {
	return view(env, func(t *txn) (DescribeStackEventsOutput, error) { return t.stackEvents(in) })
}

func (t *txn) stackEvents(in DescribeStackEventsInput) (out DescribeStackEventsOutput, _ error) {
	s, err := t.requireStack(in.StackName, noStackBracketed)
	if err != nil {
		return out, err
	}
	end := s.Events
	if in.NextToken != "" {
		if end, err = strconv.Atoi(in.NextToken); err != nil || end < 0 || end > s.Events {
			return out, errBadToken()
		}
	}
	start := max(0, end-pageSize)
	out.StackEvents = make([]StackEvent, 0, end-start)
	for i := end - 1; i >= start; i-- {
		e := (*t.eventBatches(s.ID).Get(strconv.Itoa(i / pageSize)))[i%pageSize]
		out.StackEvents = append(out.StackEvents, StackEvent{
			StackId: s.ID, StackName: s.Name, EventId: s.ID[len(s.ID)-12:] + "-" + strconv.Itoa(i),
			OperationId: e.OperationID, ClientRequestToken: e.Token, Timestamp: time.UnixMilli(e.UnixMilli).UTC(),
			LogicalResourceId: e.LogicalID, PhysicalResourceId: e.PhysicalID, ResourceType: e.Type,
			ResourceStatus: e.Status, ResourceStatusReason: e.Reason,
		})
	}
	if start > 0 {
		out.NextToken = strconv.Itoa(start)
	}
	return out, nil
}
