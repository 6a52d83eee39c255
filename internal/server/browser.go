package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// RefuseBrowsers keeps web pages away from h, which checks no signatures. It
// refuses a request that a browser marked as its own, and one for a host name
// that a page could have pointed at this machine: any but an IP address,
// localhost, a name under localhost, or one of hosts.
func RefuseBrowsers(h http.Handler, hosts ...string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := hostname(r)
		_, notAddress := netip.ParseAddr(host)
		listed := slices.ContainsFunc(hosts, func(name string) bool { return strings.EqualFold(name, host) })
		switch {
		case r.Header.Get("Origin") != "" || r.Header.Get("Sec-Fetch-Site") != "":
			http.Error(w, "cairn does not answer web pages.", http.StatusForbidden)
		case notAddress != nil && !listed && !strings.HasSuffix("."+host, ".localhost"):
			http.Error(w, "cairn does not answer under this host name. Use localhost or an IP address.", http.StatusForbidden)
		default:
			h.ServeHTTP(w, r)
		}
	})
}

func hostname(r *http.Request) string {
	return strings.ToLower((&url.URL{Host: r.Host}).Hostname())
}
