package route53

import (
	"embed"
	"io/fs"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

//go:embed handlers
var handlers embed.FS

// CrossAccountZoneDelegationRecordProps describes a [CrossAccountZoneDelegationRecord].
type CrossAccountZoneDelegationRecordProps struct {
	// DelegatedZone is the subdomain's zone, which is public and of this app. It is required.
	DelegatedZone *HostedZone
	// DelegationRole is required: a role in the parent's account, which this account may assume
	// and which has had [HostedZone.GrantDelegation].
	DelegationRole *iam.Role
	// One of ParentHostedZoneName and ParentHostedZoneID is required.
	ParentHostedZoneName, ParentHostedZoneID string
	// AssumeRoleRegion is where the role is assumed. If empty, it is where Route 53 is run
	// from in the stack's partition, such as us-east-1.
	AssumeRoleRegion string
	// TTL is how long resolvers keep the record. If nil, it is 2 days.
	TTL *time.Duration
	// RemovalPolicy says whether the record is deleted with the construct. If empty, it is.
	RemovalPolicy cdk.RemovalPolicy
}

// CrossAccountZoneDelegationRecord is an NS record in a zone of another account, which hands a
// subdomain to a zone of this one. A custom resource writes it.
type CrossAccountZoneDelegationRecord struct{ cdk.Construct }

// NewCrossAccountZoneDelegationRecord adds a [CrossAccountZoneDelegationRecord].
func NewCrossAccountZoneDelegationRecord(scope cdk.Scope, id string, props CrossAccountZoneDelegationRecordProps) *CrossAccountZoneDelegationRecord {
	const resourceType = "Custom::CrossAccountZoneDelegation"
	r := &CrossAccountZoneDelegationRecord{}
	cdk.Register(r, scope, id)
	l2.Required(r, "ParentHostedZoneName or ParentHostedZoneID", props.ParentHostedZoneName+props.ParentHostedZoneID)
	l2.NotBoth(r, "ParentHostedZoneName", props.ParentHostedZoneName != "", "ParentHostedZoneID", props.ParentHostedZoneID != "")
	if !canDelegateTo(r, "DelegatedZone", props.DelegatedZone) || !l2.Required(r, "DelegationRole", props.DelegationRole) {
		return r
	}

	code, _ := fs.Sub(handlers, "handlers/zone-delegation") // fails only for a malformed path
	provider := cdk.CustomResourceProviderOf(r, resourceType, cdk.CustomResourceProviderProps{Code: code})
	permission := iam.RoleFromARN(r, "cross-account-zone-delegation-handler-role", provider.RoleARN()).AddToPrincipalPolicy(
		iam.PolicyStatement{Actions: []string{"sts:AssumeRole"}, Resources: []string{props.DelegationRole.ARN()}})

	properties := map[string]any{
		"AssumeRoleArn":            props.DelegationRole.ARN(),
		"DelegatedZoneName":        props.DelegatedZone.name,
		"DelegatedZoneNameServers": props.DelegatedZone.nameServers,
		"TTL":                      ttlSeconds(r, l2.Or(props.TTL, delegationTTL)),
	}
	for key, value := range map[string]string{
		"ParentZoneName": props.ParentHostedZoneName, "ParentZoneId": props.ParentHostedZoneID, "AssumeRoleRegion": props.AssumeRoleRegion,
	} {
		if value != "" {
			properties[key] = value
		}
	}
	resource := cdk.NewCustomResource(r, "CrossAccountZoneDelegationCustomResource", cdk.CustomResourceProps{
		ServiceToken: provider.ServiceToken(), ResourceType: resourceType, Properties: properties, RemovalPolicy: props.RemovalPolicy,
	})
	if permission.Policy != nil {
		resource.Node().AddDependency(permission.Policy)
	}
	return r
}
