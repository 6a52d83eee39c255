package plan

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A Teardown is what deleting stacks would cost, of which CloudFormation says nothing.
type Teardown struct {
	// Data has the resources that hold data, by stack.
	Data map[*deploy.Deployed][]DataStore
	// Warnings tell of outputs that are read with Fn::GetStackOutput, which takes no lock.
	// Each has a cause and, on a second line, a way out.
	Warnings []string
}

// A DataStore is a resource that holds data, and what the deletion of its stack does to it.
type DataStore struct{ Label, Type, Fate string }

// TeardownOf reads the doomed stacks, and looks for their readers among others. If others
// is not all that stays, an output that was generated for a reader is taken to have one.
func TeardownOf(ctx context.Context, doomed, others []*deploy.Deployed, complete bool) (*Teardown, error) {
	t := &Teardown{Data: map[*deploy.Deployed][]DataStore{}}
	reads, published := map[*deploy.Deployed][]intrinsic.OutputRef{}, map[*deploy.Deployed][]string{}
	for _, s := range slices.Concat(doomed, others) {
		definition, err := s.Definition(ctx)
		if err == nil {
			err = eachDefinition(definition, "", func(d *deploy.Definition, parsed *template.Template, scope string) {
				reads[s] = append(reads[s], outputReads(parsed)...)
				if slices.Contains(doomed, s) {
					t.Data[s] = append(t.Data[s], dataStores(d, parsed, scope)...)
				}
				if d == definition {
					published[s] = slices.Sorted(maps.Keys(parsed.Outputs))
				}
			})
		}
		if err != nil {
			return nil, err
		}
	}
	for _, s := range doomed {
		readBy := func(reader *deploy.Deployed, outputs ...string) bool {
			return slices.ContainsFunc(reads[reader], func(read intrinsic.OutputRef) bool {
				here := read.Region == s.Environment.Region || read.Region == "" && reader.Environment == s.Environment
				return here && read.StackName == s.Name && slices.Contains(outputs, read.OutputName)
			})
		}
		for _, reader := range others {
			if readBy(reader, published[s]...) {
				t.Warnings = append(t.Warnings, fmt.Sprintf("%s reads outputs of %s. It keeps the old values, and its next update fails.\n"+
					"Destroy %[1]s as well, or deploy it without the references first.", reader.Name, s.Name))
			}
		}
		if !complete && slices.ContainsFunc(published[s], func(output string) bool {
			return strings.HasPrefix(output, generatedOutput) && !slices.ContainsFunc(doomed, func(reader *deploy.Deployed) bool { return readBy(reader, output) })
		}) {
			t.Warnings = append(t.Warnings, s.Name+" has outputs that were made for another stack, which is not being destroyed. If that is deployed, its next update fails.\n"+
				"Destroy it as well, or deploy it without the references first.")
		}
	}
	return t, nil
}

// eachDefinition visits a stack and its nested stacks. The scope has the logical IDs that lead to each.
func eachDefinition(d *deploy.Definition, scope string, visit func(*deploy.Definition, *template.Template, string)) error {
	parsed, err := template.Parse([]byte(d.Template))
	if err != nil {
		return err
	}
	visit(d, parsed, scope)
	for _, id := range slices.Sorted(maps.Keys(d.Nested)) {
		if err := eachDefinition(d.Nested[id], scope+id+"/", visit); err != nil {
			return err
		}
	}
	return nil
}

// outputReads returns the outputs that a template reads. A region is "" for that of the reader.
func outputReads(t *template.Template) (reads []intrinsic.OutputRef) {
	rewriteTree(t.Root, func(object map[string]any) any {
		if argument := object["Fn::GetStackOutput"]; argument != nil {
			reads = append(reads, intrinsic.OutputRef{
				StackName: memberText(argument, "StackName"), OutputName: memberText(argument, "OutputName"), Region: memberText(argument, "Region"),
			})
		}
		return nil
	})
	return reads
}

func dataStores(d *deploy.Definition, t *template.Template, scope string) (stores []DataStore) {
	for _, member := range d.Resources {
		written := draftObject(t.At("Resources", member.LogicalID))
		r := &Resource{Type: member.Type, Written: written, Properties: draftObject(written["Properties"])}
		if member.Status == "DELETE_COMPLETE" || !holdsOwnData(r) {
			continue
		}
		policy := written["DeletionPolicy"]
		if policy == nil {
			policy = service.DefaultDeletionPolicy(r.Type, r.Properties)
		}
		store := DataStore{Label: scope + member.LogicalID, Type: r.Type}
		if path := memberText(written["Metadata"], "aws:cdk:path"); path != "" {
			store.Label = Place{ConstructPath: path}.label()
		}
		switch policy {
		case "Retain", "RetainExceptOnCreate":
			store.Fate = "retained, in no stack"
		case "Snapshot":
			store.Fate = "deleted, after a final snapshot"
		case "Delete":
			store.Fate = "deleted with its data"
		default:
			store.Fate = "deleted with its data, unless the condition of its policy retains it"
		}
		stores = append(stores, store)
	}
	return stores
}
