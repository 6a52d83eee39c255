package plan_test

import "testing"

// warnWriter publishes a value in every way there is.
func warnWriter(value string, after ...string) warnStack {
	return warnStack{name: "Writer", after: after, template: warnResources(
		warnResource("P", "AWS::SSM::Parameter", "Type: String, Name: /shop/url, Value: "+value),
		warnResource("S", "AWS::SecretsManager::Secret", `Name: login, SecretString: '{"user": "shop", "key": "`+value+`"}'`),
	) + "Outputs: {Url: {Value: " + value + "}, Fixed: {Value: fixed, Export: {Name: Fixed}}}"}
}

func warnReader(expression string, after ...string) warnStack {
	s := warnStack{name: "Reader", after: after, template: warnResources(warnFunction("F", "V: "+expression))}
	if expression == warnByParameter {
		s.template += "Parameters: {Stored: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /shop/url}}\n"
	}
	return s
}

const (
	warnByOutput    = "{'Fn::GetStackOutput': {StackName: Writer, OutputName: Url}}"
	warnByParameter = "{'Fn::Sub': 'https://${Stored}'}"
	warnByDynamic   = "{'Fn::Join': ['', ['{{resolve:ssm:', /shop/url, '}}']]}"
	warnBySecret    = "'{{resolve:secretsmanager:login:SecretString:key}}'"
)

func TestWarnStaleReference(t *testing.T) {
	change := func(expression, alsoInReader, want string) warnCase {
		reader := warnReader(expression, "Writer")
		changed := reader
		changed.template += alsoInReader
		return warnCase{before: []warnStack{warnWriter("v1"), reader}, after: []warnStack{warnWriter(warnSecret), changed}, want: want}
	}
	reader, unordered := warnReader(warnByOutput, "Writer"), warnReader(warnByParameter)
	deployed, another := []warnStack{warnWriter("v1"), reader}, "  "+warnFunction("G", "")
	checkWarnCases(t, "stale-reference", map[string]warnCase{
		"output":                    change(warnByOutput, "", "Reader/F"),
		"dynamic reference":         change(warnByDynamic, "", "Reader/F"),
		"secret, stack is updated":  change(warnBySecret, another, "Reader/F"),
		"output, stack is updated":  change(warnByOutput, another, ""),
		"template parameter":        change(warnByParameter, "", ""),
		"pinned version":            change("'{{resolve:ssm:/shop/url:1}}'", "", ""),
		"another key of the secret": change("'{{resolve:secretsmanager:login:SecretString:user}}'", "", ""),
		"another output":            change("{'Fn::GetStackOutput': {StackName: Writer, OutputName: Fixed}}", "", ""),
		"unchanged":                 {before: deployed, after: deployed},
		"removed":                   {before: deployed, after: []warnStack{{name: "Writer", template: warnResources()}, reader}, want: "Reader/F"},
		"reader goes first": {
			before: []warnStack{warnWriter("v1"), unordered}, after: []warnStack{unordered, warnWriter("v2")}, want: "Reader/F",
		},
	})
}

func TestWarnDeployOrder(t *testing.T) {
	deployed := []warnStack{warnWriter("v1")}
	add := func(want string, stacks ...warnStack) warnCase {
		return warnCase{before: deployed, after: append([]warnStack{warnWriter("v1")}, stacks...), want: want}
	}
	untaken := warnReader("{'Fn::If': [Never, " + warnByOutput + ", none]}")
	untaken.template += "Conditions: {Never: {'Fn::Equals': [a, b]}}"
	checkWarnCases(t, "deploy-order", map[string]warnCase{
		"output":              add("Reader/F", warnReader(warnByOutput)),
		"template parameter":  add("Reader/F", warnReader(warnByParameter)),
		"dynamic reference":   add("Reader/F", warnReader(warnByDynamic)),
		"secret":              add("Reader/F", warnReader(warnBySecret)),
		"export":              add("Reader/F", warnReader("{'Fn::ImportValue': Fixed}")),
		"wrong way round":     {before: deployed, after: []warnStack{warnReader(warnByOutput), warnWriter("v1", "Reader")}, want: "Reader/F"},
		"ordered":             add("", warnReader(warnByParameter, "Writer")),
		"ordered indirectly":  add("", warnStack{name: "Between", template: warnResources(), after: []string{"Writer"}}, warnReader(warnByOutput, "Between")),
		"branch not taken":    add("", untaken),
		"written outside app": {before: deployed, after: []warnStack{warnReader(warnByOutput)}},
	})
}
