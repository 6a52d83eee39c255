package ec2

import (
	"net/netip"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// SubnetFilter narrows a [SubnetSelection]: it returns the subnets to keep.
type SubnetFilter func(subnets []*Subnet) []*Subnet

func filterEach(keep func(*Subnet) bool) SubnetFilter {
	return func(subnets []*Subnet) []*Subnet { return subnetsWhere(subnets, keep) }
}

// SubnetFilterAvailabilityZones keeps the subnets in these zones.
func SubnetFilterAvailabilityZones(zones ...string) SubnetFilter {
	return filterEach(func(s *Subnet) bool { return slices.Contains(zones, s.AvailabilityZone()) })
}

// SubnetFilterByIDs keeps the subnets with these IDs.
func SubnetFilterByIDs(subnetIDs ...string) SubnetFilter {
	return filterEach(func(s *Subnet) bool { return slices.Contains(subnetIDs, s.id) })
}

// SubnetFilterOnePerAZ keeps the first subnet of each zone.
func SubnetFilterOnePerAZ() SubnetFilter {
	return func(subnets []*Subnet) []*Subnet {
		seen := map[string]bool{}
		return subnetsWhere(subnets, func(s *Subnet) bool {
			zone := s.AvailabilityZone()
			first := !seen[zone]
			seen[zone] = true
			return first
		})
	}
}

// SubnetFilterByCIDRMask keeps the subnets with this prefix length.
func SubnetFilterByCIDRMask(mask int) SubnetFilter {
	return filterByRange(func(subnet netip.Prefix) (bool, error) { return subnet.Bits() == mask, nil })
}

// SubnetFilterByCIDRRanges keeps the subnets that lie wholly within one of these IPv4 ranges.
func SubnetFilterByCIDRRanges(cidrs ...string) SubnetFilter {
	return filterByRange(func(subnet netip.Prefix) (bool, error) {
		return anyParsed(cidrs, parseIPv4Range, func(r netip.Prefix) bool { return r.Bits() <= subnet.Bits() && r.Contains(subnet.Addr()) })
	})
}

// SubnetFilterContainsIPAddresses keeps the subnets that hold one of these IPv4 addresses.
func SubnetFilterContainsIPAddresses(addresses ...string) SubnetFilter {
	return filterByRange(func(subnet netip.Prefix) (bool, error) { return anyParsed(addresses, netip.ParseAddr, subnet.Contains) })
}

func anyParsed[T any](texts []string, parse func(string) (T, error), matches func(T) bool) (bool, error) {
	found := false
	for _, text := range texts {
		value, err := parse(text)
		if err != nil {
			return false, err
		}
		found = found || matches(value)
	}
	return found, nil
}

// filterByRange keeps every subnet after a mistake, so that it is the only one reported.
func filterByRange(keep func(netip.Prefix) (bool, error)) SubnetFilter {
	return func(subnets []*Subnet) []*Subnet {
		var kept []*Subnet
		for _, s := range subnets {
			cidr := s.IPv4CIDRBlock()
			if s.cidrBlock == "" {
				return subnets
			}
			if cdk.IsUnresolved(cidr) {
				l2.Fail(s, "a filter needs the subnet's range, which is not known until deployment", "Select by group, type or zone.")
				return subnets
			}
			prefix, err := parseIPv4Range(cidr)
			matches := false
			if err == nil {
				matches, err = keep(prefix)
			}
			if err != nil {
				l2.Fail(s, "SubnetFilters: "+err.Error(), "Give IPv4 addresses and ranges as plain text.")
				return subnets
			}
			if matches {
				kept = append(kept, s)
			}
		}
		return kept
	}
}
