package iam

import (
	"encoding/json"
	"hash/maphash"
	"slices"
)

// merger joins statements without changing what a policy allows.
//
// The result depends on the order of merging, and must be aws-cdk-lib's: each statement
// in turn absorbs every later one that it can, and that repeats until nothing changes.
type merger struct {
	// onlyEqual drops repeated statements, and merges no others.
	onlyEqual bool
	// limit, if set, keeps a merged statement small enough to be moved to another policy.
	limit *sizer
	seed  maphash.Seed
}

func (m merger) merge(statements []*flatStatement) []*flatStatement {
	if len(statements) > few {
		m.seed = maphash.MakeSeed()
	}
	for before := -1; before != len(statements); {
		if before = len(statements); before > few {
			m.indexedPass(statements)
		} else {
			m.pass(statements)
		}
		statements = slices.DeleteFunc(statements, func(s *flatStatement) bool { return s == nil })
	}
	return statements
}

// pass leaves nil in place of each statement that was absorbed.
func (m merger) pass(statements []*flatStatement) {
	for i, s := range statements {
		for j := i + 1; s != nil && j < len(statements); j++ {
			if statements[j] != nil && m.absorb(s, statements[j]) {
				statements[j] = nil
			}
		}
	}
}

// mergeKey is shared by statements that agree in everything but one of actions,
// resources and principals.
type mergeKey struct {
	free       int
	rest, a, b uint64
}

// indexedPass is pass for long policies. It tries the same pairs in the same order,
// less those that share no key.
func (m merger) indexedPass(statements []*flatStatement) {
	rests := make([]uint64, len(statements))
	keys := func(i int) [3]mergeKey {
		s := statements[i]
		actions, resources, principals := s.actions.digest(m.seed), s.resources.digest(m.seed), s.principals.digest(m.seed)
		if m.onlyEqual {
			all := mergeKey{0, rests[i] + principals, actions, resources}
			return [3]mergeKey{all, all, all}
		}
		return [3]mergeKey{{0, rests[i], resources, principals}, {1, rests[i], actions, principals}, {2, rests[i], actions, resources}}
	}
	holders := make(map[mergeKey][]int, 2*len(statements))
	for i, s := range statements {
		rests[i] = m.digestRest(s)
		for _, key := range keys(i) {
			holders[key] = append(holders[key], i)
		}
	}
	after := func(i, j int) (lists [3][]int) {
		for k, key := range keys(i) {
			start, _ := slices.BinarySearch(holders[key], j+1)
			lists[k] = holders[key][start:]
		}
		return lists
	}
	for i, s := range statements {
		if s == nil {
			continue
		}
		lists := after(i, i)
		for j := takeLeast(&lists); j >= 0; j = takeLeast(&lists) {
			if statements[j] != nil && m.absorb(s, statements[j]) {
				statements[j], lists = nil, after(i, j)
			}
		}
	}
}

// takeLeast removes and returns the least head of sorted lists, or -1 if all are empty.
func takeLeast(lists *[3][]int) int {
	from := -1
	for k, list := range lists {
		if len(list) > 0 && (from < 0 || list[0] < lists[from][0]) {
			from = k
		}
	}
	if from < 0 {
		return -1
	}
	least := lists[from][0]
	lists[from] = lists[from][1:]
	return least
}

// digestRest covers the parts of a statement that merging never changes.
func (m merger) digestRest(s *flatStatement) uint64 {
	var conditions []byte
	if len(s.conditions) > 0 {
		conditions, _ = json.Marshal(s.conditions) // a failure only costs comparisons
	}
	return maphash.Comparable(m.seed, struct {
		texts [3]string
		sets  [3]uint64
	}{
		[3]string{s.sid, string(s.effect), string(conditions)},
		[3]uint64{s.notActions.digest(m.seed), s.notResources.digest(m.seed), s.notPrincipals.digest(m.seed)},
	})
}

// absorb takes other into s if they differ in at most one of actions, resources and
// principals. With two differences, the union would allow more than either did.
func (m merger) absorb(s, other *flatStatement) bool {
	if s.effect != other.effect || s.sid != other.sid || s.sid != "" && !m.onlyEqual || s.namesStar() != other.namesStar() {
		return false
	}
	differences := 0
	for _, same := range [...]bool{s.actions.equal(&other.actions), s.resources.equal(&other.resources), s.principals.equal(&other.principals)} {
		if !same {
			differences++
		}
	}
	if differences > 1 || differences > 0 && m.onlyEqual {
		return false
	}
	size := s.size
	if m.limit != nil && !m.onlyEqual {
		if size += m.limit.growth(s, other); size > maxMergedSize {
			return false
		}
	}
	if !s.notActions.equal(&other.notActions) || !s.notResources.equal(&other.notResources) ||
		!s.notPrincipals.equal(&other.notPrincipals) || !sameConditions(s.conditions, other.conditions) {
		return false
	}
	s.actions.add(other.actions.items...)
	s.resources.add(other.resources.items...)
	s.principals.add(other.principals.items...)
	s.size, s.waiters = size, append(s.waiters, other.waiters...)
	return true
}
