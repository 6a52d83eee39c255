package plan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// secretKind is what a name says about its value.
type secretKind int

const (
	harmlessName secretKind = iota
	// ambiguousName, such as DB_SECRET, as often holds the name of a secret.
	ambiguousName
	secretName
	passwordName
)

// secretNames remembers the kinds of names, since templates repeat them.
type secretNames map[string]secretKind

func (known secretNames) kind(name string) secretKind {
	kind, ok := known[name]
	if !ok {
		kind = classifySecretName(name)
		known[name] = kind
	}
	return kind
}

func classifySecretName(name string) secretKind {
	if strings.Contains(name, ":") || strings.HasSuffix(name, ".$") { // an IAM key, or a JSONPath
		return harmlessName
	}
	lower := strings.ToLower(name)
	plain := strings.NewReplacer("_", "", "-", "").Replace(lower)
	switch {
	case endsInAny(plain, "password", "passwords", "passwd", "passphrase") || endsInAny(lower, "_pass", "_pwd"):
		return passwordName
	case endsInAny(plain, "clientsecret", "appsecret", "apisecret", "jwtsecret", "signingsecret", "sharedsecret", "sessionsecret", "webhooksecret",
		"secretkey", "secretaccesskey", "privatekey", "presharedkey", "authkey", "apikey", "apikeyvalue",
		"accesstoken", "refreshtoken", "authtoken", "apitoken", "secrettoken", "hectoken", "githubtoken", "bottoken"):
		return secretName
	case endsInAny(plain, "clienttoken", "requesttoken", "servicetoken", "changetoken", "idempotencytoken", "eventsourcetoken", "creationtoken", "verificationtoken"):
		return harmlessName
	case endsInAny(plain, "secret", "secretvalue", "token", "accesskey", "licensekey", "authorization"):
		return ambiguousName
	}
	return harmlessName
}

func endsInAny(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}

// describesConnection tells whether a field of a secret says where or who, and so is not secret.
func describesConnection(field string) bool {
	return endsInAny(strings.ToLower(field), "name", "user", "host", "port", "engine", "database", "id", "identifier",
		"arn", "url", "uri", "endpoint", "region", "email", "ssl")
}

var (
	// secretPointer matches a value that says where a secret is, or is a switch.
	secretPointer = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(arn:|(/[\w.-]+)+$|\w+://|(ssm|secretsmanager):|\$[.{(]|\$[a-z_.]+$|[#{]\{|\{%|<.*>$|` +
			`(method|context|stageVariables|integration)\.|(true|false|yes|no|on|off|none|null|enabled|disabled|required|optional|\d|\*+|\s*)$)`)
	})
	secretStandIn = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)placeholder|dummy|^todo|^(replace|change|set|fill)[ _-]?(me|this|in)`)
	})
	// credentialFormat matches a private key, a URL with a password, and tokens with a known prefix.
	credentialFormat = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY-----(\s|\\n)+[A-Za-z0-9+/]{16}|\w://[\w.-]*:[^\s/@${}<>%*"'][^\s/@{}"']{2,}@|` +
			`\b(ghp_[A-Za-z0-9]{36}|github_pat_\w{40}|xox[bp]-\d[\w-]{20}|sk_live_[A-Za-z0-9]{20})`)
	})
)

// isSecretValue tells whether text, found under a name of that kind, is the secret itself.
func isSecretValue(kind secretKind, text string) bool {
	if !isKnownText(text) || strings.Contains(text, "{{resolve:") || secretPointer().MatchString(text) {
		return false
	}
	if kind == passwordName {
		return true
	}
	if secretStandIn().MatchString(text) {
		return false
	}
	return kind == secretName || looksGenerated(text)
}

// looksGenerated tells whether text has a long run of letters and digits, as names seldom do.
func looksGenerated(text string) bool {
	separator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return !strings.Contains(text, "/") && slices.ContainsFunc(strings.FieldsFunc(text, separator), func(run string) bool {
		return len(run) >= 16 && strings.ContainsFunc(run, unicode.IsDigit) && strings.ContainsFunc(run, unicode.IsLetter)
	})
}

// hasCredential tells whether text holds a secret that is known by its form, under any name.
func hasCredential(text string) bool {
	clues := []string{"PRIVATE KEY", "@", "ghp_", "github_pat_", "xox", "sk_live_"}
	return slices.ContainsFunc(clues, func(clue string) bool { return strings.Contains(text, clue) }) && credentialFormat().MatchString(text)
}
