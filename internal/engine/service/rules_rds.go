package service

import (
	"cmp"
	"slices"
	"strings"
)

func rdsRules() map[string]rules {
	protected := protectedBy("DeletionProtection")
	return map[string]rules{
		"AWS::RDS::DBInstance": {
			ranges: map[string]span{"BackupRetentionPeriod": {0, 35}}, lengths: map[string]int{"DBInstanceIdentifier": 63},
			check: checkMasterPassword, update: updateDBInstance, filed: filedInSubnetGroup,
			protected: func(v values) bool { return protected(v) && !v.has("DBClusterIdentifier") },
		},
		"AWS::RDS::DBCluster": {
			ranges: map[string]span{"BackupRetentionPeriod": {1, 35}}, lengths: map[string]int{"DBClusterIdentifier": 63},
			check: checkMasterPassword, update: refuseDowngrade, protected: protected, filed: filedInSubnetGroup,
		},
		"AWS::RDS::DBSubnetGroup": {filed: filedByID, check: checkSubnetGroup},
		"AWS::RDS::GlobalCluster": {protected: protected},
		"AWS::DocDB::DBCluster":   {protected: protected},
		"AWS::Neptune::DBCluster": {protected: protected},
	}
}

func checkMasterPassword(_ Host, r *Resource) error {
	switch v := r.values(); {
	case v.has("MasterUserPassword") && v.on("ManageMasterUserPassword"):
		return rejected("MasterUserPassword cannot be given when ManageMasterUserPassword is true")
	case strings.ContainsAny(v.text("MasterUserPassword"), `/@"`):
		return rejected("MasterUserPassword cannot hold a slash, an at sign or a double quote")
	}
	return nil
}

func filedInSubnetGroup(r *Resource) []string {
	keys := []string{r.key("in subnet group", strings.ToLower(r.values().text("DBSubnetGroupName")))}
	if r.Type == "AWS::RDS::DBInstance" {
		keys = append(keys, r.key("in cluster", strings.ToLower(r.values().text("DBClusterIdentifier"))))
	}
	return keys
}

// hasInstances tells whether an instance is in a subnet group, itself or through its cluster.
func hasInstances(h Host, group *Resource) bool {
	return slices.ContainsFunc(group.others(h, group.key("in subnet group", strings.ToLower(group.PhysicalID))), func(user *Resource) bool {
		return user.Type == "AWS::RDS::DBInstance" || len(user.others(h, user.key("in cluster", strings.ToLower(user.PhysicalID)))) > 0
	})
}

func checkSubnetGroup(h Host, r *Resource) error {
	p := r.placement(h, "SubnetIds", "")
	return cmp.Or(checkSubnetsKept(h, r), p.checkOneVPC(h, r), p.checkTwoZones())
}

// checkSubnetsKept compares a group with its stored self. Which subnet an instance is in
// is not known, so only the loss of all of them is sure to fail.
func checkSubnetsKept(h Host, r *Resource) error {
	old := r.stored(h)
	if old == nil || !r.values().seen("SubnetIds") || !old.values().seen("SubnetIds") {
		return nil
	}
	before, after := old.values().texts("SubnetIds"), r.values().texts("SubnetIds")
	if len(before) == 0 || len(after) == 0 || slices.ContainsFunc(before, func(id string) bool { return slices.Contains(after, id) }) {
		return nil
	}
	from, _ := r.byID(h, before[0])
	to, _ := r.byID(h, after[0])
	switch {
	case differ(from.text("VpcId"), to.text("VpcId")):
		return notAllowed("The new subnets are not in the same VPC as the existing subnet group")
	case hasInstances(h, r):
		return notAllowed("Some of the subnets to be removed from the subnet group are in use by a database")
	}
	return nil
}

// An instance in a cluster has the cluster's storage and version.
func updateDBInstance(old, next values) error {
	if next.has("DBClusterIdentifier") {
		return nil
	}
	if majorChange(old, next) > 0 && next.off("AllowMajorVersionUpgrade") {
		return notAllowed("The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version")
	}
	return cmp.Or(refuseDowngrade(old, next), neverShrinks("AllocatedStorage")(old, next))
}

func refuseDowngrade(old, next values) error {
	if majorChange(old, next) < 0 {
		return notAllowed("EngineVersion cannot go back to an earlier major version")
	}
	return nil
}

// majorChange is positive for an upgrade, negative for a downgrade, and 0 for neither or if unknown.
func majorChange(old, next values) int {
	engine := next.text("Engine")
	size := map[string]int{"postgres": 1, "aurora-postgresql": 1, "mysql": 2, "aurora-mysql": 2, "mariadb": 2}[engine]
	from, to := versionNumbers(old.text("EngineVersion")), versionNumbers(next.text("EngineVersion"))
	if engine != old.text("Engine") || len(from) < size || len(to) < size {
		return 0
	}
	return slices.Compare(to[:size], from[:size])
}

// versionNumbers returns the numbers that a version begins with.
func versionNumbers(version string) (numbers []int) {
	for part := range strings.SplitSeq(version, ".") {
		n, ok := whole(part)
		if !ok {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers
}
