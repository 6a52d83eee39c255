package category

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// InputsFile is the name of the file in a resource's folder that its stack is generated from.
const InputsFile = "cli-inputs.json"

// ReadJSON reads a JSON file as Amplify's users save them: a byte-order mark, CRLF and
// comments are allowed. A mistake is reported with the file and line. If the file cannot
// be read, the error is that of [textfile.ReadFile].
func ReadJSON(path string, into any) error {
	data, err := ReadStandardJSON(path)
	if err != nil {
		return err
	}
	return textfile.DecodeJSON(path, data, into)
}

// ReadStandardJSON returns a file that [ReadJSON] accepts as standard JSON. Comments
// become spaces, so every value stays on its line.
func ReadStandardJSON(path string) ([]byte, error) {
	data, err := textfile.ReadFile(path, textfile.MaxSize)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, &textfile.Error{File: path, Cause: "not valid JSON: the file is empty"}
	}
	// The newline ends a comment on the last line.
	standard, err := hujson.Standardize([]byte(text + "\n"))
	if err != nil {
		mistake := &textfile.Error{File: path, Cause: "not valid JSON: " + err.Error()}
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &mistake.Line, &mistake.Column)
		if cause := errors.Unwrap(err); cause != nil {
			mistake.Cause = "not valid JSON: " + cause.Error()
		}
		// The library counts columns in bytes.
		if lines := strings.Split(text, "\n"); 0 < mistake.Line && mistake.Line <= len(lines) {
			line, offset := lines[mistake.Line-1], mistake.Column-1
			mistake.Column = textfile.PositionAt(line, offset).Column
			if habit := textfile.JSONHabit(line, offset); habit != "" && strings.TrimSpace(line) != "" {
				mistake.Cause = "not valid JSON: " + habit
			}
		}
		return nil, mistake
	}
	return standard, nil
}

// ID is the resource's folder below backend/, such as "storage/orders".
func (r Resource) ID() string {
	if r.Name == "" {
		return r.Category
	}
	return r.Category + "/" + r.Name
}

// DecodeInputs decodes the resource's cli-inputs.json. A value of the wrong type is
// reported with the file, line and key.
func (r Resource) DecodeInputs(into any) error {
	path := filepath.Join(r.Dir, InputsFile)
	if r.Inputs == nil {
		return fmt.Errorf("%s is missing; restore it, or run `cairn amplify migrate` if %s has the old layout", path, r.ID())
	}
	return textfile.DecodeJSON(path, r.Inputs, into)
}

// Find returns the resources of a category and service, in order. An empty service matches all.
func (p Project) Find(category, service string) []Resource {
	var found []Resource
	for _, r := range p.Resources {
		if r.Category == category && (service == "" || r.Service == service) {
			found = append(found, r)
		}
	}
	return found
}
