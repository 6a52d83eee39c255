package plan

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strings"
	"sync"

	"github.com/cairn-cdk/cairn/internal/token"
)

// aws-cdk-lib writes a string token as ${Token[TOKEN.12]} or ${Token[AWS.Region.4]}, a list
// token as #{Token[TOKEN.12]}, and a number token as about -1.888e+289.
var cdkTokenRemains = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`(?i)token\[[a-z][\w.:-]*[._-]\d+\]\}`, // whole, in any case
		`(?i)[$#]\{token\[[\w.:-]*$`,           // the start
		`(?-i)[$#]\{Token\[(TO|AWS)`,
		`(?-i)^[$#]\{Tok(en?)?$`,
		`(?i)\[token[._-]\d+\]\}|token\[token[._-]\d|(^|n)\[token\.\d`, // the middle
		`(?i)^[^\["]*[a-z][._-]\d+\]\}`,                                // the end
		`^\.?\d+\]\}[^"]*$`,
		`(?i)token(%5b|[^a-z0-9\s]{0,2})(token|aws[._-]?(accountid|region|partition|urlsuffix|stackname|stackid))[._-]?\d`, // escaped, or stripped of signs
		`(?-i)JHtUb2tlbl|R7VG9rZW5b|ke1Rva2VuW`, // in Base64
		`\d\.\d{9,}[eE]\+?2[89]\d\b`,
	}, "|"))
})

func warnMangledToken(a *audit) []Finding {
	var found []Finding
	for _, s := range a.chosen {
		report := func(at Place, labels []string) {
			if labels == nil {
				return
			}
			found = append(found, Finding{
				Place: at,
				Message: fmt.Sprintf("%s has the remains of a token in %s. The app changed a value that is only known at deployment, so AWS gets scraps of its placeholder.",
					at.label(), listOfLabels(labels)),
				Fix: "Pass the value as it is, or only join it to other text. Take it apart with Fn::Split and Fn::Select, or in the code that receives it.",
			})
		}
		s.eachPart(func(at Place, part any, path []string) {
			labels := s.tokenRemainsIn(part, path)
			if hasTokenRemains(at.LogicalID) {
				labels = append(labels, "its logical ID")
			}
			report(at, labels)
		})
		var labels []string
		for _, section := range []string{"Description", "Parameters", "Mappings", "Conditions"} {
			labels = append(labels, s.tokenRemainsIn(s.Template.Root[section], []string{section})...)
		}
		for name, output := range s.Template.Outputs {
			labels = append(labels, s.tokenRemainsIn(output.ExportName, []string{"Outputs", name, "Export"})...)
		}
		report(s.place(), labels)
	}
	return found
}

// tokenRemainsIn returns the paths of the keys and values that hold any.
func (s *auditedStack) tokenRemainsIn(part any, start []string) []string {
	var labels []string
	s.walk(part, start, func(path []string, v any) bool {
		var damaged bool
		switch v := v.(type) {
		case string:
			damaged = hasTokenRemains(v)
		case json.Number:
			f, _ := v.Float64()
			damaged = token.IsNumber(f) || math.Abs(f) > 1e270 && math.Abs(f) < 1e305
		}
		if damaged || len(path) > 0 && hasTokenRemains(path[len(path)-1]) {
			labels = append(labels, pathLabel(path))
		}
		name, _ := functionCall(v)
		return name != "Ref" && name != "Fn::GetAtt"
	})
	return labels
}

func hasTokenRemains(text string) bool {
	return !token.Plain(text) || mayHoldCDKToken(text) && cdkTokenRemains().MatchString(text)
}

// mayHoldCDKToken is a quick test that nearly all text fails.
func mayHoldCDKToken(text string) bool {
	for i := range len(text) - 2 {
		switch text[i+1] {
		case 'o', 'O':
			if text[i]|0x20 == 't' && text[i+2]|0x20 == 'k' {
				return true
			}
		case ']', '+':
			return true
		}
	}
	return strings.Contains(text, "tUb2") || strings.Contains(text, "7VG9") || strings.Contains(text, "1Rva")
}
