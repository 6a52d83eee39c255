package cdk

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
)

// stackMetadata is a top-level stack's [assembly.Metadata], in tree order. Nearly all
// of it is lines and logical IDs, which become JSON only if the file is written.
type stackMetadata []nodeMetadata

type nodeMetadata struct {
	path string
	// origin is the entry with the line that made a stack or an element.
	origin    any
	logicalID string
	others    []any
}

// gatherMetadata returns the metadata of each top-level stack. Remarks on an app or a
// stage go to the first stack in it, where a command finds them.
func (a *App) gatherMetadata(stacks []*Stack) map[*Stack]stackMetadata {
	_, remarks := a.settledDiagnostics()
	byPath := map[string][]Diagnostic{}
	for _, d := range remarks {
		byPath[d.Path] = append(byPath[d.Path], d)
	}
	metadata := map[*Stack]stackMetadata{}
	origins := map[Position]any{}
	a.node.walk(func(n *Node) bool {
		m := nodeMetadata{path: n.path, others: n.metadataEntries(byPath[n.path])}
		if self, ok := n.self.(renderer); ok && self.base().body != omitted {
			m.origin, m.logicalID = n.origin(origins), self.base().finalID
		} else if n.stack != nil && n.stack.node == n {
			m.origin = n.origin(origins)
		} else if len(m.others) == 0 {
			return true
		}
		owner := n.stack
		if owner == nil {
			i := slices.IndexFunc(stacks, func(s *Stack) bool { return n.parent == nil || hasAnyPrefix(s.node.path, n.path+"/") })
			if i < 0 {
				return true
			}
			owner = stacks[i]
		}
		owner = owner.top()
		if metadata[owner] == nil {
			metadata[owner] = make(stackMetadata, 0, len(owner.rendered)+1)
		}
		metadata[owner] = append(metadata[owner], m)
		return true
	})
	return metadata
}

func metadataObject(kind string, data any) Object { return Object{{"type", kind}, {"data", data}} }

// origin returns the entry for the construct's line, which those of one line share.
func (n *Node) origin(known map[Position]any) any {
	position := n.position()
	entry := known[position]
	if entry == nil {
		entry = metadataObject(assembly.MetadataCreationStack, []any{position.String()})
		known[position] = entry
	}
	return entry
}

func (n *Node) metadataEntries(remarks []Diagnostic) []any {
	var entries []any
	for _, d := range remarks {
		text := d.Message
		if d.Code != "" {
			text = fmt.Sprintf("%s [ack: %s]", text, d.Code)
		}
		entries = append(entries, metadataObject("aws:cdk:"+string(d.Severity), text).add("trace", []any{d.Position.String()}))
	}
	if n.extras != nil {
		for _, m := range n.extras.metadata {
			r := newResolver(n)
			r.stack = nil // the value reaches no template, so it ties no stacks together
			n.guard("a lazy value", func() { entries = append(entries, metadataObject(m.kind, r.member(m.kind, m.data))) })
		}
	}
	return entries
}

func (s stackMetadata) encode() []byte {
	const typicalMember = 200
	e := encoder{text: append(make([]byte, 0, typicalMember*len(s)), '{')}
	// One list and one entry serve each construct in turn.
	var entries []any
	logicalID := metadataObject(assembly.MetadataLogicalID, nil)
	logicalIDEntry := any(logicalID)
	for i, m := range s {
		entries = entries[:0]
		if m.origin != nil {
			entries = append(entries, m.origin)
		}
		if m.logicalID != "" {
			logicalID[1].Value = m.logicalID
			entries = append(entries, logicalIDEntry)
		}
		entries = append(entries, m.others...)
		e.separate(i, 0)
		e.text = append(appendEscaped(append(e.text, `"/`...), m.path), `":`...)
		e.value(entries, 0)
	}
	return append(e.text, '}')
}
