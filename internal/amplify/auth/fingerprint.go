package auth

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// poolFingerprint returns a hash of what the user pool is made from: its template, the
// values of its parameters, and the sources in its folder that an override may use. An
// update of the pool detaches its triggers, so they are attached again when this changes.
func poolFingerprint(dir string, template json.RawMessage, values object) (string, error) {
	hash := sha256.New()
	hash.Write(template)
	for _, f := range values {
		if f.key != credentialsKey {
			_, _ = fmt.Fprintf(hash, "%q%s", f.key, f.value)
		}
	}
	folder := os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "build" || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.IsDir() || name == category.InputsFile || !slices.Contains([]string{".ts", ".js", ".json"}, path.Ext(name)):
			return nil
		}
		source, err := fs.ReadFile(folder, name)
		_, _ = fmt.Fprintf(hash, "%q%q", name, bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n")))
		return err
	})
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", dir, err)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16]), nil
}
