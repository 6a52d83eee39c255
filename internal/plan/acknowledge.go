package plan

// Acknowledgement accepts the warnings of one rule.
type Acknowledgement struct {
	Rule string
	// Path is a stack's name or a construct path, or "" for the whole app.
	Path   string
	Reason string
}
