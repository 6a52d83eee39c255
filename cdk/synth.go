package cdk

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// outcome is the result of an app's one synthesis.
type outcome struct {
	assembly   *Assembly
	err        error
	constructs int
}

// Synth turns the app into templates. It writes no file unless [AppProps.OutDir] is
// set. If the app has mistakes, the error is a [*SynthError] with all of them.
//
// An app is synthesized once: later calls give the same result, and fail if
// constructs were added since.
func (a *App) Synth(ctx context.Context) (*Assembly, error) {
	if a.outcome == nil {
		a.outcome = &outcome{err: errors.New("cdk: Synth was called during synthesis")}
		result, err := a.synthesize(ctx)
		if err == nil && a.props.OutDir != "" {
			err = result.Write(ctx, a.props.OutDir)
		}
		a.outcome = &outcome{result, err, a.constructs}
	}
	if a.outcome.err != nil {
		return nil, a.outcome.err
	}
	if a.constructs != a.outcome.constructs {
		return nil, errors.New("cdk: constructs were added after the app was synthesized; build a new app for each variant")
	}
	return a.outcome.assembly, nil
}

// synthesize runs the phases that follow the first, construct, which is the user's
// program. Each goes on after a mistake, so that one run finds them all.
func (a *App) synthesize(ctx context.Context) (*Assembly, error) {
	var stacks []*Stack
	phases := []func(){
		// Prepare: let aspects finish the tree, then order what it holds.
		a.applyAspects,
		a.applyDependencies,
		// Validate: let constructs check themselves.
		a.runValidations,
		// Synthesize: resolve tokens, which wires the stacks together, then write
		// the templates and check them as wholes.
		func() { stacks = a.renderElements(ctx) },
		func() { a.writeTemplates(stacks) },
		func() { a.checkStacks(stacks) },
	}
	for _, phase := range phases {
		phase()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	result := a.assemble(stacks)
	if errs, _ := a.settledDiagnostics(); len(errs) > 0 {
		return nil, &SynthError{errs}
	}
	return result, nil
}

func (a *App) runValidations() {
	a.node.walk(func(n *Node) bool {
		if n.extras != nil && !n.removed {
			for _, check := range n.extras.validations {
				n.guard("a validation", check)
			}
		}
		return true
	})
}

// renderElements resolves every element, and returns the stacks in tree order.
//
// It runs on one goroutine, since lazy values are the user's code. Wiring up a
// reference adds or changes elements, which join the queue.
func (a *App) renderElements(ctx context.Context) []*Stack {
	a.rendering = true
	var stacks []*Stack
	a.node.walk(func(n *Node) bool {
		switch self := n.self.(type) {
		case renderer:
			self.base().enqueue()
		case *Stack:
			stacks = append(stacks, self)
		}
		return true
	})
	for _, s := range stacks {
		for _, export := range s.exports {
			export()
		}
		if !s.Nested() {
			s.addBootstrapVersionRule()
		}
	}
	for _, s := range stacks {
		s.renderHeader()
	}
	a.namer.finish()
	a.drainQueue(ctx)
	return stacks
}

func (a *App) drainQueue(ctx context.Context) {
	r := &resolver{}
	for i := 0; i < len(a.queue) && ctx.Err() == nil; i++ {
		a.queue[i].renderWith(r)
	}
	a.queue = nil
}

func (e *element) renderWith(r *resolver) {
	e.queued, e.body = false, omitted
	if e.node.removed {
		return
	}
	r.moveTo(e.node)
	r.stack = e.stack
	e.node.guard("a lazy value", func() {
		e.logicalID()
		e.body = e.node.self.(renderer).render(r)
	})
	if !e.listed {
		e.listed = true
		e.stack.rendered = append(e.stack.rendered, e)
	}
}

// inParallel calls work for each index below count, on all cores.
func inParallel(count int, work func(int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	group.Wait()
}
