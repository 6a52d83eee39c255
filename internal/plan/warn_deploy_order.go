package plan

import (
	"fmt"

	"github.com/cairn-cdk/cairn/assembly"
)

func warnDeployOrder(a *audit) []Finding {
	var found []Finding
	earlier := stackPredecessors{}
	for _, s := range a.chosen {
		if s.root.Artifact == nil || s.hasError("stack-cycle") {
			continue
		}
		for _, read := range s.sharedReads() {
			value, written := a.written[read.key]
			if !written {
				continue
			}
			reader, writer := s.root, value.writer.root
			if writer == reader || !writer.InApp || writer.Artifact == nil || earlier.of(reader.Artifact)[declaredKey(writer.Artifact)] {
				continue
			}
			order := "no dependency orders the two stacks"
			fix := fmt.Sprintf("Make %s depend on %s, with AddDependency (addStackDependency in aws-cdk-lib).", reader.Name, writer.Name)
			if earlier.of(writer.Artifact)[declaredKey(reader.Artifact)] {
				order = writer.Name + " depends on " + reader.Name + ", so it is deployed later"
				fix = "Move the value to a stack that both depend on, or its reader to " + writer.Name + "."
			}
			found = append(found, Finding{
				Place: read.at,
				Message: fmt.Sprintf("%s reads %s, which %s writes, and %s. If %s goes first, it fails in a new account and gets the old value in others.",
					read.at.label(), read.key, writer.Name, order, reader.Name),
				Fix: fix,
			})
		}
	}
	return found
}

// stackPredecessors remembers all that each stack depends on, directly or not.
type stackPredecessors map[*assembly.Stack]map[auditKey]bool

func (p stackPredecessors) of(s *assembly.Stack) map[auditKey]bool {
	if p[s] == nil {
		p[s] = map[auditKey]bool{}
		for _, dependency := range s.Dependencies {
			p[s][declaredKey(dependency)] = true
			for further := range p.of(dependency) {
				p[s][further] = true
			}
		}
	}
	return p[s]
}

// declaredKey identifies a stack across the copies that are made of its artifact.
func declaredKey(s *assembly.Stack) auditKey { return auditKey{s.Environment, s.Name, ""} }
