package template_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/cairn-cdk/cairn/internal/template"
)

const everySection = `AWSTemplateFormatVersion: 2010-09-09
Description: A queue
Metadata: {Team: web}
Parameters:
  Account: {Type: String, Default: 012345678901, NoEcho: yes, MinLength: "12", AllowedPattern: '\d+'}
  Delay: {Type: Number, AllowedValues: [0, 1.50], MaxValue: 1.5}
Rules:
  Known:
    Assertions: [{Assert: !Ref Account, AssertDescription: why}]
Mappings:
  Sizes: {small: {Max: 1}}
Conditions:
  Live: !Condition Other
Resources:
  Queue:
    Type: AWS::SQS::Queue
    Condition: Live
    DependsOn: Topic
    DeletionPolicy: Retain
    Properties: {DelaySeconds: !Ref Delay}
Outputs:
  Name: {Value: !Ref Queue, Export: {Name: queue}}
`

type object = map[string]any

func TestSections(t *testing.T) {
	got, err := template.Parse([]byte(everySection))
	if err != nil {
		t.Fatal(err)
	}
	want := &template.Template{
		FormatVersion: "2010-09-09",
		Description:   "A queue",
		Metadata:      object{"Team": "web"},
		Parameters: map[string]*template.Parameter{
			"Account": {Type: "String", Default: new("012345678901"), NoEcho: true, MinLength: new(12), AllowedPattern: `\d+`},
			"Delay":   {Type: "Number", AllowedValues: []string{"0", "1.50"}, MaxValue: new(1.5)},
		},
		Rules:      map[string]*template.Rule{"Known": {Assertions: []template.Assertion{{Assert: object{"Ref": "Account"}, Description: "why"}}}},
		Mappings:   map[string]map[string]object{"Sizes": {"small": {"Max": json.Number("1")}}},
		Conditions: object{"Live": object{"Condition": "Other"}},
		Resources: map[string]*template.Resource{"Queue": {
			Type: "AWS::SQS::Queue", Condition: "Live", DependsOn: []string{"Topic"}, DeletionPolicy: "Retain",
			Properties: object{"DelaySeconds": object{"Ref": "Delay"}},
		}},
		Outputs: map[string]*template.Output{"Name": {Value: object{"Ref": "Queue"}, ExportName: "queue"}},
	}
	if diff := cmp.Diff(got, want, cmpopts.IgnoreFields(template.Template{}, "Document", "Root")); diff != "" {
		t.Errorf("(-got +want):\n%s", diff)
	}
}

func TestMalformedStructure(t *testing.T) {
	const valid, format = "Resources: {A: {Type: T}}\n", "Template format error: "
	for text, want := range map[string]string{
		"[]":                                    "1:1 " + format + "unsupported structure.",
		"{}":                                    "1:1 " + format + "At least one Resources member must be defined.",
		`{"Resources": "", "Outputs": ""}`:      "1:2 " + format + "Any Resources member must be an object.",
		"Resources:\n  B: {}\n  A: {}":          "2:3 " + format + "[/Resources/B] Every Resources object must contain a Type member.",
		"Resources:\n  a-b: {Type: T}":          "2:3 " + format + "Resource name a-b is non alphanumeric.",
		"Resources:\n  A: {Type: T, Colour: 1}": "2:16 Invalid template resource property 'Colour'",
		"Resources:\n  A: {Type: [T]}":          "2:7 " + format + "Every Type member must be a string.",
		"Resources:\n  A: {DependsOn: !Ref B, Type: T}": "2:7 " + format + "DependsOn must be a string or list of strings.",
		"Resources:\n  Fn::ForEach::L: []":              "2:3 " + format + "Fn::ForEach::L needs the transform AWS::LanguageExtensions.",
		`{"Resources": {"A": null}}`:                    "1:16 [/Resources/A] 'null' values are not allowed in templates",
		valid + "Output: {}":                            "2:1 Invalid template property or properties [Output]",
		valid + "Outputs: {O: {}}":                      "2:11 " + format + "Every Outputs member must contain a Value object",
		valid + "Outputs: {O: {Value: [a, ~]}}":         "2:26 [/Outputs/O/Value/1] 'null' values are not allowed in templates",
		valid + "Mappings: {M: {A: b}}":                 "2:16 " + format + "Every Mappings member A must be a map",
		valid + "Mappings: {M: {A: {B: {}}}}":           "2:20 " + format + "Every Mappings attribute must be a String or a List.",
		valid + "Parameters: {P: {Default: []}}":        "2:14 " + format + "[/Parameters/P] Every Parameters object must contain a Type member.",
		valid + "Transform: [{Name: [a]}]":              "2:1 Key Name of transform definition must be a string.",
	} {
		_, err := template.Parse([]byte(text))
		e, ok := err.(*template.Error) //nolint:errorlint // Parse promises this very type
		if !ok {
			t.Errorf("%q: got %v, want %s", text, err, want)
		} else if got := fmt.Sprintf("%d:%d %s", e.Line, e.Column, e.Cause); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestStructureIsJudgedAfterTransforms(t *testing.T) {
	before, err := template.Parse([]byte("Transform: AWS::LanguageExtensions\nResources:\n  Fn::ForEach::L: []\n  Z: {Type: T}"))
	if err != nil {
		t.Fatal(err)
	}
	if !before.NeedsTransform || len(before.Resources) != 1 || before.Transforms[0].Name != "AWS::LanguageExtensions" {
		t.Errorf("got %+v, want one resource and one pending transform", before)
	}
	after, err := before.Transformed(object{"Resources": object{"A": object{"Type": "T"}, "Z": object{"Type": "T"}}})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(after.Keys("Resources"), after.Position("Resources", "Z").Line), "[Z A] 4"; got != want {
		t.Errorf("keys and line = %s, want %s", got, want)
	}
	if _, err := before.Transformed(object{"Resources": object{"A": object{}}}); err == nil {
		t.Error("a transformed resource with no type was accepted")
	}
}

func TestTransformCallIsNoticed(t *testing.T) {
	got, err := template.Parse([]byte(`{"Resources": {"A": {"Fn::Transform": {"Name": "AWS::Include"}}}}`))
	if err != nil || !got.NeedsTransform {
		t.Errorf("got %+v, %v, want a template that needs a transform", got, err)
	}
}

func BenchmarkParse(b *testing.B) {
	for name, text := range map[string]string{
		"JSON": "{\n \"Resources\": {\n" + repeated(2700, `  "Queue%dA1B2C3D4": {
   "Type": "AWS::SQS::Queue",
   "Properties": {
    "RedrivePolicy": {
     "deadLetterTargetArn": {
      "Fn::GetAtt": [
       "Queue%dA1B2C3D4",
       "Arn"
      ]
     },
     "maxReceiveCount": 3
    }
   },
   "DeletionPolicy": "Delete",
   "Metadata": {
    "aws:cdk:path": "Shop/Orders/Queue/Resource"
   }
  },
`) + `"Last": {"Type": "T"}}}`,
		"YAML": "Resources:\n" + repeated(500, `  Queue%d:
    Type: AWS::SQS::Queue
    Properties:
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt Queue%d.Arn
        maxReceiveCount: 3
`),
	} {
		b.Run(name, func(b *testing.B) {
			data := []byte(text)
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := template.Parse(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
