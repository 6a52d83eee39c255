package cdk

import "slices"

// Annotations attaches errors, warnings and notes to a construct.
type Annotations struct {
	node *Node
}

// AnnotationsOf returns the annotations of a construct.
func AnnotationsOf(scope Scope) Annotations { return Annotations{scope.Node()} }

// AddError makes synthesis fail with a message that says what is wrong and a fix
// that says what to do. The program goes on, so that all mistakes are found.
func (a Annotations) AddError(message, fix string) {
	a.node.fail(InvalidValue, message, fix)
}

// AddWarning shows a message at synthesis, unless its ID is acknowledged.
func (a Annotations) AddWarning(id, message string) { a.add(SeverityWarning, id, message) }

// AddInfo shows a note at synthesis, unless its ID is acknowledged.
func (a Annotations) AddInfo(id, message string) { a.add(SeverityInfo, id, message) }

func (a Annotations) add(severity Severity, id, message string) {
	app := a.node.app
	app.report(a.node, Diagnostic{Severity: severity, Code: Code(id), Position: app.callerPosition(), Message: message})
}

// Acknowledge silences the warnings and notes with that ID, on the construct and
// all below it. The reason is kept in the cloud assembly.
func (a Annotations) Acknowledge(id, reason string) {
	a.node.extra().acknowledged = append(a.node.extra().acknowledged, id)
	a.node.AddMetadata("aws:cdk:acknowledged-rules", Object{{id, reason}})
}

func (n *Node) acknowledges(code Code) bool {
	for ; n != nil; n = n.parent {
		if n.extras != nil && slices.Contains(n.extras.acknowledged, string(code)) {
			return true
		}
	}
	return false
}
