package storage

import (
	"fmt"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const (
	objectCreated = "s3:ObjectCreated:*"
	objectRemoved = "s3:ObjectRemoved:*"
	attachRegion  = "ATTACH_REGION"
)

// trigger is a function that the bucket calls.
type trigger struct {
	Function string   `json:"triggerFunction"`
	Events   []string `json:"triggerEvents"`
	// Prefixes limit the keys. If nil, all keys count; if empty, none does.
	Prefixes []prefix `json:"triggerPrefix"`
}

type prefix struct {
	Text      string `json:"prefix"`
	Transform string `json:"prefixTransform"`
}

func namesFunction(name string) bool { return name != "" && name != none }

func checkFunctionName(m *mistakes, at, name string) {
	if name != category.Alphanumeric(name) {
		m.add(at, "is %q; give the name of a folder in function/, which has only letters and digits", name)
	}
}

func (t trigger) check(m *mistakes, at string) {
	checkFunctionName(m, at+".triggerFunction", t.Function)
	for i, event := range t.Events {
		if event != objectCreated && event != objectRemoved {
			m.add(fmt.Sprintf("%s.triggerEvents[%d]", at, i), "is %q; use %s or %s", event, objectCreated, objectRemoved)
		}
	}
	for i, p := range t.Prefixes {
		at := fmt.Sprintf("%s.triggerPrefix[%d]", at, i)
		m.require(at+".prefix", p.Text, "the start of the keys that trigger the function")
		if p.Transform != none && p.Transform != attachRegion {
			m.add(at+".prefixTransform", "is %q; use %s or %s", p.Transform, none, attachRegion)
		}
	}
}

func (b *bucketStack) addTriggers() {
	admin := b.in.AdminTrigger
	hasAdmin := admin != nil && namesFunction(admin.Function)
	if hasAdmin && admin.Function == b.in.TriggerFunction {
		// The bucket's own trigger hears of every key already. Amplify still records the name.
		hasAdmin = false
		b.values = b.values.With("adminTriggerFunction", admin.Function)
	}
	var roles []string
	if namesFunction(b.in.TriggerFunction) {
		own := trigger{Function: b.in.TriggerFunction, Events: []string{objectCreated, objectRemoved}}
		if hasAdmin {
			// S3 refuses filters that overlap. Users' folders start with the region, and the admin's do not.
			own.Prefixes = []prefix{{"protected/", attachRegion}, {"private/", attachRegion}, {"public/", attachRegion}}
		}
		roles = append(roles, b.addTrigger(own, "triggerFunction", "TriggerPermissions"))
		b.expose("triggerLambdaPermissions", "TriggerPermissions")
	}
	if hasAdmin {
		roles = append(roles, b.addTrigger(*admin, "adminTriggerFunction", "AdminTriggerPermissions"))
		b.expose("adminTriggerLambdaPermissions", "AdminTriggerPermissions")
	}
	if len(roles) == 0 {
		return
	}
	policy := cfniam.NewPolicy(b.stack, "S3TriggerBucketPolicy", cfniam.PolicyProps{
		PolicyName: "amplify-lambda-execution-policy-storage",
		Roles:      roles,
		PolicyDocument: document(
			statement{Action: []string{listBucket}, Resource: []string{b.arn("")}},
			statement{Action: access{write, read, remove}.actions(), Resource: []string{b.arn("/*")}},
		),
	})
	policy.Node().AddDependency(b.bucket)
	b.expose("s3TriggerPolicy", "S3TriggerBucketPolicy")
}

// addTrigger lets the bucket call a function, and returns the function's role.
func (b *bucketStack) addTrigger(t trigger, parameter, permissionID string) (role string) {
	b.parameter(parameter, nil, t.Function)
	// The bucket waits for the permission, which therefore cannot refer to it.
	b.bucket.Node().AddDependency(cfnlambda.NewPermission(b.stack, permissionID, cfnlambda.PermissionProps{
		Action:        "lambda:InvokeFunction",
		FunctionName:  b.outputOf("function", t.Function, "Name"),
		Principal:     "s3.amazonaws.com",
		SourceAccount: cdk.AWSAccountID,
		SourceArn:     arnPrefix + b.bucket.Props.BucketName,
	}))
	function := b.outputOf("function", t.Function, "Arn")
	for _, event := range t.Events {
		for _, filter := range t.filters() {
			b.notify(cfns3.Bucket_LambdaConfiguration{Event: event, Function: function, Filter: filter})
		}
	}
	return b.outputOf("function", t.Function, "LambdaExecutionRole")
}

func (b *bucketStack) notify(configuration cfns3.Bucket_LambdaConfiguration) {
	if b.bucket.Props.NotificationConfiguration == nil {
		b.bucket.Props.NotificationConfiguration = &cfns3.Bucket_NotificationConfiguration{}
	}
	notifications := b.bucket.Props.NotificationConfiguration
	notifications.LambdaConfigurations = append(notifications.LambdaConfigurations, configuration)
}

func (t trigger) filters() []*cfns3.Bucket_NotificationFilter {
	if t.Prefixes == nil {
		return []*cfns3.Bucket_NotificationFilter{nil}
	}
	var filters []*cfns3.Bucket_NotificationFilter
	for _, p := range t.Prefixes {
		rule := cfns3.Bucket_FilterRule{Name: "prefix", Value: p.Text}
		if p.Transform == attachRegion {
			rule.Value += cdk.AWSRegion
		}
		filters = append(filters, &cfns3.Bucket_NotificationFilter{S3Key: &cfns3.Bucket_S3KeyFilter{Rules: []cfns3.Bucket_FilterRule{rule}}})
	}
	return filters
}
