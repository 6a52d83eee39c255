package plan

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/schema"
)

// unmarkedDataStores hold data although the specification does not mark them as stateful.
var unmarkedDataStores = []string{
	"AWS::Cassandra::Table", "AWS::CodeArtifact::Repository", "AWS::CodeCommit::Repository", "AWS::DSQL::Cluster",
	"AWS::DocDBElastic::Cluster", "AWS::ElastiCache::ServerlessCache", "AWS::FSx::Volume", "AWS::Lightsail::Database",
	"AWS::MSK::Cluster", "AWS::MSK::ServerlessCluster", "AWS::MemoryDB::Cluster", "AWS::NeptuneGraph::Graph",
	"AWS::OpenSearchServerless::Collection", "AWS::RedshiftServerless::Namespace", "AWS::S3Express::DirectoryBucket",
	"AWS::S3Tables::Table", "AWS::S3Vectors::Index", "AWS::Timestream::InfluxDBInstance", "AWS::Timestream::Table",
}

func warnDataLoss(a *audit) []Finding {
	var found []Finding
	for i := range a.plan.Changes {
		c := &a.plan.Changes[i]
		if !c.losesData() {
			continue
		}
		what := "leaves the stack"
		fix := fixRemoval(a.plan, c)
		if c.Action == Replace {
			what = "is replaced by an empty one"
			if properties := c.replacingProperties(); len(properties) > 0 {
				what += ", because of the change to " + listOfLabels(properties)
			}
			fix = "Undo that change, or add the new resource beside the old one, move the data, and remove the old one later."
		}
		found = append(found, Finding{
			Place:   c.Place,
			Message: fmt.Sprintf("%s (%s) holds data and %s. %s", c.label(), c.Before.Type, what, fateOfData(c)),
			Fix:     fix,
		})
	}
	return found
}

func (c *Change) losesData() bool {
	// An app does not read its logs, so it loses nothing if they are kept.
	return c.dropsOld() && holdsOwnData(c.Before) && (c.Before.Type != "AWS::Logs::LogGroup" || !c.keepsOld())
}

// fixRemoval offers to pin a logical ID only where the stack gains a resource that could take it.
func fixRemoval(p *Plan, removed *Change) string {
	fix := "Keep it in the app, or copy out the data that you need first."
	var pins []string
	for _, c := range p.Changes {
		switch {
		case c.Action != Create || c.Type != removed.Type:
		case c.Stack == removed.Stack && c.Environment == removed.Environment:
			return "If the construct was only moved or renamed, pin its logical ID to " + removed.LogicalID + ". Otherwise copy out the data that you need first."
		default:
			if pin := p.fixRenamedNesting(removed.Place, c.Place); pin != "" && diff.Equal(removed.Before.Properties, c.After.Properties) {
				pins = append(pins, pin)
			}
			fix = "A resource that moves to another stack is created anew, whatever its logical ID. Leave it in this stack, or copy out the data that you need first."
		}
	}
	switch len(pins) {
	case 0:
		return fix
	case 1:
		return pins[0] + " Otherwise copy out the data that you need first."
	}
	return "If its nested stack was only renamed, pin that stack's logical ID, through NestedResource(). Otherwise copy out the data that you need first."
}

func holdsOwnData(r *Resource) bool {
	set := func(name string) bool {
		return r.Properties[name] != nil || r.Properties == nil && memberAt(r.Written, "Properties", name) != nil
	}
	switch r.Type {
	case "AWS::CloudFormation::Stack": // Its resources are judged one by one.
		return false
	case "AWS::DocDB::DBInstance", "AWS::Neptune::DBInstance": // The cluster has the data.
		return false
	case "AWS::RDS::DBInstance":
		return !set("DBClusterIdentifier") && !set("SourceDBInstanceIdentifier")
	}
	facts, ok := schema.Lookup(r.Type)
	return ok && facts.Stateful || slices.Contains(unmarkedDataStores, r.Type)
}

func fateOfData(c *Change) string {
	policy := c.Before.DeletionPolicy
	if c.Action == Replace {
		policy = c.replacementPolicy()
	} else if policy == "" {
		policy = service.DefaultDeletionPolicy(c.Before.Type, c.Before.Properties)
	}
	switch {
	case c.keepsOld():
		return "The old one is retained, but the app no longer has its data."
	case deletionProtection(c.Before) != "":
		return "The old one is protected from deletion, but the app no longer has its data."
	case policy == "Snapshot":
		return "Its data survives only as a final snapshot."
	}
	return "Its data is deleted."
}
