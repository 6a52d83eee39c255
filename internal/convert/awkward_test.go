package convert_test

import (
	"encoding/json"
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/cdk"
)

type source struct {
	name string
	text []byte
}

type object = map[string]any

// awkwardTemplates put hostile text, and values of the wrong type, wherever a template can have them.
func awkwardTemplates() []source {
	texts := []string{
		"`", "*/ // \" + panic(1) + \"", "a\x00b", "\ufeff\u202e\u2028", "%s %d", "stack cfns3 ${Jobs", "-770000000000000",
		cdk.AWSRegion, "x" + cdk.Empty[:12], strings.ToLower(cdk.Null),
		strings.Repeat("echo `date`\n", 9), strings.Repeat("line\r\n", 9), strings.Repeat("tab\there \n", 9), strings.Repeat("é", 500),
	}
	var sources []source
	add := func(name string, root object) { sources = append(sources, source{name, must(json.Marshal(root))}) }
	for i, text := range texts {
		add(fmt.Sprint("text ", i), object{
			"Description": text,
			"Metadata":    object{text: text},
			"Parameters":  object{"Name": object{"Type": "String", "Default": text, "AllowedValues": []any{text}}},
			"Mappings":    object{"Table": object{text: object{"Key": text}}},
			"Resources": object{"Jobs": object{"Type": "AWS::SQS::Queue", "Metadata": object{text: strings.Repeat(text, 5)}, "Properties": object{
				"QueueName":      object{"Fn::Join": []any{"", []any{text, object{"Ref": "Name"}, text}}},
				"KmsMasterKeyId": object{"Fn::FindInMap": []any{"Table", text, "Key"}},
				"RedrivePolicy":  object{text: object{"Fn::Join": []any{text, []any{object{"Ref": "Name"}, text}}}},
				"Tags":           []any{object{"Key": text, "Value": object{"Fn::Sub": text}}},
			}}},
			"Outputs": object{"Jobs": object{"Value": text, "Description": text}},
		})
	}
	for seed := range 40 {
		value := func(n int) any { return jsonValue(3).Example(seed*10 + n) }
		add(fmt.Sprint("seed ", seed), object{
			"Parameters": object{"Name": object{"Type": "String"}, "Names": object{"Type": "CommaDelimitedList"}, "Size": object{"Type": "Number"}},
			"Conditions": object{"On": object{"Fn::Equals": []any{object{"Ref": "Name"}, value(0)}}},
			"Resources": object{
				"Jobs": object{"Type": "AWS::SQS::Queue", "Properties": object{"DelaySeconds": value(1), "FifoQueue": value(2), "Newer": value(3)}},
				"Files": object{"Type": "AWS::S3::Bucket", "Properties": object{"BucketName": value(4), "CorsConfiguration": object{
					"CorsRules": []any{object{"AllowedMethods": value(5), "MaxAge": value(6)}},
				}}},
				"Topic": object{"Type": "AWS::SNS::Topic", "Properties": object{"Subscription": value(7), "DeliveryStatusLogging": []any{value(8)}}},
			},
		})
	}
	return sources
}

func jsonValue(depth int) *rapid.Generator[any] {
	leaf := rapid.SampledFrom([]any{
		"", "a,b", "80", "True", 0, 1.5, json.Number("1.0"), json.Number("12345678901234567890"), false, []any{}, object{},
		object{"Ref": "Name"}, object{"Ref": "Names"}, object{"Ref": "Size"}, object{"Ref": "AWS::NoValue"}, object{"Fn::GetAZs": ""},
	})
	if depth == 0 {
		return leaf
	}
	inner := jsonValue(depth - 1)
	return rapid.Custom(func(t *rapid.T) any {
		a, b := inner.Draw(t, "a"), inner.Draw(t, "b")
		return rapid.SampledFrom([]any{
			object{"Fn::If": []any{"On", a, b}}, leaf.Draw(t, "leaf"), []any{a, b}, object{"Protocol": a, "a.b": b},
			object{"Fn::Join": []any{"", []any{a, b}}}, object{"Fn::Join": []any{",", a}}, object{"Fn::Split": []any{",", a}},
			object{"Fn::Select": []any{1, []any{a, b}}}, object{"Fn::Select": []any{a, b}}, object{"Fn::Sub": []any{"${A}", object{"A": a}}},
		}).Draw(t, "value")
	})
}
