package s3

import (
	_ "embed"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const (
	flagKeepNotifications = "@aws-cdk/aws-s3:keepNotificationInImportedBucket"
	notificationsHandler  = "BucketNotificationsHandler050a0587b7544547bf325f094a3db834"
)

//go:embed handlers/notifications/index.py
var notificationsCode string

// AddEventNotification has S3 tell a destination of an event, for the objects that pass the filters.
//
// A custom resource sets the notifications, since a destination's policy names the
// bucket. On an imported bucket it keeps those that others have set.
func (b *Bucket) AddEventNotification(event EventType, destination BucketNotificationDestination, filters ...NotificationKeyFilter) {
	if !l2.Required(b, "the event", event) || !l2.Required(b, "the destination", destination) {
		return
	}
	n := b.ensureNotifications()
	config := destination.BindToBucket(b)
	n.resource.Node().AddDependency(config.Dependencies...)
	kind := l2.OneOf(b, "the destination's Type", config.Type,
		BucketNotificationDestinationTypeLambda, BucketNotificationDestinationTypeQueue, BucketNotificationDestinationTypeTopic)
	entry := map[string]any{"Events": []string{string(event)}, kind + "Arn": config.ARN}
	if len(filters) > 0 {
		entry["Filter"] = map[string]any{"Key": map[string]any{"FilterRules": b.filterRules(filters)}}
	}
	entries, _ := n.configuration[kind+"Configurations"].([]any)
	n.configuration[kind+"Configurations"] = append(entries, entry)
}

// AddObjectCreatedNotification is [Bucket.AddEventNotification] for [EventTypeObjectCreated].
func (b *Bucket) AddObjectCreatedNotification(destination BucketNotificationDestination, filters ...NotificationKeyFilter) {
	b.AddEventNotification(EventTypeObjectCreated, destination, filters...)
}

// AddObjectRemovedNotification is [Bucket.AddEventNotification] for [EventTypeObjectRemoved].
func (b *Bucket) AddObjectRemovedNotification(destination BucketNotificationDestination, filters ...NotificationKeyFilter) {
	b.AddEventNotification(EventTypeObjectRemoved, destination, filters...)
}

// EnableEventBridgeNotification sends all the bucket's events to the default event bus.
func (b *Bucket) EnableEventBridgeNotification() {
	b.ensureNotifications().configuration["EventBridgeConfiguration"] = cdk.Object{}
}

func (b *Bucket) filterRules(filters []NotificationKeyFilter) (rules []any) {
	seen := map[string]bool{}
	add := func(name, value string) {
		if value == "" {
			return
		}
		if seen[name] {
			l2.Fail(b, "a notification has more than one "+name, "Add a notification for each.")
		}
		seen[name], rules = true, append(rules, map[string]string{"Name": name, "Value": value})
	}
	for _, filter := range filters {
		l2.Required(b, "a filter's Prefix or Suffix", filter.Prefix+filter.Suffix)
		add("suffix", filter.Suffix)
		add("prefix", filter.Prefix)
	}
	return rules
}

// notifications is the custom resource that sets all of a bucket's notifications.
type notifications struct {
	resource      *cdk.Resource
	configuration map[string]any
}

func (b *Bucket) ensureNotifications() *notifications {
	if b.notifications != nil {
		return b.notifications
	}
	scope := cdk.NewConstruct(b, "Notifications")
	handler := notificationsHandlerOf(cdk.StackOf(b), b.notificationsRole)

	// A managed configuration is written whole; otherwise ours is merged with what is there,
	// as for an imported bucket or a wrapped L1, neither of which has a default child.
	managed := b.Node().DefaultChild() != nil && !cdk.FeatureEnabled(b, flagKeepNotifications)
	policy := iam.NewPolicy(scope, "HandlerPolicy", iam.PolicyProps{Roles: []*iam.Role{handler.role}})
	policy.AddStatements(iam.PolicyStatement{Actions: []string{"s3:PutBucketNotification"}, Resources: []string{b.arn}})
	if !managed {
		policy.AddStatements(iam.PolicyStatement{Actions: []string{"s3:GetBucketNotification"}, Resources: []string{b.arn}})
	}

	n := &notifications{configuration: map[string]any{}}
	n.resource = cdk.NewResource(scope, "Resource", cdk.ResourceProps{Type: "Custom::S3BucketNotifications", Properties: map[string]any{
		"ServiceToken":              handler.arn,
		"BucketName":                b.name,
		"NotificationConfiguration": cdk.Lazy(scope, func() any { return n.configuration }),
		"Managed":                   managed,
		"SkipDestinationValidation": b.skipDestinationValidation,
	}})
	n.resource.Node().AddDependency(policy)
	b.notifications = n
	b.orderNotifications()
	return n
}

// orderNotifications has the notifications wait for the policy, whichever was made
// first, because S3 refuses two changes to a bucket at once.
func (b *Bucket) orderNotifications() {
	if b.notifications != nil && b.policy != nil {
		b.notifications.resource.Node().AddDependency(b.policy)
	}
}

// notificationsFunction serves all the buckets of a stack.
type notificationsFunction struct {
	cdk.Construct
	role *iam.Role
	arn  string
}

func notificationsHandlerOf(stack *cdk.Stack, role *iam.Role) *notificationsFunction {
	if f, ok := stack.Node().Child(notificationsHandler).(*notificationsFunction); ok {
		return f
	}
	f := &notificationsFunction{role: role}
	cdk.Register(f, stack, notificationsHandler)
	if role == nil {
		f.role = iam.NewRole(f, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	}
	if f.role.L1() != nil {
		f.role.AddManagedPolicy(iam.AWSManagedPolicy("service-role/AWSLambdaBasicExecutionRole"))
	}
	function := cfnlambda.NewFunction(f, "Resource", cfnlambda.FunctionProps{
		Description: `AWS CloudFormation handler for "Custom::S3BucketNotifications" resources (@aws-cdk/aws-s3)`,
		Code:        &cfnlambda.Function_Code{ZipFile: notificationsCode},
		Handler:     "index.handler",
		Role:        f.role.ARN(),
		Runtime:     "python3.13",
		Timeout:     new(300),
	})
	function.Node().AddDependency(f.role)
	f.arn = function.AttrArn()
	return f
}
