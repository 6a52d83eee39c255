package stepfunctions

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// JSONPathDiscard drops the value when given as an InputPath, OutputPath or ResultPath.
const JSONPathDiscard = cdk.Null

// Values of [JSONPathStringAt] for the whole input and for the context of the execution.
const (
	JSONPathEntirePayload      = "^Tk9z-v_09_22_24_22.a9cefeda-z9kT^"                            // $
	JSONPathEntireContext      = "^Tk9z-v_09_22_24_24_22.ee907979-z9kT^"                         // $$
	JSONPathExecutionID        = "^Tk9z-v_09_22_24_24_2eExecution_2eId_22.a6d8ab41-z9kT^"        // $$.Execution.Id
	JSONPathExecutionInput     = "^Tk9z-v_09_22_24_24_2eExecution_2eInput_22.0f8306ee-z9kT^"     // $$.Execution.Input
	JSONPathExecutionName      = "^Tk9z-v_09_22_24_24_2eExecution_2eName_22.94469e41-z9kT^"      // $$.Execution.Name
	JSONPathExecutionRoleARN   = "^Tk9z-v_09_22_24_24_2eExecution_2eRoleArn_22.652d20ee-z9kT^"   // $$.Execution.RoleArn
	JSONPathExecutionStartTime = "^Tk9z-v_09_22_24_24_2eExecution_2eStartTime_22.05b1c2e8-z9kT^" // $$.Execution.StartTime
	JSONPathStateEnteredTime   = "^Tk9z-v_09_22_24_24_2eState_2eEnteredTime_22.8097db56-z9kT^"   // $$.State.EnteredTime
	JSONPathStateName          = "^Tk9z-v_09_22_24_24_2eState_2eName_22.f2724110-z9kT^"          // $$.State.Name
	JSONPathStateRetryCount    = "^Tk9z-v_09_22_24_24_2eState_2eRetryCount_22.9567b550-z9kT^"    // $$.State.RetryCount
	JSONPathStateMachineID     = "^Tk9z-v_09_22_24_24_2eStateMachine_2eId_22.f76d5582-z9kT^"     // $$.StateMachine.Id
	JSONPathStateMachineName   = "^Tk9z-v_09_22_24_24_2eStateMachine_2eName_22.2e949462-z9kT^"   // $$.StateMachine.Name
	JSONPathTaskToken          = "^Tk9z-v_09_22_24_24_2eTask_2eToken_22.bf1d439d-z9kT^"          // $$.Task.Token
)

// JSONPathStringAt returns a token for the value at a path, such as "$.id", or of a
// variable or an intrinsic function. It must stay a whole string; see [JSONPathFormat].
func JSONPathStringAt(path string) string {
	if !strings.HasPrefix(path, "$") && !strings.HasPrefix(path, "States.") {
		if _, ok := asl.PathOf(path); ok {
			return path
		}
		return asl.Mistake(fmt.Sprintf("%q is no JSONPath", path), "Start it with $, as in $.id, or call a function such as States.UUID().")
	}
	return asl.Path(path)
}

// JSONPathNumberAt is [JSONPathStringAt] for a number. The token is a string all the
// same, for use in a JSON value or as the argument of a function.
func JSONPathNumberAt(path string) string { return JSONPathStringAt(path) }

// JSONPathObjectAt is [JSONPathStringAt] for an object.
func JSONPathObjectAt(path string) string { return JSONPathStringAt(path) }

// JSONPathListAt is [JSONPathStringAt] for a list.
func JSONPathListAt(path string) []string { return cdk.AsList(JSONPathStringAt(path)) }

// JSONPathIsEncodedJSONPath reports whether a string comes from [JSONPathStringAt] or a sibling.
func JSONPathIsEncodedJSONPath(value string) bool {
	_, ok := asl.PathOf(value)
	return ok
}

// JSONPathArray makes a list of its arguments. As for all the intrinsic functions,
// an argument is a string, a number, a bool, or a token for a path or another call.
func JSONPathArray(values ...any) string { return intrinsic("Array", values...) }

