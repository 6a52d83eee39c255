// Package startup keeps garbage collection out of the way while packages initialize. The
// AWS SDK's tables would start one that frees nothing and adds a fifth to a short command.
//
// It imports nothing, so Go initializes it before them. That rules out runtime/debug.
package startup

// ballast doubles the heap at which the next collection starts. It is never touched, so it takes no memory.
var ballast = make([]byte, 12<<20) //nolint:unused // only its size matters

// Done frees the ballast.
func Done() { ballast = nil }
