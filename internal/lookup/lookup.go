// Package lookup answers the questions about an account that an app lists as missing
// context, in the shapes that the cdk command keeps in cdk.context.json. It reads
// Parameter Store and makes up the rest; package live asks AWS.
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

// Parse reads a manifest's entry, and refuses a provider that cairn does not have.
func Parse(missing assembly.MissingContext) (Query, error) {
	q := Query{Key: missing.Key, Provider: missing.Provider}
	if _, ok := inventors[q.Provider]; !ok {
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

// ZoneName returns DomainName as Route 53 writes it.
func (q Query) ZoneName() string { return strings.ToLower(strings.TrimSuffix(q.DomainName, ".")) + "." }

// An Asker puts a query to the account that cfg signs in to, with read-only calls.
type Asker func(ctx context.Context, cfg aws.Config, q Query) (any, error)

// Answer gives what ask finds or, where the query allows it, its default.
func (ask Asker) Answer(ctx context.Context, cfg aws.Config, q Query) (json.RawMessage, error) {
	answer, err := ask(ctx, cfg, q)
	if errors.Is(err, ErrNotFound) && q.IgnoreErrorOnMissingContext && q.DummyValue != nil {
		return q.DummyValue, nil
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}

// Invent makes up an answer, always the same for one query.
func Invent(q Query) (json.RawMessage, error) { return json.Marshal(inventors[q.Provider](q)) }

// ErrNotFound is what a lookup that matches nothing wraps.
var ErrNotFound = errors.New("found no")

// NotFound is the error of a lookup that finds no such thing.
func NotFound(what string) error {
	return fmt.Errorf("%w %s\nCheck the lookup's arguments, and the stack's account and region.", ErrNotFound, what)
}
