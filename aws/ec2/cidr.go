package ec2

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"net/netip"
)

// The prefix lengths that EC2 allows for a VPC or a subnet.
const widestMask, narrowestMask = 16, 28

func parseIPv4Range(cidr string) (netip.Prefix, error) {
	prefix, err := netip.ParsePrefix(cidr)
	if err != nil || !prefix.Addr().Is4() {
		return netip.Prefix{}, fmt.Errorf("%q is not an IPv4 range such as 10.0.0.0/16", cidr)
	}
	return prefix, nil
}

func rangeSize(mask int) int { return 1 << (32 - mask) }

// An addressBlock is a range, placed by its distance from the start of the VPC's.
type addressBlock struct{ offset, mask int }

func (b addressBlock) within(network netip.Prefix) string {
	address := network.Addr().As4()
	binary.BigEndian.PutUint32(address[:], binary.BigEndian.Uint32(address[:])+uint32(b.offset))
	return netip.PrefixFrom(netip.AddrFrom4(address), b.mask).String()
}

// divideRange places one block for each mask in a range. Those with a mask go first,
// in order, each at the next multiple of its size. Those whose mask is 0 then share
// what is left equally.
func divideRange(networkMask int, masks []int) ([]addressBlock, error) {
	blocks := make([]addressBlock, len(masks))
	total, next := rangeSize(networkMask), 0
	place := func(i, mask int) {
		size := rangeSize(mask)
		blocks[i] = addressBlock{offset: (next + size - 1) / size * size, mask: mask}
		next = blocks[i].offset + size
	}
	var unsized []int
	for i, mask := range masks {
		if mask == 0 {
			unsized = append(unsized, i)
		} else {
			place(i, mask)
		}
	}
	if len(unsized) > 0 {
		share := max((total-next)/len(unsized), rangeSize(narrowestMask))
		mask := 33 - bits.Len(uint(share))
		if mask < widestMask {
			return nil, fmt.Errorf("its subnets would be /%d, and none can be larger than /%d", mask, widestMask)
		}
		for _, i := range unsized {
			place(i, mask)
		}
	}
	if next > total {
		return nil, fmt.Errorf("it has %d addresses, and its %d subnets need %d", total, len(masks), next)
	}
	return blocks, nil
}
