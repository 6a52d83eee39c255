package plan

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

func warnLeftBehind(a *audit) []Finding {
	return slices.Concat(droppedStacks(a), protectedLeftovers(a), strandedByRollback(a))
}

func droppedStacks(a *audit) []Finding {
	var found []Finding
	links := sync.OnceValue(func() [][2]*auditedStack { return generatedLinks(a) })
	for _, old := range a.before {
		if a.in.App == nil || old.Parent != nil || a.stackAt(old.place()).InApp || !old.wasInApp(links) {
			continue
		}
		found = append(found, Finding{
			Place:   old.place(),
			Message: old.Name + " is no longer in the app. A deployment deletes no stack, so it stays in the account with its resources and imports.",
			Fix:     "If it was only renamed, give it its old stack name. Otherwise run: cairn destroy " + old.Name,
		})
	}
	return found
}

// wasInApp tells a dropped stack from another app's. A target does not say which app
// deployed a stack, but the CDK generates references only between the stacks of one app.
func (s *auditedStack) wasInApp(links func() [][2]*auditedStack) bool {
	// The bootstrap stack is in every account, and not worth the search.
	return s.Artifact != nil || s.Outputs["BootstrapVersion"] == "" && slices.ContainsFunc(links(), func(link [2]*auditedStack) bool {
		return link[0] == s && link[1].InApp || link[1] == s && link[0].InApp
	})
}

// generatedLinks pairs the deployed top-level stacks that a generated reference joins.
func generatedLinks(a *audit) (links [][2]*auditedStack) {
	written := sharedValuesOf(a.before)
	for _, s := range a.before {
		var keys []sharedKey
		for _, export := range s.Imports {
			keys = append(keys, sharedKey{s.Environment, sharedExport, export})
		}
		if s.Template != nil {
			for _, read := range outputReads(s.Template) {
				keys = append(keys, s.outputKey(read))
			}
		}
		for _, key := range keys {
			generated := strings.Contains(key.name, ":"+generatedExport) || strings.Contains(key.name, "."+generatedOutput)
			if writer := written[key].writer; generated && writer != nil {
				links = append(links, [2]*auditedStack{s.root, writer.root})
			}
		}
	}
	return links
}

func protectedLeftovers(a *audit) []Finding {
	var found []Finding
	for i := range a.plan.Changes {
		c := &a.plan.Changes[i]
		if !c.dropsOld() || c.keepsOld() {
			continue
		}
		if setting := deletionProtection(c.Before); setting != "" {
			found = append(found, Finding{
				Place: c.Place,
				Message: fmt.Sprintf("The deployed %s cannot be deleted while %s is on. The update still succeeds, and the resource stays in the account with no stack to manage it.",
					c.label(), setting),
				Fix: "Turn " + setting + " off in a deployment of its own first. To keep the resource on purpose, deploy a Retain policy first.",
			})
		}
	}
	return found
}

// deletionProtection names the setting that makes a service refuse to delete r, or is "".
func deletionProtection(r *Resource) string {
	for _, name := range []string{"DeletionProtection", "DeletionProtectionEnabled", "DeleteProtection", "DisableApiTermination"} {
		if slices.Contains([]string{"true", "ACTIVE", "prevent-all-deletion"}, memberText(r.Properties, name)) {
			return name
		}
	}
	replicas, _ := r.Properties["Replicas"].([]any)
	for _, replica := range replicas {
		if memberText(replica, "DeletionProtectionEnabled") == "true" {
			return "DeletionProtectionEnabled"
		}
	}
	attributes, _ := r.Properties["LoadBalancerAttributes"].([]any)
	for _, attribute := range attributes {
		if key := memberText(attribute, "Key"); key == "deletion_protection.enabled" && memberText(attribute, "Value") == "true" {
			return key
		}
	}
	return ""
}

// rollbackRules are the errors that can come after a stack has begun to create resources.
var rollbackRules = []string{
	"certificate-region", "cidr-conflict", "export-duplicate", "invalid-property", "name-collision", "update-not-allowed",
}

func strandedByRollback(a *audit) []Finding {
	var found []Finding
	for _, s := range a.chosen {
		if len(s.root.errors) == 0 || slices.ContainsFunc(s.root.errors, func(f Finding) bool { return !slices.Contains(rollbackRules, f.Rule) }) {
			continue
		}
		for _, r := range s.createdBeforeFailure() {
			// A log group named after a generated name is empty and in nobody's way.
			_, fixedName := memberAt(r.Written, "Properties", "LogGroupName").(string)
			if r.DeletionPolicy != "Retain" || r.Type == "AWS::Logs::LogGroup" && !fixedName {
				continue
			}
			found = append(found, Finding{
				Place: r.Place,
				Message: fmt.Sprintf("%s (%s) may be created before %s fails, and the rollback then retains it. If it has a fixed name, that blocks the next attempt.",
					r.label(), r.Type, s.root.Name),
				Fix: "Fix the error before you deploy. The deletion policy RetainExceptOnCreate lets a rollback delete what it has just created.",
			})
		}
	}
	return found
}

// createdBeforeFailure returns the new resources that neither fail nor wait for one that does.
func (s *auditedStack) createdBeforeFailure() []*Resource {
	graph, err := s.templateScope().Graph()
	if err != nil {
		return nil
	}
	blocked := map[string]bool{}
	for _, f := range s.root.errors {
		if f.Stack == s.Name {
			blocked[f.LogicalID] = true
		}
	}
	var created []*Resource
	for _, id := range graph.Order {
		blocked[id] = blocked[id] || slices.ContainsFunc(graph.DependsOn[id], func(other string) bool { return blocked[other] })
		if r := s.Resources[id]; r != nil && !blocked[id] && s.audit.action(r.Place) == Create {
			created = append(created, r)
		}
	}
	return created
}
