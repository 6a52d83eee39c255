package convert

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
)

// Verify returns what differs between an app and the assembly that its Go code wrote: the
// templates as by [Compare], nested ones too, and for stacks from an assembly their settings
// and the keys of their assets. The URL of a nested template does not count.
func Verify(app App, synthesized *assembly.Assembly) (found []string, _ error) {
	for _, want := range app.Stacks {
		i := slices.IndexFunc(synthesized.Stacks, func(s *assembly.Stack) bool {
			return s.DisplayName == want.path() && s.Name == cmp.Or(want.Name, want.ID)
		})
		if i < 0 {
			found = append(found, printable(want.path())+": the stack is missing")
			continue
		}
		artifact := synthesized.Stacks[i]
		var mismatches []string
		if want.artifact == nil {
			got, err := os.ReadFile(artifact.TemplateFile)
			if err != nil {
				return nil, err
			}
			mismatches = Compare([]byte(compact(want.Template.Root)), got)
		} else {
			got, err := readFamily(artifact)
			if err != nil {
				return nil, err
			}
			mismatches = slices.Concat(compareFamilies(want, got), differences("", settings(want.artifact), settings(artifact)), want.unpublished(artifact))
			for _, name := range slices.Sorted(maps.Keys(want.artifact.Properties.Parameters)) {
				if artifact.Properties.Parameters[name] != want.artifact.Properties.Parameters[name] {
					mismatches = append(mismatches, "the parameter "+printable(name)+" has another value") // It may be a secret.
				}
			}
		}
		for _, mismatch := range mismatches {
			found = append(found, printable(want.path())+": "+mismatch)
		}
	}
	return found, nil
}

// compareFamilies changes got.
func compareFamilies(want, got *Stack) (found []string) {
	for _, id := range slices.Sorted(maps.Keys(want.nested)) {
		if got.nested[id] == nil {
			found = append(found, id+" is no nested stack of the app")
			continue
		}
		got.Template.Resources[id].Properties["TemplateURL"] = want.Template.Resources[id].Properties["TemplateURL"]
		for _, mismatch := range compareFamilies(want.nested[id], got.nested[id]) {
			found = append(found, id+": "+mismatch)
		}
	}
	return append(found, Compare([]byte(compact(want.Template.Root)), []byte(compact(got.Template.Root)))...)
}

func settings(s *assembly.Stack) map[string]any {
	p := s.Properties
	var dependencies []string
	for _, on := range s.Dependencies {
		dependencies = append(dependencies, on.DisplayName)
	}
	slices.Sort(dependencies)
	return map[string]any{
		"the environment":        s.Environment.String(),
		"the list of tags":       fmt.Sprintf("%q", p.Tags),
		"termination protection": p.TerminationProtection != nil && *p.TerminationProtection,
		"the list of topics":     p.NotificationARNs,
		"the deploy role":        p.AssumeRoleARN,
		"the execution role":     p.CloudFormationExecutionRoleARN,
		"what it depends on":     slices.Compact(dependencies),
	}
}

// unpublished names the copied assets of s that artifact does not publish under their keys.
func (s *Stack) unpublished(artifact *assembly.Stack) (found []string) {
	published := map[string]bool{}
	for _, f := range artifact.Files {
		for _, to := range f.Destinations {
			published[to.ObjectKey] = true
		}
	}
	for _, image := range artifact.Images {
		for _, to := range image.Destinations {
			published[to.ImageTag] = true
		}
	}
	for _, member := range s.family() {
		for _, use := range member.assets {
			for _, name := range slices.Sorted(maps.Keys(use.sources)) {
				key := use.key
				if name != "." {
					key += "/" + name
				}
				if !published[key] {
					found = append(found, "nothing is published as "+printable(key))
				}
			}
		}
	}
	return found
}
