package iam

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
)

// PolicyDocumentFromJSON reads a policy as IAM writes it. The source is JSON text, as a
// string or bytes, or a value that encoding/json turns into it, such as a map. Its
// strings may hold tokens. A key that IAM does not know is an error.
func PolicyDocumentFromJSON(source any) (*PolicyDocument, error) {
	var document struct {
		Version, ID string
		Statement   oneOrMany[json.RawMessage]
	}
	if err := decode(source, &document); err != nil {
		return nil, fmt.Errorf("iam: reading a policy: %w", err)
	}
	d := &PolicyDocument{}
	for i, raw := range document.Statement {
		s, err := readStatement(raw)
		if err != nil {
			return nil, fmt.Errorf("iam: reading statement %d of a policy: %w", i+1, err)
		}
		d.AddStatements(s)
	}
	return d, nil
}

// PolicyStatementFromJSON is [PolicyDocumentFromJSON] for one statement.
func PolicyStatementFromJSON(source any) (PolicyStatement, error) {
	s, err := readStatement(source)
	if err != nil {
		return PolicyStatement{}, fmt.Errorf("iam: reading a statement: %w", err)
	}
	return s, nil
}

func readStatement(source any) (PolicyStatement, error) {
	var read struct {
		Sid                                      string
		Effect                                   Effect
		Action, NotAction, Resource, NotResource oneOrMany[string]
		Principal, NotPrincipal                  *jsonPrincipal
		Condition                                Conditions
	}
	if err := decode(source, &read); err != nil {
		return PolicyStatement{}, err
	}
	s := PolicyStatement{
		Sid: read.Sid, Effect: read.Effect, Conditions: read.Condition,
		Actions: read.Action, NotActions: read.NotAction, Resources: read.Resource, NotResources: read.NotResource,
	}
	if read.Principal != nil {
		s.Principals = []Principal{read.Principal}
	}
	if read.NotPrincipal != nil {
		s.NotPrincipals = []Principal{read.NotPrincipal}
	}
	return s, s.ValidateForAnyPolicy()
}

func decode(source, into any) (err error) {
	var data []byte
	switch source := source.(type) {
	case string:
		data = []byte(source)
	case []byte:
		data = source
	default:
		if data, err = json.Marshal(source); err != nil {
			return err
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	decoder.DisallowUnknownFields()
	decoder.UseNumber()
	if err = decoder.Decode(into); err == nil && decoder.More() {
		return errors.New("more text follows the JSON")
	}
	return err
}

// oneOrMany reads a list, or a lone value as a list of one.
type oneOrMany[T any] []T

func (l *oneOrMany[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '[' || string(data) == "null" {
		return json.Unmarshal(data, (*[]T)(l))
	}
	*l = make([]T, 1)
	return json.Unmarshal(data, &(*l)[0])
}

// jsonPrincipal is a statement's Principal, kept as it was written.
type jsonPrincipal struct{ ids []PrincipalID }

func (p *jsonPrincipal) UnmarshalJSON(data []byte) error {
	if string(data) == `"*"` {
		p.ids = []PrincipalID{{PrincipalKindStar, "*"}}
		return nil
	}
	var kinds map[PrincipalKind]oneOrMany[string]
	if err := json.Unmarshal(data, &kinds); err != nil {
		return fmt.Errorf(`a principal must be "*" or an object such as {"AWS": "…"}: %w`, err)
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		for _, value := range kinds[kind] {
			p.ids = append(p.ids, PrincipalID{kind, value})
		}
	}
	return nil
}

func (p *jsonPrincipal) GrantPrincipal() Principal { return p }

func (p *jsonPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return PolicyFragment{IDs: slices.Clone(p.ids), instance: p}
}
