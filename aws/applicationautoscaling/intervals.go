package applicationautoscaling

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// ScalingInterval is a range of a metric, and the change to make there.
type ScalingInterval struct {
	// Lower and Upper bound the range, as in Upper: new(10.0). One of them may be nil:
	// the range then reaches its neighbour, or 0, or infinity.
	Lower, Upper *float64
	// Change is read by the policy's AdjustmentType.
	Change int
}

// step is an interval with both of its bounds.
type step struct {
	lower, upper float64
	change       int
	idle         bool
}

// splitSteps returns the steps below and above the range in which nothing changes, in rising
// order. Without such a range it splits them in the middle.
func splitSteps(intervals []ScalingInterval, exact bool) (below, above []step, err error) {
	bounded, err := boundSteps(intervals)
	if err != nil {
		return nil, nil, err
	}
	var steps []step
	add := func(s step) {
		if !s.idle || len(steps) == 0 || !steps[len(steps)-1].idle {
			steps = append(steps, s)
		}
	}
	reached := min(0, bounded[0].lower)
	for _, s := range bounded {
		if s.lower > reached {
			add(step{idle: true})
		}
		s.idle = s.change == 0 && !exact
		add(s)
		reached = s.upper
	}
	if !math.IsInf(reached, 1) {
		add(step{idle: true})
	}

	isIdle := func(s step) bool { return s.idle }
	idle := slices.IndexFunc(steps, isIdle)
	switch {
	case idle < 0:
		return steps[:len(steps)/2], steps[len(steps)/2:], nil
	case slices.ContainsFunc(steps[idle+1:], isIdle):
		return nil, nil, errors.New("leave more than one range in which nothing changes")
	}
	return steps[:idle], steps[idle+1:], nil
}

// boundSteps sorts the intervals, and takes each missing bound from the neighbour.
func boundSteps(intervals []ScalingInterval) ([]step, error) {
	for _, in := range intervals {
		if in.Lower == nil && in.Upper == nil {
			return nil, errors.New("has a step with neither Lower nor Upper")
		}
		if cdk.IsUnresolved(l2.Or(in.Lower, 0)) || cdk.IsUnresolved(l2.Or(in.Upper, 0)) {
			return nil, errors.New("has a bound that is not known until deployment, so the steps cannot be ordered")
		}
	}
	start := func(in ScalingInterval) float64 { return *cmp.Or(in.Lower, in.Upper) }
	sorted := slices.SortedStableFunc(slices.Values(intervals), func(a, b ScalingInterval) int { return cmp.Compare(start(a), start(b)) })
	// The ends of the scale act as the neighbours of the outermost steps.
	sorted = slices.Concat([]ScalingInterval{{Upper: new(0.0)}}, sorted, []ScalingInterval{{Lower: new(math.Inf(1))}})

	var steps []step
	for i := 1; i < len(sorted)-1; i++ {
		lower, upper := cmp.Or(sorted[i].Lower, sorted[i-1].Upper), cmp.Or(sorted[i].Upper, sorted[i+1].Lower)
		if lower == nil || upper == nil {
			return nil, fmt.Errorf("do not say where the step at %v meets its neighbour", start(sorted[i]))
		}
		if len(steps) > 0 && *lower < steps[len(steps)-1].upper {
			return nil, fmt.Errorf("overlap from %v to %v", *lower, min(*upper, steps[len(steps)-1].upper))
		}
		steps = append(steps, step{lower: *lower, upper: *upper, change: sorted[i].Change})
	}
	return steps, nil
}
