package sandbox

import (
	"encoding/json"
	"errors"
)

// Declarations returns a .d.ts file that declares every module an override can import. In it,
// @aws-amplify/cli-extensibility-helper exports the type of the override's first argument as
// typeName, such as "AmplifyDDBResourceTemplate". A tsconfig.json need only include the file.
func Declarations(typeName string, template json.RawMessage, members []Member) ([]byte, error) {
	return nil, errors.New("declarations cannot be written yet")
}
