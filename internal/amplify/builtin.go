package amplify

import (
	"context"

	"github.com/cairn-cdk/cairn/internal/amplify/auth"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/restapi"
	"github.com/cairn-cdk/cairn/internal/amplify/root"
	"github.com/cairn-cdk/cairn/internal/amplify/storage"
)

// kind is a built-in category.
type kind struct {
	category category.Category
	// typeName is what Amplify calls the type of an override's first argument.
	typeName string
}

// builtIns has the kinds by category and service.
var builtIns = map[string]map[string]kind{
	"storage": {
		"DynamoDB": {storage.DynamoDB{}, "AmplifyDDBResourceTemplate"},
		"S3":       {storage.S3{}, "AmplifyS3ResourceTemplate"},
	},
	"auth": {
		"Cognito":                 {auth.Cognito{}, "AmplifyAuthCognitoStackTemplate"},
		"Cognito-UserPool-Groups": {auth.Groups{}, "AmplifyUserPoolGroupStackTemplate"},
	},
	"api":        {"API Gateway": {restapi.API{}, "AmplifyApiRestResourceStackTemplate"}},
	rootCategory: {"": {rootStack{}, "AmplifyRootStackTemplate"}},
}

func builtIn(r category.Resource) (kind, bool) {
	known, ok := builtIns[r.Category][r.Service]
	return known, ok
}

// rootStack makes a category of the root stack, as its override finds it.
type rootStack struct{}

func (rootStack) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	return root.Base(request.Project)
}
