package plan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
)

func warnStaleReference(a *audit) []Finding {
	before := sharedValuesOf(a.before)
	changed := map[sharedKey]bool{}
	for key, old := range before {
		now, stays := a.written[key]
		writer := a.stackAt(old.writer.place())
		if key.kind != sharedExport && old.value != "" && len(writer.root.errors) == 0 {
			changed[key] = stays && now.value != "" && now.value != old.value || !stays && !writer.mayStillHold(key)
		}
	}
	var found []Finding
	for _, s := range a.after {
		for _, read := range s.sharedReads() {
			if !changed[read.key] || read.pinned || len(s.root.errors) > 0 {
				continue
			}
			old := before[read.key]
			now, stays := a.written[read.key]
			what := read.key.String()
			if output, ok := strings.CutPrefix(read.key.name, old.writer.Name+"."); ok && read.key.kind == sharedOutput {
				what = cmp.Or(describeGenerated(old.writer.Stack, output, a.plan.Before), what)
			}
			switch {
			case !stays:
				found = append(found, Finding{
					Place: read.at,
					Message: fmt.Sprintf("%s reads %s, which %s removes. It keeps the old value, and its next update fails.",
						read.at.label(), what, old.writer.Name),
					Fix: fmt.Sprintf("Keep %s until %s has been deployed without it, or destroyed.", read.key, s.root.Name),
				})
			case !s.refreshes(read, now.writer) && !sameSecretField(read.field, old.value, now.value):
				found = append(found, staleFinding(read, what, s.root, now.writer.root))
			}
		}
	}
	return found
}

// mayStillHold tells whether a parameter or secret that the stack no longer writes is retained.
func (s *auditedStack) mayStillHold(key sharedKey) bool {
	for _, old := range s.audit.before {
		if old.Name != s.Name || old.Environment != s.Environment || key.kind == sharedOutput {
			continue
		}
		for _, r := range old.ofType("AWS::SSM::Parameter", "AWS::SecretsManager::Secret") {
			if memberText(r.Properties, "Name") == key.name || old.storedKey(key.kind, r.PhysicalID) == key {
				c := s.audit.changes[auditKeyOf(r.Place)]
				return c == nil || c.Action == Update || c.keepsOld()
			}
		}
	}
	return false
}

// refreshes tells whether the deployment reads a value again once its writer has changed it.
func (s *auditedStack) refreshes(read sharedRead, writer *auditedStack) bool {
	touched := s.audit.action(read.at) != ""
	switch {
	case s.root == writer.root:
		return touched
	case s.root.position < writer.root.position:
		return false
	case read.key.kind == sharedSecret:
		return touched // A secret is read only for a resource that changes anyway.
	}
	return s.root.Redeployed
}

func sameSecretField(field, before, after string) bool {
	var old, now map[string]any
	return field != "" && json.Unmarshal([]byte(before), &old) == nil && json.Unmarshal([]byte(after), &now) == nil &&
		diff.Equal(old[field], now[field])
}

func staleFinding(read sharedRead, what string, reader, writer *auditedStack) Finding {
	why := "this deployment does not update " + reader.Name
	fix := "Deploy " + reader.Name + " after " + writer.Name + ", with a change to its template. " +
		"A template parameter of a Parameter Store type is read on every deployment, and needs no such change."
	switch {
	case reader == writer:
		why, fix = "it is read before the stack writes it", "Refer to the resource that holds the value, in place of its name."
	case reader.Redeployed && reader.position < writer.position:
		why, fix = reader.Name+" is deployed first", "Make "+reader.Name+" depend on "+writer.Name+"."
	case read.key.kind == sharedSecret:
		why = "a secret is read again only when the resource changes"
		fix = "Change the resource in the same deployment, name the secret's version in the reference, or read the secret at run time."
	}
	return Finding{
		Place:   read.at,
		Message: fmt.Sprintf("%s reads %s, which %s changes. It keeps the old value, because %s.", read.at.label(), what, writer.Name, why),
		Fix:     fix,
		// The search for steps has the last word.
		Refreshable: read.followsUpdates() && writer.position < reader.position && writer.input != nil && reader.input != nil,
	}
}
