package plan

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// judge puts the engine's problems with a stack into words. before is the stack as it was, or nil.
func (a *Account) judge(in Input, before *family, s *deploy.Stack, problems []engine.Problem) (findings []Finding, assumptions []string) {
	key := a.keyOf(s.Stack)
	f := a.families[key]
	for _, p := range problems {
		place, message := f.placeOf(p.Stack, p.LogicalID), plainMessage(p.Message)
		if writer := a.possibleWriter(p.Need); writer != nil {
			assumptions = append(assumptions, fmt.Sprintf("%s reads %s, which the custom resource %s is taken to write.", key.name, describeNeed(p.Need), writer.LogicalID))
			continue
		}
		fix := a.fix(key, p)
		if fix == "" {
			where := strings.TrimSuffix(place.Stack+"/"+place.LogicalID, "/")
			assumptions = append(assumptions, fmt.Sprintf("%s could not be rehearsed in full, and that part is taken to succeed: %s", where, message))
			continue
		}
		if len(s.Metadata) == 0 && p.Stack == key.name && s.Template() != nil {
			if line := p.Line; line > 0 || p.LogicalID != "" {
				place.Source = fmt.Sprintf("%s:%d", s.TemplateFile, cmp.Or(line, s.Template().Position("Resources", p.LogicalID).Line))
			}
		}
		finding := Finding{Rule: string(p.Kind), Severity: Error, Place: place, Message: message, Fix: fix}
		if p.Export != "" {
			explainExport(&finding, p.Export, before, f)
			a.explainOutsiders(&finding, p.Export, in.App)
		}
		if p.Kind == cause.LeftBehind {
			finding.Severity = Warning
			finding.Message = "The update succeeds but cannot delete this resource, which stays in the account with no stack: " + message
		}
		findings = append(findings, finding)
	}
	return findings, assumptions
}

// placeOf locates a resource of the family, or with no logical ID a stack.
func (f *family) placeOf(stackName, logicalID string) Place {
	place := Place{Stack: stackName, Environment: f.key().Environment, LogicalID: logicalID}
	if s := f.stackNamed(stackName); s != nil {
		switch {
		case s.Resources[logicalID] != nil:
			return s.Resources[logicalID].Place
		case logicalID != "":
		case s.Parent != nil:
			owner := s.Parent.Resources[s.ParentLogicalID]
			place.ConstructPath, place.Source = strings.Trim(nestedScope(owner.ConstructPath), "/"), owner.Source
		case f.artifact != nil:
			place.ConstructPath, place.Source = f.artifact.DisplayName, originsOf(f.artifact).source("/"+f.artifact.DisplayName)
		}
	}
	return place
}

var (
	handlerMessage = regexp.MustCompile(`(?s)^Resource handler returned message: "(.*)" \(.*HandlerErrorCode: \w+\)$`)
	stackARN       = regexp.MustCompile(`arn:[-\w]+:cloudformation:[-\w]*:\w*:stack/([-\w]+)/[-\w]+`)
)

// plainMessage drops the wrapping, and the made-up IDs of stacks.
func plainMessage(message string) string {
	return stackARN.ReplaceAllString(handlerMessage.ReplaceAllString(message, "$1"), "$1")
}

func describeNeed(need engine.Need) string {
	switch need.Kind {
	case cause.ExportMissing:
		return "the export " + need.Name
	case cause.OutputMissing:
		return "the output " + need.Stack + "." + need.Name
	default:
		return "the Parameter Store value " + need.Name
	}
}

// possibleWriter returns a custom resource that is given the name of a missing parameter,
// since its code is not run.
func (a *Account) possibleWriter(need engine.Need) (writer *Resource) {
	if need.Kind != cause.ParameterMissing {
		return nil
	}
	for _, s := range a.Stacks() {
		for _, r := range s.Resources {
			if !service.IsCustom(r.Type) || strings.HasPrefix(r.Type, "Custom::CrossRegion") || writer != nil && writer.LogicalID < r.LogicalID {
				continue
			}
			text := strings.ReplaceAll(intrinsic.JSON(r.Properties), `\`, "")
			if strings.Contains(text, `"`+need.Name+`"`) && (r.Type != "Custom::AWS" || strings.Contains(strings.ToLower(text), "putparameter")) {
				writer = r
			}
		}
	}
	return writer
}

func (a *Account) assumedReads(key stackKey, out engine.Outcome) (assumptions []string) {
	for _, need := range sortedNeeds(out.Reads) {
		if a.assumed[need] && out.Stacks != nil {
			assumptions = append(assumptions, fmt.Sprintf("%s reads %s from outside the app. It is taken to exist and not to have changed.", key.name, describeNeed(need)))
		}
	}
	return assumptions
}
