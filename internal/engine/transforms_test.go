package engine_test

import "testing"

func TestTransforms(t *testing.T) {
	const serverless = "Transform: AWS::Serverless-2016-10-31"
	rules{
		"Serverless keeps an application opaque, and refuses the rest": func(a *account) {
			a.create("S", yaml(resource("A", "AWS::Serverless::Application", "Location: {ApplicationId: a, SemanticVersion: 1.0.0}"), serverless))
			a.refused(a.tryCreate("Second", yaml(resource("A", "AWS::Serverless::Function", ""), serverless)), "AWS::Serverless::Function")
		},
		"a macro is refused by name": func(a *account) {
			a.refused(a.tryCreate("S", yaml(topic("A", ""), "Transform: Mine")), "Transform Mine failed")
			a.refused(a.tryCreate("S", yaml(topic("A", "'Fn::Transform': {Name: Mine}"))), "Transform Mine failed")
		},
		"Include reads the engine's S3": func(a *account) {
			a.upload("part", "DisplayName: included")
			a.create("S", yaml(topic("A", "'Fn::Transform': {Name: 'AWS::Include', Parameters: {Location: 's3://files/part'}}")))
			a.equal(a.property("S", "A", "DisplayName"), "included")
		},
		"LanguageExtensions unrolls loops": func(a *account) {
			a.create("S", yaml("  Fn::ForEach::Topics: [V, [a, b], {"+topic("'T${V}'", "DisplayName: !Join [-, [!Ref V, x]]")+"}]", "Transform: AWS::LanguageExtensions"))
			a.equal(a.property("S", "Tb", "DisplayName"), "b-x")
		},
	}.run(t)
}
