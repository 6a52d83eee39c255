package convert

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/schema/gonames"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/token"
)

// goKind is the Go type of an expression.
type goKind string

const (
	goString goKind = "string"
	goList   goKind = "[]string"
	goInt    goKind = "int"
	goFloat  goKind = "float64"
	goAny    goKind = "any"
)

func (k goKind) shape() shape {
	return shape{Type: schema.Type{Kind: map[goKind]schema.Kind{goInt: schema.Integer, goFloat: schema.Number}[k]}}
}

type expression struct {
	code string
	kind goKind
}

// as returns the expression as a token of another type.
func (e expression) as(want goKind) string {
	switch want {
	case e.kind:
		return e.code
	case goList:
		return "cdk.AsList(" + e.as(goString) + ")"
	case goInt:
		return "cdk.AsInt(stack, " + e.code + ")"
	case goFloat:
		return "cdk.AsFloat(stack, " + e.code + ")"
	}
	return "cdk.AsString(stack, " + e.code + ")"
}

// text returns a Go expression of type string for a value of the template.
func (w *writer) text(value any) string {
	if code, ok := value.(goCode); ok {
		return string(code)
	}
	if text, ok := template.Text(value); ok {
		return w.script(text)
	}
	switch {
	case value == nil:
		return "cdk.Null"
	case isCall(value):
		return w.function(value, stringShape).as(goString)
	}
	return expression{w.json(value), goAny}.as(goString)
}

// textField is text for a field that Go's "" would leave unset.
func (w *writer) textField(value any) string {
	if value == "" {
		return "cdk.Empty"
	}
	return w.text(value)
}

// list returns a Go expression of type []string for a value that isList.
func (w *writer) list(value any) string {
	if items, ok := value.([]any); ok {
		return elements("[]string", each(items, w.text))
	}
	return w.function(value, listShape).as(goList)
}

func isList(value any) bool {
	_, ok := value.([]any)
	return ok || isToken(value)
}

// isToken reports whether value is known only at deployment. Some helpers of cdk
// work fixed values out at once, which would change the template.
func isToken(value any) bool {
	_, isCode := value.(goCode)
	return isCode || isCall(value) && isCall(normal(value))
}

// function returns an intrinsic function, for a place of that shape. It is a plain
// map if no helper of cdk writes exactly this call.
func (w *writer) function(value any, s shape) expression {
	name, argument := intrinsic(value)
	var e expression
	switch arguments, _ := argument.([]any); name {
	case "Ref":
		e = w.ref(argument, s)
	case "Fn::GetAtt":
		e = w.getAtt(getAttArguments(argument), s)
	case "Fn::Sub":
		e = expression{w.sub(argument), goString}
	case "Fn::Join":
		e = expression{w.join(arguments), goString}
	case "Fn::If":
		e = expression{w.choice(arguments, s), goString}
	case "Fn::FindInMap":
		e = expression{w.findInMap(arguments), goString}
	case "Fn::Select":
		e = expression{w.selection(arguments), goString}
	case "Fn::Cidr":
		e = expression{w.cidr(arguments), goList}
	default:
		e = w.simpleFunction(name, argument)
	}
	if e.code == "" {
		return expression{w.object("map[string]any", object(value), anyShape), goAny}
	}
	return e
}

func (w *writer) simpleFunction(name string, argument any) expression {
	helper := "cdk.Fn" + strings.TrimPrefix(name, "Fn::")
	arguments, _ := argument.([]any)
	pair := len(arguments) == 2
	switch {
	case name == "Fn::Base64", name == "Fn::ImportValue":
		return expression{call(helper, w.text(argument)), goString}
	case name == "Fn::GetAZs", name == "Fn::RefAll":
		return expression{call(helper, w.text(argument)), goList}
	case name == "Fn::Split" && pair && isPlain(arguments[0]) && isToken(arguments[1]), name == "Fn::ValueOfAll" && pair:
		return expression{call(helper, each(arguments, w.text)...), goList}
	case name == "Fn::ValueOf" && pair:
		return expression{call(helper, each(arguments, w.text)...), goString}
	case name == "Fn::Length" && isToken(argument) && w.hasTransform(languageExtensions):
		return expression{call(helper, "stack", w.list(argument)), goInt}
	}
	return expression{}
}

const languageExtensions = "AWS::LanguageExtensions"

func isPlain(value any) bool {
	text, ok := value.(string)
	return ok && token.Plain(text)
}

var pseudoParameters = map[string]expression{
	"AWS::AccountId":        {"cdk.AWSAccountID", goString},
	"AWS::NoValue":          {"cdk.AWSNoValue", goString},
	"AWS::NotificationARNs": {"cdk.AWSNotificationARNs()", goList},
	"AWS::Partition":        {"cdk.AWSPartition", goString},
	"AWS::Region":           {"cdk.AWSRegion", goString},
	"AWS::StackId":          {"cdk.AWSStackID", goString},
	"AWS::StackName":        {"cdk.AWSStackName", goString},
	"AWS::URLSuffix":        {"cdk.AWSURLSuffix", goString},
}

func (w *writer) ref(argument any, s shape) expression {
	name, _ := argument.(string)
	if pseudo, ok := pseudoParameters[name]; ok {
		return pseudo
	}
	target := w.find(name, resources, parameters)
	if target == nil {
		return expression{"cdk.FnRef(" + w.text(argument) + ")", goString}
	}
	if target.section == resources {
		return expression{target.variable + ".Ref()", goString}
	}
	typeName, _ := object(target.value)["Type"].(string)
	holdsList := strings.Contains(typeName, "List<") || strings.Contains(typeName, "CommaDelimitedList")
	switch {
	case holdsList && s.Kind == schema.String:
		return expression{target.variable + ".Value()", goString}
	case holdsList:
		return expression{target.variable + ".ValueAsList()", goList}
	case typeName == "Number" && s.Kind == schema.Integer:
		return expression{target.variable + ".ValueAsInt()", goInt}
	case typeName == "Number" && s.Kind == schema.Number:
		return expression{target.variable + ".ValueAsFloat()", goFloat}
	}
	return expression{target.variable + ".ValueAsString()", goString}
}

