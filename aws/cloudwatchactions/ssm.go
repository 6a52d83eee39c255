package cloudwatchactions

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// OpsItemSeverity is how urgent an OpsItem is.
type OpsItemSeverity string

// The severities of an OpsItem.
const (
	OpsItemSeverityCritical OpsItemSeverity = "1"
	OpsItemSeverityHigh     OpsItemSeverity = "2"
	OpsItemSeverityMedium   OpsItemSeverity = "3"
	OpsItemSeverityLow      OpsItemSeverity = "4"
)

// OpsItemCategory is what an OpsItem is about.
type OpsItemCategory string

// The categories of an OpsItem.
const (
	OpsItemCategoryAvailability OpsItemCategory = "Availability"
	OpsItemCategoryCost         OpsItemCategory = "Cost"
	OpsItemCategoryPerformance  OpsItemCategory = "Performance"
	OpsItemCategoryRecovery     OpsItemCategory = "Recovery"
	OpsItemCategorySecurity     OpsItemCategory = "Security"
)

// NewSSMAction opens an OpsItem in Systems Manager. The category may be empty.
func NewSSMAction(severity OpsItemSeverity, category OpsItemCategory) cloudwatch.AlarmAction {
	return action(func(alarm cloudwatch.AlarmRef) string {
		l2.Required(alarm, "the severity", severity)
		item := l2.OneOf(alarm, "the severity", severity, OpsItemSeverityCritical, OpsItemSeverityHigh, OpsItemSeverityMedium, OpsItemSeverityLow)
		if category != "" {
			item += "#CATEGORY=" + l2.OneOf(alarm, "the category", category,
				OpsItemCategoryAvailability, OpsItemCategoryCost, OpsItemCategoryPerformance, OpsItemCategoryRecovery, OpsItemCategorySecurity)
		}
		return cdk.StackOf(alarm).FormatARN(cdk.ARN{Service: "ssm", Resource: "opsitem", ResourceName: item, Format: cdk.ARNFormatColonResourceName})
	})
}

// NewSSMIncidentAction starts an incident from a response plan of Incident Manager.
func NewSSMIncidentAction(responsePlanName string) cloudwatch.AlarmAction {
	return action(func(alarm cloudwatch.AlarmRef) string {
		l2.Required(alarm, "the response plan's name", responsePlanName)
		return cdk.StackOf(alarm).FormatARN(cdk.ARN{Service: "ssm-incidents", Region: cdk.Empty, Resource: "response-plan", ResourceName: responsePlanName})
	})
}
