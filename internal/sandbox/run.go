package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	childArgument    = "__run-override"
	defaultTimeLimit = 5 * time.Second
)

// A request is what the child reads from its standard input.
type request struct {
	// Dir is the project's folder, and Entry the override's file within it.
	Dir, Entry string
	Template   json.RawMessage
	Script     scriptJob
	TimeLimit  time.Duration
	Deadline   time.Time
}

// scriptJob is the part of a request that stack.js reads.
type scriptJob struct {
	Project         ProjectInfo `json:"project"`
	Members         []Member    `json:"members"`
	ParameterValues bool        `json:"parameterValues"`
}

// An event is a line of the child's standard output. The last holds an outcome or a failure.
type event struct {
	Console *string  `json:",omitempty"`
	Warning string   `json:",omitempty"`
	Failure string   `json:",omitempty"`
	Outcome *outcome `json:",omitempty"`
}

type outcome struct {
	Template   json.RawMessage
	Parameters []Parameter
}

// Run runs the job's override in a child process. If the override is at fault, the error is an [*Error].
func Run(ctx context.Context, job Job) (*Result, error) {
	if slices.Contains(os.Args, childArgument) {
		return nil, fmt.Errorf("%s was started to run an override, but did not call sandbox.Serve", os.Args[0])
	}
	r, err := newRequest(job)
	if err != nil {
		return nil, err
	}
	input, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("finding this program, to run %s: %w", r.Entry, err)
	}
	limited, cancel := context.WithDeadline(ctx, r.Deadline)
	defer cancel()
	var stdout, stderr bytes.Buffer
	child := exec.CommandContext(limited, self, childArgument)
	child.Env = []string{}
	child.Stdin, child.Stdout, child.Stderr = bytes.NewReader(input), &stdout, &stderr
	exit := child.Run()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	result, last := readEvents(&stdout)
	if last.Outcome != nil {
		result.Parameters = last.Outcome.Parameters
		if result.Template, err = keepUntouched(job.Template, last.Outcome.Template); err != nil {
			return nil, fmt.Errorf("%s: the override left no usable template: %w", r.Entry, err)
		}
		return result, nil
	}
	switch crash := stderr.String(); {
	case last.Failure != "":
	case limited.Err() != nil:
		last.Failure = r.Entry + ": " + tooSlow(r.TimeLimit)
	case strings.Contains(crash, "stack overflow"):
		last.Failure = r.Entry + ": " + tooDeep
	case isOutOfMemory(crash):
		last.Failure = r.Entry + ": " + tooBig
	default:
		cause, _, _ := strings.Cut(crash, "\n")
		return nil, fmt.Errorf("%s: the process that runs the override ended without a result (%v) %s", r.Entry, exit, cause) //nolint:errorlint // exit may be nil
	}
	return nil, &Error{Message: last.Failure, Console: result.Console}
}

// isOutOfMemory recognises how Go ends a process that asks for more in one piece than can be had.
func isOutOfMemory(crash string) bool {
	signs := []string{"out of memory", "cannot allocate memory", "len out of range", "cap out of range", "too large"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(crash, sign) })
}

func newRequest(job Job) (request, error) {
	if _, err := memberTypes(job.Template, job.Members); err != nil {
		return request{}, err
	}
	dir, err := realPath(job.ProjectDir)
	if err != nil {
		return request{}, err
	}
	file, err := realPath(job.File)
	if err != nil {
		return request{}, err
	}
	entry, err := filepath.Rel(dir, file)
	if err != nil || !filepath.IsLocal(entry) {
		return request{}, &Error{Message: job.File + ": the override is outside the project, or a link to a file that is; move it inside"}
	}
	limit := cmp.Or(job.TimeLimit, defaultTimeLimit)
	return request{
		Dir: dir, Entry: filepath.ToSlash(entry), Template: job.Template,
		Script:    scriptJob{job.Project, job.Members, job.ParameterValues},
		TimeLimit: limit, Deadline: time.Now().Add(limit),
	}, nil
}

func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// memberTypes returns the resource type of each member that has one, by logical ID.
func memberTypes(template json.RawMessage, members []Member) (map[string]string, error) {
	var parsed struct {
		Resources map[string]struct{ Type string }
	}
	if err := json.Unmarshal(template, &parsed); err != nil {
		return nil, fmt.Errorf("reading the template to override: %w", err)
	}
	types := map[string]string{}
	for _, m := range members {
		switch typeName := parsed.Resources[m.LogicalID].Type; {
		case len(m.Path) == 0:
			return nil, fmt.Errorf("the member for %q has no path", m.LogicalID)
		case typeName != "":
			types[m.LogicalID] = typeName
		case m.LogicalID != "":
			return nil, fmt.Errorf("the member %s names the resource %s, which the template lacks", strings.Join(m.Path, "."), m.LogicalID)
		}
	}
	return types, nil
}

// readEvents reads as far as the child wrote, and returns the last whole event too.
func readEvents(stdout *bytes.Buffer) (result *Result, last event) {
	result = &Result{}
	for decoder := json.NewDecoder(stdout); ; {
		var e event
		if decoder.Decode(&e) != nil {
			return result, last
		}
		if last = e; e.Console != nil {
			result.Console = append(result.Console, *e.Console)
		} else if e.Warning != "" {
			result.Warnings = append(result.Warnings, e.Warning)
		}
	}
}
