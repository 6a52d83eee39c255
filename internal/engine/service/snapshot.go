package service

var snapshotTypes = map[string]string{
	"AWS::DocDB::DBCluster":              "AWS::DocDB::DBClusterSnapshot",
	"AWS::EC2::Volume":                   "AWS::EC2::Snapshot",
	"AWS::ElastiCache::CacheCluster":     "AWS::ElastiCache::Snapshot",
	"AWS::ElastiCache::ReplicationGroup": "AWS::ElastiCache::Snapshot",
	"AWS::Neptune::DBCluster":            "AWS::Neptune::DBClusterSnapshot",
	"AWS::RDS::DBCluster":                "AWS::RDS::DBClusterSnapshot",
	"AWS::RDS::DBInstance":               "AWS::RDS::DBSnapshot",
	"AWS::Redshift::Cluster":             "AWS::Redshift::Snapshot",
}

// Snapshot returns what the policy Snapshot leaves of r, if its type has snapshots.
func (r *Resource) Snapshot() (Resource, bool) {
	typeName, ok := snapshotTypes[r.Type]
	name := r.Name + "-snapshot-" + madeUp(r.Seed, alphabets["lower"], 12)
	return Resource{Type: typeName, Account: r.Account, Region: r.Region, Seed: r.Seed + "-snapshot", Name: name, PhysicalID: name}, ok
}
