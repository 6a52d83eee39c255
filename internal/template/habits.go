package template

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// Text copied from a web page has no-break spaces where YAML needs plain ones.
var noBreakSpace = regexp.MustCompile(`(?m)^[ -]*(\w+: *)?\x{a0}`)

// withHabit adds to a mistake what in the text may have led to it, since YAML reads
// much that was not meant, and fails only further on.
func withHabit(err error, data []byte) error {
	mistake, ok := errors.AsType[*Error](err)
	if !ok || mistake.Fix != "" || len(data) > MaxYAMLSize {
		return err
	}
	text, undecodable := textfile.Decode("", data)
	switch start := strings.TrimSpace(text); {
	case undecodable != nil, strings.HasPrefix(start, "{"):
	case start == "":
		mistake.Fix = "The file is empty."
	case strings.HasPrefix(start, "//"), strings.HasPrefix(start, "/*"):
		mistake.Fix = "JSON has no comments, so the file was read as YAML. Remove the comment."
	default:
		if at := noBreakSpace.FindStringIndex(text); at != nil {
			mistake.Fix = fmt.Sprintf("Line %d has a no-break space, which YAML takes for a letter. Type a plain one.", textfile.PositionAt(text, at[1]).Line)
		}
	}
	return err
}

// letterCase is the fix for a key that is written in another letter case, or else empty.
func letterCase(written, wanted string) string {
	if written == wanted || !strings.EqualFold(written, wanted) {
		return ""
	}
	return fmt.Sprintf("Letter case matters: write %s, not %s.", wanted, written)
}
