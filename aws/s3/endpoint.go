package s3

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/regions"
	"github.com/cairn-cdk/cairn/cdk"
)

// websiteEndpointIn looks a region that only deployment knows up in a mapping of the stack.
func websiteEndpointIn(stack *cdk.Stack, region string) string {
	const id = "S3staticwebsiteMap"
	if !cdk.IsUnresolved(region) {
		return regions.S3WebsiteEndpoint(region)
	}
	mapping, ok := stack.Node().Child(id).(*cdk.Mapping)
	if !ok {
		mapping = cdk.NewMapping(stack, id, cdk.MappingProps{})
		wanted, limited := stack.Resolve(stack.Node().Context("@aws-cdk/core:target-partitions")).([]any)
		for _, p := range regions.Partitions() {
			if limited && !slices.Contains(wanted, any(p.Name)) {
				continue
			}
			for _, each := range p.Regions {
				mapping.SetValue(each, "endpoint", regions.S3WebsiteEndpoint(each))
			}
		}
	}
	return mapping.FindInMap(region, "endpoint")
}
