package ec2

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// SubnetSelection chooses among a VPC's subnets: by at most one of SubnetType,
// SubnetGroupName and Subnets, narrowed by the other fields. With none of the three it
// takes the private subnets, or else the isolated ones, or else the public ones.
type SubnetSelection struct {
	// SubnetType takes all groups of a type.
	SubnetType SubnetType
	// SubnetGroupName takes the group with this Name.
	SubnetGroupName string
	// Subnets takes exactly these: as in the CDK, the fields below do not narrow them.
	Subnets []*Subnet
	// SubnetFilters are applied in order, before the two fields below.
	SubnetFilters []SubnetFilter
	// AvailabilityZones keeps the subnets in these zones. If empty, all are kept.
	AvailabilityZones []string
	// OnePerAZ keeps the first subnet of each zone.
	OnePerAZ bool
}

// IsZero reports whether no field is set.
func (s SubnetSelection) IsZero() bool {
	return s.SubnetType == "" && s.SubnetGroupName == "" && s.Subnets == nil && len(s.filters()) == 0
}

func (s SubnetSelection) filters() []SubnetFilter {
	filters := slices.Clone(s.SubnetFilters)
	if len(s.AvailabilityZones) > 0 {
		filters = append(filters, SubnetFilterAvailabilityZones(s.AvailabilityZones...))
	}
	if s.OnePerAZ {
		filters = append(filters, SubnetFilterOnePerAZ())
	}
	return filters
}

// SelectedSubnets is the outcome of a [SubnetSelection].
type SelectedSubnets struct {
	// Subnets is empty only after a mistake, or while a lookup is pending.
	Subnets []*Subnet
	// SubnetIDs has the ID of each subnet.
	SubnetIDs []string
	// AvailabilityZones has the zone of each subnet, or "" for one imported without it.
	AvailabilityZones []string
	// HasPublic reports whether any is among the VPC's public subnets.
	HasPublic bool
	// InternetConnectivityEstablished is what to wait for until their routes to the internet work.
	InternetConnectivityEstablished *cdk.DependencyGroup
	// IsPendingLookup reports that the subnets are placeholders, which are not worth checking.
	IsPendingLookup bool
}

// SelectSubnets returns the subnets that a selection means. One that matches none is a mistake.
func (v *VPC) SelectSubnets(selection SubnetSelection) SelectedSubnets {
	selected := SelectedSubnets{InternetConnectivityEstablished: &cdk.DependencyGroup{}}
	if v == nil {
		return selected
	}
	selected.Subnets, selected.IsPendingLookup = v.candidates(selection), v.pendingLookup
	if selection.Subnets == nil {
		selected.Subnets = v.filterSubnets(selected.Subnets, selection.filters())
	} else if len(selection.SubnetFilters)+len(selection.AvailabilityZones) > 0 {
		cdk.AnnotationsOf(v).AddWarning("cairn:unusedProp", "a selection lists its Subnets, so its AvailabilityZones and SubnetFilters are not applied")
	}
	for _, subnet := range selected.Subnets {
		selected.SubnetIDs = append(selected.SubnetIDs, subnet.id)
		selected.AvailabilityZones = append(selected.AvailabilityZones, subnet.zone)
		selected.HasPublic = selected.HasPublic || subnet.kind == SubnetTypePublic && slices.Contains(v.subnets, subnet)
		selected.InternetConnectivityEstablished.AddGroup(&subnet.connectivity)
	}
	return selected
}

func (v *VPC) candidates(selection SubnetSelection) []*Subnet {
	l2.NotBoth(v, "SubnetType", selection.SubnetType != "", "SubnetGroupName", selection.SubnetGroupName != "")
	l2.NotBoth(v, "Subnets", selection.Subnets != nil, "SubnetType or SubnetGroupName", selection.SubnetType != "" || selection.SubnetGroupName != "")
	var subnets []*Subnet
	var lack string
	switch {
	case len(selection.Subnets) > 0:
		return l2.MapRequired(v, "Subnets", selection.Subnets, func(s *Subnet) *Subnet { return s })
	case selection.Subnets != nil:
		lack = "the selection's list of Subnets is empty"
	case selection.SubnetGroupName != "":
		subnets = subnetsWhere(v.subnets, func(s *Subnet) bool { return s.groupName() == selection.SubnetGroupName })
		lack = fmt.Sprintf("the VPC has no subnet group named %q", selection.SubnetGroupName)
	case selection.SubnetType != "":
		if !checkSubnetType(v, "SubnetType", selection.SubnetType) {
			return nil
		}
		subnets = v.subnetsOfType(selection.SubnetType)
		lack = fmt.Sprintf("the VPC has no %s subnets", strings.ToLower(string(selection.SubnetType)))
	default:
		subnets, lack = v.defaultSubnets(), "the VPC has no subnets to select"
	}
	if len(subnets) == 0 && !v.pendingLookup && !v.broken {
		l2.Fail(v, lack, v.describeGroups())
	}
	return subnets
}

func (v *VPC) defaultSubnets() []*Subnet {
	for _, kind := range []SubnetType{SubnetTypePrivateWithEgress, SubnetTypePrivateIsolated} {
		if subnets := v.subnetsOfType(kind); len(subnets) > 0 {
			return subnets
		}
	}
	return v.PublicSubnets()
}

func (v *VPC) describeGroups() string {
	if len(v.subnets) == 0 {
		return "Give the VPC subnets, or list them in the selection's Subnets."
	}
	groups := l2.Map(v.subnets, func(s *Subnet) string { return fmt.Sprintf("%q (%s)", s.groupName(), strings.ToLower(string(s.kind))) })
	return "Select from its groups: " + strings.Join(slices.Compact(groups), ", ") + "."
}

func (v *VPC) filterSubnets(candidates []*Subnet, filters []SubnetFilter) []*Subnet {
	subnets := candidates
	for _, filter := range filters {
		if filter == nil {
			l2.Fail(v, "SubnetFilters holds nil", "Leave it out.")
			continue
		}
		subnets = filter(slices.Clone(subnets))
	}
	if len(subnets) == 0 && len(candidates) > 0 && !v.pendingLookup && !v.broken && !slices.ContainsFunc(v.zones, isPlaceholderZone) {
		names := l2.Map(candidates, func(s *Subnet) string { return s.Node().ID() })
		l2.Fail(v, "the selection's zones and filters match none of "+strings.Join(names, ", "),
			"Widen the selection. A zone can be matched by name only if the stack has an Env, or the VPC names its zones.")
	}
	return subnets
}

func subnetsWhere(subnets []*Subnet, keep func(*Subnet) bool) []*Subnet {
	var kept []*Subnet
	for _, subnet := range subnets {
		if keep(subnet) {
			kept = append(kept, subnet)
		}
	}
	return kept
}
