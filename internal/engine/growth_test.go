package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// blownUp is a short call that gives 16 to the power of levels bytes.
func blownUp(levels int) string {
	call := "x"
	for range levels {
		call = fmt.Sprintf("{Fn::Sub: ['%s', {a: %s}]}", strings.Repeat("${a}", 16), call)
	}
	return call
}

func TestSmallTemplatesCannotGrowWithoutBound(t *testing.T) {
	withMetadata := func(value string, sections ...string) string {
		return yaml(append([]string{topic("A", "", "Metadata: {M: "+value+"}")}, sections...)...)
	}
	const extensions = "Transform: AWS::LanguageExtensions"
	long := strings.Repeat("x", 10_000)
	list := "Parameters: {L: {Type: CommaDelimitedList, Default: '" + strings.Repeat(",", 1100) + "'}}"
	failing := []string{"Conditions:", "  C0: !Equals [!Select [1, !Split [',', a]], a]"}
	for i := range 60 {
		failing = append(failing, fmt.Sprintf("  C%d: !Equals [{a: !If [C%d, a, b], b: !If [C%[2]d, a, b]}, a]", i+1, i))
	}
	for name, c := range map[string]struct{ body, want string }{
		"one call":             {withMetadata(blownUp(6)), "Fn::Sub is longer than"},
		"many calls":           {withMetadata("[" + strings.Repeat(blownUp(5)+",", 40) + "]"), "functions add up to more than"},
		"many resources":       {yaml(repeated(40, topic("T%d", "", "Metadata: {M: "+blownUp(5)+"}"))), "functions add up to more than"},
		"a mapping in a cycle": {withMetadata("!FindInMap [M, a, b]", "Mappings: {M: {a: {b: [!FindInMap [M, a, b]]}}}"), "cannot call Fn::FindInMap"},
		"failing conditions":   {withMetadata("!If [C60, a, b]", failing...), "nonexistent value"},
		"a long key in a loop": {withMetadata("{'Fn::ForEach::A': [a, ["+long+"], {'"+strings.Repeat("${a}", 200)+"': {'Fn::ForEach::B': [b, !Ref L, {'Fn::ForEach::C': [c, ["+long+"], {}]}]}, k: !Sub '"+strings.Repeat("${a}", 4000)+"'}]}", extensions, list), "bytes of text"},
		"loops with no body":   {withMetadata("{'Fn::ForEach::A': [a, !Ref L, {'Fn::ForEach::B': [b, !Ref L, {}]}]}", extensions, list), "the loops make more than"},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAccount(t, engine.Options{})
			a.refused(a.tryCreate("S", c.body), c.want)
		})
	}
	rules{
		"a call counts once, however often it is evaluated": func(a *account) {
			a.create("S", withMetadata("["+strings.Repeat(blownUp(5)+",", 16)+"]"))
		},
		"dynamic references": func(a *account) {
			a.create("P", yaml(resource("P", "AWS::SSM::Parameter", "Name: p, Type: String, Value: "+long[:4000])))
			a.createRollsBack("S", yaml(topic("A", "DisplayName: '"+strings.Repeat("{{resolve:ssm:p}}", 1100)+"'")), "dynamic references is longer than")
		},
	}.run(t)
}
