package ecr

import (
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/cdk"
)

// OnCloudTrailImagePushedOptions is [events.OnEventOptions] with a tag.
type OnCloudTrailImagePushedOptions struct {
	// ImageTag is the one tag to watch. If empty, all are.
	ImageTag string

	Target                events.RuleTarget
	RuleName, Description string
	EventPattern          events.EventPattern
	CrossStackScope       cdk.Scope
}

// OnImageScanCompletedOptions is [events.OnEventOptions] with tags.
type OnImageScanCompletedOptions struct {
	// ImageTags are the tags to watch. If empty, all are.
	ImageTags []string

	Target                events.RuleTarget
	RuleName, Description string
	EventPattern          events.EventPattern
	CrossStackScope       cdk.Scope
}

// OnEvent adds a rule for the events that ECR sends about the repository.
func (r *Repository) OnEvent(id string, options events.OnEventOptions) *events.Rule {
	return r.rule(id, options, events.EventPattern{Detail: map[string]any{"repository-name": []string{r.name}}})
}

// OnCloudTrailEvent adds a rule for API calls on the repository. It fires only if the account has a trail.
func (r *Repository) OnCloudTrailEvent(id string, options events.OnEventOptions) *events.Rule {
	return r.rule(id, options, events.EventPattern{
		DetailType: []string{"AWS API Call via CloudTrail"},
		Detail:     map[string]any{"requestParameters": map[string]any{"repositoryName": []string{r.name}}},
	})
}

// OnCloudTrailImagePushed is [Repository.OnCloudTrailEvent] for pushes alone.
func (r *Repository) OnCloudTrailImagePushed(id string, o OnCloudTrailImagePushedOptions) *events.Rule {
	rule := r.OnCloudTrailEvent(id, events.OnEventOptions{
		Target: o.Target, RuleName: o.RuleName, Description: o.Description, EventPattern: o.EventPattern, CrossStackScope: o.CrossStackScope,
	})
	detail := map[string]any{"eventName": []string{"PutImage"}}
	if o.ImageTag != "" {
		detail["requestParameters"] = map[string]any{"imageTag": []string{o.ImageTag}}
	}
	rule.AddEventPattern(events.EventPattern{Detail: detail})
	return rule
}

// OnImageScanCompleted adds a rule that fires when an image has been scanned.
func (r *Repository) OnImageScanCompleted(id string, o OnImageScanCompletedOptions) *events.Rule {
	rule := r.OnEvent(id, events.OnEventOptions{
		Target: o.Target, RuleName: o.RuleName, Description: o.Description, EventPattern: o.EventPattern, CrossStackScope: o.CrossStackScope,
	})
	detail := map[string]any{"scan-status": []string{"COMPLETE"}}
	if len(o.ImageTags) > 0 {
		detail["image-tags"] = o.ImageTags
	}
	rule.AddEventPattern(events.EventPattern{DetailType: []string{"ECR Image Scan"}, Detail: detail})
	return rule
}

func (r *Repository) rule(id string, o events.OnEventOptions, pattern events.EventPattern) *events.Rule {
	rule := events.NewRule(r, id, events.RuleProps{RuleName: o.RuleName, Description: o.Description, EventPattern: o.EventPattern, CrossStackScope: o.CrossStackScope})
	rule.AddTarget(o.Target)
	pattern.Source = []string{"aws.ecr"}
	rule.AddEventPattern(pattern)
	return rule
}
