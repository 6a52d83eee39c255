package apigateway

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// APIKeyOptions configures a key for one stage.
type APIKeyOptions struct {
	// APIKeyName is chosen by CloudFormation if empty.
	APIKeyName string
	// Description says whom the key is for.
	Description string
	// Value is the key itself, of at least 20 characters. If empty, API Gateway makes one.
	Value string
}

// APIKeyProps configures an [APIKey]. The first three fields are those of [APIKeyOptions].
type APIKeyProps struct {
	APIKeyName, Description, Value string
	// Stages are those that the key is tied to.
	Stages []*Stage
	// CustomerID is a customer's ID in AWS Marketplace.
	CustomerID string
	// Enabled lets clients use the key. If nil, it is true.
	Enabled *bool
	// GenerateDistinctID makes the key's ID differ from its value.
	GenerateDistinctID *bool
}

// APIKey identifies a client to usage plans. It is of this app or imported.
type APIKey struct {
	cdk.Construct
	l1 *cfnapigateway.ApiKey
	id string
}

// NewAPIKey adds a key.
func NewAPIKey(scope cdk.Scope, id string, props APIKeyProps) *APIKey {
	k := &APIKey{}
	cdk.Register(k, scope, id)
	p := cfnapigateway.ApiKeyProps{
		Name: props.APIKeyName, Description: props.Description, Value: props.Value, CustomerId: props.CustomerID,
		Enabled: cmp.Or(props.Enabled, new(true)), GenerateDistinctId: props.GenerateDistinctID,
	}
	for _, stage := range props.Stages {
		if l2.Required(k, "each stage", stage) {
			p.StageKeys = append(p.StageKeys, cfnapigateway.ApiKey_StageKey{RestApiId: stage.api.id, StageName: stage.name})
		}
	}
	k.l1 = cfnapigateway.NewApiKey(k, "Resource", p)
	k.id = k.l1.Ref()
	return k
}

// AddAPIKey adds a key for the API's deployment stage.
func (a *RestAPI) AddAPIKey(id string, options APIKeyOptions) *APIKey {
	return options.add(a, id, a.stage)
}

// AddAPIKey adds a key for the stage.
func (s *Stage) AddAPIKey(id string, options APIKeyOptions) *APIKey { return options.add(s, id, s) }

func (o APIKeyOptions) add(scope cdk.Scope, id string, stage *Stage) *APIKey {
	props := APIKeyProps{APIKeyName: o.APIKeyName, Description: o.Description, Value: o.Value}
	if stage != nil {
		props.Stages = []*Stage{stage}
	}
	return NewAPIKey(scope, id, props)
}

// RateLimitedAPIKeyProps has the fields of [APIKeyProps], and the limits of [UsagePlanProps].
type RateLimitedAPIKeyProps struct {
	APIKeyName, Description, Value string
	Stages                         []*Stage
	CustomerID                     string
	Enabled, GenerateDistinctID    *bool

	APIStages []UsagePlanPerAPIStage
	Quota     *QuotaSettings
	Throttle  *ThrottleSettings
}

// NewRateLimitedAPIKey adds a key with a usage plan of its own, if any limit is set.
func NewRateLimitedAPIKey(scope cdk.Scope, id string, props RateLimitedAPIKeyProps) *APIKey {
	k := &APIKey{}
	cdk.Register(k, scope, id)
	key := NewAPIKey(k, "Resource", APIKeyProps{
		props.APIKeyName, props.Description, props.Value, props.Stages, props.CustomerID, props.Enabled, props.GenerateDistinctID,
	})
	k.l1, k.id = key.l1, key.id
	if props.APIStages != nil || props.Quota != nil || props.Throttle != nil {
		NewUsagePlan(k, "UsagePlanResource", UsagePlanProps{APIStages: props.APIStages, Quota: props.Quota, Throttle: props.Throttle}).AddAPIKey(key)
	}
	return k
}

// APIKeyFromID imports a key.
func APIKeyFromID(scope cdk.Scope, id, keyID string) *APIKey {
	k := &APIKey{id: keyID}
	cdk.Register(k, scope, id)
	l2.Required(k, "the key's ID", keyID)
	return k
}

// L1 returns the CloudFormation resource, or nil if the key is imported.
func (k *APIKey) L1() *cfnapigateway.ApiKey { return k.l1 }

// ID returns the key's ID, which is not its value.
func (k *APIKey) ID() string { return k.id }

// ARN returns the key's ARN.
func (k *APIKey) ARN() string { return executeapi.ManagementARN(k, "apikeys", k.id) }

// ApplyRemovalPolicy says what becomes of the key when it leaves its stack.
func (k *APIKey) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(k, k.l1, policy) }

// GrantRead lets g read the key, with its value.
func (k *APIKey) GrantRead(g iam.Grantee) *iam.Grant { return k.grant(g, "apigateway:GET") }

// GrantWrite lets g change and delete the key.
func (k *APIKey) GrantWrite(g iam.Grantee) *iam.Grant { return k.grant(g, writeActions()...) }

// GrantReadWrite lets g read, change and delete the key.
func (k *APIKey) GrantReadWrite(g iam.Grantee) *iam.Grant {
	return k.grant(g, append([]string{"apigateway:GET"}, writeActions()...)...)
}

func writeActions() []string {
	return []string{"apigateway:POST", "apigateway:PUT", "apigateway:PATCH", "apigateway:DELETE"}
}

func (k *APIKey) grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipal(k, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{k.ARN()}})
}
