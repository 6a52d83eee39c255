package cdk

import (
	"cmp"
	"crypto/md5"
	"slices"
	"strings"
)

const (
	// hiddenID takes no part in a logical ID, so a construct can be wrapped without changing any.
	hiddenID = "Default"
	// unnamedID takes part in a logical ID's hash, but not in its readable part.
	unnamedID = "Resource"

	maxLogicalIDLength = 255
	maxReadableLength  = 240
	pathHashLength     = 8
)

// UniqueID returns letters and digits, at most 255, that are unique to a
// construct in its app.
func UniqueID(scope Scope) string {
	n := scope.Node()
	return uniqueID(n.idsBelow(n.app.node))
}

// UniqueNameOptions shapes the result of [UniqueResourceName].
type UniqueNameOptions struct {
	// MaxLength is the most characters that the name may have. If 0, it is 256.
	MaxLength int
	// Separator stands between the parts of the name.
	Separator string
	// AllowedSpecialCharacters are kept, beside letters and digits.
	AllowedSpecialCharacters string
}

// UniqueResourceName returns a name made of the stack's name, the construct's
// path in it, and a hash of both. A name that is too long loses its middle.
func UniqueResourceName(scope Scope, options UniqueNameOptions) string {
	stack, n := StackOf(scope).top(), scope.Node()
	if n.stack == nil {
		return uniqueName("", n.idsBelow(n.app.node), options)
	}
	return uniqueName("", append([]string{stack.name}, n.idsBelow(stack.node)...), options)
}

func uniqueID(ids []string) string {
	ids = withoutHidden(ids)
	if len(ids) == 0 {
		return ""
	}
	if len(ids) == 1 {
		if plain := keepOnly(ids[0], ""); len(plain) <= maxLogicalIDLength {
			return plain
		}
	}
	readable := readablePart(ids, UniqueNameOptions{})
	return readable[:min(len(readable), maxReadableLength)] + pathHash(ids)
}

func uniqueName(prefix string, ids []string, options UniqueNameOptions) string {
	limit := cmp.Or(options.MaxLength, 256)
	ids = withoutHidden(ids)
	if len(ids) == 1 {
		if plain := prefix + keepOnly(ids[0], options.AllowedSpecialCharacters); len(plain) <= limit {
			return plain
		}
	}
	readable := prefix + readablePart(ids, options) + options.Separator
	if room := max(limit-pathHashLength, 0); len(readable) > room {
		readable = readable[:room/2] + readable[len(readable)-room/2:]
	}
	return readable + pathHash(ids)
}

func withoutHidden(ids []string) []string {
	return slices.DeleteFunc(ids, func(id string) bool { return id == hiddenID })
}

// readablePart joins the IDs, less any that the one before it ends with.
func readablePart(ids []string, options UniqueNameOptions) string {
	var b strings.Builder
	previous := ""
	for i, id := range ids {
		if i > 0 && strings.HasSuffix(previous, id) {
			continue
		}
		previous = id
		if part := keepOnly(id, options.AllowedSpecialCharacters); id != unnamedID && part != "" {
			if b.Len() > 0 {
				b.WriteString(options.Separator)
			}
			b.WriteString(part)
		}
	}
	return b.String()
}

func pathHash(ids []string) string {
	const digits = "0123456789ABCDEF"
	sum := md5.Sum([]byte(strings.Join(ids, "/")))
	var text [pathHashLength]byte
	for i, b := range sum[:pathHashLength/2] {
		text[2*i], text[2*i+1] = digits[b>>4], digits[b&15]
	}
	return string(text[:])
}

// keepOnly drops all but ASCII letters, digits and the characters in special.
func keepOnly(s, special string) string {
	return strings.Map(func(r rune) rune {
		if isLetter(r) || isDigit(r) || strings.ContainsRune(special, r) {
			return r
		}
		return -1
	}, s)
}

// fileSafe replaces the characters that some file system refuses.
func fileSafe(name string) string {
	return strings.Map(func(r rune) rune {
		if r <= ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
