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

func builtIn(r category.Resource) (kind, bool) {
	switch r.Category + "/" + r.Service {
	case "storage/DynamoDB":
		return kind{storage.DynamoDB{}, "AmplifyDDBResourceTemplate"}, true
	case "storage/S3":
		return kind{storage.S3{}, "AmplifyS3ResourceTemplate"}, true
	case "auth/Cognito":
		return kind{auth.Cognito{}, "AmplifyAuthCognitoStackTemplate"}, true
	case "auth/Cognito-UserPool-Groups":
		return kind{auth.Groups{}, "AmplifyUserPoolGroupStackTemplate"}, true
	case "api/API Gateway":
		return kind{restapi.API{}, "AmplifyApiRestResourceStackTemplate"}, true
	case rootCategory + "/":
		return kind{rootStack{}, "AmplifyRootStackTemplate"}, true
	}
	return kind{}, false
}

// rootStack makes a category of the root stack, as its override finds it.
type rootStack struct{}

func (rootStack) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	return root.Base(request.Project)
}