func (w *writer) getAtt(argument any, s shape) expression {
	arguments, _ := argument.([]any)
	if len(arguments) != 2 {
		return expression{}
	}
	target := w.find(arguments[0], resources)
	if target == nil || !isPlain(arguments[1]) || arguments[1] == "" {
		return expression{call("cdk.FnGetAtt", each(arguments, w.text)...), goString}
	}
	attribute, _ := arguments[1].(string)
	if l := target.l1; l != nil && l.attributes[attribute] != "" {
		kind := goKind(gonames.AttributeType(l.Attributes[attribute].Type))
		if kind == goString || s.Kind != schema.String {
			return expression{fmt.Sprintf("%s.%s()", target.variable, l.attributes[attribute]), kind}
		}
	}
	return expression{fmt.Sprintf("%s.GetAtt(%s)", target.variable, quote(attribute)), goString}
}

var subMention = regexp.MustCompile(`\$\{([A-Za-z0-9]+)[.}]`)

// sub keeps the text as it is, since Go's + would write an Fn::Join.
func (w *writer) sub(argument any) string {
	var variables map[string]any
	if arguments, _ := argument.([]any); len(arguments) == 2 && object(arguments[1]) != nil {
		argument, variables = arguments[0], object(arguments[1])
	}
	text, ok := argument.(string)
	if !ok {
		return ""
	}
	for _, match := range subMention.FindAllStringSubmatch(text, -1) {
		if _, own := variables[match[1]]; !own {
			w.find(match[1], resources) // so that it is declared first
		}
	}
	values := "nil"
	if variables != nil {
		values = members("map[string]string", each(w.keys(variables), func(name string) string {
			return literal(name) + ": " + w.text(variables[name])
		}))
	}
	return fmt.Sprintf("cdk.FnSub(%s, %s)", w.text(text), values)
}

func (w *writer) join(arguments []any) string {
	if len(arguments) != 2 || !isPlain(arguments[0]) || !isList(arguments[1]) || isEmpty(arguments[1]) {
		return ""
	}
	if delimiter, parts, ok := joinArguments(arguments); ok && delimiter == "" {
		// Go's + would lose an empty part.
		if parts = flatJoin("", parts); !slices.Contains(parts, "") && !slices.Contains(parts, nil) {
			return sum(each(parts, func(part any) string {
				if text, ok := part.(string); ok && len(parts) > 1 {
					return literal(text)
				}
				return w.text(part)
			}))
		}
	}
	return call("cdk.FnJoin", w.text(arguments[0]), w.list(arguments[1]))
}

func (w *writer) choice(arguments []any, s shape) string {
	if len(arguments) != 3 {
		return ""
	}
	condition := w.find(arguments[0], conditions)
	if condition == nil {
		return ""
	}
	return call("cdk.FnIf", condition.variable, w.loose(arguments[1], s), w.loose(arguments[2], s))
}

func (w *writer) findInMap(arguments []any) string {
	if len(arguments) < 3 || len(arguments) > 4 {
		return ""
	}
	table := w.find(arguments[0], mappings)
	keys := each(arguments[1:3], w.text)
	if len(arguments) == 4 {
		options := object(arguments[3])
		if table == nil || len(options) != 1 || options["DefaultValue"] == nil || !w.hasTransform(languageExtensions) {
			return ""
		}
		return call(table.variable+".FindInMapOr", keys[0], keys[1], w.text(options["DefaultValue"]))
	}
	if table == nil || !mayHold(object(table.value), arguments[1], arguments[2]) {
		return call("cdk.FnFindInMap", w.text(arguments[0]), keys[0], keys[1])
	}
	return call(table.variable+".FindInMap", keys...)
}

// mayHold is false where Mapping.FindInMap would report a missing key, which a
// template may name in a branch that is never taken.
func mayHold(table map[string]any, topKey, secondKey any) bool {
	top, _ := template.Text(topKey)
	second, _ := template.Text(secondKey)
	row := object(table[top])
	return isToken(topKey) || row != nil && (isToken(secondKey) || row[second] != nil)
}

func (w *writer) selection(arguments []any) string {
	if len(arguments) != 2 || !isList(arguments[1]) {
		return ""
	}
	items, written := arguments[1].([]any)
	if !isToken(arguments[0]) {
		text, _ := template.Text(arguments[0])
		i, _ := strconv.Atoi(text)
		if !isInt(text) || i < 0 || written && (i >= len(items) || !slices.ContainsFunc(items, isToken)) {
			return ""
		}
	}
	index, ok := w.number(arguments[0], goInt)
	if !ok {
		return ""
	}
	return call("cdk.FnSelect", index, w.list(arguments[1]))
}

func (w *writer) cidr(arguments []any) string {
	if len(arguments) != 3 || arguments[2] == "" {
		return ""
	}
	const mostRanges = 256
	count, ok := w.number(arguments[1], goInt)
	if n, err := strconv.Atoi(count); !ok || err == nil && (n < 1 || n > mostRanges) {
		return ""
	}
	return call("cdk.FnCIDR", w.text(arguments[0]), count, w.text(arguments[2]))
}
