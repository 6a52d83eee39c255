// Package runner runs a CDK app, in any language, and reads the cloud assembly
// that it writes.
package runner

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// Project is a folder with the settings of its cdk.json.
type Project struct {
	// Dir is where commands run, and what relative paths start from.
	Dir string
	// App is a shell command, or the folder of an assembly.
	App string
	// Build is a shell command to run before App.
	Build string
	// Output is the folder that the app writes to.
	Output string
	// Profile is the AWS profile to use when none is given.
	Profile string
	// Context keeps each value's text, so numbers and key order reach the app as
	// they were written.
	Context map[string]json.RawMessage
	// NoLookups forbids answering what the context lacks.
	NoLookups bool
	// Acknowledged lists the warnings of a plan that the project accepts.
	Acknowledged []Acknowledgement
	// Unsupported names the settings of cdk.json that cairn does not act on.
	Unsupported []string
	// OutputsFile is where a deployment writes its outputs, if anywhere.
	OutputsFile string

	watch json.RawMessage
}

type settings struct {
	App, Build, Output, Profile, OutputsFile      string
	Context                                       map[string]json.RawMessage
	PathMetadata, AssetMetadata, Staging, Lookups *bool
	Acknowledged, Watch                           json.RawMessage
}

// knownSettings are those of settings, and those that only concern features of
// the cdk command that have no bearing on what is deployed.
var knownSettings = []string{
	"app", "build", "output", "profile", "context", "pathmetadata", "assetmetadata", "staging", "lookups", "acknowledged",
	"watch", "outputsfile", "$schema", "versionreporting", "notices", "progress", "language", "browser",
}

// Load reads cdk.json and cdk.context.json in dir. Either may be absent. Where
// both have a context key, cdk.json wins.
func Load(dir string) (*Project, error) {
	var s settings
	var all, cached map[string]json.RawMessage
	for _, file := range []struct {
		name string
		into any
	}{{"cdk.json", &s}, {"cdk.json", &all}, {AnswersFile, &cached}} {
		err := textfile.ReadJSON(filepath.Join(dir, file.name), file.into)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	acknowledged, err := decodeAcknowledged(s.Acknowledged)
	if err != nil {
		return nil, err
	}
	p := &Project{
		Dir: dir, App: strings.TrimSpace(s.App), Build: s.Build, Profile: s.Profile,
		Output: cmp.Or(s.Output, "cdk.out"), Context: s.defaultContext(), Acknowledged: acknowledged,
		NoLookups: s.Lookups != nil && !*s.Lookups, OutputsFile: s.OutputsFile, watch: s.Watch,
	}
	maps.Copy(p.Context, cached)
	maps.Copy(p.Context, s.Context)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if !slices.Contains(knownSettings, strings.ToLower(key)) && !strings.HasPrefix(key, "//") {
			p.Unsupported = append(p.Unsupported, key)
		}
	}
	return p, nil
}

// defaultContext is what the cdk command tells every app, where it changes the
// templates. Version reporting is left off.
func (s settings) defaultContext() map[string]json.RawMessage {
	off := func(setting *bool) bool { return setting != nil && !*setting }
	context := map[string]json.RawMessage{}
	for key, on := range map[string]bool{
		"aws:cdk:enable-path-metadata":  !off(s.PathMetadata),
		"aws:cdk:enable-asset-metadata": !off(s.AssetMetadata),
		"aws:cdk:disable-asset-staging": off(s.Staging),
	} {
		if on {
			context[key] = json.RawMessage("true")
		}
	}
	return context
}

// SetContext applies a "KEY=VALUE" pair. As with the cdk command, the value is
// always a string.
func (p *Project) SetContext(pair string) error {
	key, value, ok := strings.Cut(pair, "=")
	if !ok || key == "" {
		return fmt.Errorf("context %q is not of the form KEY=VALUE", pair)
	}
	var err error
	p.Context[key], err = json.Marshal(value)
	return err
}

func (p *Project) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.Dir, name)
}
