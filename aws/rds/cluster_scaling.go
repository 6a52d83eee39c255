package rds

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// serverlessScaling returns the range of the serverless instances, or nil if there are none.
func (c *DatabaseCluster) serverlessScaling(props DatabaseClusterProps) *cfnrds.DBCluster_ServerlessV2ScalingConfiguration {
	least, most := l2.Or(props.ServerlessV2MinCapacity, 0.5), cmp.Or(props.ServerlessV2MaxCapacity, 2)
	inRange := l2.Between(c, "ServerlessV2MinCapacity", least, 0, 256) && l2.Between(c, "ServerlessV2MaxCapacity", most, 1, 256)
	if inRange && !cdk.IsUnresolved(least) && !cdk.IsUnresolved(most) {
		if least > most {
			l2.Fail(c, fmt.Sprintf("ServerlessV2MinCapacity is %v, above the maximum of %v", least, most), "Raise ServerlessV2MaxCapacity.")
		} else if math.Mod(least, 0.5) != 0 || math.Mod(most, 0.5) != 0 {
			l2.Fail(c, fmt.Sprintf("the serverless capacity is from %v to %v", least, most), "Use steps of 0.5.")
		}
	}
	pause := l2.Span{Unit: time.Second, Least: 5 * time.Minute, Most: l2.Day}.Unless0(c, "ServerlessV2AutoPauseDuration", props.ServerlessV2AutoPauseDuration)
	if pause != nil && !c.engine.canPause() {
		l2.Fail(c, "ServerlessV2AutoPauseDuration is set, but "+c.engine.name+" "+c.engine.full+" cannot pause", "Use Aurora MySQL 3.08, or Aurora PostgreSQL 13.15, 14.12, 15.7 or 16.3, or later.")
	}
	isServerless := func(i *ClusterInstance) bool { return i != nil && i.serverless() }
	if !isServerless(props.Writer) && !slices.ContainsFunc(props.Readers, isServerless) {
		return nil
	}
	return &cfnrds.DBCluster_ServerlessV2ScalingConfiguration{MinCapacity: &least, MaxCapacity: &most, SecondsUntilAutoPause: pause}
}

// canPause reports whether serverless instances can scale to zero. A version that cannot be read passes.
func (e engine) canPause() bool {
	version, firstMinor, oldest := e.full, map[int]int{13: 15, 14: 12, 15: 7, 16: 3}, 13
	if e.dialect == dialectMySQL {
		_, version, _ = strings.Cut(e.full, "mysql_aurora.")
		firstMinor, oldest = map[int]int{3: 8}, 3
	}
	var major, minor int
	if _, err := fmt.Sscanf(version, "%d.%d", &major, &minor); err != nil {
		return true
	}
	return major >= oldest && minor >= firstMinor[major]
}

func (c *DatabaseCluster) checkLimitless(props DatabaseClusterProps) {
	p := c.l1.Props
	for _, need := range []struct {
		met  bool
		what string
	}{
		{props.Writer == nil && len(props.Readers) == 0, "no Writer or Readers"},
		{strings.HasSuffix(c.engine.full, "limitless") || cdk.IsUnresolved(c.engine.full), "a limitless version of Aurora PostgreSQL"},
		{props.StorageType == DBClusterStorageTypeAuroraIOPT1, "the StorageType DBClusterStorageTypeAuroraIOPT1"},
		{props.PerformanceInsightRetention >= PerformanceInsightRetentionMonths1, "a PerformanceInsightRetention of a month or more"},
		{p.MonitoringInterval != nil, "MonitoringInterval and EnableClusterLevelEnhancedMonitoring"},
		{len(props.CloudWatchLogsExports) > 0, "CloudWatchLogsExports"},
	} {
		if !need.met {
			l2.Fail(c, "a limitless cluster needs "+need.what, "Change that, or leave ClusterScalabilityType out.")
		}
	}
}
