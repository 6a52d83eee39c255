package intrinsic

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A signature is how a function is called, and AWS's words for a wrong call.
type signature struct {
	// least and most bound the list of arguments. Zero means one bare argument.
	least, most int
	complaint   string
}

var signatures = map[string]signature{
	"Ref":                {0, 0, "every Ref object must have a single String value."},
	"Fn::Base64":         {0, 0, "every Fn::Base64 object must have a String-typed value."},
	"Fn::GetAZs":         {0, 0, "every Fn::GetAZs object requires one parameter, the region name or an empty string."},
	"Fn::ImportValue":    {0, 0, "the attribute in Fn::ImportValue must be a string or a function that returns a string"},
	"Fn::GetStackOutput": {0, 0, "every Fn::GetStackOutput object requires the strings StackName and OutputName, and may have Region and RoleArn"},
	"Fn::GetAtt":         {0, 0, "every Fn::GetAtt object requires two non-empty parameters, the resource name and the resource attribute"},
	"Fn::Sub":            {0, 0, "One or more Fn::Sub intrinsic functions don't specify expected arguments. Specify a string as first argument, and an optional second argument to specify a mapping of values to replace in the string"},
	"Fn::Length":         {0, 0, "Fn::Length requires a list or a function that returns a list"},
	"Fn::ToJsonString":   {0, 0, "Fn::ToJsonString requires an object or a list"},
	"Fn::Cidr":           {2, 3, "Fn::Cidr requires an address block, a count from 1 to 256, and a number of bits with which that many blocks fit"},
	"Fn::FindInMap":      {3, 4, "every Fn::FindInMap object requires three parameters, the map name, map key and the attribute for return value"},
	"Fn::If":             {3, 3, "Fn::If requires a list argument with three elements, the first being a condition"},
	"Fn::Join":           {2, 2, "every Fn::Join object requires two parameters, (1) a string delimiter and (2) a list of strings to be joined or a function that returns a list of strings (such as Fn::GetAZs) to be joined."},
	"Fn::Select":         {2, 2, "Fn::Select requires a list argument with two elements: an integer index and a list"},
	"Fn::Split":          {2, 2, "every Fn::Split object requires two parameters, (1) a string delimiter and (2) a string to be split or a function that returns a string to be split."},
	"Fn::Equals":         {2, 2, "every Fn::Equals object requires a list of 2 string parameters."},
	"Fn::Not":            {1, 1, "every Fn::Not object requires one boolean parameter"},
	"Fn::And":            {2, 10, "every Fn::And object requires a list of at least 2 and at most 10 boolean parameters."},
	"Fn::Or":             {2, 10, "every Fn::Or object requires a list of at least 2 and at most 10 boolean parameters."},
	// These are for rules.
	"Fn::Contains":         {2, 2, "every Fn::Contains object requires a list of strings and a string."},
	"Fn::EachMemberEquals": {2, 2, "every Fn::EachMemberEquals object requires a list of strings and a string."},
	"Fn::EachMemberIn":     {2, 2, "every Fn::EachMemberIn object requires two lists of strings."},
	"Fn::ValueOf":          {2, 2, "every Fn::ValueOf object requires a parameter name and an attribute."},
	"Fn::ValueOfAll":       {2, 2, "every Fn::ValueOfAll object requires a parameter type and an attribute."},
	"Fn::RefAll":           {0, 0, "every Fn::RefAll object requires a parameter type."},
}

func misuse(function string) error { return templateError("%s", signatures[function].complaint) }

// arguments checks the shape of a call.
func arguments(function string, argument any) ([]any, error) {
	s, ok := signatures[function]
	if !ok {
		return nil, cause.New(cause.InvalidTemplate, "Template Error: Encountered unsupported function: %s", function)
	}
	list, _ := argument.([]any)
	if s.least > 0 && (len(list) < s.least || len(list) > s.most) {
		return nil, misuse(function)
	}
	return list, nil
}

