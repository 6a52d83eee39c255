package cloudfrontorigins

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// RestAPIOriginProps configures an origin that is a REST API. If OriginPath is empty,
// it is the API's deployment stage.
type RestAPIOriginProps struct {
	// ReadTimeout is the longest wait for a response or its next packet. If 0, CloudFront uses 30 seconds.
	ReadTimeout time.Duration
	// KeepaliveTimeout is how long an idle connection is kept. If 0, CloudFront uses 5 seconds.
	KeepaliveTimeout time.Duration

	// The rest are as in [cloudfront.OriginProps].
	OriginID, OriginPath                         string
	ConnectionAttempts                           int
	ConnectionTimeout, ResponseCompletionTimeout time.Duration
	CustomHeaders                                []cloudfront.CustomHeader
	OriginAccessControlID                        string
	OriginShieldRegion                           string
	OriginShieldEnabled                          *bool
}

func (p RestAPIOriginProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// NewRestAPIOrigin is an API Gateway REST API.
func NewRestAPIOrigin(api *apigateway.RestAPI, props RestAPIOriginProps) cloudfront.Origin {
	return newOrigin(props.common(), func(scope cdk.Scope, _ cloudfront.OriginBindOptions, p *property) {
		if !l2.Required(scope, "the API", api) {
			return
		}
		url := api.URL()
		if url == "" {
			return // The API has reported that it has no stage.
		}
		connect(scope, urlPart(url, 2), HTTPOriginProps{ReadTimeout: props.ReadTimeout, KeepaliveTimeout: props.KeepaliveTimeout}, p)
		p.OriginPath = cmp.Or(p.OriginPath, "/"+urlPart(url, 3))
	})
}
