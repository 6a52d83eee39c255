package report

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/template"
)

const (
	mask = "****"
	// shortestSecret is the least length at which a secret is also hidden where it is
	// repeated. Shorter text turns up by chance.
	shortestSecret = 6
	secretWords    = `pass(?:word|wd|phrase)|pwd|secret|token|credentials?|authorization|(?:api|private|secret|access|license|signing|encryption|shared|auth)[-_ ]?key`
)

var (
	secretName = regexp.MustCompile(`(?i)` + secretWords + `|(?:^|[-_.]|db)pass$`)
	// aboutSecret matches the names of settings that only describe or locate a secret.
	aboutSecret = regexp.MustCompile(`(?i)^(?:generate|manage|httptokens)|^[\w-]+:\w|secrets$|(?:arns?|ids?|name|type|length|policy|validity|units|ttl|endpoint|path|scopes|region|version|table|bucket|days|enabled|configuration|specification)$`)
	// harmless matches values that are no secret, whatever they are called.
	harmless   = regexp.MustCompile(`^(?:|true|false|seconds|minutes|hours|days|arn:\S*|\{\{resolve:\S*\}\}|\$\{[^{}]*\})$`)
	credential = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY.*|\b(?:A[KS]IA[0-9A-Z]{16}|(?:gh[pousr]_|github_pat_|xox[a-z]-|[sr]k_live_|glpat-)[\w-]{10,})|hooks\.slack\.com/services/\S+`)
	// embedded matches a secret within text, after the group that announces it.
	embedded = regexp.MustCompile(`(?i)(://[^/\s:@]*:)[^\s/]+(@)|((?:` + secretWords + `)(?:\\?["']?\s*=\s*|\\?["']\s*:\s*|: +(?:bearer |basic )?)|--(?:password|token) +|\bbearer +)(?:"[^"]*"|'[^']*'|[^\s;&,]+)`)
	variable = regexp.MustCompile(`\$\{([^!{}][^{}]*)\}`)
)

// secrets knows what must not be shown, on either side of a plan.
type secrets struct {
	names map[string]bool
	// entries are the parameters and mappings that hold a secret.
	entries map[resourceKey]bool
	// flagged has the messages of the plaintext-secret findings on each resource.
	flagged map[resourceKey]string
	values  map[string]bool
	known   *strings.Replacer
	// scrubbed remembers results, since templates repeat themselves.
	scrubbed map[string]string
}

func newSecrets() *secrets {
	return &secrets{
		names: map[string]bool{}, entries: map[resourceKey]bool{}, flagged: map[resourceKey]string{},
		values: map[string]bool{}, scrubbed: map[string]string{},
	}
}

func findSecrets(p *plan.Plan) *secrets {
	s := newSecrets()
	for _, f := range p.Findings {
		if f.Rule == "plaintext-secret" {
			s.flagged[keyOf(f.Place)] += f.Message + "\n"
		}
	}
	stacks := slices.Concat(p.Before, p.After)
	for _, stack := range stacks {
		for _, resource := range stack.Resources {
			s.collect(keyOfStack(stack), resource.Written, false)
		}
	}
	// Backwards, since a nested stack makes secrets of what its parent passes.
	for _, stack := range slices.Backward(stacks) {
		s.collectParameters(stack)
	}
	s.hideValues()
	return s
}

// hideValues makes scrub hide the values collected so far.
func (s *secrets) hideValues() {
	var pairs []string
	for _, value := range slices.SortedFunc(maps.Keys(s.values), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, value, mask)
	}
	s.known = strings.NewReplacer(pairs...)
}

func (s *secrets) collectParameters(stack *plan.Stack) {
	if stack.Template == nil {
		return
	}
	key := keyOfStack(stack)
	for name, p := range stack.Template.Parameters {
		entry := resourceKey{key, name}
		if !p.NoEcho && !s.entries[entry] && (!s.isName(name) || strings.HasPrefix(p.Type, "AWS::")) {
			continue
		}
		s.entries[entry] = true
		if p.Default != nil {
			s.collect(key, *p.Default, true)
		}
		if stack.Parent == nil {
			continue
		}
		if holder := stack.Parent.Resources[stack.ParentLogicalID]; holder != nil {
			s.entries[resourceKey{keyOfStack(stack.Parent), name}] = true
			s.collect(keyOfStack(stack.Parent), object(properties(holder)["Parameters"])[name], true)
		}
	}
}

