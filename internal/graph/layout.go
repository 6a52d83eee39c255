package graph

import (
	"cmp"
	"math"
	"slices"
)

// Distances, in pixels.
const (
	margin    = 24
	columnGap = 56
	rowGap    = 12
	groupGap  = 40
)

// box is a rectangle to be placed. With no size it is a lane: the room that long wires to
// one box share in a column that they cross.
type box struct {
	X, Y, W, H  int
	column      int
	left, right []*box
	group       *box
}

// wire joins two different boxes. The layout sets its route, from left to right.
type wire struct {
	from, to *box
	route    []*box
	// backward says that the route leads from to to from, which breaks a cycle.
	backward bool
}

func (b *box) middle() int { return b.Y + b.H/2 }

func (b *box) root() *box {
	if b.group == nil {
		return b
	}
	b.group = b.group.root()
	return b.group
}

// layOut places boxes in columns so that wires run to the right, and returns the size of
// the whole. Groups with no wire between them are laid out apart and packed into rows.
func layOut(boxes []*box, wires []*wire) (width, height int) {
	for _, w := range wires {
		if from, to := w.from.root(), w.to.root(); from != to {
			from.group = to
		}
	}
	var groups []*group
	groupOf := map[*box]*group{}
	for _, b := range boxes {
		if groupOf[b.root()] == nil {
			groupOf[b.root()] = &group{}
			groups = append(groups, groupOf[b.root()])
		}
		groupOf[b.root()].boxes = append(groupOf[b.root()].boxes, b)
	}
	for _, w := range wires {
		g := groupOf[w.from.root()]
		g.wires = append(g.wires, w)
	}
	area, rowWidth := 0, 1000
	for _, g := range groups {
		g.assignColumns()
		g.routeWires()
		g.place()
		area, rowWidth = area+(g.width+groupGap)*(g.height+groupGap), max(rowWidth, g.width)
	}
	rowWidth = max(rowWidth, int(math.Sqrt(float64(area))))
	slices.SortStableFunc(groups, func(a, b *group) int { return b.height - a.height })
	x, y := margin, margin
	for _, g := range groups {
		if x+g.width > margin+rowWidth {
			x, y = margin, height+groupGap
		}
		for _, b := range slices.Concat(g.columns...) {
			b.X, b.Y = b.X+x, b.Y+y
		}
		width, height = max(width, x+g.width), max(height, y+g.height)
		x += g.width + groupGap
	}
	return width + margin, height + margin
}

type group struct {
	boxes         []*box
	wires         []*wire
	columns       [][]*box
	width, height int
}

// assignColumns puts each box left of all that it needs. A full column spills over to the
// left, so that hundreds of boxes around one do not make a ribbon.
func (g *group) assignColumns() {
	out := map[*box][]*wire{}
	for _, w := range g.wires {
		out[w.from] = append(out[w.from], w)
	}
	var order []*box
	needs, finished := map[*box][]*box{}, map[*box]bool{}
	var visit func(*box)
	visit = func(b *box) {
		if _, seen := finished[b]; seen {
			return
		}
		finished[b] = false
		for _, w := range out[b] {
			if done, seen := finished[w.to]; seen && !done {
				w.backward, needs[w.to] = true, append(needs[w.to], b)
			} else {
				needs[b] = append(needs[b], w.to)
				visit(w.to)
			}
		}
		finished[b], order = true, append(order, b)
	}
	for _, b := range g.boxes {
		visit(b)
	}
	capacity := max(16, int(2.5*math.Sqrt(float64(len(g.boxes)))))
	for _, b := range order {
		for _, need := range needs[b] {
			b.column = max(b.column, need.column+1)
		}
		for b.column < len(g.columns) && len(g.columns[b.column]) >= capacity {
			b.column++
		}
		if b.column == len(g.columns) {
			g.columns = append(g.columns, nil)
		}
		g.columns[b.column] = append(g.columns[b.column], b)
	}
}

// routeWires leads each wire through a lane in each column between its ends.
// Column 0 is the rightmost.
func (g *group) routeWires() {
	type laneKey struct {
		to       *box
		column   int
		backward bool
	}
	lanes := map[laneKey]*box{}
	for _, w := range g.wires {
		from, to := w.from, w.to
		if w.backward {
			from, to = to, from
		}
		w.route = []*box{from}
		for column := from.column - 1; column > to.column; column-- {
			key := laneKey{to, column, w.backward}
			if lanes[key] == nil {
				lanes[key] = &box{column: column}
				g.columns[column] = append(g.columns[column], lanes[key])
			}
			w.route = append(w.route, lanes[key])
		}
		w.route = append(w.route, to)
		for i, b := range w.route[1:] {
			if before := w.route[i]; !slices.Contains(before.right, b) {
				before.right, b.left = append(before.right, b), append(b.left, before)
			}
		}
	}
}

// place sweeps to and fro, moving each box towards its neighbours, which undoes most crossings.
func (g *group) place() {
	for _, column := range slices.Backward(g.columns) {
		width := slices.MaxFunc(column, func(a, b *box) int { return a.W - b.W }).W
		height := -rowGap
		for _, b := range column {
			b.X, b.Y, b.W = g.width, height+rowGap, width
			height += rowGap + b.H
		}
		g.width, g.height = g.width+width+columnGap, max(g.height, height)
	}
	g.width -= columnGap
	for range 4 {
		for _, column := range g.columns {
			g.align(column, func(b *box) []*box { return b.right })
		}
		for _, column := range slices.Backward(g.columns) {
			g.align(column, func(b *box) []*box { return b.left })
		}
	}
}

// align sorts a column by the height of each box's neighbours, and puts each as near to
// that as the others allow.
func (g *group) align(column []*box, neighbours func(*box) []*box) {
	for _, b := range column {
		if others := neighbours(b); len(others) > 0 {
			sum := 0
			for _, other := range others {
				sum += other.middle()
			}
			b.Y = sum/len(others) - b.H/2
		}
	}
	slices.SortStableFunc(column, func(a, b *box) int { return cmp.Compare(a.middle(), b.middle()) })
	top := 0
	for _, b := range column {
		b.Y = max(b.Y, top)
		top = b.Y + b.H + rowGap
	}
	bottom := g.height
	for _, b := range slices.Backward(column) {
		b.Y = min(b.Y, bottom-b.H)
		bottom = b.Y - rowGap
	}
}
