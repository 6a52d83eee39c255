package cloudfrontorigins

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// FunctionURLOriginProps configures an origin that is a public function URL.
type FunctionURLOriginProps struct {
	// IPAddressType is IPv4 if empty.
	IPAddressType cloudfront.OriginIPAddressType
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

func (p FunctionURLOriginProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// FunctionURLOriginWithOACProps configures an origin that is a function URL behind an access control.
type FunctionURLOriginWithOACProps struct {
	// OriginAccessControl is made if nil. It takes the place of OriginAccessControlID.
	OriginAccessControl *cloudfront.OriginAccessControl
	// IPAddressType is IPv4 if empty.
	IPAddressType cloudfront.OriginIPAddressType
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

func (p FunctionURLOriginWithOACProps) common() common {
	return common{
		p.OriginID, p.OriginPath, p.ConnectionAttempts, p.ConnectionTimeout, p.ResponseCompletionTimeout,
		p.CustomHeaders, p.OriginAccessControlID, p.OriginShieldRegion, p.OriginShieldEnabled,
	}
}

// NewFunctionURLOrigin is a Lambda function URL that anybody may call.
func NewFunctionURLOrigin(url *lambda.FunctionURL, props FunctionURLOriginProps) cloudfront.Origin {
	connection := HTTPOriginProps{IPAddressType: props.IPAddressType, ReadTimeout: props.ReadTimeout, KeepaliveTimeout: props.KeepaliveTimeout}
	return newOrigin(props.common(), func(scope cdk.Scope, _ cloudfront.OriginBindOptions, p *property) {
		if l2.Required(scope, "the function URL", url) {
			connect(scope, urlPart(url.URL(), 2), connection, p)
		}
	})
}

// FunctionURLOriginWithOriginAccessControl is a function URL with IAM authentication,
// which the distribution is allowed to call.
func FunctionURLOriginWithOriginAccessControl(url *lambda.FunctionURL, props FunctionURLOriginWithOACProps) cloudfront.Origin {
	connection := HTTPOriginProps{IPAddressType: props.IPAddressType, ReadTimeout: props.ReadTimeout, KeepaliveTimeout: props.KeepaliveTimeout}
	control := props.OriginAccessControl
	return newOrigin(props.common(), func(scope cdk.Scope, options cloudfront.OriginBindOptions, p *property) {
		if !l2.Required(scope, "the function URL", url) {
			return
		}
		if control == nil {
			control = cloudfront.NewFunctionURLOriginAccessControl(scope, "FunctionUrlOriginAccessControl", cloudfront.OriginAccessControlProps{})
		}
		if alwaysSigns(control) && url.AuthType() != lambda.FunctionURLAuthTypeAWSIAM {
			l2.Fail(scope, "the origin access control signs requests, and the function URL has no authentication",
				"Set its AuthType to FunctionURLAuthTypeAWSIAM, or use NewFunctionURLOrigin.")
		}
		connect(scope, urlPart(url.URL(), 2), connection, p)
		p.OriginAccessControlId = control.ID()
		allowInvoke(scope, url, options)
	})
}

func alwaysSigns(control *cloudfront.OriginAccessControl) bool {
	return control.L1() != nil && control.L1().Props.OriginAccessControlConfig.SigningBehavior == "always"
}

// allowInvoke puts the permissions beside the distribution, so that the function's stack does not depend on it.
func allowInvoke(scope cdk.Scope, url *lambda.FunctionURL, options cloudfront.OriginBindOptions) {
	permission := cfnlambda.PermissionProps{
		Action: "lambda:InvokeFunctionUrl", FunctionName: url.FunctionARN(),
		Principal: string(cloudFrontService), SourceArn: distributionARN(options.DistributionID),
	}
	cfnlambda.NewPermission(scope, "InvokeFromApiFor"+options.OriginID, permission)
	permission.Action, permission.InvokedViaFunctionUrl = "lambda:InvokeFunction", new(true)
	cfnlambda.NewPermission(scope, "InvokeFunctionFromCloudFrontFor"+options.OriginID, permission)
}
