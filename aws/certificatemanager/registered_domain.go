package certificatemanager

import (
	_ "embed"
	"slices"
	"strings"
)

// publicSuffixes has a line for each top-level domain: its name, then the labels below it that
// are public too, or "*" for all. golang.org/x/net/publicsuffix would link net/http into every app.
//
//go:embed public_suffixes.txt
var publicSuffixes string

// registeredDomain returns a name's public suffix with one more label.
func registeredDomain(name string) string {
	labels := strings.Split(strings.TrimPrefix(name, "*."), ".")
	if len(labels) < 3 {
		return strings.Join(labels, ".")
	}
	last := labels[len(labels)-3:]
	_, rest, _ := strings.Cut(publicSuffixes, "\n"+strings.ToLower(last[2])+" ")
	line, _, _ := strings.Cut(rest, "\n")
	public := strings.Fields(line)
	if !slices.Contains(public, "*") && !slices.Contains(public, strings.ToLower(last[1])) {
		last = last[1:]
	}
	return strings.Join(last, ".")
}
