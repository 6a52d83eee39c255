package token

import (
	"math"
	"strconv"
	"strings"
)

// Number tokens are odd integers from -7.700e14 down to -7.701e14: exact as int
// and as float64, printed with all 15 digits, and so sparse that arithmetic on
// one does not give another.
const (
	numberBase  = 770_000_000_000_000
	numberRange = 100_000_000_000
)

// Number returns the number token for a hash.
func Number(hash uint64) int {
	return -(numberBase + int(hash%numberRange) | 1)
}

// IsNumber reports whether f lies among the number tokens.
func IsNumber(f float64) bool {
	return f <= -numberBase && f > -(numberBase+numberRange)
}

// MayBeComputed reports whether f is far enough from zero to come from
// arithmetic on a number token.
func MayBeComputed(f float64) bool {
	return f < -1e9 || f > 1e14
}

// ComputedFrom reports whether f looks like n with something added, or like n
// scaled by a round factor.
func ComputedFrom(f float64, n int) bool {
	if math.Abs(math.Abs(f)+float64(n)) < 1e7 {
		return true
	}
	round := func(x, slack float64) bool {
		return x >= 0.5 && x < 1e9 && math.Abs(x-math.Round(x)) < slack
	}
	ratio := math.Abs(f / float64(n))
	return round(ratio*100, ratio*1e-11) || round(1/ratio, 2/(ratio*math.Abs(f)))
}

// CutNumber splits s around the first number token in it, as the verbs %d, %v,
// %f and %g or encoding/json print one.
func CutNumber(s string) (before string, n int, after string, found bool) {
	for from := 0; ; from += 2 {
		i := strings.Index(s[from:], "-7")
		if i < 0 {
			return s, 0, "", false
		}
		from += i
		if length := printedLength(s[from:]); length > 0 {
			f, _ := strconv.ParseFloat(s[from:from+length], 64)
			return s[:from], int(f), s[from+length:], true
		}
	}
}

func printedLength(s string) int {
	const digits = "0123456789"
	if rest, ok := strings.CutPrefix(s, "-7700"); ok {
		tail := strings.TrimLeft(rest, digits)
		if len(rest)-len(tail) == 11 {
			return len(s) - len(strings.TrimPrefix(tail, ".000000"))
		}
	} else if rest, ok := strings.CutPrefix(s, "-7.700"); ok {
		tail := strings.TrimLeft(rest, digits)
		if len(rest)-len(tail) <= 11 && strings.HasPrefix(tail, "e+14") {
			return len(s) - len(tail) + len("e+14")
		}
	}
	return 0
}
