package live

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/route53/types"

	"github.com/cairn-cdk/cairn/internal/lookup"
)

func askHostedZone(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	client := route53.NewFromConfig(cfg)
	named, err := zonesNamed(ctx, client, escaped(q.ZoneName()))
	if err != nil {
		return nil, err
	}
	var zones []types.HostedZone
	for _, zone := range named {
		if isPrivate := zone.Config != nil && zone.Config.PrivateZone; isPrivate != q.PrivateZone {
			continue
		}
		if q.VPCID != "" {
			out, err := client.GetHostedZone(ctx, &route53.GetHostedZoneInput{Id: zone.Id})
			if err != nil {
				return nil, err
			}
			if !slices.ContainsFunc(out.VPCs, func(v types.VPC) bool { return aws.ToString(v.VPCId) == q.VPCID }) {
				continue
			}
		}
		zones = append(zones, zone)
	}
	what := "public hosted zone"
	if q.PrivateZone {
		what = "private hosted zone"
	}
	zone, err := exactlyOne(zones, what, func(z types.HostedZone) *string { return z.Id }, "Name the zone's VPC, or import the zone by its ID.")
	return lookup.HostedZone{ID: aws.ToString(zone.Id), Name: aws.ToString(zone.Name)}, err
}

// escaped spells a name as Route 53 does, with octal codes for unusual characters: the
// slash of a reverse zone such as 0/26.2.0.192.in-addr.arpa, for one.
func escaped(name string) string {
	return unusual.ReplaceAllStringFunc(name, func(c string) string { return fmt.Sprintf(`\%03o`, []rune(c)[0]) })
}

var unusual = regexp.MustCompile(`[^a-z0-9_.\\\x{100}-\x{10FFFF}-]`)

// zonesNamed reads a listing that starts at name, and goes on to other names.
func zonesNamed(ctx context.Context, client *route53.Client, name string) ([]types.HostedZone, error) {
	var zones []types.HostedZone
	in := &route53.ListHostedZonesByNameInput{DNSName: &name}
	for {
		page, err := client.ListHostedZonesByName(ctx, in)
		if err != nil {
			return nil, err
		}
		zones = append(zones, slices.DeleteFunc(page.HostedZones, func(z types.HostedZone) bool { return aws.ToString(z.Name) != name })...)
		if !page.IsTruncated || aws.ToString(page.NextDNSName) != name {
			return zones, nil
		}
		in.HostedZoneId = page.NextHostedZoneId
	}
}
