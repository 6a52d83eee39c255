package plan

// HoldsData reports whether an app would miss what is stored in the resource, were it given
// an empty one in its place. An app does not read its logs.
func (r *Resource) HoldsData() bool { return holdsOwnData(r) && r.Type != "AWS::Logs::LogGroup" }
