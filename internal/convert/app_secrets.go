package convert

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// SecretsFolder is where a new app has the values of its NoEcho parameters. It should
// be its owner's alone.
const SecretsFolder = "secrets"

// setSecretsAside moves the values of NoEcho parameters to a file that git ignores.
func (im *importer) setSecretsAside(s *Stack) error {
	secrets := map[string]string{}
	for name, value := range s.values {
		if p := s.Template.Parameters[name]; p != nil && p.NoEcho {
			secrets[name] = value
			delete(s.values, name)
		}
	}
	if len(secrets) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(secrets)) {
		if s.spellsOut(secrets[name]) {
			im.warn("%s: a template also has the value of %s as text, so the Go code does\nIf it is a secret, take it out before you commit.", printable(s.path()), name)
		}
	}
	text, err := json.MarshalIndent(secrets, "", "  ")
	s.secretsFile = SecretsFolder + "/" + im.folders.claim(fileName(cmp.Or(s.label, s.path()))+"-parameters") + ".json"
	im.app.Files[s.secretsFile] = append(text, '\n')
	im.app.Files[SecretsFolder+"/.gitignore"] = []byte("*\n")
	im.warn("%s: the values of %q are in %s, which git ignores\nOnce they are deployed, the stack keeps them without that file.",
		printable(s.path()), slices.Sorted(maps.Keys(secrets)), s.secretsFile)
	return err
}

// spellsOut reports whether a template of the family has a value that is too long to be there by chance.
func (s *Stack) spellsOut(value string) bool {
	const shortest = 8
	escaped := compact(value)
	return len(value) >= shortest && slices.ContainsFunc(s.family(), func(member *Stack) bool {
		return strings.Contains(compact(member.Template.Root), escaped[1:len(escaped)-1])
	})
}

const secretsFunction = "withSecrets"

// secretsSource is the file of a new app that reads SecretsFolder.
func secretsSource() ([]byte, error) {
	f := newFile()
	for _, pkg := range []string{"encoding/json", "errors", "io/fs", "log", "os"} {
		f.use(pkg)
	}
	f.printf(`// %[1]s adds the parameter values in a file that git ignores. Where the
// file is missing, a deployment keeps the values that the stack has.
func %[1]s(file string, values map[string]string) map[string]string {
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &values)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Fatalf("%%s: %%v", file, err)
	}
	return values
}
`, secretsFunction)
	return f.source()
}
