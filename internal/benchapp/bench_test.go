package main

import (
	"fmt"
	"testing"
)

func BenchmarkSynth(b *testing.B) {
	for _, size := range [][2]int{{1, 1}, {25, 40}, {250, 40}} {
		b.Run(fmt.Sprint(size[0], "x", size[1]), func(b *testing.B) {
			b.ReportAllocs()
			dir := b.TempDir()
			for b.Loop() {
				result, err := newApp(size[0], size[1]).Synth(b.Context())
				if err == nil {
					err = result.Write(b.Context(), dir)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
