package cloudfrontorigins

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// OriginGroupProps configures a pair of origins.
type OriginGroupProps struct {
	// PrimaryOrigin and FallbackOrigin are required, and neither may be a group.
	PrimaryOrigin, FallbackOrigin cloudfront.Origin
	// FallbackStatusCodes send a request on to the fallback. If empty, they are 500, 502, 503 and 504.
	FallbackStatusCodes []int
	// SelectionCriteria, if empty, is to try the primary first.
	SelectionCriteria cloudfront.OriginSelectionCriteria
}

type group struct{ props OriginGroupProps }

// NewOriginGroup is an origin that tries a second one when the first fails.
func NewOriginGroup(props OriginGroupProps) cloudfront.Origin {
	props.FallbackStatusCodes = slices.Clone(props.FallbackStatusCodes)
	return &group{props}
}

func (g *group) BindToDistribution(scope cdk.Scope, options cloudfront.OriginBindOptions) cloudfront.OriginBindConfig {
	if !l2.Required(scope, "PrimaryOrigin", g.props.PrimaryOrigin) || !l2.Required(scope, "FallbackOrigin", g.props.FallbackOrigin) {
		return cloudfront.OriginBindConfig{}
	}
	config := g.props.PrimaryOrigin.BindToDistribution(scope, options)
	if config.FailoverConfig != nil {
		l2.Fail(scope, "PrimaryOrigin is itself a group", "Give a single origin.")
	}
	config.FailoverConfig = &cloudfront.OriginFailoverConfig{FailoverOrigin: g.props.FallbackOrigin, StatusCodes: g.props.FallbackStatusCodes}
	config.SelectionCriteria = g.props.SelectionCriteria
	return config
}
