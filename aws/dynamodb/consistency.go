package dynamodb

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// MultiRegionConsistency says when a write in one region can be read in the others.
type MultiRegionConsistency string

// The consistencies. A strong table is in exactly three regions of one continent, one of which may be a witness.
const (
	MultiRegionConsistencyEventual MultiRegionConsistency = "EVENTUAL"
	MultiRegionConsistencyStrong   MultiRegionConsistency = "STRONG"
)

func (t *TableV2) strong() bool {
	return t.l1.Props.MultiRegionConsistency == string(MultiRegionConsistencyStrong)
}

func (t *TableV2) setWitness(region string) {
	if region == "" {
		return
	}
	if !t.strong() {
		l2.Fail(t, "WitnessRegion is set, but MultiRegionConsistency is not strong", "Use dynamodb.MultiRegionConsistencyStrong, or leave the witness out.")
	}
	t.l1.Props.GlobalTableWitnesses = []cfndynamodb.GlobalTable_GlobalTableWitness{{Region: region}}
}

func (t *TableV2) checkStrongConsistency() {
	if !t.strong() {
		return
	}
	regions := l2.Map(t.replicas, func(r replica) string { return r.region })
	for _, witness := range t.l1.Props.GlobalTableWitnesses {
		regions = append(regions, witness.Region)
	}
	if len(regions) != 3 {
		l2.Fail(t, fmt.Sprintf("a table with strong consistency is in exactly 3 regions, but this one is in %d", len(regions)),
			"Give it two Replicas, or one and a WitnessRegion.")
		return
	}
	sets := [][]string{
		{"us-east-1", "us-east-2", "us-west-2"},
		{"eu-west-1", "eu-west-2", "eu-west-3", "eu-central-1"},
		{"ap-northeast-1", "ap-northeast-2", "ap-northeast-3"},
	}
	holdsAll := func(set []string) bool {
		return !slices.ContainsFunc(regions, func(region string) bool { return !slices.Contains(set, region) && !cdk.IsUnresolved(region) })
	}
	if !slices.ContainsFunc(sets, holdsAll) {
		l2.Fail(t, fmt.Sprintf("the regions %v cannot share a table with strong consistency", regions), fmt.Sprintf("Take all three from one of %v.", sets))
	}
}
