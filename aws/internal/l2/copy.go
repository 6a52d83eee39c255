package l2

// Copy returns a pointer to a copy of an optional prop, or nil if it is unset.
func Copy[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return new(*value)
}
