package runner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/bmatcuk/doublestar/v4"
)

// Watched returns the globs of cdk.json's "watch". With none to include, all files are.
// Only a command that watches asks, so a mistake there stops no other.
func (p *Project) Watched() (include, exclude []string, _ error) {
	var watch struct{ Include, Exclude globs }
	if p.watch != nil {
		decoder := json.NewDecoder(bytes.NewReader(p.watch))
		decoder.DisallowUnknownFields()
		if decoder.Decode(&watch) != nil {
			return nil, nil, errors.New(`cdk.json: "watch" takes "include" and "exclude", each a glob or a list of them` + "\n" +
				`Write it as {"include": ["**"], "exclude": ["README.md"]}.`)
		}
	}
	for _, glob := range slices.Concat(watch.Include, watch.Exclude) {
		if glob == "" || !doublestar.ValidatePattern(glob) {
			return nil, nil, fmt.Errorf("cdk.json: watch: %q is not a glob\nWrite one such as \"lib/**/*.go\".", glob)
		}
	}
	if len(watch.Include) == 0 {
		watch.Include = globs{"**"}
	}
	return watch.Include, watch.Exclude, nil
}

// globs is written as a list, or as its one member.
type globs []string

func (g *globs) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return json.Unmarshal(data, (*[]string)(g))
}