func (e *Evaluator) function(name string, argument any) (any, error) {
	args, err := arguments(name, argument)
	if err != nil {
		return nil, err
	}
	switch name {
	case "Ref", "Fn::Base64", "Fn::GetAZs", "Fn::ImportValue":
		return e.unary(name, argument)
	case "Fn::GetAtt":
		return e.getAtt(argument)
	case "Fn::Sub":
		return e.sub(argument)
	case "Fn::If":
		return e.choose(args)
	case "Fn::Join":
		return e.join(args)
	case "Fn::Select":
		return e.selectItem(args)
	case "Fn::Split":
		return e.split(args)
	case "Fn::FindInMap":
		return e.findInMap(args)
	case "Fn::Cidr":
		return e.cidr(args)
	case "Fn::GetStackOutput":
		return e.stackOutput(argument)
	case "Fn::Length":
		return e.length(argument)
	case "Fn::ToJsonString":
		return e.toJSON(argument)
	case "Fn::RefAll", "Fn::ValueOf", "Fn::ValueOfAll":
		return Unknown, nil // They describe things outside the stack, which are taken on trust.
	}
	t, err := e.logic(name, args)
	return t.text(), err
}

func (e *Evaluator) unary(function string, argument any) (any, error) {
	text, err := e.text(argument, function)
	if err != nil || text == Unknown {
		return text, err
	}
	switch function {
	case "Ref":
		return e.ref(text)
	case "Fn::Base64":
		if len(text) > maxTextSize {
			return nil, tooLong(function)
		}
		return base64.StdEncoding.EncodeToString([]byte(text)), nil
	case "Fn::GetAZs":
		if text == "" {
			text = e.scope.Stack.Region
		}
		if text == Unknown {
			return Unknown, nil
		}
		var names []any
		for _, name := range Zones(text) {
			names = append(names, name)
		}
		return names, nil
	}
	e.Uses.Imports = append(e.Uses.Imports, text)
	return e.resolver.ImportValue(text)
}

// Zones returns the availability zones that a region has for the engine.
func Zones(region string) []string {
	letters := "abc"
	switch region {
	case "us-east-1":
		letters = "abcdef"
	case "us-west-2", "ap-northeast-2":
		letters = "abcd"
	case "ap-northeast-1":
		letters = "acd"
	case "ca-central-1":
		letters = "abd"
	}
	var names []string
	for _, letter := range letters {
		names = append(names, region+string(letter))
	}
	return names
}

// attributeArguments accepts both [resource, attribute] and "resource.attribute".
func attributeArguments(argument any) (logicalID string, attribute any, err error) {
	switch argument := argument.(type) {
	case string:
		logicalID, attribute, _ = strings.Cut(argument, ".")
	case []any:
		if len(argument) == 2 {
			logicalID, _ = argument[0].(string)
			attribute = argument[1]
		}
	}
	if logicalID == "" || attribute == "" {
		return "", nil, misuse("Fn::GetAtt")
	}
	return logicalID, attribute, nil
}

func (e *Evaluator) getAtt(argument any) (any, error) {
	logicalID, attribute, err := attributeArguments(argument)
	if err != nil {
		return nil, err
	}
	name, err := e.text(attribute, "Fn::GetAtt")
	if err != nil {
		return nil, err
	}
	return e.attribute(logicalID, name)
}

func (e *Evaluator) choose(args []any) (any, error) {
	name, _ := args[0].(string)
	t, err := e.scope.condition(name)
	switch {
	case err != nil:
		return nil, err
	case t == yes:
		return e.Value(args[1])
	case t == no:
		return e.Value(args[2])
	}
	return Unknown, nil
}

func (e *Evaluator) join(args []any) (any, error) {
	delimiter, err := e.text(args[0], "Fn::Join")
	if err != nil {
		return nil, err
	}
	items, known, err := e.list(args[1], "Fn::Join")
	if err != nil || !known || delimiter == Unknown {
		return Unknown, err
	}
	texts, size := make([]string, len(items)), 0
	for i, item := range items {
		var ok bool
		if texts[i], ok = template.Text(item); !ok {
			return nil, misuse("Fn::Join")
		}
		size += len(texts[i]) + len(delimiter)
	}
	if size > maxTextSize {
		return nil, tooLong("Fn::Join")
	}
	if slices.Contains(texts, Unknown) {
		return Unknown, nil
	}
	return strings.Join(texts, delimiter), nil
}

