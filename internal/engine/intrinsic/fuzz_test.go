package intrinsic_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// echo answers with the question.
type echo struct{ intrinsic.Resolver }

func (echo) Ref(id string) (string, error)       { return "<" + id + ">", nil }
func (echo) GetAtt(id, name string) (any, error) { return "<" + id + "." + name + ">", nil }

// FuzzSub compares Fn::Sub with a second reading of its grammar, as a regular expression.
func FuzzSub(f *testing.F) {
	f.Add("arn:${AWS::Partition}:s3:::${Bucket}/${V}/*", "${V}")
	f.Add("#!/bin/bash\necho ${!HOME} $PATH ${ Db.Endpoint.Address } ${", "é")
	f.Add("${}$${V}}${a${b}}${!${V}${!", "${!x}")
	grammar := regexp.MustCompile(`\$\{(!|[^}]*\})`)
	f.Fuzz(func(t *testing.T, text, value string) {
		if len(text)*len(value) > 1<<20 || strings.Contains(text+value, intrinsic.Unknown) {
			t.Skip()
		}
		e := (&intrinsic.Scope{Template: &template.Template{}}).Evaluator(echo{})
		got, err := e.Value(map[string]any{"Fn::Sub": []any{text, map[string]any{"V": value}}})
		var reads int
		var pseudo bool
		want := grammar.ReplaceAllStringFunc(text, func(match string) string {
			if match == "${!" {
				return "${"
			}
			name := strings.TrimSpace(match[2 : len(match)-1])
			if name == "V" {
				return value
			}
			reads++
			pseudo = pseudo || strings.HasPrefix(name, "AWS::")
			return "<" + name + ">"
		})
		if !pseudo && (err != nil || got != want || len(e.Uses.Resources) != reads) {
			t.Errorf("got %q, %v, reading %v; want %q, reading %d", got, err, e.Uses.Resources, want, reads)
		}
		escaped := strings.ReplaceAll(text, "${", "${!")
		if got, err := e.Value(map[string]any{"Fn::Sub": escaped}); err != nil || got != text {
			t.Errorf("%q gives %q, %v; want %q", escaped, got, err, text)
		}
	})
}

// FuzzDynamicReference compares the references found in any text with those of a plain
// scan, and checks that a value is put in as it is, even one that looks like a reference.
func FuzzDynamicReference(f *testing.F) {
	f.Add("{{resolve:ssm:/app/url:3}}", "{{resolve:ssm:b}}")
	f.Add("u={{resolve:secretsmanager:arn:aws:secretsmanager:eu-west-1:111111111111:secret:db:SecretString:user::}}!", "$1")
	f.Add("{{{resolve:ssm-secure:a}}}{{resolve:ssm:{{resolve:ssm:b}}}}{{resolve:other:c}}{{resolve:ssm:", "")
	f.Fuzz(func(t *testing.T, text, value string) {
		if len(text)*len(value) > 1<<20 {
			t.Skip()
		}
		var found []string
		properties := map[string]any{"A": []any{map[string]any{"B": text}}}
		got, err := intrinsic.ResolveDynamicReferences(properties, func(r intrinsic.DynamicReference) (string, error) {
			found = append(found, r.Text())
			name, version := intrinsic.SplitVersion(r.Key)
			if !slices.Equal(r.Path, []string{"A", "B"}) || version < 0 || !strings.HasPrefix(r.Key, name) || (version == 0) != (name == r.Key) {
				t.Errorf("%+v has name %q and version %d", r, name, version)
			}
			return value, nil
		})
		want, references := scanReferences(text, value)
		if diff := cmp.Diff(got, map[string]any{"A": []any{map[string]any{"B": want}}}); err != nil || diff != "" || !slices.Equal(found, references) {
			t.Errorf("found %q, %v; want %q\n%s", found, err, references, diff)
		}
		if !cmp.Equal(properties["A"], []any{map[string]any{"B": text}}) {
			t.Errorf("the argument became %v", properties)
		}
	})
}

func scanReferences(text, value string) (replaced string, references []string) {
	const opening = "{{resolve:"
	pieces := strings.Split(text, opening)
	for i, piece := range pieces[1:] {
		inside, rest, closed := strings.Cut(piece, "}}")
		service, _, hasKey := strings.Cut(inside, ":")
		pieces[i+1] = opening + piece
		if closed && hasKey && !strings.ContainsAny(inside, "{}") && slices.Contains([]string{"ssm", "ssm-secure", "secretsmanager"}, service) {
			pieces[i+1], references = value+rest, append(references, opening+inside+"}}")
		}
	}
	return strings.Join(pieces, ""), references
}
