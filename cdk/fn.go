package cdk

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

const languageExtensions = "AWS::LanguageExtensions"

func intrinsic(name string, argument any) string {
	return carry(token.Value, Object{{name, argument}})
}

// FnRef returns a token for the Ref of a logical ID in the stack where it is used.
// Prefer a construct's own Ref, which follows renames and crosses stacks.
func FnRef(logicalID string) string { return intrinsic("Ref", logicalID) }

// FnGetAtt is [FnRef] for an attribute.
func FnGetAtt(logicalID, attribute string) string {
	return intrinsic("Fn::GetAtt", []any{logicalID, attribute})
}

// FnJoin returns a token for the items of a list, joined by a delimiter. To join
// single tokens and text, Go's + and fmt.Sprintf do as well.
func FnJoin(delimiter string, list []string) string {
	if len(list) == 0 {
		return mistake("FnJoin was given an empty list", "Give it at least one item.")
	}
	if IsUnresolved(list) {
		return intrinsic("Fn::Join", []any{delimiter, carried(list)})
	}
	return carry(token.Join, Object{{"Fn::Join", []any{delimiter, carried(list)}}})
}

// FnSplit splits text at a delimiter: at once if it holds no token, and otherwise
// at deployment, giving a list token.
func FnSplit(delimiter, source string) []string {
	if IsUnresolved(delimiter) {
		return []string{mistake("the delimiter of FnSplit is a token", "CloudFormation takes only fixed text there.")}
	}
	if !IsUnresolved(source) {
		return strings.Split(source, delimiter)
	}
	return AsList(intrinsic("Fn::Split", []any{delimiter, source}))
}

// FnSplitN is [FnSplit] for text that is known to have n parts. It returns an
// ordinary list of n tokens, which Go code may index.
func FnSplitN(delimiter, source string, n int) []string {
	if n < 0 || IsUnresolved(n) {
		return []string{mistake("the number of parts for FnSplitN is negative or a token", "Give a fixed number.")}
	}
	list := FnSplit(delimiter, source)
	if !IsUnresolved(list) {
		return list
	}
	items := make([]string, n)
	for i := range items {
		items[i] = FnSelect(i, list)
	}
	return items
}

// FnSelect returns one item of a list, counting from 0: at once if neither holds a
// token, and otherwise at deployment.
func FnSelect(index int, list []string) string {
	if !IsUnresolved(index) && (index < 0 || index >= len(list) && !IsUnresolved(list)) {
		return mistake(fmt.Sprintf("FnSelect asks for item %d, which the list lacks", index), "Count from 0.")
	}
	if !IsUnresolved(index) && !slices.ContainsFunc(list, token.In) {
		return list[index]
	}
	return intrinsic("Fn::Select", []any{index, carried(list)})
}

// FnSub returns a token for text in which CloudFormation replaces each ${Name} by
// a variable, a parameter, a resource or its attribute. Variables may be nil.
func FnSub(text string, variables map[string]string) string {
	if variables == nil {
		return intrinsic("Fn::Sub", text)
	}
	values := Object{}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		values = values.add(name, variables[name])
	}
	return intrinsic("Fn::Sub", []any{text, values})
}

// FnBase64 returns a token for text encoded as Base64.
func FnBase64(text string) string { return intrinsic("Fn::Base64", text) }

// FnCIDR returns a list token for count address ranges within ipBlock, each with
// cidrBits bits for hosts: "8" gives /24 ranges of an IPv4 block.
func FnCIDR(ipBlock string, count int, cidrBits string) []string {
	if !IsUnresolved(count) && (count < 1 || count > 256) {
		return []string{mistake(fmt.Sprintf("FnCIDR asks for %d ranges", count), "CloudFormation gives 1 to 256.")}
	}
	arguments := []any{ipBlock, count}
	if cidrBits != "" {
		arguments = append(arguments, cidrBits)
	}
	return AsList(intrinsic("Fn::Cidr", arguments))
}

// FnGetAZs returns a list token for a region's availability zones. An empty region
// is that of the stack.
func FnGetAZs(region string) []string { return AsList(intrinsic("Fn::GetAZs", region)) }

// FnParseDomainName returns the host of a URL that may be a token.
func FnParseDomainName(url string) string {
	return FnSelect(0, FnSplit("/", FnSelect(1, FnSplit("//", url))))
}

// FnImportValue returns a token for the export with that name. It does not order
// the two stacks; see [Stack.AddDependency].
func FnImportValue(name string) string { return intrinsic("Fn::ImportValue", name) }

// FnImportListValue returns the n items of an export that separates them by commas.
func FnImportListValue(name string, n int) []string { return FnSplitN(",", FnImportValue(name), n) }

// StackOutput names an output of a deployed stack.
type StackOutput struct {
	StackName  string
	OutputName string
	// Region is the stack's region. If empty, it is that of the reading stack.
	Region string
	// RoleARN is assumed to read a stack in another account.
	RoleARN string
}

// FnGetStackOutput returns a token for an output of another stack, which need not
// be exported. It is read when the reading stack is deployed, and locks nothing.
func FnGetStackOutput(output StackOutput) string {
	if output.StackName == "" || output.OutputName == "" {
		return mistake("FnGetStackOutput needs StackName and OutputName", "Set both.")
	}
	arguments := Object{{"StackName", output.StackName}, {"Region", output.Region}, {"RoleArn", output.RoleARN}, {"OutputName", output.OutputName}}
	return intrinsic("Fn::GetStackOutput", slices.DeleteFunc(arguments, func(f Field) bool { return f.Value == "" }))
}

// FnFindInMap returns a token for a value in the mapping with that logical ID.
// Prefer [Mapping.FindInMap].
func FnFindInMap(logicalID, topKey, secondKey string) string {
	return intrinsic("Fn::FindInMap", []any{logicalID, topKey, secondKey})
}

// FnLength returns the length of a list. For a list token it is a number token,
// and the stack that uses it gets the AWS::LanguageExtensions transform.
func FnLength(scope Scope, list []string) int {
	if !IsUnresolved(list) {
		return len(list)
	}
	return AsInt(scope, extension("Fn::Length", list))
}

// FnToJSONString returns a token for a value as JSON text. If the value is itself
// a token, CloudFormation writes the text, through the AWS::LanguageExtensions
// transform; otherwise this is [Stack.ToJSONString].
func FnToJSONString(scope Scope, value any) string {
	if !IsUnresolved(value) {
		return StackOf(scope).ToJSONString(value)
	}
	return AsString(scope, extension("Fn::ToJsonString", value))
}

func extension(name string, argument any) Resolvable {
	detach(reflect.ValueOf(&argument))
	return resolveFunc(func(ctx *ResolveContext) any {
		if s := ctx.Stack(); s != nil {
			s.AddTransform(languageExtensions)
			s.transformList = true
		}
		return Object{{name, argument}}
	})
}

// FnTransform returns a token that a macro, such as "AWS::Include", replaces at deployment.
func FnTransform(scope Scope, macro string, parameters map[string]any) string {
	return AsString(scope, Object{{"Fn::Transform", Object{{"Name", macro}, {"Parameters", parameters}}}})
}
