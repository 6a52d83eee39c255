package live

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
	"github.com/aws/smithy-go"

	"github.com/cairn-cdk/cairn/internal/lookup"
)

func filtersOf(values map[string][]string) []types.Filter {
	var filters []types.Filter
	for _, name := range slices.Sorted(maps.Keys(values)) {
		filters = append(filters, types.Filter{Name: &name, Values: values[name]})
	}
	return filters
}

// equalTo gives a filter for each value that is not empty.
func equalTo(values map[string]string) []types.Filter {
	lists := map[string][]string{}
	for name, value := range values {
		if value != "" {
			lists[name] = []string{value}
		}
	}
	return filtersOf(lists)
}

func askZones(ctx context.Context, cfg aws.Config, _ lookup.Query) (any, error) {
	out, err := ec2.NewFromConfig(cfg).DescribeAvailabilityZones(ctx, &ec2.DescribeAvailabilityZonesInput{})
	if err != nil {
		return nil, err
	}
	var names []string
	for _, zone := range out.AvailabilityZones {
		if zone.State == types.AvailabilityZoneStateAvailable {
			names = append(names, aws.ToString(zone.ZoneName))
		}
	}
	if names == nil {
		return nil, lookup.NotFound("zone that is available")
	}
	return names, nil
}

func askEndpointZones(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	out, err := ec2.NewFromConfig(cfg).DescribeVpcEndpointServices(ctx, &ec2.DescribeVpcEndpointServicesInput{ServiceNames: []string{q.ServiceName}})
	if refusal, ok := errors.AsType[smithy.APIError](err); ok && refusal.ErrorCode() == "InvalidServiceName" || err == nil && len(out.ServiceDetails) == 0 {
		return nil, lookup.NotFound("endpoint service " + q.ServiceName)
	}
	if err != nil {
		return nil, err
	}
	return append([]string{}, out.ServiceDetails[0].AvailabilityZones...), nil
}

// askImage answers with the newest image that matches.
func askImage(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	pages := ec2.NewDescribeImagesPaginator(ec2.NewFromConfig(cfg), &ec2.DescribeImagesInput{Owners: q.Owners, Filters: filtersOf(q.Filters)})
	images, err := collect(ctx, pages, func(page *ec2.DescribeImagesOutput) []types.Image { return page.Images })
	if err != nil {
		return nil, err
	}
	if len(images) == 0 {
		return nil, lookup.NotFound("image that matches")
	}
	return slices.MaxFunc(images, func(a, b types.Image) int {
		return strings.Compare(aws.ToString(a.CreationDate), aws.ToString(b.CreationDate))
	}).ImageId, nil
}

func askSecurityGroup(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	if cmp.Or(q.SecurityGroupID, q.SecurityGroupName) == "" {
		return nil, errors.New("it names no security group\nGive an ID or a name.")
	}
	pages := ec2.NewDescribeSecurityGroupsPaginator(ec2.NewFromConfig(cfg), &ec2.DescribeSecurityGroupsInput{
		Filters: equalTo(map[string]string{"group-id": q.SecurityGroupID, "group-name": q.SecurityGroupName, "vpc-id": q.VPCID})})
	groups, err := collect(ctx, pages, func(page *ec2.DescribeSecurityGroupsOutput) []types.SecurityGroup { return page.SecurityGroups })
	if err != nil {
		return nil, err
	}
	group, err := exactlyOne(groups, "security group", func(g types.SecurityGroup) *string { return g.GroupId }, "Look it up by its ID.")
	var allIPv4, allIPv6 bool
	for _, rule := range group.IpPermissionsEgress {
		if aws.ToString(rule.IpProtocol) == "-1" {
			allIPv4 = allIPv4 || slices.ContainsFunc(rule.IpRanges, func(r types.IpRange) bool { return aws.ToString(r.CidrIp) == anywhere })
			allIPv6 = allIPv6 || slices.ContainsFunc(rule.Ipv6Ranges, func(r types.Ipv6Range) bool { return aws.ToString(r.CidrIpv6) == "::/0" })
		}
	}
	return lookup.SecurityGroup{ID: aws.ToString(group.GroupId), AllowAllOutbound: allIPv4 && allIPv6}, err
}
