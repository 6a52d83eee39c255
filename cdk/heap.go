package cdk

import (
	"os"
	"runtime/debug"
)

// synthGCPercent puts the first collection at a heap of 100 MB.
const synthGCPercent = 2500

// collectRarely tunes a process that the command line started. It does nothing but synthesize,
// and needs most of what it allocates until the end. The user's own settings come first.
func collectRarely() {
	if os.Getenv(envOutDir) != "" && os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(synthGCPercent)
	}
}
