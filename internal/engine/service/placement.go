package service

import (
	"cmp"
	"slices"
)

// A placement is the subnets and security groups that a resource names, where a stack made them.
type placement struct {
	subnets, groups []values
	// zones has the zone of each subnet. It is nil unless all are known, and none is a
	// local zone or an outpost, which have rules of their own.
	zones []string
}

func (r *Resource) placement(h Host, subnetsPath, groupsPath string) (p placement) {
	find := func(path string) (found []values) {
		for _, id := range r.values().texts(path) {
			if v, ok := r.byID(h, id); ok {
				found = append(found, v)
			}
		}
		return found
	}
	p.subnets, p.groups = find(subnetsPath), find(groupsPath)
	for _, subnet := range p.subnets {
		if zone := subnet.text("AvailabilityZone"); len(zone) == len(r.Region)+1 && !subnet.has("OutpostArn") {
			p.zones = append(p.zones, zone)
		}
	}
	if len(p.zones) != len(r.values().all(subnetsPath)) {
		p.zones = nil
	}
	return p
}

// vpc returns the VPC of the subnets, or "".
func (p placement) vpc() (id string) {
	for _, subnet := range p.subnets {
		id = cmp.Or(id, subnet.text("VpcId"))
	}
	return id
}

// checkOneVPC lets foreign security groups pass in a VPC that some are shared with.
func (p placement) checkOneVPC(h Host, r *Resource) error {
	elsewhere := func(v values) bool { return differ(v.text("VpcId"), p.vpc()) }
	switch {
	case slices.ContainsFunc(p.subnets, elsewhere):
		return rejected("The subnets must all be in one VPC")
	case slices.ContainsFunc(p.groups, elsewhere) && len(r.others(h, r.key("groups shared with", p.vpc()))) == 0:
		return rejected("The security groups and the subnets must be in the same VPC")
	}
	return nil
}

func (p placement) checkTwoZones() error {
	if len(p.zones) > 0 && !slices.ContainsFunc(p.zones, func(zone string) bool { return zone != p.zones[0] }) {
		return rejected("The subnets must cover at least two Availability Zones")
	}
	return nil
}

// stored returns r as it is before an update in place, or nil. Its type must be filed by ID.
func (r *Resource) stored(h Host) *Resource {
	for _, other := range h.Holders(r.key("id", r.PhysicalID)) {
		if other.Seed == r.Seed {
			return other
		}
	}
	return nil
}
