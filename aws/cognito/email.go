package cognito

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// UserPoolEmail says how a pool sends mail.
type UserPoolEmail struct {
	set     bool
	replyTo string
	ses     *UserPoolSESOptions
}

// UserPoolSESOptions configures [UserPoolEmailWithSES]. Addresses are ASCII: write an
// international domain in Punycode.
type UserPoolSESOptions struct {
	// FromEmail is required. It must be verified in SES, unless SESVerifiedDomain is.
	FromEmail string
	// FromName is shown beside the address.
	FromName string
	// ReplyTo is FromEmail if empty.
	ReplyTo string
	// ConfigurationSetName names a set of SES's rules to apply.
	ConfigurationSetName string
	// SESRegion is the stack's if empty, which must then be known.
	SESRegion string
	// SESVerifiedDomain is the domain of FromEmail, if that is what SES has verified.
	SESVerifiedDomain string
}

// UserPoolEmailWithCognito leaves sending to Cognito, within a low daily limit. replyTo may be "".
func UserPoolEmailWithCognito(replyTo string) UserPoolEmail {
	return UserPoolEmail{set: true, replyTo: replyTo}
}

// UserPoolEmailWithSES sends through the account's SES.
func UserPoolEmailWithSES(options UserPoolSESOptions) UserPoolEmail {
	return UserPoolEmail{true, options.ReplyTo, &options}
}

func (e UserPoolEmail) render(scope cdk.Scope) *cfncognito.UserPool_EmailConfiguration {
	if !e.set {
		return nil
	}
	checkAddress(scope, "ReplyTo", e.replyTo)
	ses := e.ses
	if ses == nil {
		return &cfncognito.UserPool_EmailConfiguration{EmailSendingAccount: "COGNITO_DEFAULT", ReplyToEmailAddress: e.replyTo}
	}
	l2.Required(scope, "FromEmail", ses.FromEmail)
	checkAddress(scope, "FromEmail", ses.FromEmail)
	stack := cdk.StackOf(scope)
	if ses.SESRegion == "" && cdk.IsUnresolved(stack.Region()) {
		l2.Fail(scope, "SESRegion is required, since the stack's region is not known", "Set it, or Env.Region on the stack.")
	}
	if domain := ses.SESVerifiedDomain; domain != "" && !strings.HasSuffix(ses.FromEmail, "@"+domain) && !cdk.IsUnresolved(domain+ses.FromEmail) {
		l2.Fail(scope, fmt.Sprintf("FromEmail is not at the SESVerifiedDomain %q", domain), "Use an address of that domain.")
	}
	from := ses.FromEmail
	if ses.FromName != "" {
		from = displayName(ses.FromName) + " <" + from + ">"
	}
	return &cfncognito.UserPool_EmailConfiguration{
		EmailSendingAccount: "DEVELOPER", From: from, ReplyToEmailAddress: e.replyTo, ConfigurationSet: ses.ConfigurationSetName,
		SourceArn: stack.FormatARN(cdk.ARN{Service: "ses", Region: ses.SESRegion, Resource: "identity", ResourceName: cmp.Or(ses.SESVerifiedDomain, ses.FromEmail)}),
	}
}

func checkAddress(scope cdk.Scope, prop, address string) {
	l2.Matches(scope, prop, address, `^[ -~]+$`, "an address in ASCII, with an international domain in Punycode")
}

// displayName writes a name so that a mail's header takes it as text (RFC 5322 and 2047).
func displayName(name string) string {
	switch {
	case cdk.IsUnresolved(name):
		return name
	case strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' }):
		return "=?UTF-8?B?" + base64.StdEncoding.EncodeToString([]byte(name)) + "?="
	case !strings.ContainsAny(name, `()<>[]:;@\,"`):
		return name
	}
	if _, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		return name
	}
	return strconv.Quote(name)
}
