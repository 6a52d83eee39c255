package ec2_test

import (
	"flag"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
)

// layOut returns the ranges of each group's subnets, zone by zone, and the error of synthesis.
func layOut(t *testing.T, network netip.Prefix, masks []int, zones, reservedZones int) (map[int][]netip.Prefix, error) {
	app := cdk.NewApp(cdk.AppProps{})
	props := ec2.VPCProps{
		IPAddresses: ec2.IPAddressesCIDR(network.String()), AvailabilityZones: []string{"a", "b", "c", "d"}[:zones],
		ReservedAZs: reservedZones, RestrictDefaultSecurityGroup: new(false),
	}
	for i, mask := range masks {
		props.SubnetConfiguration = append(props.SubnetConfiguration, ec2.SubnetConfiguration{Name: fmt.Sprint("g", i), SubnetType: ec2.SubnetTypePrivateIsolated, CIDRMask: mask})
	}
	vpc := ec2.NewVPC(cdk.NewStack(app, "S", cdk.StackProps{}), "Vpc", props)
	ranges := map[int][]netip.Prefix{}
	for i, subnet := range vpc.IsolatedSubnets() {
		ranges[i/zones] = append(ranges[i/zones], netip.MustParsePrefix(subnet.IPv4CIDRBlock()))
	}
	_, err := app.Synth(t.Context())
	return ranges, err
}

func TestSubnetArithmetic(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(r *rapid.T) {
		bits := rapid.IntRange(16, 24).Draw(r, "bits")
		network := netip.PrefixFrom(netip.AddrFrom4([4]byte(rapid.SliceOfN(rapid.Byte(), 4, 4).Draw(r, "address"))), bits).Masked()
		masks := rapid.SliceOfN(rapid.OneOf(rapid.Just(0), rapid.IntRange(bits+2, 28)), 1, 4).Draw(r, "masks")
		zones := rapid.IntRange(1, 4).Draw(r, "zones")

		ranges, err := layOut(t, network, masks, zones, 0)
		if err != nil {
			// Alignment wastes less than one subnet for each group, and a share is at least 16 addresses.
			need := 0
			for _, mask := range masks {
				if mask == 0 {
					mask = 28
				}
				need += (zones + 1) << (32 - mask)
			}
			if !strings.Contains(err.Error(), "cannot hold its subnets") || !slices.Contains(masks, 0) && need <= 1<<(32-bits) {
				r.Fatalf("refused: %v", err)
			}
			return
		}
		var seen []netip.Prefix
		for group, mask := range masks {
			if got := len(ranges[group]); got != zones {
				r.Fatalf("group %d has %d subnets, want %d", group, got, zones)
			}
			if mask == 0 {
				mask = ranges[slices.Index(masks, 0)][0].Bits()
			}
			for _, subnet := range ranges[group] {
				if subnet.Bits() != mask || mask > 28 || subnet != subnet.Masked() || !network.Contains(subnet.Addr()) || slices.ContainsFunc(seen, subnet.Overlaps) {
					r.Fatalf("got %v, want an aligned /%d within %v and apart from %v", subnet, mask, network, seen)
				}
				seen = append(seen, subnet)
			}
		}

		fewer, err := layOut(t, network, masks, 1, zones-1)
		for group := range masks {
			if err != nil || fewer[group][0] != ranges[group][0] {
				r.Fatalf("with the other zones reserved, got %v and error %v, want the first of each of %v", fewer, err, ranges)
			}
		}
	})
}
