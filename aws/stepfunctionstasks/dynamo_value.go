package stepfunctionstasks

import (
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

// DynamoAttribute is a named value of an item, a key or an expression.
type DynamoAttribute struct {
	Name  string
	Value DynamoAttributeValue
}

// DynamoAttributeValue is a value with its DynamoDB type. Its text may be a token
// from [stepfunctions.JSONPathStringAt] or a sibling, or a JSONata expression.
type DynamoAttributeValue struct{ object cdk.Object }

func typed(kind string, value any) DynamoAttributeValue {
	return DynamoAttributeValue{cdk.Object{{Key: kind, Value: value}}}
}

// ToObject returns the value as DynamoDB's API takes it, such as {"S": "text"}.
func (v DynamoAttributeValue) ToObject() cdk.Object {
	if v.object == nil {
		return asl.Fields("S", asl.Mistake("a DynamoAttribute has no Value", "Make one with DynamoAttributeValueFromString or a sibling."))
	}
	return slices.Clone(v.object)
}

func dynamoObject(attributes []DynamoAttribute) cdk.Object {
	return l2.Map(attributes, func(a DynamoAttribute) cdk.Field { return cdk.Field{Key: a.Name, Value: a.Value.ToObject()} })
}

func numberText(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// DynamoAttributeValueFromString is text.
func DynamoAttributeValueFromString(value string) DynamoAttributeValue { return typed("S", value) }

// DynamoAttributeValueFromNumber is a fixed number. For a path, use [DynamoAttributeValueNumberFromString].
func DynamoAttributeValueFromNumber(value float64) DynamoAttributeValue {
	return typed("N", numberText(value))
}

// DynamoAttributeValueNumberFromString is a number given as text.
func DynamoAttributeValueNumberFromString(value string) DynamoAttributeValue {
	return typed("N", value)
}

// DynamoAttributeValueFromBinary is bytes given as Base64.
func DynamoAttributeValueFromBinary(value string) DynamoAttributeValue { return typed("B", value) }

// DynamoAttributeValueFromStringSet is a set of texts.
func DynamoAttributeValueFromStringSet(values []string) DynamoAttributeValue {
	return typed("SS", values)
}

// DynamoAttributeValueFromNumberSet is a set of fixed numbers.
func DynamoAttributeValueFromNumberSet(values []float64) DynamoAttributeValue {
	return typed("NS", l2.Map(values, numberText))
}

// DynamoAttributeValueNumberSetFromStrings is a set of numbers given as text.
func DynamoAttributeValueNumberSetFromStrings(values []string) DynamoAttributeValue {
	return typed("NS", values)
}

// DynamoAttributeValueFromBinarySet is a set of bytes given as Base64.
func DynamoAttributeValueFromBinarySet(values []string) DynamoAttributeValue {
	return typed("BS", values)
}

// DynamoAttributeValueFromMap is a map.
func DynamoAttributeValueFromMap(members []DynamoAttribute) DynamoAttributeValue {
	return typed("M", append(cdk.Object{}, dynamoObject(members)...))
}

// DynamoAttributeValueMapFromJSONPath is the map at a path.
func DynamoAttributeValueMapFromJSONPath(path string) DynamoAttributeValue {
	return typed("M", stepfunctions.JSONPathStringAt(path))
}

// DynamoAttributeValueMapFromJSONata is the map that an expression gives.
func DynamoAttributeValueMapFromJSONata(expression string) DynamoAttributeValue {
	return typed("M", asl.Expression(expression))
}

// DynamoAttributeValueFromList is a list.
func DynamoAttributeValueFromList(items []DynamoAttributeValue) DynamoAttributeValue {
	return typed("L", append([]cdk.Object{}, l2.Map(items, DynamoAttributeValue.ToObject)...))
}

// DynamoAttributeValueListFromJSONPath is the list that a token from [stepfunctions.JSONPathStringAt] stands for.
func DynamoAttributeValueListFromJSONPath(token string) DynamoAttributeValue {
	return typed("L", token)
}

// DynamoAttributeValueListFromJSONata is the list that an expression gives.
func DynamoAttributeValueListFromJSONata(expression string) DynamoAttributeValue {
	return typed("L", asl.Expression(expression))
}

// DynamoAttributeValueFromNull is null, if given true.
func DynamoAttributeValueFromNull(value bool) DynamoAttributeValue { return typed("NULL", value) }

// DynamoAttributeValueFromBoolean is true or false.
func DynamoAttributeValueFromBoolean(value bool) DynamoAttributeValue { return typed("BOOL", value) }

// DynamoAttributeValueBooleanFromJSONPath is the bool that a token from [stepfunctions.JSONPathStringAt] stands for.
func DynamoAttributeValueBooleanFromJSONPath(token string) DynamoAttributeValue {
	return typed("BOOL", token)
}

// DynamoAttributeValueBooleanFromJSONata is the bool that an expression gives.
func DynamoAttributeValueBooleanFromJSONata(expression string) DynamoAttributeValue {
	return typed("BOOL", asl.Expression(expression))
}

// DynamoProjectionExpression names an attribute to read, such as "lines[0].price".
type DynamoProjectionExpression string

// WithAttribute goes on to a member.
func (e DynamoProjectionExpression) WithAttribute(name string) DynamoProjectionExpression {
	if e != "" {
		e += "."
	}
	return e + DynamoProjectionExpression(name)
}

// AtIndex goes on to an item of a list.
func (e DynamoProjectionExpression) AtIndex(index int) DynamoProjectionExpression {
	if e == "" {
		return DynamoProjectionExpression(asl.Mistake("a projection starts with an index", "Call WithAttribute first."))
	}
	return e + DynamoProjectionExpression("["+strconv.Itoa(index)+"]")
}
