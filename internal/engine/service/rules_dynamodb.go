package service

import (
	"cmp"
	"slices"
	"strings"
)

const (
	globalIndexes = "GlobalSecondaryIndexes"
	localIndexes  = "LocalSecondaryIndexes"
)

func dynamoDBRules() map[string]rules {
	return map[string]rules{
		"AWS::DynamoDB::Table": {
			claims: tableClaims, update: updateTable, protected: protectedBy("DeletionProtectionEnabled"),
			check: func(_ Host, r *Resource) error {
				return cmp.Or(checkTableKeys(r.values()), checkThroughput(r.values()))
			},
		},
		"AWS::DynamoDB::GlobalTable": {
			claims: tableClaims,
			update: func(old, next values) error { return cmp.Or(updateTable(old, next), updateReplicas(old, next)) },
			check:  func(_ Host, r *Resource) error { return cmp.Or(checkTableKeys(r.values()), checkReplicas(r)) },
			protected: func(v values) bool {
				return slices.ContainsFunc(v.objects("Replicas"), protectedBy("DeletionProtectionEnabled"))
			},
		},
	}
}

// Both kinds of table share their names, and a replica takes the name in its region.
func tableClaims(r *Resource) (claims []Claim) {
	name := r.values().text("TableName")
	for _, region := range append(r.values().texts("Replicas/Region"), r.Region) {
		claims = append(claims, claim(r.accountKey("table", region, name), "The table %s already exists in %s", name, region)...)
	}
	return claims
}

func checkTableKeys(v values) error {
	if len(v.all(localIndexes)) > 5 {
		return rejected("A table can have at most 5 local secondary indexes")
	}
	if name := repeated(slices.Concat(v.texts(globalIndexes+"/IndexName"), v.texts(localIndexes+"/IndexName"))); name != "" {
		return rejected("Duplicate index name: %s", name)
	}
	if !v.has("AttributeDefinitions") || !v.has("KeySchema/AttributeName") ||
		!v.seen("AttributeDefinitions") || !v.seen("KeySchema") || !v.seen(globalIndexes) || !v.seen(localIndexes) {
		return nil
	}
	const key = "KeySchema/AttributeName"
	defined, used := v.texts("AttributeDefinitions/AttributeName"), slices.Concat(v.texts(key), v.texts(globalIndexes+"/"+key), v.texts(localIndexes+"/"+key))
	for _, name := range used {
		if !slices.Contains(defined, name) {
			return rejected("The key attribute %s is not in AttributeDefinitions", name)
		}
	}
	for _, name := range defined {
		if !slices.Contains(used, name) && !v.has("VectorIndexes") {
			return rejected("AttributeDefinitions has %s, which is no key of the table or of an index", name)
		}
	}
	return nil
}

func checkThroughput(v values) error {
	mode := v.textOr("BillingMode", "PROVISIONED")
	if mode == "PROVISIONED" && !v.has("ProvisionedThroughput") && v.has("BillingMode") {
		return rejected("ProvisionedThroughput must be given when BillingMode is PROVISIONED")
	}
	if mode == "PAY_PER_REQUEST" && above(v.text("ProvisionedThroughput/ReadCapacityUnits"), "0") {
		return rejected("ProvisionedThroughput cannot be given when BillingMode is PAY_PER_REQUEST")
	}
	return nil
}

func checkReplicas(r *Resource) error {
	if v := r.values(); v.seen("Replicas") && !slices.Contains(v.texts("Replicas/Region"), r.Region) {
		return rejected("Replicas must include the region of the stack, %s", r.Region)
	}
	return nil
}

func updateTable(old, next values) error {
	const ttl = "TimeToLiveSpecification/"
	if old.on(ttl+"Enabled") && next.on(ttl+"Enabled") && setChanged(old, next, ttl+"AttributeName") {
		return notAllowed("The time to live attribute cannot be changed while it is enabled. Disable it first.")
	}
	if len(changedMembers(old, next, localIndexes, "IndexName")) > 0 || changedIndex(old, next, localIndexes) != "" {
		return notAllowed("Local secondary indexes cannot be changed once the table exists")
	}
	if name := changedIndex(old, next, globalIndexes); name != "" {
		return notAllowed("Cannot update the key schema or projection of the global secondary index %s. Create an index with a different name.", name)
	}
	if names := changedMembers(old, next, globalIndexes, "IndexName"); len(names) > 1 {
		return notAllowed("Cannot perform more than one GSI creation or deletion in a single update: %s", strings.Join(names, ", "))
	}
	return nil
}

func updateReplicas(old, next values) error {
	// A strongly consistent table gets its replicas all at once.
	if regions := changedMembers(old, next, "Replicas", "Region"); len(regions) > 1 && next.textOr("MultiRegionConsistency", "EVENTUAL") == "EVENTUAL" {
		return notAllowed("Only one replica can be added or removed in a single update: %s", strings.Join(regions, ", "))
	}
	return nil
}

// changedMembers names the objects at path that were added or removed.
func changedMembers(old, next values, path, member string) (names []string) {
	before, after := old.texts(path+"/"+member), next.texts(path+"/"+member)
	if len(before) != len(old.all(path)) || len(after) != len(next.all(path)) {
		return nil
	}
	for _, name := range slices.Concat(before, after) {
		if slices.Contains(before, name) != slices.Contains(after, name) {
			names = append(names, name)
		}
	}
	return names
}

// changedIndex names an index that stays, with other keys or another projection.
func changedIndex(old, next values, path string) string {
	before := old.by(path, "IndexName")
	for _, index := range next.objects(path) {
		was := before[index.text("IndexName")]
		if was == nil || !was.seen("KeySchema") || !index.seen("KeySchema") {
			continue
		}
		if !slices.Equal(indexKeys(was), indexKeys(index)) ||
			setChanged(was, index, "Projection/ProjectionType") || setChanged(was, index, "Projection/NonKeyAttributes") {
			return index.text("IndexName")
		}
	}
	return ""
}

func indexKeys(index values) []string {
	return slices.Concat(index.texts("KeySchema/AttributeName"), index.texts("KeySchema/KeyType"))
}
