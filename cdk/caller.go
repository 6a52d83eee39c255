package cdk

// CallerPosition returns the line of the user's code that led to this call. It is
// meant for construct libraries that find a mistake in a value which belongs to no
// construct yet, and report it later with [Annotations.AddErrorAt].
func CallerPosition() Position { return new(App).callerPosition() }

// AddErrorAt is [Annotations.AddError] for a mistake that was made at another line.
func (a Annotations) AddErrorAt(position Position, message, fix string) {
	a.node.app.report(a.node, Diagnostic{Code: InvalidValue, Position: position, Message: message, Fix: fix})
}
