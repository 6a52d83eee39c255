package auth

import (
	"crypto/sha256"
	"fmt"
)

// triggerNonce changes with the pool's template, after its override, and with its parameters.
// An update of the pool detaches its triggers, and only a new nonce attaches them again.
func triggerNonce(hashMarker string, values object) string {
	hash := sha256.New()
	for _, f := range values {
		if f.key != credentialsKey {
			_, _ = fmt.Fprintf(hash, "%q%s", f.key, f.value)
		}
	}
	return fmt.Sprintf("%s-%x", hashMarker, hash.Sum(nil)[:8])
}
