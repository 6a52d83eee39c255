// Package lookup answers the questions about an account that an app lists as missing
// context, in the shapes that the cdk command keeps in cdk.context.json.
package lookup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/cairn-cdk/cairn/assembly"
)

// Query is one lookup. Each provider reads its own fields.
type Query struct {
	Key, Provider   string `json:"-"`
	Account, Region string

	LookupRoleARN, LookupRoleExternalID string
	AssumeRoleAdditionalOptions         map[string]any

	DummyValue                  json.RawMessage
	IgnoreErrorOnMissingContext bool

	ParameterName string

	Filter                  map[string]string
	ReturnAsymmetricSubnets bool
	ReturnVPNGateways       *bool
	SubnetGroupNameTag      string

	DomainName  string
	PrivateZone bool
	VPCID       string

	Owners  []string
	Filters map[string][]string

	SecurityGroupID, SecurityGroupName string
	ServiceName                        string

	TypeName, ExactIdentifier, ExpectedMatchCount string
	PropertyMatch                                 map[string]any
	PropertiesToReturn                            []string
}

// A provider answers one kind of lookup.
type provider struct {
	ask func(context.Context, aws.Config, Query) (any, error)
	// invent gives an answer of the right shape, for an account that is not real.
	invent func(Query) any
}

var providers = map[string]provider{
	"ami":                                 {askImage, inventImage},
	"availability-zones":                  {askZones, inventZones},
	"cc-api-provider":                     {askResources, inventResources},
	"endpoint-service-availability-zones": {askEndpointZones, inventZones},
	"hosted-zone":                         {askHostedZone, inventHostedZone},
	"security-group":                      {askSecurityGroup, inventSecurityGroup},
	"ssm":                                 {askParameter, inventParameter},
	"vpc-provider":                        {askVPC, inventVPC},
}

// Parse reads a manifest's entry, and refuses a provider that cairn does not have.
func Parse(missing assembly.MissingContext) (Query, error) {
	q := Query{Key: missing.Key, Provider: missing.Provider}
	if _, ok := providers[q.Provider]; !ok {
		return q, fmt.Errorf("cairn has no %q provider\nRun cdk synth once, or put the answer under that key in cdk.context.json.", q.Provider)
	}
	props, err := json.Marshal(missing.Props)
	if err == nil {
		err = json.Unmarshal(props, &q)
	}
	if err != nil {
		return q, fmt.Errorf("its props cannot be read: %w", err)
	}
	if q.Account == "" || q.Region == "" {
		return q, errors.New("it names no account and region\nSet both in the stack's environment.")
	}
	return q, nil
}

// Environment returns where the query is to be asked.
func (q Query) Environment() assembly.Environment {
	return assembly.Environment{Account: q.Account, Region: q.Region}
}

// Role returns the role to ask it as.
func (q Query) Role() assembly.AssumeRole {
	return assembly.AssumeRole{AssumeRoleARN: q.LookupRoleARN, AssumeRoleExternalID: q.LookupRoleExternalID,
		AssumeRoleAdditionalOptions: q.AssumeRoleAdditionalOptions}
}

// Ask answers a query from the account that cfg signs in to, with read-only calls.
func Ask(ctx context.Context, cfg aws.Config, q Query) (json.RawMessage, error) {
	answer, err := providers[q.Provider].ask(ctx, cfg, q)
	if errors.Is(err, ErrNotFound) && q.IgnoreErrorOnMissingContext && q.DummyValue != nil {
		return q.DummyValue, nil
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}

// Invent makes up an answer, always the same for one query.
func Invent(q Query) (json.RawMessage, error) { return json.Marshal(providers[q.Provider].invent(q)) }

// ErrNotFound is what a lookup that matches nothing wraps.
var ErrNotFound = errors.New("found no")

func notFound(what string) error {
	return fmt.Errorf("%w %s\nCheck the lookup's arguments, and the stack's account and region.", ErrNotFound, what)
}

// exactlyOne refuses to choose among several matches.
func exactlyOne[T any](matches []T, what string, id func(T) *string, narrow string) (one T, err error) {
	switch len(matches) {
	case 0:
		return one, notFound(what + " that matches")
	case 1:
		return matches[0], nil
	}
	var ids []string
	for _, match := range matches[:min(len(matches), 10)] {
		ids = append(ids, aws.ToString(id(match)))
	}
	return one, fmt.Errorf("found %d %ss that match, among them %s\n%s", len(matches), what, strings.Join(ids, ", "), narrow)
}

// paginator is what the SDK's paginators have in common.
type paginator[Page, Options any] interface {
	HasMorePages() bool
	NextPage(context.Context, ...func(*Options)) (Page, error)
}

// collect reads every page. With a filter, an empty page need not be the last.
func collect[Page, Options, T any](ctx context.Context, pages paginator[Page, Options], items func(Page) []T) ([]T, error) {
	var all []T
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, items(page)...)
	}
	return all, nil
}
