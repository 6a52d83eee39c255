package cdk_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

func TestMistake(t *testing.T) {
	type env = cdk.Environment
	across := func(app *cdk.App, from, to env) {
		source := topic(cdk.NewStack(app, "From", cdk.StackProps{Env: from}), "T", "")
		topic(cdk.NewStack(app, "To", cdk.StackProps{Env: to}), "T", source.Ref())
	}
	for name, test := range map[string]struct {
		build func(*cdk.App, *cdk.Stack)
		code  cdk.Code
		words string
	}{
		"ID used twice":         {func(_ *cdk.App, s *cdk.Stack) { topic(s, "A", ""); topic(s, "A", "") }, cdk.DuplicateID, "S/A"},
		"stack used twice":      {func(a *cdk.App, _ *cdk.Stack) { cdk.NewStack(a, "S", cdk.StackProps{}) }, cdk.DuplicateID, "twice"},
		"stacks differ in case": {func(a *cdk.App, _ *cdk.Stack) { cdk.NewStack(a, "s", cdk.StackProps{}) }, cdk.DuplicateID, "s.template.json"},
		"empty ID":              {func(_ *cdk.App, s *cdk.Stack) { topic(s, "", "") }, cdk.InvalidID, "empty"},
		"token as ID":           {func(_ *cdk.App, s *cdk.Stack) { topic(s, cdk.AWSRegion, "") }, cdk.InvalidID, "token"},
		"only Default":          {func(_ *cdk.App, s *cdk.Stack) { topic(s, "Default", "") }, cdk.InvalidID, "empty logical ID"},
		"bad logical ID":        {func(_ *cdk.App, s *cdk.Stack) { topic(s, "T", "").OverrideLogicalID("a-b") }, cdk.InvalidID, `"a-b"`},
		"rename of nothing":     {func(_ *cdk.App, s *cdk.Stack) { s.RenameLogicalID("A", "B") }, cdk.InvalidID, `"A"`},
		"parameter named like a resource": {func(_ *cdk.App, s *cdk.Stack) {
			topic(s, "A", "")
			cdk.NewParameter(s, "a", cdk.ParameterProps{}).OverrideLogicalID("A")
		}, cdk.LogicalIDClash, "S/a"},
		"no stack":               {func(a *cdk.App, s *cdk.Stack) { topic(s, "R", topic(a, "T", "").Ref()) }, cdk.WrongScope, "not in a stack"},
		"nested in no stack":     {func(a *cdk.App, _ *cdk.Stack) { cdk.NewNestedStack(a, "N", cdk.NestedStackProps{}) }, cdk.WrongScope, "not in a stack"},
		"bad stack name":         {func(a *cdk.App, _ *cdk.Stack) { cdk.NewStack(a, "my_stack", cdk.StackProps{}) }, cdk.InvalidValue, "my_stack"},
		"token as stack tag":     {func(_ *cdk.App, s *cdk.Stack) { s.AddStackTag("r", cdk.AWSRegion) }, cdk.InvalidValue, "TagsOf"},
		"duration without unit":  {func(_ *cdk.App, s *cdk.Stack) { cdk.NewNestedStack(s, "N", cdk.NestedStackProps{Timeout: 30}) }, cdk.InvalidValue, "30ns"},
		"duration in JSON":       {func(_ *cdk.App, s *cdk.Stack) { holder(s, "H", time.Second) }, cdk.InvalidValue, "time.Duration"},
		"construct as value":     {func(_ *cdk.App, s *cdk.Stack) { holder(s, "H", topic(s, "T", "")) }, cdk.InvalidValue, "Ref()"},
		"function as value":      {func(_ *cdk.App, s *cdk.Stack) { holder(s, "H", func() {}) }, cdk.InvalidValue, "cdk.Lazy"},
		"NaN":                    {func(_ *cdk.App, s *cdk.Stack) { holder(s, "H", math.NaN()) }, cdk.InvalidValue, "NaN"},
		"token as key":           {func(_ *cdk.App, s *cdk.Stack) { holder(s, "H", map[string]int{cdk.AWSRegion: 1}) }, cdk.InvalidValue, "AWS::Region"},
		"select past the end":    {func(_ *cdk.App, s *cdk.Stack) { topic(s, "T", cdk.FnSelect(2, []string{"a"})) }, cdk.InvalidValue, "item 2"},
		"snapshot of a topic":    {func(_ *cdk.App, s *cdk.Stack) { topic(s, "T", "").ApplyRemovalPolicy(cdk.RemovalPolicySnapshot) }, cdk.InvalidValue, "snapshots"},
		"override past the list": {func(_ *cdk.App, s *cdk.Stack) { holder(s, "H", []int{1}).AddPropertyOverride("V.5", 1) }, cdk.InvalidValue, "Properties.V.5"},
		"string read as list":    {func(_ *cdk.App, s *cdk.Stack) { cdk.NewParameter(s, "P", cdk.ParameterProps{}).ValueAsList() }, cdk.InvalidValue, "CommaDelimitedList"},
		"output without value":   {func(_ *cdk.App, s *cdk.Stack) { cdk.NewOutput(s, "O", cdk.OutputProps{}) }, cdk.MissingProperty, "Value"},
		"export of joined text":  {func(_ *cdk.App, s *cdk.Stack) { s.ExportValue("a"+topic(s, "T", "").Ref(), cdk.ExportOptions{}) }, cdk.InvalidValue, "Name"},
		"secret shown in parameter": {func(_ *cdk.App, s *cdk.Stack) {
			cdk.SecretFromParameter(cdk.NewParameter(s, "P", cdk.ParameterProps{}))
		}, cdk.ExposedSecret, "NoEcho"},
		"unknown name in Sub": {func(_ *cdk.App, s *cdk.Stack) { topic(s, "T", cdk.FnSub("${!Fine} ${Gone.Arn}", nil)) }, cdk.InvalidReference, `"Gone"`},
		"removed target": {func(_ *cdk.App, s *cdk.Stack) {
			topic(s, "R", topic(s, "T", "").Ref())
			s.Node().RemoveChild("T")
		}, cdk.InvalidReference, "removed"},
		"other stage": {func(a *cdk.App, s *cdk.Stack) {
			topic(s, "R", topic(cdk.NewStack(cdk.NewStage(a, "Prod", cdk.StageProps{}), "Web", cdk.StackProps{}), "T", "").Ref())
		}, cdk.InvalidReference, "Prod/Web/T"},
		"condition of another stack": {func(a *cdk.App, s *cdk.Stack) {
			c := cdk.NewCondition(cdk.NewStack(a, "O", cdk.StackProps{}), "C", cdk.ConditionProps{Expression: cdk.FnEquals(1, 2)})
			topic(s, "T", "").Options.Condition = c
		}, cdk.InvalidReference, "O/C"},
		"one region unknown":  {func(a *cdk.App, _ *cdk.Stack) { across(a, env{Region: "us-east-1"}, env{}) }, cdk.InvalidReference, "Env.Region"},
		"one account unknown": {func(a *cdk.App, _ *cdk.Stack) { across(a, env{}, env{Account: "111122223333"}) }, cdk.InvalidReference, "Env.Account"},
		"late context":        {func(a *cdk.App, _ *cdk.Stack) { a.Node().SetContext("k", 1) }, cdk.InvalidContext, "before adding"},
		"501 resources": {func(_ *cdk.App, s *cdk.Stack) {
			for i := range 501 {
				topic(s, fmt.Sprint("T", i), "")
			}
		}, cdk.LimitExceeded, "501"},
		"value that contains itself": {func(_ *cdk.App, s *cdk.Stack) {
			loop := map[string]any{}
			loop["a"], loop["b"] = loop, loop
			holder(s, "H", loop)
		}, cdk.LimitExceeded, "contains itself"},
		"lazy that needs itself": {func(_ *cdk.App, s *cdk.Stack) {
			var self string
			self = cdk.LazyString(s, func() string { return self + self })
			topic(s, "T", self)
		}, cdk.InvalidValue, "needs itself"},
		"aspect without end": {func(_ *cdk.App, s *cdk.Stack) {
			cdk.AspectsOf(s).Add(func(c cdk.Scope) { cdk.NewConstruct(c, "More") })
		}, cdk.LimitExceeded, "aspect"},
		"lazy that panics": {func(_ *cdk.App, s *cdk.Stack) {
			topic(s, "T", cdk.LazyString(s, func() string { return strings.Split("a", "b")[1] }))
		}, cdk.CallbackPanicked, "out of range"},
		"failed validation": {func(_ *cdk.App, s *cdk.Stack) {
			s.Node().AddValidation(func() { cdk.AnnotationsOf(s).AddError("too plain", "Add colour.") })
		}, cdk.InvalidValue, "too plain"},
		"no knock-on from a failed construct": {func(_ *cdk.App, s *cdk.Stack) {
			c := cdk.NewConstruct(s, "C")
			cdk.AnnotationsOf(c).AddError("no protocol", "Name one.")
			cfnsns.NewSubscription(c, "Resource", cfnsns.SubscriptionProps{})
		}, cdk.InvalidValue, "no protocol"},
	} {
		t.Run(name, func(t *testing.T) {
			app, stack := newStack()
			test.build(app, stack)
			onlyMistake(t, app, test.code, test.words)
		})
	}
}

