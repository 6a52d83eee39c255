package schema

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/spelling"
)

// MeantType returns the known type that typeName is a misspelling of, or "" if it may
// well be a private type or a newer one.
func MeantType(typeName string) string {
	written := typeWords(typeName)
	return spelling.Nearest(typeName, slices.DeleteFunc(slices.Clone(TypeNames()), func(known string) bool {
		return known == typeName || !misspells(written, typeWords(known))
	}))
}

func typeWords(typeName string) []string {
	return strings.FieldsFunc(typeName, func(r rune) bool { return strings.ContainsRune(":. ", r) })
}

// misspells allows a slip in one word, beside any in case and punctuation.
func misspells(written, known []string) bool {
	if len(written) != len(known) {
		return false
	}
	slipped := false
	for i, word := range written {
		if strings.EqualFold(word, known[i]) {
			continue
		}
		if slipped || !spelling.Slip(word, known[i]) {
			return false
		}
		slipped = true
	}
	return true
}
