package cdk

import (
	"embed"
	"io/fs"
)

//go:embed all:handlers
var handlers embed.FS

// bundledHandler returns one folder of handlers.
func bundledHandler(name string) fs.FS {
	folder, _ := fs.Sub(handlers, "handlers/"+name) // only an ill-formed name fails
	return folder
}

// provider returns the stack's provider for one of the bundled handlers.
func (s *Stack) provider(uniqueID, handler string) *CustomResourceProvider {
	return CustomResourceProviderOf(s, uniqueID, CustomResourceProviderProps{Code: bundledHandler(handler)})
}

// stringifyList returns a token for the JSON text of the list that a resolved
// intrinsic function gives. No function of CloudFormation's own can write an empty list.
func (r *resolver) stringifyList(list Object) string {
	if r.stack == nil {
		r.failAt(WrongScope, "has a list token in a JSON string, outside any stack", "Use the value within a stack.")
		return invalid
	}
	id := uniqueID([]string{"CdkJsonStringify", string(encodeJSON(list))})
	resource, ok := r.stack.node.Child(id).(*CustomResource)
	if !ok {
		resource = NewCustomResource(r.stack, id, CustomResourceProps{
			ResourceType: "Custom::AWSCDKCfnJsonStringify",
			ServiceToken: r.stack.provider("AWSCDKCfnUtilsProvider", "json-stringify").ServiceToken(),
			Properties:   map[string]any{"Value": list},
		})
	}
	return resource.GetAtt("Value")
}
