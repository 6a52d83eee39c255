package route53

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const maxUint16 = 1<<16 - 1

func targetOf[T any](values []T, text func(T) string) RecordTarget {
	return RecordTarget{values: l2.Map(values, text)}
}

func absoluteHost(name string) string {
	if cdk.IsUnresolved(name) {
		return name
	}
	return withDot(name)
}

// quoteText writes text as the quoted strings of a TXT record, which hold 255 characters each.
func quoteText(text string) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)
	if text == "" || cdk.IsUnresolved(text) {
		return `"` + escape.Replace(text) + `"`
	}
	var quoted strings.Builder
	for piece := range slices.Chunk([]rune(text), 255) {
		quoted.WriteString(`"` + escape.Replace(string(piece)) + `"`)
	}
	return quoted.String()
}

// MXRecordValue is a mail server.
type MXRecordValue struct {
	// Priority orders the servers, lowest first.
	Priority int
	// HostName is required.
	HostName string
}

func (v MXRecordValue) check(scope cdk.Scope) {
	l2.Between(scope, "Values.Priority", v.Priority, 0, maxUint16)
	l2.Required(scope, "Values.HostName", v.HostName)
}

func (v MXRecordValue) text() string { return fmt.Sprintf("%d %s", v.Priority, v.HostName) }

// SRVRecordValue is one host of a service.
type SRVRecordValue struct {
	// Priority orders the hosts, lowest first.
	Priority int
	// Weight is the host's share among those of its priority.
	Weight int
	// Port is where the service listens.
	Port int
	// HostName is required.
	HostName string
}

func (v SRVRecordValue) check(scope cdk.Scope) {
	l2.Between(scope, "Values.Priority", v.Priority, 0, maxUint16)
	l2.Between(scope, "Values.Weight", v.Weight, 0, maxUint16)
	l2.Between(scope, "Values.Port", v.Port, 0, maxUint16)
	l2.Required(scope, "Values.HostName", v.HostName)
}

func (v SRVRecordValue) text() string {
	return fmt.Sprintf("%d %d %d %s", v.Priority, v.Weight, v.Port, v.HostName)
}

// CAATag says what a CAA value is about.
type CAATag string

// Who may issue certificates, who may issue wildcard ones, and where to report a violation.
const (
	CAATagIssue     CAATag = "issue"
	CAATagIssueWild CAATag = "issuewild"
	CAATagIODEF     CAATag = "iodef"
)

// CAARecordValue is one rule for certificate authorities.
type CAARecordValue struct {
	// Flag is 128 if an authority that does not know the tag must refuse, and else 0.
	Flag int
	// Tag is required.
	Tag CAATag
	// Value is an authority's domain, or a URL for reports.
	Value string
}

func (v CAARecordValue) check(scope cdk.Scope) {
	l2.Between(scope, "Values.Flag", v.Flag, 0, 255)
	l2.Required(scope, "Values.Tag", v.Tag)
}

func (v CAARecordValue) text() string { return fmt.Sprintf(`%d %s "%s"`, v.Flag, v.Tag, v.Value) }
