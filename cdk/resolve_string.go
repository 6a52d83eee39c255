package cdk

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// isPlainText reports whether s holds neither a token nor the remains of one.
func isPlainText(s string) bool {
	return token.Plain(s)
}

func (r *resolver) resolveString(s string) any {
	if isPlainText(s) {
		return s
	}
	return r.resolveTokens(s)
}

// resolveTokens is resolveString for text that is known not to be plain.
func (r *resolver) resolveTokens(s string) any {
	if stored, ok := r.app.tokens.lookup(s); ok {
		return r.typedAs(typeString, r.resolve(stored))
	}
	if _, _, ok := token.Whole(s); ok {
		return r.typedAs(typeString, r.resolveMarker(s))
	}

	typed, keepOmitted, wantList := r.typed, r.keepOmitted, r.wantList
	r.typed, r.keepOmitted, r.wantList = false, false, false
	parts := make([]any, 0, 4)
	for s != "" {
		var text, marker string
		text, marker, s, _ = token.Cut(s)
		parts = r.appendText(parts, text)
		if marker != "" {
			parts = appendJoined(parts, "", r.resolveMarker(marker))
		}
	}
	r.typed, r.keepOmitted, r.wantList = typed, keepOmitted, wantList
	return r.typedAs(typeString, joined("", parts))
}

// appendText adds text from between markers, which may still hold number tokens.
func (r *resolver) appendText(parts []any, text string) []any {
	if damage, ok := token.Remains(text); ok {
		r.failAt(DamagedToken, fmt.Sprintf("holds %s %s", r.app.describeRemains(text), damage),
			"The value is not known until deployment, so Go code can only join it to other text.\n"+
				"Pass it as it is, or take it apart with cdk.FnSplit and cdk.FnSelect, or encode it with cdk.FnBase64.")
		return appendJoined(parts, "", invalid)
	}
	for text != "" {
		before, n, after, found := token.CutNumber(text)
		stands, ok := r.app.tokens.numbers[n]
		if !ok {
			// Without any number tokens in the app, the digits are the user's own.
			if found && len(r.app.tokens.numbers) > 0 {
				source, _ := r.app.computedFrom(float64(n))
				r.failAt(DamagedToken, "holds a number computed from "+source, numberFix)
			}
			return appendJoined(parts, "", text)
		}
		if before != "" {
			parts = appendJoined(parts, "", before)
		}
		parts, text = appendJoined(parts, "", r.resolveString(stands)), after
	}
	return parts
}

func (r *resolver) resolveMarker(marker string) any {
	kind, body := token.Parse(marker)
	switch kind {
	case token.Stored:
		if stored, ok := r.app.tokens.lookup(marker); ok {
			return r.resolve(stored)
		}
		r.failAt(InvalidReference, "holds a token of another app",
			"Tokens belong to the app that made them. Between apps, pass a name, an export or an SSM parameter.")
	case token.Pseudo:
		return resolvePseudo(body)
	case token.Value:
		return r.resolveCarried(marker)
	case token.Join:
		return r.resolveJoin(marker)
	case token.List:
		r.failAt(DamagedToken, fmt.Sprintf("holds the placeholder of a list (%s) where one string belongs", r.app.describeMarker(marker)),
			"The list's items are not known until deployment, so Go code cannot index it, range over it or append to it.\n"+
				"Pick an item with cdk.FnSelect, or make a string with cdk.FnJoin.")
	case token.Verbatim:
		text, _ := hex.DecodeString(body) // the checksum vouches for it
		return string(text)
	case token.Secret:
		return r.resolveSecret(token.Unescape(body))
	case token.Strength:
		return r.resolveWithStrength(body)
	default:
		message, fix, _ := strings.Cut(token.Unescape(body), "\n")
		r.failAt(InvalidValue, "cannot be written: "+message, fix)
	}
	return invalid
}

func (r *resolver) resolveCarried(marker string) any {
	value, ok := r.app.tokens.decoded[marker]
	if !ok {
		_, body := token.Parse(marker)
		var err error
		if value, err = decodeJSON(token.Unescape(body)); err != nil {
			r.failAt(DamagedToken, "holds a token that cairn did not make", "Use the Fn functions.")
			return invalid
		}
		r.app.tokens.decoded[marker] = value
	}
	wantList := r.wantList
	r.wantList = false
	result := r.plain(value)
	r.wantList = wantList
	return result
}

func (r *resolver) resolveJoin(marker string) any {
	call, _ := r.resolveCarried(marker).(Object)
	arguments, _ := call.Get("Fn::Join").([]any)
	if len(arguments) != 2 {
		return omitted // the list is a lazy one that gave nothing
	}
	delimiter, _ := arguments[0].(string)
	items, _ := arguments[1].([]any)
	parts := make([]any, 0, len(items))
	for _, item := range items {
		parts = appendJoined(parts, delimiter, item)
	}
	return joined(delimiter, parts)
}

// appendJoined adds a part of an Fn::Join, keeping the join as short as the CDK
// does: text runs together, and a join with the same delimiter is spliced in.
func appendJoined(parts []any, delimiter string, part any) []any {
	if part == omitted {
		return parts
	}
	if call, ok := part.(Object); ok && len(call) == 1 && call[0].Key == "Fn::Join" {
		if arguments, ok := call[0].Value.([]any); ok && len(arguments) == 2 && arguments[0] == any(delimiter) {
			if inner, ok := arguments[1].([]any); ok {
				for _, item := range inner {
					parts = appendJoined(parts, delimiter, item)
				}
				return parts
			}
		}
	}
	if last := len(parts) - 1; last >= 0 {
		if left, ok := asText(parts[last]); ok {
			if right, ok := asText(part); ok {
				parts[last] = left + delimiter + right
				return parts
			}
		}
	}
	return append(parts, part)
}

func asText(value any) (string, bool) {
	switch v := value.(type) {
	case string:
		return v, true
	case int, float64, json.Number:
		return string(encodeJSON(v)), true
	}
	return "", false
}

func joined(delimiter string, parts []any) any {
	switch len(parts) {
	case 0:
		return ""
	case 1:
		return parts[0]
	}
	return Object{{"Fn::Join", []any{delimiter, parts}}}
}

func isIntrinsic(value any) bool {
	object, ok := value.(Object)
	return ok && len(object) == 1 && isIntrinsicName(object[0].Key)
}

func isIntrinsicName(key string) bool { return key == "Ref" || strings.HasPrefix(key, "Fn::") }