// collect notes the literals in secret places, and the parameters and mappings read there.
func (s *secrets) collect(stack stackKey, value any, secret bool) {
	if name, argument := intrinsic(value); secret && name != "" {
		s.collectCall(stack, name, argument)
		return
	}
	switch v := value.(type) {
	case map[string]any:
		for key, member := range v {
			s.collect(stack, member, secret && key == "Value" || s.isMember(v, key))
		}
	case []any:
		for i, item := range v {
			s.collect(stack, item, secret || s.isItem(v, i))
		}
	default:
		if text, _ := template.Text(v); secret && len(text) >= shortestSecret && !harmless.MatchString(text) {
			s.values[text] = true
		}
	}
}

func (s *secrets) collectCall(stack stackKey, function string, argument any) {
	first := at(items(argument), 0)
	name, _ := first.(string)
	switch function {
	case "Ref", "Fn::FindInMap":
		s.entries[resourceKey{stack, name}] = true
	case "Fn::Sub":
		for _, match := range variable.FindAllStringSubmatch(name, -1) {
			s.entries[resourceKey{stack, match[1]}] = true
		}
	case "Fn::If":
		s.collect(stack, at(items(argument), 1), true)
		s.collect(stack, at(items(argument), 2), true)
	case "Fn::Join":
		for _, part := range items(at(items(argument), 1)) {
			if object(part) != nil {
				s.collect(stack, part, true)
			}
		}
	}
}

func (s *secrets) isName(name string) bool {
	is, seen := s.names[name]
	if !seen {
		is = secretName.MatchString(name) && !aboutSecret.MatchString(name)
		s.names[name] = is
	}
	return is
}

// isMember tells whether a member is secret by its key, or as the value of a pair whose name is.
func (s *secrets) isMember(owner map[string]any, key string) bool {
	if key == "Value" || key == "value" || key == "HeaderValue" || key == "ParameterValue" {
		for _, label := range []string{"Name", "name", "Key", "OptionName", "HeaderName", "ParameterKey", "ParameterName"} {
			if name, _ := owner[label].(string); s.isName(name) {
				return true
			}
		}
	}
	return s.isName(key)
}

// isItem tells whether an item of a command line follows a flag such as --password.
func (s *secrets) isItem(list []any, i int) bool {
	flag, _ := at(list, i-1).(string)
	return strings.HasPrefix(flag, "--") && !strings.Contains(flag, "=") && s.isName(flag)
}

// isProperty tells whether a top-level property is secret on either side of a change.
func (s *secrets) isProperty(c *plan.Change, name string) bool {
	return s.isMember(properties(c.Before), name) || s.isMember(properties(c.After), name) ||
		c.Type == "AWS::ApiGateway::ApiKey" && name == "Value" || s.isFlagged(c, name)
}

// isFlagged tells whether a finding points at a property. One that names none points at all.
func (s *secrets) isFlagged(c *plan.Change, property string) bool {
	messages := s.flagged[keyOf(c.Place)]
	if messages == "" || strings.Contains(messages, property) {
		return messages != ""
	}
	for name := range properties(c.After) {
		if strings.Contains(messages, name) {
			return false
		}
	}
	return true
}

// scrub hides the secrets within a text.
func (s *secrets) scrub(text string) string {
	clean, seen := s.scrubbed[text]
	if !seen {
		clean = credential.ReplaceAllLiteralString(s.known.Replace(text), mask)
		if strings.ContainsAny(clean, ":= ") {
			clean = embedded.ReplaceAllString(clean, "${1}${3}"+mask+"${2}")
		}
		s.scrubbed[text] = clean
	}
	return clean
}
