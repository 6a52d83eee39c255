package iam

import (
	"hash/maphash"
	"slices"
)

// few is the length up to which searching a list beats building a map.
const few = 16

// valueSet holds values without repeats, in the order of first appearance.
type valueSet[T comparable] struct {
	items []T
	index map[T]struct{}
	// sum is the digest of the first summed items.
	sum    uint64
	summed int
}

func setOf[T comparable](items []T) valueSet[T] {
	var s valueSet[T]
	if len(items) > 0 {
		s.items = make([]T, 0, len(items))
		s.add(items...)
	}
	return s
}

func (s *valueSet[T]) has(item T) bool {
	if s.index == nil {
		if len(s.items) <= few {
			return slices.Contains(s.items, item)
		}
		s.index = make(map[T]struct{}, len(s.items))
		for _, each := range s.items {
			s.index[each] = struct{}{}
		}
	}
	_, ok := s.index[item]
	return ok
}

func (s *valueSet[T]) add(items ...T) {
	for _, item := range items {
		if !s.has(item) {
			if s.items = append(s.items, item); s.index != nil {
				s.index[item] = struct{}{}
			}
		}
	}
}

func (s *valueSet[T]) equal(other *valueSet[T]) bool {
	return len(s.items) == len(other.items) && !slices.ContainsFunc(other.items, func(item T) bool { return !s.has(item) })
}

// digest is the same for equal sets. The seed must be the same on every call.
func (s *valueSet[T]) digest(seed maphash.Seed) uint64 {
	for ; s.summed < len(s.items); s.summed++ {
		s.sum += maphash.Comparable(seed, s.items[s.summed])
	}
	return s.sum
}
