package server

import (
	"net/http"
	"regexp"
	"strings"
)

// DefaultAccount is the account of every access key but one of exactly 12
// digits, which is its own account. So a client chooses an account by using
// its ID as the access key, with any secret.
const DefaultAccount = "123456789012"

var (
	accountID  = regexp.MustCompile(`^[0-9]{12}$`)
	regionName = regexp.MustCompile(`^[a-z0-9-]{1,63}$`)
)

// scope says who calls which service, and where.
type scope struct {
	account, region, service string
}

// scopeOf reads "Credential=KEY/DATE/REGION/SERVICE/aws4_request" in the Authorization header.
func scopeOf(r *http.Request) (scope, error) {
	_, credential, _ := strings.Cut(r.Header.Get("Authorization"), "Credential=")
	credential, _, signed := strings.Cut(credential, "/aws4_request")
	parts := strings.Split(credential, "/")
	if !signed || len(parts) < 4 {
		return scope{}, refusal(http.StatusForbidden, "MissingAuthenticationToken",
			"The request needs an Authorization header of Signature Version 4, which names the service and the region. Any credentials will do.")
	}
	s := scope{account: DefaultAccount, region: parts[len(parts)-2], service: parts[len(parts)-1]}
	if accountID.MatchString(parts[0]) {
		s.account = parts[0]
	}
	if !regionName.MatchString(s.region) {
		return s, refusal(http.StatusForbidden, "SignatureDoesNotMatch", "Credential should be scoped to a valid region, not %q.", s.region)
	}
	return s, nil
}
