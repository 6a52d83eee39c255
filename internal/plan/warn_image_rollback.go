package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var placeholderImageTag = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)latest|placeholder|dummy|bootstrap|initial|^v?0(\.0)*$`)
})

func warnImageRollback(a *audit) []Finding {
	var found []Finding
	for _, c := range a.plan.Changes {
		if c.Type != "AWS::ECS::TaskDefinition" || c.Action != Replace || c.Before == nil || c.After == nil {
			continue
		}
		s := a.stackAt(c.Place)
		containers := s.unreleasedContainers(c.Before, c.After)
		if len(containers) == 0 || !s.runsAsService(c.After) {
			continue
		}
		found = append(found, Finding{
			Place: c.Place,
			Message: fmt.Sprintf("%s is replaced while the image of its container %s stays on a placeholder or floating tag. "+
				"Its service moves to that image, which undoes any release made outside the CDK.", c.label(), listOfLabels(containers)),
			Fix: "Have each release write its tag to an SSM parameter, and read the tag from there at deploy time, " +
				"with ecs.ContainerImageFromTagParameter (StringParameter.valueForStringParameter in aws-cdk-lib).",
		})
	}
	return found
}

// unreleasedContainers names the application's containers whose image stays the same and
// names no release.
func (s *auditedStack) unreleasedContainers(before, after *Resource) []string {
	old, _ := before.Properties["ContainerDefinitions"].([]any)
	containers, _ := s.property(after, "ContainerDefinitions").([]any)
	private := func(container any) bool { return strings.Contains(memberText(container, "Image"), ".dkr.ecr.") }
	hasPrivate, lookedUp := slices.ContainsFunc(containers, private), s.lookedUpImages(after)
	var names []string
	for _, container := range containers {
		name, image := memberText(container, "Name"), memberText(container, "Image")
		sidecar := memberText(container, "Essential") == "false" || memberAt(container, "FirelensConfiguration") != nil ||
			hasPrivate && !private(container)
		stays := slices.ContainsFunc(old, func(other any) bool { return memberText(other, "Image") == image })
		if stays && !sidecar && !lookedUp[name] && namesNoRelease(image) {
			names = append(names, name)
		}
	}
	return names
}

// lookedUpImages tells which containers get their image from a store that a release can write.
func (s *auditedStack) lookedUpImages(task *Resource) map[string]bool {
	lookedUp := map[string]bool{}
	s.walk(memberAt(task.Written, "Properties", "ContainerDefinitions"), nil, func(_ []string, v any) bool {
		for _, read := range s.readsIn(task.Place, memberAt(v, "Image"), nil) {
			if read.key.kind == sharedParameter || read.dynamic {
				lookedUp[s.knownText(memberAt(v, "Name"))] = true
			}
		}
		_, isList := v.([]any)
		return isList
	})
	return lookedUp
}

// namesNoRelease tells whether an image lacks a digest, and a tag with a version or a hash.
func namesNoRelease(image string) bool {
	name := image[strings.LastIndexByte(image, '/')+1:]
	_, tag, tagged := strings.Cut(name, ":")
	if !tagged {
		tag = name
	}
	if name == "" || strings.Contains(name, "@") || !isKnownText(tag) {
		return false
	}
	return !tagged || !strings.ContainsAny(tag, "0123456789") || placeholderImageTag().MatchString(tag)
}

func (s *auditedStack) runsAsService(task *Resource) bool {
	for _, other := range s.audit.after {
		for _, service := range other.ofType("AWS::ECS::Service") {
			if s.audit.action(service.Place) == Create {
				continue // It has had no release.
			}
			if task.PhysicalID != "" && other.property(service, "TaskDefinition") == task.PhysicalID ||
				other == s && slices.Contains(s.referencedIn(memberAt(service.Written, "Properties", "TaskDefinition")), task.LogicalID) {
				return true
			}
		}
	}
	return false
}
