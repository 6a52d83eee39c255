package rds

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/internal/logretention"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

// enhancedMonitoring returns the interval in seconds and the role, or nothing if it is off.
func enhancedMonitoring(scope cdk.Scope, interval time.Duration, role *iam.Role) (*int, *iam.Role) {
	if interval == 0 {
		return nil, nil
	}
	seconds := int(interval / time.Second)
	if interval%time.Second != 0 || !slices.Contains([]int{1, 5, 10, 15, 30, 60}, seconds) {
		l2.Fail(scope, "MonitoringInterval is "+interval.String(), "Use 1, 5, 10, 15, 30 or 60 times time.Second.")
	}
	if role == nil {
		role = iam.NewRole(scope, "MonitoringRole", iam.RoleProps{
			AssumedBy:       iam.ServicePrincipal("monitoring.rds.amazonaws.com"),
			ManagedPolicies: []iam.ManagedPolicyRef{iam.AWSManagedPolicy("service-role/AmazonRDSEnhancedMonitoringRole")},
		})
	}
	return &seconds, role
}

// insights is Performance Insights, as a template takes it.
type insights struct {
	enabled *bool
	days    *int
	keyARN  string
}

func performanceInsights(scope cdk.Scope, enabled *bool, retention PerformanceInsightRetention, key *kms.Key, mode DatabaseInsightsMode) insights {
	l2.OneOf(scope, "DatabaseInsightsMode", mode, DatabaseInsightsModeStandard, DatabaseInsightsModeAdvanced)
	advanced := mode == DatabaseInsightsModeAdvanced
	needed := retention != 0 || key != nil || advanced
	if needed && !l2.Or(enabled, true) {
		l2.Fail(scope, "EnablePerformanceInsights is false, but its retention, its key or advanced Database Insights is set", "Leave those out, or turn it on.")
	}
	if advanced && retention != PerformanceInsightRetentionMonths15 {
		l2.Fail(scope, "advanced Database Insights needs 15 months of Performance Insights", "Set PerformanceInsightRetention to PerformanceInsightRetentionMonths15.")
	}
	result := insights{enabled: onIf(needed, enabled), keyARN: keyARN(key)}
	if l2.Or(result.enabled, false) {
		result.days = new(int(cmp.Or(retention, PerformanceInsightRetentionDefault)))
	}
	return result
}

// exportLogs names the groups to which RDS writes, and limits their retention if that is asked for.
func (d *database) exportLogs(kind string, exports []string, retention logs.RetentionDays, role *iam.Role) {
	d.logGroups = map[string]*logs.LogGroup{}
	for _, log := range exports {
		name := "/aws/rds/" + kind + "/" + d.identifier + "/" + log
		if retention != 0 {
			logretention.New(d.self, "LogRetention"+log, name, retention, role)
		}
		d.logGroups[log] = logs.LogGroupFromName(d.self, "LogGroup"+log, name)
	}
}
