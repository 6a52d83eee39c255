package intrinsic

import (
	"reflect"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

const (
	// maxTextSize stops functions that feed each other from growing a value without bound.
	maxTextSize = 4 << 20
	// maxGrowth stops a small template from holding many values that are each below that.
	maxGrowth = 32 << 20
	// Results up to smallResult are not counted: the template's own size bounds their sum.
	smallResult = 256
	// itemSize is roughly the memory that holding one more value takes.
	itemSize = 16
)

var errOvergrown = cause.New(cause.LimitExceeded, "Template error: the results of the template's functions add up to more than %d bytes", maxGrowth)

func tooLong(function string) error {
	return cause.New(cause.LimitExceeded, "Template error: the result of %s is longer than %d bytes", function, maxTextSize)
}

// growth adds up what the calls of a template give. A call is evaluated many times
// in an operation, and counts once.
type growth struct {
	largest map[any]int // by the address of the call
	total   int
}

func (g *growth) exceeded() bool { return g.total > maxGrowth }

func (g *growth) add(call map[string]any, result any) {
	size := sizeOf(result)
	if size <= smallResult {
		return
	}
	if g.largest == nil {
		g.largest = map[any]int{}
	}
	if at := reflect.ValueOf(call).UnsafePointer(); size > g.largest[at] {
		g.total += size - g.largest[at]
		g.largest[at] = size
	}
}

func sizeOf(v any) (size int) {
	switch v := v.(type) {
	case string:
		return len(v)
	case []any:
		for _, item := range v {
			size += itemSize + sizeOf(item)
		}
	case map[string]any:
		for key, member := range v {
			size += itemSize + len(key) + sizeOf(member)
		}
	}
	return size
}

// counted evaluates a call, within the template's limit.
func (e *Evaluator) counted(call map[string]any, name string, argument any) (any, error) {
	g := &e.scope.growth
	if g.exceeded() {
		return nil, errOvergrown
	}
	result, err := e.function(name, argument)
	if err == nil && name != "Fn::If" { // which only passes a value on
		g.add(call, result)
	}
	if g.exceeded() {
		return nil, errOvergrown
	}
	return result, err
}
