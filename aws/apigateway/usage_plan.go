package apigateway

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

const flagKeyOrderInsensitive = "@aws-cdk/aws-apigateway:usagePlanKeyOrderInsensitiveId"

// UsagePlanProps configures a [UsagePlan].
type UsagePlanProps struct {
	// Name is chosen by CloudFormation if empty.
	Name string
	// Description says whom the plan is for.
	Description string
	// APIStages are what the plan's keys may call.
	APIStages []UsagePlanPerAPIStage
	// Quota limits each key's requests in a period.
	Quota *QuotaSettings
	// Throttle limits each key's rate.
	Throttle *ThrottleSettings
}

// UsagePlanPerAPIStage is a stage in a usage plan.
type UsagePlanPerAPIStage struct {
	// API is not needed, since Stage knows it. If set, it must be the stage's.
	API   *RestAPI
	Stage *Stage
	// Throttle limits single methods.
	Throttle []ThrottlingPerMethod
}

// ThrottlingPerMethod limits the rate of one method, which is required.
type ThrottlingPerMethod struct {
	Method   *Method
	Throttle ThrottleSettings
}

// ThrottleSettings limits a rate. A limit of 0 lets nothing through, and nil sets none.
type ThrottleSettings struct {
	// RateLimit is in requests per second.
	RateLimit *float64
	// BurstLimit is in requests at once.
	BurstLimit *int
}

func (t ThrottleSettings) l1() cfnapigateway.UsagePlan_ThrottleSettings {
	return cfnapigateway.UsagePlan_ThrottleSettings{RateLimit: l2.Copy(t.RateLimit), BurstLimit: l2.Copy(t.BurstLimit)}
}

// QuotaSettings limits the requests in a period.
type QuotaSettings struct {
	Limit  *int
	Period Period
	// Offset is taken off the limit in the first period.
	Offset *int
}

// Period is the span of a quota.
type Period string

// The periods.
const (
	PeriodDay   Period = "DAY"
	PeriodWeek  Period = "WEEK"
	PeriodMonth Period = "MONTH"
)

// UsagePlan says which stages API keys may call, and how much. It is of this app or imported.
type UsagePlan struct {
	cdk.Construct
	l1 *cfnapigateway.UsagePlan
	id string
}

// NewUsagePlan adds a plan.
func NewUsagePlan(scope cdk.Scope, id string, props UsagePlanProps) *UsagePlan {
	u := &UsagePlan{}
	cdk.Register(u, scope, id)
	p := cfnapigateway.UsagePlanProps{UsagePlanName: props.Name, Description: props.Description}
	if q := props.Quota; q != nil {
		p.Quota = &cfnapigateway.UsagePlan_QuotaSettings{Limit: q.Limit, Offset: q.Offset, Period: l2.OneOf(u, "Period", q.Period, PeriodDay, PeriodWeek, PeriodMonth)}
	}
	if props.Throttle != nil {
		p.Throttle = new(props.Throttle.l1())
	}
	u.l1 = cfnapigateway.NewUsagePlan(u, "Resource", p)
	u.id = u.l1.Ref()
	for _, stage := range props.APIStages {
		u.AddAPIStage(stage)
	}
	return u
}

// AddUsagePlan adds a plan below the API. It covers only the stages that props lists.
func (a *RestAPI) AddUsagePlan(id string, props UsagePlanProps) *UsagePlan {
	return NewUsagePlan(a, id, props)
}

// UsagePlanFromID imports a plan, to which keys can be added.
func UsagePlanFromID(scope cdk.Scope, id, planID string) *UsagePlan {
	u := &UsagePlan{id: planID}
	cdk.Register(u, scope, id)
	l2.Required(u, "the plan's ID", planID)
	return u
}

// L1 returns the CloudFormation resource, or nil if the plan is imported.
func (u *UsagePlan) L1() *cfnapigateway.UsagePlan { return u.l1 }

// ID returns the plan's ID.
func (u *UsagePlan) ID() string { return u.id }

// AddAPIStage lets the plan's keys call a stage.
func (u *UsagePlan) AddAPIStage(stage UsagePlanPerAPIStage) {
	if !l2.Owned(u, u.l1, "AddAPIStage") {
		return
	}
	p := cfnapigateway.UsagePlan_ApiStage{Throttle: map[string]cfnapigateway.UsagePlan_ThrottleSettings{}}
	if stage.Stage != nil {
		p.ApiId, p.Stage = stage.Stage.api.id, stage.Stage.name
	}
	if stage.API != nil && stage.API.id != p.ApiId {
		cdk.AnnotationsOf(u).AddWarning("@aws-cdk/aws-apigateway:usagePlanStage", "API has no effect, since Stage is not one of its stages. Set Stage.")
	}
	for _, t := range stage.Throttle {
		if l2.Required(u, "the Method to throttle", t.Method) {
			p.Throttle[t.Method.resource.path+"/"+t.Method.httpMethod] = t.Throttle.l1()
		}
	}
	u.l1.Props.ApiStages = append(u.l1.Props.ApiStages, p)
}

// AddAPIKeyOptions configures the link between a plan and a key.
type AddAPIKeyOptions struct {
	// OverrideLogicalID keeps the logical ID that the link was deployed with.
	OverrideLogicalID string
}

// AddAPIKey puts a key on the plan.
func (u *UsagePlan) AddAPIKey(key *APIKey) { u.AddAPIKeyWith(key, AddAPIKeyOptions{}) }

// AddAPIKeyWith is [UsagePlan.AddAPIKey] with options.
func (u *UsagePlan) AddAPIKeyWith(key *APIKey, options AddAPIKeyOptions) {
	if !l2.Required(u, "the key", key) {
		return
	}
	id := "UsagePlanKeyResource"
	// Unlike most flags, this one is on unless it is turned off.
	if u.Node().Context(flagKeyOrderInsensitive) == nil || cdk.FeatureEnabled(u, flagKeyOrderInsensitive) || u.Node().Child(id) != nil {
		id += ":" + cdk.UniqueID(key)
	}
	link := cfnapigateway.NewUsagePlanKey(u, id, cfnapigateway.UsagePlanKeyProps{KeyId: key.id, KeyType: "API_KEY", UsagePlanId: u.id})
	if options.OverrideLogicalID != "" {
		link.OverrideLogicalID(options.OverrideLogicalID)
	}
}
