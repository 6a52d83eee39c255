package cloudfront

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// selection is CloudFront's way to pick headers, cookies, query strings or countries:
// a mode, and for some modes a list of names.
type selection struct {
	mode       string
	names      []string
	needsNames bool
}

func listed(mode string, names []string) selection {
	return selection{mode: mode, names: slices.Clone(names), needsNames: true}
}

const allowList = "whitelist"

func only(names []string) selection { return listed(allowList, names) }

func allExcept(names []string) selection { return listed("allExcept", names) }

// checkedMode returns the mode as an L1 takes it, and reports a list with no names.
func (s selection) checkedMode(scope cdk.Scope, prop string) string {
	if s.needsNames && len(s.names) == 0 {
		l2.Fail(scope, prop+" has an empty list", "List at least one name, or leave it out.")
	}
	return cmp.Or(s.mode, "none")
}
