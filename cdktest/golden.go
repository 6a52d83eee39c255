package cdktest

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

const updateVariable = "CAIRN_UPDATE_GOLDEN"

// MatchesGolden checks that the template is exactly the JSON in a file. With the
// environment variable CAIRN_UPDATE_GOLDEN=1, it writes the file instead.
func (tp *Template) MatchesGolden(file string) {
	tp.t.Helper()
	if os.Getenv(updateVariable) == "1" {
		text := synth(tp.t, tp.stack).Template(tp.stack).JSON
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, text, 0o666)); err != nil {
			tp.t.Error(err)
		}
		return
	}
	const fix = "To write it from the template, run the test with " + updateVariable + "=1."
	var want any
	if err := textfile.ReadJSON(file, &want); err != nil {
		tp.t.Errorf("%v\n%s", err, fix)
	} else if differences := (comparison{exact: true, plain: true}).compare(tp.root, want); len(differences) > 0 {
		tp.t.Errorf("the template differs from %s (-got +want):\n%s%s", file, describe(differences), fix)
	}
}
