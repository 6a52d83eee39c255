package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/cairn-cdk/cairn/internal/lookup"
)

const (
	anywhere = "0.0.0.0/0"

	subnetTypeTag = "aws-cdk:subnet-type"
	subnetNameTag = "aws-cdk:subnet-name"
)

func askVPC(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	if !q.ReturnAsymmetricSubnets {
		return nil, errors.New("it asks for the answer's form of CDK v1\nSynthesize the app with aws-cdk-lib 2.")
	}
	client := ec2.NewFromConfig(cfg)
	filters := map[string][]string{}
	for name, value := range q.Filter {
		filters[name] = []string{value}
	}
	vpcs, err := collect(ctx, ec2.NewDescribeVpcsPaginator(client, &ec2.DescribeVpcsInput{Filters: filtersOf(filters)}),
		func(page *ec2.DescribeVpcsOutput) []types.Vpc { return page.Vpcs })
	if err != nil {
		return nil, err
	}
	vpc, err := exactlyOne(vpcs, "VPC", func(v types.Vpc) *string { return v.VpcId }, "Narrow the lookup with an ID, a name or tags.")
	if err != nil {
		return nil, err
	}
	answer := lookup.VPC{ID: aws.ToString(vpc.VpcId), CIDR: aws.ToString(vpc.CidrBlock), Owner: aws.ToString(vpc.OwnerId)}
	if answer.Groups, err = askSubnets(ctx, client, answer.ID, q.SubnetGroupNameTag); err != nil {
		return nil, err
	}
	if q.ReturnVPNGateways == nil || *q.ReturnVPNGateways {
		out, err := client.DescribeVpnGateways(ctx, &ec2.DescribeVpnGatewaysInput{
			Filters: equalTo(map[string]string{"attachment.vpc-id": answer.ID, "attachment.state": "attached", "state": "available"})})
		if err != nil {
			return nil, err
		}
		if len(out.VpnGateways) == 1 {
			answer.VPNGateway = aws.ToString(out.VpnGateways[0].VpnGatewayId)
		}
	}
	return answer, nil
}

func askSubnets(ctx context.Context, client *ec2.Client, vpcID, nameTag string) ([]lookup.SubnetGroup, error) {
	inVPC := equalTo(map[string]string{"vpc-id": vpcID})
	subnets, err := collect(ctx, ec2.NewDescribeSubnetsPaginator(client, &ec2.DescribeSubnetsInput{Filters: inVPC}),
		func(page *ec2.DescribeSubnetsOutput) []types.Subnet { return page.Subnets })
	if err != nil {
		return nil, err
	}
	tables, err := collect(ctx, ec2.NewDescribeRouteTablesPaginator(client, &ec2.DescribeRouteTablesInput{Filters: inVPC}),
		func(page *ec2.DescribeRouteTablesOutput) []types.RouteTable { return page.RouteTables })
	if err != nil {
		return nil, err
	}
	// The main table, under "", serves each subnet that has none of its own.
	tableOf := map[string]*types.RouteTable{}
	for _, table := range tables {
		for _, link := range table.Associations {
			if aws.ToBool(link.Main) || link.SubnetId != nil {
				tableOf[aws.ToString(link.SubnetId)] = &table
			}
		}
	}
	groups := []lookup.SubnetGroup{}
	for _, s := range subnets {
		id := aws.ToString(s.SubnetId)
		table := cmp.Or(tableOf[id], tableOf[""])
		if table == nil {
			return nil, fmt.Errorf("the route table of %s cannot be seen\nIf another account shares the VPC, import it from its attributes.", id)
		}
		kind := cmp.Or(tagValue(s.Tags, subnetTypeTag), typeByRoutes(s, table))
		if !slices.Contains([]string{lookup.Public, lookup.Private, lookup.Isolated}, kind) {
			return nil, fmt.Errorf("%s has the tag %s=%s\nSet it to Public, Private or Isolated.", id, subnetTypeTag, kind)
		}
		name := cmp.Or(tagValue(s.Tags, subnetNameTag), kind)
		if nameTag != "" {
			if name = tagValue(s.Tags, nameTag); name == "" {
				return nil, fmt.Errorf("%s has no tag %q to name its group\nTag every subnet, or name another tag.", id, nameTag)
			}
		}
		i := slices.IndexFunc(groups, func(g lookup.SubnetGroup) bool { return g.Name == name && g.Type == kind })
		if i < 0 {
			i, groups = len(groups), append(groups, lookup.SubnetGroup{Name: name, Type: kind})
		}
		groups[i].Subnets = append(groups[i].Subnets, lookup.Subnet{
			ID: id, CIDR: aws.ToString(s.CidrBlock), Zone: aws.ToString(s.AvailabilityZone), RouteTable: aws.ToString(table.RouteTableId),
		})
	}
	for _, g := range groups {
		slices.SortStableFunc(g.Subnets, func(a, b lookup.Subnet) int { return strings.Compare(a.Zone, b.Zone) })
	}
	return groups, nil
}

func typeByRoutes(s types.Subnet, table *types.RouteTable) string {
	toInternet := func(r types.Route) bool { return strings.HasPrefix(aws.ToString(r.GatewayId), "igw-") }
	throughGateway := func(r types.Route) bool {
		return aws.ToString(r.DestinationCidrBlock) == anywhere && (r.NatGatewayId != nil || r.TransitGatewayId != nil)
	}
	switch {
	case aws.ToBool(s.MapPublicIpOnLaunch) || slices.ContainsFunc(table.Routes, toInternet):
		return lookup.Public
	case slices.ContainsFunc(table.Routes, throughGateway):
		return lookup.Private
	}
	return lookup.Isolated
}

func tagValue(tags []types.Tag, key string) string {
	for _, tag := range tags {
		if aws.ToString(tag.Key) == key {
			return aws.ToString(tag.Value)
		}
	}
	return ""
}
