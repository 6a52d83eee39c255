package convert

import (
	gotoken "go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A namespace is the names that are taken.
type namespace map[string]bool

// claim takes the first of the candidates that is free, or else the last with a number.
func (n namespace) claim(candidates ...string) string {
	for _, name := range candidates {
		if !n[name] && !reserved(name) {
			n[name] = true
			return name
		}
	}
	for i := 2; ; i++ {
		if name := candidates[len(candidates)-1] + strconv.Itoa(i); !n[name] && !reserved(name) {
			n[name] = true
			return name
		}
	}
}

// reserved reports whether a name means something in Go or in the generated code.
func reserved(name string) bool {
	switch name {
	case "main", "init", "app", "scope", "id", "props", "stack", "cdk", "cdktest", "json", "time", "testing":
		return true
	}
	isL1Package := len(name) > len("cfn") && strings.HasPrefix(name, "cfn") && name == strings.ToLower(name)
	return isL1Package || gotoken.IsKeyword(name) || types.Universe.Lookup(name) != nil
}

// packageNames are the top-level names and the files of the generated package.
type packageNames struct {
	declared, files namespace
}

func newPackageNames() *packageNames {
	return &packageNames{declared: namespace{}, files: namespace{}}
}

// claimStack returns the names of a stack's function and file.
func (p *packageNames) claimStack(id string) (function, file string) {
	base := strings.TrimSuffix(upperCamel(id), "Stack")
	// A fixed ending keeps Go from reading _test or _linux in the name.
	file = strings.TrimPrefix(strings.ToLower(base)+"_stack", "_")
	return p.declared.claim("new" + base + "Stack"), p.files.claim(file, "the_"+file) + ".go"
}

// upperCamel keeps the ASCII letters and digits of text, and capitalises each run of them.
func upperCamel(text string) string {
	const longest = 100
	words := strings.FieldsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	name := strings.Join(words, "")
	return name[:min(len(name), longest)]
}

var (
	leadingCapitals = regexp.MustCompile(`^[A-Z][A-Z0-9]*`)
	pathHash        = regexp.MustCompile(`^(.+?)[0-9A-F]{8}$`)
)

// lowerCamel turns "DBSubnetGroup" into "dbSubnetGroup". The result starts with a letter.
func lowerCamel(text string) string {
	name := upperCamel(text)
	n := len(leadingCapitals.FindString(name))
	if n == 0 {
		return "the" + name
	}
	// The last capital starts the next word, unless a plural ends there: "AZs".
	if n > 1 && n < len(name) && name[n:] != "s" && unicode.IsUpper(rune(name[n-1])) {
		n--
	}
	return strings.ToLower(name[:n]) + name[n:]
}

// variableNames returns names for what has this logical ID, best first. The CDK's
// hash is dropped, and kind, such as "Param", tells namesakes apart.
func variableNames(logicalID, kind string) []string {
	short := lowerCamel(pathHash.ReplaceAllString(logicalID, "$1"))
	// The CDK calls the resource of the nested stack N "NNestedStackNNestedStackResource".
	if name, _, _ := strings.Cut(short, "NestedStack"); strings.HasSuffix(short, "NestedStackResource") {
		short = name + "Stack"
	}
	if strings.HasSuffix(short, kind) {
		return []string{short}
	}
	return []string{short, short + kind}
}
