package cdk

import "slices"

// DependsOn reports whether the stack has been told to wait for other, directly.
// Dependencies that follow from references are not known until synthesis.
func (s *Stack) DependsOn(other *Stack) bool {
	return slices.ContainsFunc(s.needs, func(d stackDependency) bool { return d.on == other })
}
