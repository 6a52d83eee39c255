package auth

import (
	"crypto/sha256"
	"fmt"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// triggerNonce changes with the pool's template, after its override, and with its parameters.
// An update of the pool detaches its triggers, and only a new nonce attaches them again.
func triggerNonce(hashMarker string, values textfile.Object) string {
	hash := sha256.New()
	for _, f := range values {
		if f.Key != credentialsKey {
			_, _ = fmt.Fprintf(hash, "%q%s", f.Key, f.Value)
		}
	}
	return fmt.Sprintf("%s-%x", hashMarker, hash.Sum(nil)[:8])
}
