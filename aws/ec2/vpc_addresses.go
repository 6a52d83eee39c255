package ec2

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// DefaultCIDRRange is the range of a VPC that is given none.
const DefaultCIDRRange = "10.0.0.0/16"

// IPAddresses says where a VPC gets its IPv4 range. The zero value is [DefaultCIDRRange].
type IPAddresses struct {
	cidr string
	ipam *AWSIPAMProps
}

// IPAddressesCIDR is a fixed range, such as "10.20.0.0/16". It cannot be a token.
func IPAddressesCIDR(cidrBlock string) IPAddresses { return IPAddresses{cidr: cidrBlock} }

// AWSIPAMProps configures [IPAddressesAWSIPAMAllocation].
type AWSIPAMProps struct {
	// IPv4IPAMPoolID is the pool to draw from. It is required.
	IPv4IPAMPoolID string
	// IPv4NetmaskLength is the size of the VPC's range, from 16 to 28. It is required.
	IPv4NetmaskLength int
	// DefaultSubnetIPv4NetmaskLength is the size of subnets that have no CIDRMask. If 0, all need one.
	DefaultSubnetIPv4NetmaskLength int
}

// IPAddressesAWSIPAMAllocation is a range that IP Address Manager chooses at deployment.
func IPAddressesAWSIPAMAllocation(props AWSIPAMProps) IPAddresses { return IPAddresses{ipam: &props} }

// IPv6Addresses says where a dual-stack VPC gets its IPv6 range.
type IPv6Addresses struct{ amazonProvided bool }

// IPv6AddressesAmazonProvided is a /56 range of Amazon's, of which each subnet gets a /64.
func IPv6AddressesAmazonProvided() IPv6Addresses { return IPv6Addresses{amazonProvided: true} }

func (a IPAddresses) configure(l1 *cfnec2.VPCProps) {
	if a.ipam == nil {
		l1.CidrBlock = cmp.Or(a.cidr, DefaultCIDRRange)
		return
	}
	l1.Ipv4IpamPoolId, l1.Ipv4NetmaskLength = a.ipam.IPv4IPAMPoolID, new(a.ipam.IPv4NetmaskLength)
}

// allocate returns a range for each mask, or reports why it cannot and returns nil.
func (a IPAddresses) allocate(v *VPC, masks []int) []string {
	if a.ipam != nil {
		return a.ipam.allocate(v, masks)
	}
	cidr := cmp.Or(a.cidr, DefaultCIDRRange)
	if cdk.IsUnresolved(cidr) {
		l2.Fail(v, "the range in IPAddresses is not known until deployment, so it cannot be divided", "Give it as plain text, or use IPAddressesAWSIPAMAllocation.")
		return nil
	}
	network, err := parseIPv4Range(cidr)
	if err != nil {
		l2.Fail(v, "IPAddresses: "+err.Error(), "Give an address, a slash and a prefix length.")
		return nil
	}
	if network != network.Masked() {
		l2.Fail(v, fmt.Sprintf("IPAddresses: %s is not the first address of a /%d range", network.Addr(), network.Bits()), fmt.Sprintf("Use %s.", network.Masked()))
		return nil
	}
	return l2.Map(v.divide(cidr, network.Bits(), masks), func(b addressBlock) string { return b.within(network) })
}

func (p *AWSIPAMProps) allocate(v *VPC, masks []int) []string {
	if !l2.Required(v, "IPv4IPAMPoolID", p.IPv4IPAMPoolID) || !v.checkMask("IPv4NetmaskLength", p.IPv4NetmaskLength) {
		return nil
	}
	if slices.Contains(masks, 0) {
		if p.DefaultSubnetIPv4NetmaskLength == 0 {
			l2.Fail(v, "a subnet group has no size, which a range from IPAM needs", "Give each group a CIDRMask, or set DefaultSubnetIPv4NetmaskLength.")
			return nil
		}
		if !v.checkMask("DefaultSubnetIPv4NetmaskLength", p.DefaultSubnetIPv4NetmaskLength) {
			return nil
		}
	}
	masks = l2.Map(masks, func(mask int) int { return cmp.Or(mask, p.DefaultSubnetIPv4NetmaskLength) })
	blocks := v.divide(fmt.Sprintf("/%d", p.IPv4NetmaskLength), p.IPv4NetmaskLength, masks)
	return l2.Map(blocks, func(b addressBlock) string { return b.withinToken(v.cidrBlock, p.IPv4NetmaskLength) })
}

// withinToken has CloudFormation cut the block from a range. Fn::Cidr gives at most 256
// parts, so a finer cut takes two steps.
func (b addressBlock) withinToken(network string, networkMask int) string {
	const stepBits = 8
	if b.mask-networkMask > stepBits {
		outer := addressBlock{offset: b.offset, mask: b.mask - stepBits}
		inner := addressBlock{offset: b.offset % rangeSize(outer.mask), mask: b.mask}
		return inner.withinToken(outer.withinToken(network, networkMask), outer.mask)
	}
	return cdk.FnSelect(b.offset/rangeSize(b.mask), cdk.FnCIDR(network, 1<<(b.mask-networkMask), strconv.Itoa(32-b.mask)))
}

func (v *VPC) divide(name string, networkMask int, masks []int) []addressBlock {
	blocks, err := divideRange(networkMask, masks)
	if err != nil {
		l2.Fail(v, fmt.Sprintf("the range %s cannot hold its subnets: %v", name, err), "Change the range in IPAddresses, the CIDRMask of the groups, or the number of zones.")
	}
	return blocks
}

func (v *VPC) checkMask(prop string, mask int) bool {
	if cdk.IsUnresolved(mask) {
		l2.Fail(v, prop+" is not known until deployment, so the range cannot be divided", "Give it as a plain number.")
		return false
	}
	return l2.Between(v, prop, mask, widestMask, narrowestMask)
}
