package apigateway

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// RequestValidatorOptions configures a [RequestValidator].
type RequestValidatorOptions struct {
	// RequestValidatorName is chosen by CloudFormation if empty.
	RequestValidatorName string
	// ValidateRequestBody checks the body against the method's model.
	ValidateRequestBody *bool
	// ValidateRequestParameters checks that the required parameters are there.
	ValidateRequestParameters *bool
}

// RequestValidatorProps is [RequestValidatorOptions] with the API, which is required.
type RequestValidatorProps struct {
	RestAPI                                        *RestAPI
	RequestValidatorName                           string
	ValidateRequestBody, ValidateRequestParameters *bool
}

// RequestValidator turns away malformed requests before they reach a backend.
type RequestValidator struct {
	cdk.Construct
	l1 *cfnapigateway.RequestValidator
	id string
}

// NewRequestValidator adds a validator.
func NewRequestValidator(scope cdk.Scope, id string, props RequestValidatorProps) *RequestValidator {
	v := &RequestValidator{}
	cdk.Register(v, scope, id)
	api := requiredAPI(v, "RestAPI", props.RestAPI)
	v.l1 = cfnapigateway.NewRequestValidator(v, "Resource", cfnapigateway.RequestValidatorProps{
		RestApiId: api.id, Name: props.RequestValidatorName,
		ValidateRequestBody: props.ValidateRequestBody, ValidateRequestParameters: props.ValidateRequestParameters,
	})
	v.id = v.l1.Ref()
	p := v.l1.Props
	api.track(v.l1, object("validator", object(
		"name", p.Name, "restApiId", p.RestApiId, "validateRequestBody", p.ValidateRequestBody, "validateRequestParameters", p.ValidateRequestParameters,
	)))
	return v
}

// AddRequestValidator adds a validator to the API.
func (a *RestAPI) AddRequestValidator(id string, options RequestValidatorOptions) *RequestValidator {
	return NewRequestValidator(a, id, RequestValidatorProps{a, options.RequestValidatorName, options.ValidateRequestBody, options.ValidateRequestParameters})
}

// RequestValidatorFromID imports a validator.
func RequestValidatorFromID(scope cdk.Scope, id, validatorID string) *RequestValidator {
	v := &RequestValidator{id: validatorID}
	cdk.Register(v, scope, id)
	l2.Required(v, "the validator's ID", validatorID)
	return v
}

// L1 returns the CloudFormation resource, or nil if the validator is imported.
func (v *RequestValidator) L1() *cfnapigateway.RequestValidator { return v.l1 }

// ID returns the validator's ID.
func (v *RequestValidator) ID() string { return v.id }