// JSONPathArrayContains tells whether a list holds a value.
func JSONPathArrayContains(array, value any) string { return intrinsic("ArrayContains", array, value) }

// JSONPathArrayGetItem picks an item of a list, counting from 0.
func JSONPathArrayGetItem(array, index any) string { return intrinsic("ArrayGetItem", array, index) }

// JSONPathArrayLength counts the items of a list.
func JSONPathArrayLength(array any) string { return intrinsic("ArrayLength", array) }

// JSONPathArrayPartition cuts a list into lists of chunkSize items.
func JSONPathArrayPartition(array, chunkSize any) string {
	return intrinsic("ArrayPartition", array, chunkSize)
}

// JSONPathArrayRange lists the numbers from start to end, both included.
func JSONPathArrayRange(start, end, step any) string {
	return intrinsic("ArrayRange", start, end, step)
}

// JSONPathArrayUnique drops the repeats from a list.
func JSONPathArrayUnique(array any) string { return intrinsic("ArrayUnique", array) }

// JSONPathBase64Decode decodes Base64.
func JSONPathBase64Decode(base64 string) string { return intrinsic("Base64Decode", base64) }

// JSONPathBase64Encode encodes text as Base64.
func JSONPathBase64Encode(input string) string { return intrinsic("Base64Encode", input) }

// JSONPathFormat puts a value in the place of each {} in format. Write \{ and \} for the braces themselves.
func JSONPathFormat(format string, values ...any) string {
	return intrinsic("Format", append([]any{format}, values...)...)
}

// JSONPathHash digests data with an algorithm such as "SHA-256".
func JSONPathHash(data any, algorithm string) string { return intrinsic("Hash", data, algorithm) }

// JSONPathJSONMerge lays the members of the second object over those of the first.
func JSONPathJSONMerge(first, second string) string {
	return intrinsic("JsonMerge", first, second, false)
}

// JSONPathJSONToString writes the value at a path as JSON text.
func JSONPathJSONToString(value any) string {
	if _, ok := asl.PathIn(value); !ok {
		return asl.Mistake("JSONPathJSONToString was given no path", "Pass a value of JSONPathObjectAt. For fixed JSON, use Stack.ToJSONString.")
	}
	return intrinsic("JsonToString", value)
}

// JSONPathMathAdd adds two integers.
func JSONPathMathAdd(a, b any) string { return intrinsic("MathAdd", a, b) }

// JSONPathMathRandom picks an integer from start up to, and without, end.
func JSONPathMathRandom(start, end any) string { return intrinsic("MathRandom", start, end) }

// JSONPathStringSplit splits text at each of the characters of splitter.
func JSONPathStringSplit(input, splitter string) string {
	return intrinsic("StringSplit", input, splitter)
}

// JSONPathStringToJSON reads JSON text.
func JSONPathStringToJSON(text string) string { return intrinsic("StringToJson", text) }

// JSONPathUUID makes a random UUID.
func JSONPathUUID() string { return intrinsic("UUID") }

func intrinsic(name string, arguments ...any) string {
	return asl.Path("States." + name + "(" + strings.Join(l2.Map(arguments, argument), ", ") + ")")
}

func argument(value any) string {
	if path, ok := asl.PathIn(value); ok {
		return path
	}
	switch v := value.(type) {
	case string:
		// A backslash before a brace is the user's own escape, for Format.
		return "'" + strings.NewReplacer(`\{`, `\{`, `\}`, `\}`, `\`, `\\`, `'`, `\'`).Replace(v) + "'"
	case bool, int, int32, int64:
		return fmt.Sprint(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	return asl.Mistake(fmt.Sprintf("an intrinsic function was given a %T", value), "Pass a string, a number, a bool, or a path from JSONPathStringAt or its siblings.")
}

// checkedPath returns a prop that must be empty or a path.
func checkedPath(scope cdk.Scope, prop, path string) string {
	if path != "" && path[0] != '$' && !cdk.IsUnresolved(path) {
		l2.Fail(scope, fmt.Sprintf("%s is %q, which is no JSONPath", prop, path), "Start it with $, as in $.order.")
	}
	return path
}
