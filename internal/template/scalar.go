package template

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

var (
	decimal = regexp.MustCompile(`^([-+]?)(0|[1-9][0-9_]*)?(?:(\.[0-9_]*)([eE][-+][0-9]+)?)?$`)
	radix   = regexp.MustCompile(`^[-+]?0(x[0-9a-fA-F_]+|b[01_]+)$`)
)

// plainScalar reads an unquoted scalar by the rules of YAML 1.1, which is the
// version that CloudFormation speaks. Dates, times and digits after a leading
// zero stay text, so that an account number loses nothing.
func plainScalar(text string) any {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return nil
	case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON":
		return true
	case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF":
		return false
	}
	if !strings.ContainsAny(text[:1], "+-.0123456789") {
		return text
	}
	if m := decimal.FindStringSubmatch(text); m != nil {
		sign, whole, fraction, exponent := strings.TrimPrefix(m[1], "+"), withoutUnderscores(m[2]), withoutUnderscores(m[3]), m[4]
		if whole == "" && len(fraction) < 2 {
			return text
		}
		if fraction == "." {
			fraction = ".0"
		}
		return json.Number(sign + cmp.Or(whole, "0") + fraction + exponent)
	}
	if radix.MatchString(text) {
		if n, err := strconv.ParseInt(withoutUnderscores(text), 0, 64); err == nil {
			return json.Number(strconv.FormatInt(n, 10))
		}
	}
	return text
}

// Text returns a string, number or boolean as the text that CloudFormation
// takes it for. For any other value, ok is false.
func Text(value any) (text string, ok bool) {
	switch v := value.(type) {
	case string:
		return v, true
	case json.Number:
		return string(v), true
	case bool:
		return strconv.FormatBool(v), true
	}
	return "", false
}

func withoutUnderscores(digits string) string { return strings.ReplaceAll(digits, "_", "") }
