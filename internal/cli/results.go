package cli

import (
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

// operate runs an operation on stacks with its progress shown, and prints
// its results, those of a failed one too.
func (c *cli) operate(opts deploy.Options, work func(deploy.Options) ([]deploy.Result, error)) error {
	p := startProgress(c.stderr)
	opts.Progress = p.show
	results, err := work(opts)
	p.stop()
	if failures := c.advise(results); failures != nil {
		err = failures
	}
	switch {
	case results == nil:
		return err
	case c.json:
		return errors.Join(err, printResultsJSON(results))
	}
	var lines []string
	for _, r := range results {
		lines = append(lines, outputLines(r.Stack, c.worthShowing(r.Outputs))...)
	}
	if len(lines) > 0 {
		lines = slices.Concat([]string{"", "Outputs:"}, lines, []string{""})
	}
	return errors.Join(err, printLines(lines), printProse(summary(results)))
}

// worthShowing spares a terminal the outputs with which the CDK wires stacks together.
func (c *cli) worthShowing(outputs map[string]string) map[string]string {
	if c.verbose || !newScreen(os.Stdout).live {
		return outputs
	}
	wiring := regexp.MustCompile(`^(Exports|Publish)Output(Ref|FnGetAtt)\w*[0-9A-F]{8}$`)
	outputs = maps.Clone(outputs)
	maps.DeleteFunc(outputs, func(key, _ string) bool { return wiring.MatchString(key) })
	return outputs
}

// outputLines never breaks a value, so that it can be copied.
func outputLines(stack string, outputs map[string]string) []string {
	width := newScreen(os.Stdout).width()
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(outputs)) {
		name, value := stack+"."+key+" =", outputs[key]
		if width > 0 && termtext.Columns(name+" "+value) > width {
			lines = append(lines, name, hangingIndent+value)
		} else {
			lines = append(lines, name+" "+value)
		}
	}
	return lines
}

func summary(results []deploy.Result) string {
	counts := map[deploy.Outcome]int{}
	for _, r := range results {
		counts[r.Outcome]++
	}
	if len(results) == 0 {
		return "Nothing to do: none of those stacks is deployed."
	}
	if counts[deploy.Unchanged] == len(results) {
		return count(len(results), "stack") + ", no changes."
	}
	var parts []string
	for _, outcome := range []deploy.Outcome{deploy.Created, deploy.Updated, deploy.Deleted, deploy.RolledBack, deploy.Unchanged, deploy.Failed, deploy.Skipped} {
		if counts[outcome] > 0 {
			parts = append(parts, count(counts[outcome], "stack")+" "+words(outcome))
		}
	}
	return strings.Join(parts, ", ") + "."
}

func words(outcome deploy.Outcome) string { return strings.ReplaceAll(string(outcome), "-", " ") }

type resultJSON struct {
	Name    string            `json:"name"`
	Account string            `json:"account"`
	Region  string            `json:"region"`
	Result  deploy.Outcome    `json:"result"`
	Outputs map[string]string `json:"outputs,omitzero"`
	Error   string            `json:"error,omitempty"`
}

func printResultsJSON(results []deploy.Result) error {
	list := make([]resultJSON, len(results))
	for i, r := range results {
		list[i] = resultJSON{r.Name, r.Environment.Account, r.Environment.Region, r.Outcome, r.Outputs, ""}
		if r.Err != nil {
			list[i].Error = r.Err.Error()
		}
	}
	return printStacksJSON(list)
}
