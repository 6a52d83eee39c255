package cloudfront

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// Origin is where a distribution gets content. Package cloudfrontorigins has one for each kind.
type Origin interface {
	// BindToDistribution is called once by each distribution that uses the origin.
	// Scope is the origin's own place for constructs and mistakes.
	BindToDistribution(scope cdk.Scope, options OriginBindOptions) OriginBindConfig
}

// OriginBindOptions is what a distribution tells an origin.
type OriginBindOptions struct {
	// OriginID is a generated ID, for an origin that has none of its own.
	OriginID string
	// DistributionID is a token.
	DistributionID string
}

// OriginBindConfig is what an origin tells a distribution.
type OriginBindConfig struct {
	// OriginProperty is the origin as the template has it.
	OriginProperty cfncloudfront.Distribution_Origin
	// FailoverConfig, if it is set, makes the origin the first of a group.
	FailoverConfig *OriginFailoverConfig
	// SelectionCriteria is how the group picks an origin.
	SelectionCriteria OriginSelectionCriteria
}

// OriginFailoverConfig names the second origin of a group.
type OriginFailoverConfig struct {
	// FailoverOrigin is required.
	FailoverOrigin Origin
	// StatusCodes of the first origin send a request to the second. If empty, they are 500, 502, 503 and 504.
	StatusCodes []int
}

// boundOrigin is an origin in use, with the ID by which behaviours name it or its group.
type boundOrigin struct {
	origin Origin
	target string
}

// target adds an origin unless it is in use, and returns the ID that a behaviour names.
func (d *Distribution) target(origin Origin) string {
	if bound, ok := d.findOrigin(origin); ok {
		return bound
	}
	index := len(d.origins)
	config := d.bind(origin)
	if config.FailoverConfig != nil {
		d.origins[index].target = d.addGroup(config)
	}
	return d.origins[index].target
}

func (d *Distribution) findOrigin(origin Origin) (target string, ok bool) {
	// == panics on a user's origin that is a struct with a slice in it.
	if !reflect.ValueOf(origin).Comparable() {
		return "", false
	}
	for _, bound := range d.origins {
		if bound.origin == origin {
			return bound.target, true
		}
	}
	return "", false
}

func (d *Distribution) bind(origin Origin) OriginBindConfig {
	scope := cdk.NewConstruct(d, fmt.Sprintf("Origin%d", len(d.origins)+1))
	generated := originID(scope)
	config := origin.BindToDistribution(scope, OriginBindOptions{OriginID: generated, DistributionID: d.idForOrigins})
	id := cmp.Or(config.OriginProperty.Id, generated)
	config.OriginProperty.Id = id
	if slices.ContainsFunc(d.config.Origins, func(other cfncloudfront.Distribution_Origin) bool { return other.Id == id }) {
		l2.Fail(d, fmt.Sprintf("two origins have the ID %q", id), "Give each its own OriginID, or use one origin value in both places.")
	}
	d.origins = append(d.origins, boundOrigin{origin, id})
	d.config.Origins = append(d.config.Origins, config.OriginProperty)
	return config
}

// addGroup adds the fallback of an origin and the group of the two, and returns the group's ID.
func (d *Distribution) addGroup(primary OriginBindConfig) string {
	failover := primary.FailoverConfig
	if !l2.Required(d, "FailoverOrigin", failover.FailoverOrigin) {
		return primary.OriginProperty.Id
	}
	if d.config.OriginGroups == nil {
		d.config.OriginGroups = &cfncloudfront.Distribution_OriginGroups{}
	}
	groups := d.config.OriginGroups
	id := originID(cdk.NewConstruct(d, fmt.Sprintf("OriginGroup%d", len(groups.Items)+1)))

	fallback, bound := d.findOrigin(failover.FailoverOrigin)
	nested := slices.ContainsFunc(groups.Items, func(g cfncloudfront.Distribution_OriginGroup) bool { return g.Id == fallback })
	if !bound {
		config := d.bind(failover.FailoverOrigin)
		fallback, nested = config.OriginProperty.Id, config.FailoverConfig != nil
	}
	if nested {
		l2.Fail(d, "the fallback of an origin group is itself a group", "Give a single origin.")
	}
	codes := slices.Clone(failover.StatusCodes)
	if len(codes) == 0 {
		codes = []int{500, 502, 503, 504}
	}
	groups.Items = append(groups.Items, cfncloudfront.Distribution_OriginGroup{
		Id: id,
		FailoverCriteria: &cfncloudfront.Distribution_OriginGroupFailoverCriteria{
			StatusCodes: &cfncloudfront.Distribution_StatusCodes{Items: codes, Quantity: new(len(codes))},
		},
		Members: &cfncloudfront.Distribution_OriginGroupMembers{
			Items: []cfncloudfront.Distribution_OriginGroupMember{{OriginId: primary.OriginProperty.Id}, {OriginId: fallback}}, Quantity: new(2),
		},
		SelectionCriteria: l2.OneOf(d, "SelectionCriteria", primary.SelectionCriteria, OriginSelectionCriteriaDefault, OriginSelectionCriteriaMediaQualityBased),
	})
	groups.Quantity = new(len(groups.Items))
	return id
}

func originID(scope cdk.Scope) string {
	const maxLength = 128
	id := cdk.UniqueID(scope)
	return id[max(0, len(id)-maxLength):]
}