func TestAllMistakesAtOnceInLineOrder(t *testing.T) {
	app, stack := newStack()
	var want []string
	_, want = cfns3.NewBucket(stack, "B", cfns3.BucketProps{VersioningConfiguration: &cfns3.Bucket_VersioningConfiguration{}}), append(want, here())
	_, want = topic(stack, "T", strings.ToLower(cdk.AWSRegion)), append(want, "helpers_test.go")
	_, want = cdk.NewConstruct(stack, "B"), append(want, here())
	var got []string
	for _, d := range mistakes(t, app) {
		got = append(got, d.Position.String())
	}
	if len(got) != 3 || got[0] != want[0] || got[1] != want[2] || !strings.HasPrefix(got[2], want[1]) {
		t.Errorf("positions = %v, want %v, sorted", got, want)
	}
}

func relatedLines(d cdk.Diagnostic) []string {
	var lines []string
	for _, related := range d.Related {
		lines = append(lines, related.Position.String()+": "+related.Message)
	}
	return lines
}

func TestResourceCycleShowsItsRing(t *testing.T) {
	app, stack := newStack()
	a := cfnsns.NewTopic(stack, "A", cfnsns.TopicProps{})
	b, lineB := cfnsns.NewTopic(stack, "B", cfnsns.TopicProps{DisplayName: "after " + a.AttrTopicName()}), here()
	c, d := topic(stack, "C", ""), topic(stack, "D", "")
	lineC := func() string { c.Node().AddDependency(b); return here() }()
	lineD := func() string { d.AddPropertyOverride("KmsMasterKeyId", cdk.FnSub("${C}", nil)); return here() }()
	lineA := func() string { a.Props.Tags = []cdk.Tag{{Key: "k", Value: d.Ref()}}; return here() }()
	topic(stack, "Bystander", a.Ref())

	want := []string{
		lineA + ": S/A uses the Ref of S/D in Tags[0].Value",
		lineD + ": S/D uses the Ref of S/C in KmsMasterKeyId",
		lineC + ": S/C waits for S/B in DependsOn",
		lineB + ": S/B uses the TopicName of S/A in DisplayName",
	}
	if diff := cmp.Diff(relatedLines(onlyMistake(t, app, cdk.ResourceCycle)), want); diff != "" {
		t.Errorf("ring (-got +want):\n%s", diff)
	}
}

