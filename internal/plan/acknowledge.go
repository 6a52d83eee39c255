package plan

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/runner"
)

// Acknowledgement accepts the warnings of one rule.
type Acknowledgement struct {
	Rule string
	// Stack is a stack's name or construct path, and Path a construct with all below it.
	// With neither, the acknowledgement holds for the whole app.
	Stack, Path string
	Reason      string
}

// Acknowledgements checks and returns those of a project's cdk.json.
func Acknowledgements(project *runner.Project) ([]Acknowledgement, error) {
	var found []Acknowledgement
	var errs []error
	for i, entry := range project.Acknowledged {
		where := fmt.Sprintf(`cdk.json: entry %d of "acknowledged"`, i+1)
		switch {
		case warningRules[entry.Rule] == nil:
			errs = append(errs, fmt.Errorf("%s has the rule %q, which is not a warning\nSet \"rule\" to one of %s.",
				where, entry.Rule, strings.Join(slices.Sorted(maps.Keys(warningRules)), ", ")))
		case strings.TrimSpace(entry.Reason) == "":
			errs = append(errs, fmt.Errorf("%s gives no reason for accepting %s\nSay why under \"reason\".", where, entry.Rule))
		default:
			found = append(found, Acknowledgement{entry.Rule, entry.Stack, strings.Trim(entry.Path, "/"), entry.Reason})
		}
	}
	return found, errors.Join(errs...)
}

// acknowledgedInApp returns the acknowledgements in an assembly's metadata. IDs that
// are not warnings belong to synthesis or to other tools.
func acknowledgedInApp(app *assembly.Assembly) []Acknowledgement {
	if app == nil {
		return nil
	}
	var found []Acknowledgement
	for _, s := range app.Stacks {
		for _, a := range s.Acknowledgements() {
			rule := strings.TrimPrefix(strings.TrimPrefix(a.ID, "Annotation::"), "cairn::")
			if warningRules[rule] != nil {
				found = append(found, Acknowledgement{Rule: rule, Path: a.Path, Reason: strings.TrimSpace(a.Reason)})
			}
		}
	}
	return found
}

// acknowledgementIndex finds acknowledgements by rule and path.
type acknowledgementIndex map[[2]string][]Acknowledgement

func indexAcknowledgements(in Input) acknowledgementIndex {
	index := acknowledgementIndex{}
	for _, a := range slices.Concat(in.Acknowledged, acknowledgedInApp(in.App)) {
		key := [2]string{a.Rule, a.Path}
		index[key] = append(index[key], a)
	}
	return index
}

// acknowledge gives a warning in stack s the reason of the nearest acknowledgement.
func (index acknowledgementIndex) acknowledge(f *Finding, s *auditedStack) {
	path := cmp.Or(f.ConstructPath, strings.TrimSuffix(cmp.Or(s.place().ConstructPath, s.Name)+"/"+f.LogicalID, "/"))
	names := []string{"", s.Name, s.root.Name, s.place().ConstructPath, s.root.place().ConstructPath}
	var reasonless bool
	for {
		for _, a := range index[[2]string{f.Rule, path}] {
			if a.Reason == "" {
				reasonless = true
			} else if slices.Contains(names, a.Stack) {
				f.Acknowledged = a.Reason
				return
			}
		}
		if path == "" {
			break
		}
		path = path[:max(strings.LastIndexByte(path, '/'), 0)]
	}
	if reasonless {
		f.Fix += fmt.Sprintf(" The app acknowledges %s with no reason, which does not count: give one.", f.Rule)
	}
}
