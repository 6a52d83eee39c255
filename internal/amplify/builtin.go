package amplify

import (
	"encoding/json"
	"errors"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// kind is a built-in category.
type kind struct {
	category category.Category
	// typeName is what Amplify calls the type of an override's first argument.
	typeName string
}

func builtIn(r category.Resource) (kind, bool) {
	return kind{}, false
}

func apiAuthStack(category.Project) (*category.Stack, error) { return nil, nil }

func (p *Project) finishRoot(json.RawMessage, []*Stack) (json.RawMessage, error) {
	return nil, errors.New("the root stack cannot be built yet")
}