func (e *Evaluator) selectItem(args []any) (any, error) {
	position, err := e.text(args[0], "Fn::Select")
	if err != nil {
		return nil, err
	}
	items, known, err := e.selectable(args[1])
	if err != nil || position == Unknown {
		return Unknown, err
	}
	index, err := strconv.Atoi(position)
	switch {
	case err != nil || index < 0:
		return nil, misuse("Fn::Select")
	case !known:
		return Unknown, nil
	case index < len(items):
		return items[index], nil
	}
	if i := slices.IndexFunc(items, isPlaceholder); i >= 0 {
		return items[i], nil
	}
	if _, literal := args[1].([]any); literal {
		return nil, misuse("Fn::Select")
	}
	return nil, templateError("Fn::Select cannot select nonexistent value at index %d", index)
}

// selectable evaluates a list in which AWS::NoValue keeps its place.
func (e *Evaluator) selectable(v any) (items []any, known bool, err error) {
	literal, ok := v.([]any)
	if !ok {
		return e.list(v, "Fn::Select")
	}
	items = make([]any, len(literal))
	for i, item := range literal {
		if items[i], err = e.Value(item); err != nil {
			return nil, false, err
		}
	}
	return items, true, nil
}

func (e *Evaluator) split(args []any) (any, error) {
	texts, known, err := e.texts(args, "Fn::Split")
	if err != nil || !known {
		return Unknown, err
	}
	return listOf(strings.Split(texts[1], texts[0])), nil
}

func (e *Evaluator) findInMap(args []any) (any, error) {
	keys, known, err := e.texts(args[:3], "Fn::FindInMap")
	if err != nil || !known {
		return Unknown, err
	}
	if e.inMapping {
		return nil, templateError("a value in Mappings cannot call Fn::FindInMap")
	}
	if value, ok := e.scope.Template.Mappings[keys[0]][keys[1]][keys[2]]; ok {
		e.inMapping = true
		defer func() { e.inMapping = false }()
		return e.Value(value)
	}
	if len(args) == 4 {
		if options, _ := args[3].(map[string]any); options["DefaultValue"] != nil {
			return e.Value(options["DefaultValue"])
		}
	}
	return nil, templateError("Unable to get mapping for %s", strings.Join(keys, "::"))
}

func (e *Evaluator) stackOutput(argument any) (any, error) {
	value, err := e.Value(argument)
	if err != nil {
		return nil, err
	}
	var ref OutputRef
	fields := map[string]*string{"StackName": &ref.StackName, "OutputName": &ref.OutputName, "Region": &ref.Region, "RoleArn": &ref.RoleARN}
	object, _ := value.(map[string]any)
	for key, member := range object {
		text, ok := member.(string)
		if !ok || fields[key] == nil {
			return nil, misuse("Fn::GetStackOutput")
		}
		*fields[key] = text
	}
	if ref.StackName == "" || ref.OutputName == "" {
		return nil, misuse("Fn::GetStackOutput")
	}
	if slices.Contains([]string{ref.StackName, ref.OutputName, ref.Region, ref.RoleARN}, Unknown) {
		return Unknown, nil
	}
	return e.resolver.StackOutput(ref)
}

func (e *Evaluator) length(argument any) (any, error) {
	items, known, err := e.list(argument, "Fn::Length")
	if err != nil || !known {
		return Unknown, err
	}
	return e.Value(json.Number(strconv.Itoa(len(items))))
}

func (e *Evaluator) toJSON(argument any) (any, error) {
	defer func(typed bool) { e.typed = typed }(e.typed)
	e.typed = true
	value, err := e.Value(argument)
	if err != nil {
		return nil, err
	}
	text := JSON(value)
	switch {
	case len(text) > maxTextSize:
		return nil, tooLong("Fn::ToJsonString")
	case strings.Contains(text, Unknown):
		return Unknown, nil
	}
	return text, nil
}

// JSON returns a part of a template, or an evaluated value, as compact JSON.
func JSON(value any) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Such values hold only what JSON can.
	return strings.TrimSuffix(text.String(), "\n")
}
