package iam_test

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
)

func randomStatement(r *rand.Rand) (s iam.PolicyStatement) {
	fill := func(prefix string, plain, negated *[]string) {
		if r.IntN(6) == 0 {
			plain = negated
		}
		for range 1 + r.IntN(2) {
			*plain = append(*plain, fmt.Sprint(prefix, r.IntN(4)))
		}
	}
	fill("s3:A", &s.Actions, &s.NotActions)
	fill("arn:r", &s.Resources, &s.NotResources)
	if s.Principals = []iam.Principal{iam.ARNPrincipal(fmt.Sprint("arn:p", r.IntN(3)))}; r.IntN(6) == 0 {
		s.Principals, s.NotPrincipals = nil, s.Principals
	}
	if r.IntN(4) == 0 {
		s.Effect = iam.EffectDeny
	}
	if r.IntN(4) == 0 {
		s.Conditions = iam.Conditions{"Bool": {"a": r.IntN(2) == 0}}
	}
	return s
}

// rules spells a policy out as one rule for each action, resource and principal.
// Policies with the same rules decide every request alike.
func rules(stack *cdk.Stack, statements []iam.PolicyStatement, minimize bool) (all map[string]bool, count int) {
	each := func(value any) []any {
		if kinds, ok := value.(cdk.Object); ok {
			value = kinds.Get("AWS")
		}
		if list, ok := value.([]any); ok {
			return list
		}
		return []any{value}
	}
	document := stack.Resolve(iam.NewPolicyDocument(iam.PolicyDocumentProps{Statements: statements, Minimize: &minimize}))
	all = map[string]bool{}
	for _, s := range document.(cdk.Object).Get("Statement").([]any) {
		count++
		s := s.(cdk.Object)
		negated := map[string]bool{}
		for _, key := range []string{"NotAction", "NotResource", "NotPrincipal"} {
			for _, value := range each(s.Get(key)) {
				negated[fmt.Sprint(key, value)] = true
			}
		}
		for _, action := range each(s.Get("Action")) {
			for _, resource := range each(s.Get("Resource")) {
				for _, principal := range each(s.Get("Principal")) {
					all[fmt.Sprintln(s.Get("Effect"), s.Get("Condition"), negated, action, resource, principal)] = true
				}
			}
		}
	}
	return all, count
}

func TestMinimizingKeepsWhatIsAllowed(t *testing.T) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	saved := 0
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		statements := make([]iam.PolicyStatement, 1+r.IntN(40))
		for i := range statements {
			statements[i] = randomStatement(r)
		}
		got, after := rules(stack, statements, true)
		want, before := rules(stack, statements, false)
		if saved += before - after; !maps.Equal(got, want) {
			t.Fatalf("seed %d: rules = %v, want %v", seed, got, want)
		}
	}
	if saved == 0 {
		t.Error("no statements were merged")
	}
}

func BenchmarkRoleWithManyStatements(b *testing.B) {
	for name, action := range map[string]func(int) string{
		"mergeable": func(int) string { return "s3:GetObject" },
		"distinct":  func(i int) string { return fmt.Sprint("s3:A", i) },
	} {
		for _, n := range []int{500, 5000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					app := cdk.NewApp(cdk.AppProps{})
					r := role(cdk.NewStack(app, "S", cdk.StackProps{}))
					for i := range n {
						r.AddToPolicy(iam.PolicyStatement{Actions: []string{action(i)}, Resources: []string{fmt.Sprint("arn:aws:s3:::bucket/", i)}})
					}
					if _, err := app.Synth(context.Background()); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
