package graph

import (
	"math/rand/v2"
	"testing"
)

func TestLayoutKeepsBoxesApartAndWiresInOrder(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		boxes := make([]*box, 1+random.IntN(60))
		for i := range boxes {
			boxes[i] = &box{W: 20 + random.IntN(300), H: 20 + random.IntN(60)}
		}
		var wires []*wire
		for range random.IntN(2 * len(boxes)) {
			if from, to := random.IntN(len(boxes)), random.IntN(len(boxes)); from != to {
				wires = append(wires, &wire{from: boxes[from], to: boxes[to]})
			}
		}
		width, height := layOut(boxes, wires)
		for i, a := range boxes {
			if a.X < 0 || a.Y < 0 || a.X+a.W > width || a.Y+a.H > height {
				t.Fatalf("seed %d: box %d is off the page", seed, i)
			}
			for j, b := range boxes[:i] {
				if a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H {
					t.Fatalf("seed %d: boxes %d and %d overlap", seed, i, j)
				}
			}
		}
		for _, w := range wires {
			if (w.from.X < w.to.X) == w.backward {
				t.Fatalf("seed %d: a wire runs from x=%d to x=%d with backward=%v", seed, w.from.X, w.to.X, w.backward)
			}
		}
	}
}

func TestLayoutFoldsAHub(t *testing.T) {
	boxes := []*box{{W: 200, H: 40}}
	var wires []*wire
	for range 499 {
		b := &box{W: 200, H: 40}
		boxes, wires = append(boxes, b), append(wires, &wire{from: b, to: boxes[0]})
	}
	if width, height := layOut(boxes, wires); width > 4000 || height > 4000 {
		t.Errorf("size = %d × %d, want at most 4000 each way", width, height)
	}
}