func TestStackCycleShowsItsRing(t *testing.T) {
	app, first := newStack()
	second, third := cdk.NewStack(app, "Second", cdk.StackProps{}), cdk.NewStack(app, "Third", cdk.StackProps{})
	source := topic(cdk.NewNestedStack(first, "Inner", cdk.NestedStackProps{}), "T", "")
	reader, readLine := cfnsns.NewTopic(second, "R", cfnsns.TopicProps{DisplayName: source.Ref()}), here()
	_, lastLine := cfnsns.NewTopic(third, "R", cfnsns.TopicProps{DisplayName: reader.AttrTopicArn()}), here()
	orderLine := func() string { first.AddDependency(third, "needs its alarms"); return here() }()

	want := []string{
		orderLine + ": S depends on Third: needs its alarms",
		lastLine + ": Third/R uses the TopicArn of Second/R in DisplayName",
		readLine + ": Second/R uses the Ref of S/Inner/T in DisplayName",
	}
	if diff := cmp.Diff(relatedLines(onlyMistake(t, app, cdk.StackCycle, "S -> Third -> Second -> S")), want); diff != "" {
		t.Errorf("ring (-got +want):\n%s", diff)
	}
}

func TestCycleThroughNestedStack(t *testing.T) {
	app, stack := newStack()
	outer := topic(stack, "Outer", "")
	inner := topic(cdk.NewNestedStack(stack, "N", cdk.NestedStackProps{}), "Inner", outer.Ref())
	outer.Props.DisplayName = inner.Ref()
	onlyMistake(t, app, cdk.ResourceCycle, "S/Outer uses the Ref of S/N/Inner", "uses the Ref of S/Outer")
}

func TestWarningCanBeAcknowledged(t *testing.T) {
	app, stack := newStack()
	quiet := cdk.NewConstruct(stack, "Quiet")
	cdk.AnnotationsOf(topic(quiet, "T", "")).AddWarning("team:open", "is open")
	cdk.AnnotationsOf(topic(stack, "Loud", "")).AddWarning("team:open", "is open")
	cdk.AnnotationsOf(quiet).Acknowledge("team:open", "it is meant to be")
	if got := synth(t, app).Diagnostics(); len(got) != 1 || got[0].Path != "S/Loud" || got[0].Severity != cdk.SeverityWarning {
		t.Errorf("diagnostics = %v, want the warning on S/Loud", got)
	}
}

func TestDiagnosticCannotSteerTheTerminal(t *testing.T) {
	app, stack := newStack()
	cdk.NewOutput(stack, "a\x1b[2Jb", cdk.OutputProps{})
	if got := onlyMistake(t, app, cdk.MissingProperty).String(); strings.Contains(got, "\x1b") {
		t.Errorf("diagnostic = %q, want no escape character", got)
	}
}
