package cdk

import "sync"

// namer works out, on other cores while the user's program runs, the logical IDs that follow from a path alone.
// It reads only what is fixed when a construct is made.
type namer struct {
	batches []*nameBatch
	working sync.WaitGroup
}

type nameBatch struct {
	elements [256]*element
	ids      [256]string
	count    int
}

func (n *namer) add(e *element) {
	if len(n.batches) == 0 || n.batches[len(n.batches)-1].full() {
		n.batches = append(n.batches, &nameBatch{})
	}
	b := n.batches[len(n.batches)-1]
	b.elements[b.count] = e
	if b.count++; b.full() {
		n.working.Go(func() {
			for i, e := range b.elements {
				b.ids[i] = uniqueID(e.node.idsBelow(e.node.stack.node))
			}
		})
	}
}

func (b *nameBatch) full() bool { return b.count == len(b.elements) }

// finish gives the IDs to the elements that have no other. The rest are named when they are asked.
func (n *namer) finish() {
	n.working.Wait()
	for _, b := range n.batches {
		for i, e := range b.elements[:b.count] {
			if e.finalID == "" && e.overrideID == "" && len(e.stack.renames) == 0 {
				e.finalID = b.ids[i]
			}
		}
	}
	n.batches = nil
}
