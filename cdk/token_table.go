package cdk

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// tokenTable holds what an app's tokens stand for. A token's text comes from its
// construct's path alone, so it is the same on every run.
type tokenTable struct {
	stored  map[uint64]*storedToken // by the key in the marker, which hashes faster than its text
	numbers map[int]string
	decoded map[string]any // the JSON that markers carry, by marker
}

type storedToken struct {
	marker string
	value  any
}

// lookup returns what text stands for, if it is the marker of a token in the table.
func (t *tokenTable) lookup(text string) (any, bool) {
	if stored := t.stored[token.Key(text)]; stored != nil && stored.marker == text {
		return stored.value, true
	}
	return nil, false
}

// reference returns the reference that text is the marker of, or nil.
func (t *tokenTable) reference(text string) *reference {
	value, _ := t.lookup(text)
	ref, _ := value.(*reference)
	return ref
}

func newTokenTable() tokenTable {
	return tokenTable{stored: map[uint64]*storedToken{}, numbers: map[int]string{}, decoded: map[string]any{}}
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
	key := hashText(n.path, name)
	marker := token.MakeStored(key)
	n.app.tokens.stored[key] = &storedToken{marker, value}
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
	if ref := a.tokens.reference(marker); ref != nil {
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
	for _, stored := range a.tokens.stored {
		marker := stored.marker
		ref, ok := stored.value.(*reference)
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
