// Package live puts lookups to AWS. Only the command may link it, since its clients take
// longer to compile than all else that a user's test imports.
package live

import (
	"context"
	"fmt"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/cairn-cdk/cairn/internal/lookup"
)

var askers = map[string]lookup.Asker{
	"ami":                                 askImage,
	"availability-zones":                  askZones,
	"cc-api-provider":                     askResources,
	"endpoint-service-availability-zones": askEndpointZones,
	"hosted-zone":                         askHostedZone,
	"security-group":                      askSecurityGroup,
	"ssm":                                 lookup.AskParameter,
	"vpc-provider":                        askVPC,
}

// Ask is the [lookup.Asker] for every query that [lookup.Parse] accepts.
func Ask(ctx context.Context, cfg aws.Config, q lookup.Query) (any, error) {
	return askers[q.Provider](ctx, cfg, q)
}

// exactlyOne refuses to choose among several matches.
func exactlyOne[T any](matches []T, what string, id func(T) *string, narrow string) (one T, err error) {
	switch len(matches) {
	case 0:
		return one, lookup.NotFound(what + " that matches")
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
