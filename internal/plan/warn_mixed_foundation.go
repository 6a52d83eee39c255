package plan

import (
	"fmt"
	"regexp"
	"sync"
)

// cdkHandlerName matches the paths and logical IDs of the functions that the CDK adds.
// A singleton's has a UUID.
var cdkHandlerName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[0-9a-f]{32}|CustomResourceProvider|framework-?(onEvent|isComplete|onTimeout)|DrainECSHook`)
})

func warnMixedFoundation(a *audit) []Finding {
	var found []Finding
	for _, s := range a.chosen {
		var foundations, applications []string
		for _, r := range s.ofType("AWS::EC2::VPC", "AWS::WAFv2::WebACL", "AWS::WAF::WebACL", "AWS::WAFRegional::WebACL") {
			foundations = append(foundations, r.label())
		}
		if foundations == nil {
			continue
		}
		handlers := s.customResourceHandlers()
		for _, r := range s.ofType("AWS::Lambda::Function", "AWS::Serverless::Function", "AWS::ECS::Service", "AWS::ECS::ExpressGatewayService", "AWS::AppRunner::Service") {
			if !handlers[r.LogicalID] && !cdkHandlerName().MatchString(r.LogicalID+" "+r.ConstructPath) {
				applications = append(applications, r.label())
			}
		}
		if applications != nil {
			found = append(found, Finding{
				Place: s.place(),
				Message: fmt.Sprintf("%s holds both a foundation (%s) and application code (%s). Every release then updates the foundation's stack, and a failed one holds it up.",
					s.Name, listOfLabels(foundations), listOfLabels(applications)),
				Fix: "Give the foundation a stack of its own. If it is deployed already, move the application out, since moving the foundation would replace it.",
			})
		}
	}
	return found
}

// customResourceHandlers returns the functions that serve the stack's custom resources, and
// those that a provider's framework calls in turn.
func (s *auditedStack) customResourceHandlers() map[string]bool {
	handlers := map[string]bool{}
	for _, r := range s.Resources {
		properties := r.Written["Properties"]
		for _, reference := range []any{
			memberAt(properties, "ServiceToken"),
			memberAt(properties, "Environment", "Variables", "USER_ON_EVENT_FUNCTION_ARN"),
			memberAt(properties, "Environment", "Variables", "USER_IS_COMPLETE_FUNCTION_ARN"),
		} {
			for _, id := range s.referencedIn(reference) {
				handlers[id] = true
			}
		}
	}
	return handlers
}
