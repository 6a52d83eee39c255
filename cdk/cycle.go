package cdk

import (
	"fmt"
	"slices"
)

// findRings returns one ring, as short as any through its first vertex, for each set
// of vertices that can all reach each other. edges[v] lists where v leads.
func findRings(edges [][]int) [][]int {
	// Tarjan's algorithm finds the sets.
	var rings [][]int
	var open []int
	number, lowest, set := make([]int, len(edges)), make([]int, len(edges)), make([]int, len(edges))
	count := 0
	var visit func(v int)
	visit = func(v int) {
		count++
		number[v], lowest[v] = count, count
		base := len(open)
		open = append(open, v)
		for _, w := range edges[v] {
			if number[w] == 0 {
				visit(w)
			}
			if set[w] == 0 {
				lowest[v] = min(lowest[v], lowest[w])
			}
		}
		if lowest[v] != number[v] {
			return
		}
		members := open[base:]
		for _, w := range members {
			set[w] = number[v]
		}
		if len(members) > 1 || slices.Contains(edges[v], v) {
			rings = append(rings, shortestRing(edges, set, slices.Min(members)))
		}
		open = open[:base]
	}
	for v := range edges {
		if number[v] == 0 {
			visit(v)
		}
	}
	return rings
}

func shortestRing(edges [][]int, set []int, start int) []int {
	cameFrom := map[int]int{}
	for queue := []int{start}; ; queue = queue[1:] {
		v := queue[0]
		for _, w := range edges[v] {
			if w == start {
				ring := []int{v}
				for v != start {
					v = cameFrom[v]
					ring = append(ring, v)
				}
				slices.Reverse(ring)
				return ring
			}
			if _, seen := cameFrom[w]; !seen && set[w] == set[start] {
				cameFrom[w] = v
				queue = append(queue, w)
			}
		}
	}
}

func reportStackCycles(stacks []*Stack) {
	index := make(map[*Stack]int, len(stacks))
	for i, s := range stacks {
		index[s] = i
	}
	edges := make([][]int, len(stacks))
	for i, s := range stacks {
		s.needs = slices.DeleteFunc(s.needs, func(d stackDependency) bool { _, inApp := index[d.on]; return !inApp })
		for _, d := range s.needs {
			edges[i] = append(edges[i], index[d.on])
		}
	}
	for _, ring := range findRings(edges) {
		first := stacks[ring[0]]
		d := Diagnostic{Code: StackCycle, Message: "stacks wait for each other, so none can be deployed first: " + first.node.path,
			Fix: "Let values flow one way: move one of these constructs to the other stack, or give it a fixed name and use that."}
		for i, v := range ring {
			next := ring[(i+1)%len(ring)]
			d.Message += fmt.Sprintf(" -> %s", stacks[next].node.path)
			d.Related = append(d.Related, stacks[v].needs[slices.Index(edges[v], next)].explain())
		}
		first.node.app.report(first.node, d)
	}
}
