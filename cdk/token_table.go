package cdk

import (
	"encoding/binary"
	"encoding/hex"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// tokenTable holds what an app's tokens stand for. A token's text comes from its
// construct's path alone, so it is the same on every run.
type tokenTable struct {
	stored  map[string]any // by marker
	numbers map[int]string
	decoded map[string]any // the JSON that markers carry, by marker
}

func newTokenTable() tokenTable {
	return tokenTable{stored: map[string]any{}, numbers: map[int]string{}, decoded: map[string]any{}}
}

func hashText(parts ...string) uint64 {
	hash := fnv.New64a()
	for _, part := range parts {
		hash.Write([]byte(part))
		hash.Write([]byte{0})
	}
	return hash.Sum64()
}

// store returns a new token for a value.
func (n *Node) store(value any) string {
	n.tokens++
	name := strconv.AppendInt(append(strconv.AppendInt(make([]byte, 0, 24), int64(n.serial), 10), '#'), int64(n.tokens), 10)
	return n.storeNamed(string(name), value)
}

// storeNamed returns the token that has this name at this node.
func (n *Node) storeNamed(name string, value any) string {
	var key [8]byte
	binary.BigEndian.PutUint64(key[:], hashText(n.path, name))
	var digits [16]byte
	hex.Encode(digits[:], key[:])
	marker := token.Make(token.Stored, string(digits[:]))
	n.app.tokens.stored[marker] = value
	return marker
}

// number returns the number token that stands for a string token.
func (t *tokenTable) number(text string) int {
	for hash := hashText(text); ; hash = hashText(strconv.FormatUint(hash, 16)) {
		n := token.Number(hash)
		if old, taken := t.numbers[n]; !taken || old == text {
			t.numbers[n] = text
			return n
		}
	}
}

// describe returns text with its tokens put into words, for a message.
func (a *App) describe(text string) string {
	var b strings.Builder
	for text != "" {
		var plain, marker string
		plain, marker, text, _ = token.Cut(text)
		b.WriteString(plain)
		if marker != "" {
			b.WriteString("${" + a.describeMarker(marker) + "}")
		}
	}
	return b.String()
}

func (a *App) describeMarker(marker string) string {
	if ref, ok := a.tokens.stored[marker].(*reference); ok {
		return ref.String()
	}
	switch kind, body := token.Parse(marker); kind {
	case token.Pseudo:
		return "AWS::" + body
	case token.List:
		if _, _, ok := token.Whole(body); ok {
			return a.describeMarker(body)
		}
	}
	return "a token"
}

// describeRemains names the reference that damaged text was made from, if enough
// of its key is left.
func (a *App) describeRemains(text string) string {
	const enough = 6
	lower := strings.ToLower(text)
	var match *reference
	for marker, value := range a.tokens.stored {
		ref, ok := value.(*reference)
		if _, key := token.Parse(marker); ok && (strings.Contains(lower, "r"+key[:enough]) || strings.Contains(lower, key[len(key)-enough:]+".")) {
			if match == nil || marker < match.marker {
				match = ref
			}
		}
	}
	if match == nil {
		return "a token"
	}
	return match.String()
}
