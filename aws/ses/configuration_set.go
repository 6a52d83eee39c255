package ses

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

// ConfigurationSet is a group of rules for the mail that is sent with it.
type ConfigurationSet struct {
	cdk.Construct
	l1   *cfnses.ConfigurationSet
	name string
}

// NewConfigurationSet adds a configuration set.
func NewConfigurationSet(scope cdk.Scope, id string, props ConfigurationSetProps) *ConfigurationSet {
	s := &ConfigurationSet{}
	cdk.Register(s, scope, id)
	if props.CustomTrackingHTTPSPolicy != "" && props.CustomTrackingRedirectDomain == "" {
		l2.Fail(s, "CustomTrackingHTTPSPolicy needs CustomTrackingRedirectDomain", "Give the domain, or leave the policy out.")
	}
	s.l1 = cfnses.NewConfigurationSet(s, "Resource", cfnses.ConfigurationSetProps{
		Name:               cdk.NewPhysicalName(s, props.ConfigurationSetName).Property(),
		DeliveryOptions:    s.delivery(props),
		SuppressionOptions: s.suppression(props),
		VdmOptions:         props.VDMOptions.l1(),
		ReputationOptions:  l2.Optional(cfnses.ConfigurationSet_ReputationOptions{ReputationMetricsEnabled: l2.Copy(props.ReputationMetrics)}),
		SendingOptions:     l2.Optional(cfnses.ConfigurationSet_SendingOptions{SendingEnabled: l2.Copy(props.SendingEnabled)}),
		TrackingOptions: l2.Optional(cfnses.ConfigurationSet_TrackingOptions{
			CustomRedirectDomain: props.CustomTrackingRedirectDomain,
			HttpsPolicy:          l2.OneOf(s, "CustomTrackingHTTPSPolicy", props.CustomTrackingHTTPSPolicy, HTTPSPolicyRequire, HTTPSPolicyRequireOpenOnly, HTTPSPolicyOptional),
		}),
	})
	s.name = s.l1.Ref()
	return s
}

func (s *ConfigurationSet) delivery(props ConfigurationSetProps) *cfnses.ConfigurationSet_DeliveryOptions {
	options := cfnses.ConfigurationSet_DeliveryOptions{
		TlsPolicy: l2.OneOf(s, "TLSPolicy", props.TLSPolicy, ConfigurationSetTLSPolicyRequire, ConfigurationSetTLSPolicyOptional),
	}
	if props.DedicatedIPPool != nil {
		options.SendingPoolName = props.DedicatedIPPool.name
	}
	if props.MaxDeliveryDuration != 0 {
		span := l2.Span{Unit: time.Second, Least: 5 * time.Minute, Most: 14 * time.Hour}
		options.MaxDeliverySeconds = new(float64(span.Count(s, "MaxDeliveryDuration", props.MaxDeliveryDuration)))
	}
	return l2.Optional(options)
}

func (s *ConfigurationSet) suppression(props ConfigurationSetProps) *cfnses.ConfigurationSet_SuppressionOptions {
	l2.OneOf(s, "SuppressionReasons", props.SuppressionReasons, SuppressionReasonsBouncesAndComplaints, SuppressionReasonsBouncesOnly, SuppressionReasonsComplaintsOnly)
	l2.NotBoth(s, "DisableSuppressionList", props.DisableSuppressionList, "SuppressionReasons", props.SuppressionReasons != "")
	var reasons []string
	switch {
	case props.DisableSuppressionList:
		reasons = []string{}
	case props.SuppressionReasons == SuppressionReasonsBouncesAndComplaints:
		reasons = []string{"BOUNCE", "COMPLAINT"}
	case props.SuppressionReasons == SuppressionReasonsBouncesOnly:
		reasons = []string{"BOUNCE"}
	case props.SuppressionReasons == SuppressionReasonsComplaintsOnly:
		reasons = []string{"COMPLAINT"}
	}
	validation := s.autoValidation(props)
	if reasons == nil && validation == nil {
		return nil
	}
	return &cfnses.ConfigurationSet_SuppressionOptions{SuppressedReasons: reasons, ValidationOptions: validation}
}

func (s *ConfigurationSet) autoValidation(props ConfigurationSetProps) *cfnses.ConfigurationSet_ValidationOptions {
	threshold := l2.OneOf(s, "AutoValidationThreshold", props.AutoValidationThreshold, AutoValidationThresholdMedium, AutoValidationThresholdHigh, AutoValidationThresholdManaged)
	if threshold == "" && props.DisableAutoValidation == nil {
		return nil
	}
	disabled := l2.Or(props.DisableAutoValidation, false)
	l2.NotBoth(s, "DisableAutoValidation", disabled, "AutoValidationThreshold", threshold != "")
	return &cfnses.ConfigurationSet_ValidationOptions{ConditionThreshold: &cfnses.ConfigurationSet_ConditionThreshold{
		ConditionThresholdEnabled:  status(!disabled),
		OverallConfidenceThreshold: l2.Optional(cfnses.ConfigurationSet_OverallConfidenceThreshold{ConfidenceVerdictThreshold: threshold}),
	}}
}

func (o VDMOptions) l1() *cfnses.ConfigurationSet_VdmOptions {
	var options cfnses.ConfigurationSet_VdmOptions
	if o.EngagementMetrics != nil {
		options.DashboardOptions = &cfnses.ConfigurationSet_DashboardOptions{EngagementMetrics: status(*o.EngagementMetrics)}
	}
	if o.OptimizedSharedDelivery != nil {
		options.GuardianOptions = &cfnses.ConfigurationSet_GuardianOptions{OptimizedSharedDelivery: status(*o.OptimizedSharedDelivery)}
	}
	return l2.Optional(options)
}

// AddEventDestination publishes what becomes of the set's mail.
func (s *ConfigurationSet) AddEventDestination(id string, options ConfigurationSetEventDestinationOptions) *ConfigurationSetEventDestination {
	return NewConfigurationSetEventDestination(s, id, ConfigurationSetEventDestinationProps{
		ConfigurationSet: s, Destination: options.Destination, Events: options.Events, Enabled: options.Enabled,
		ConfigurationSetEventDestinationName: options.ConfigurationSetEventDestinationName,
	})
}

// ConfigurationSetFromName imports a configuration set.
func ConfigurationSetFromName(scope cdk.Scope, id, name string) *ConfigurationSet {
	s := &ConfigurationSet{name: name}
	cdk.Register(s, scope, id)
	l2.Required(s, "the name", name)
	return s
}

// Name returns the name of the set.
func (s *ConfigurationSet) Name() string { return s.name }

// L1 returns the CloudFormation resource, or nil if the set is imported.
func (s *ConfigurationSet) L1() *cfnses.ConfigurationSet { return s.l1 }

// ApplyRemovalPolicy says what becomes of the set when it leaves its stack.
func (s *ConfigurationSet) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}
