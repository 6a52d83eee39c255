package root

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// importedAttribute returns an output of a resource that has no stack. Importing it left
// its values in team-provider-info.json.
func (b backend) importedAttribute(r category.Resource, attribute string) (any, error) {
	key := importedKey(attribute)
	if value := r.EnvParameters[key]; isSet(value) {
		return value, nil
	}
	c, err := configOf(r)
	if err != nil {
		return nil, err
	}
	if value := c.Output[attribute]; isSet(value) {
		return value, nil
	}
	return nil, fmt.Errorf("it needs the %s of %s, which has no stack to take it from\nSet %s.categories.%s.%s.%s in team-provider-info.json.",
		attribute, r.ID(), b.project.Env, r.Category, r.Name, key)
}

// importedKey is the name under which team-provider-info.json keeps an output.
func importedKey(attribute string) string {
	switch attribute {
	case "":
		return ""
	case "AppClientID":
		return "nativeClientId"
	case "AppClientIDWeb":
		return "webClientId"
	case "Name":
		return "tableName"
	}
	return strings.ToLower(attribute[:1]) + attribute[1:]
}

// withImportedAuth points the parameters that name the user pool and the two roles at
// those of the imported auth resource, if the project has one.
func (b backend) withImportedAuth(parameters cdk.Object) cdk.Object {
	for _, auth := range b.project.Find("auth", "Cognito") {
		if c, _ := configOf(auth); c.ServiceType != "imported" {
			continue
		}
		replace := func(name, key string) {
			if value := auth.EnvParameters[key]; isSet(value) && isSet(parameters.Get(name)) {
				parameters = parameters.With(name, value)
			}
		}
		replace("AuthCognitoUserPoolId", "userPoolId")
		for _, name := range []string{"authRoleName", "unauthRoleName", "authRoleArn", "unauthRoleArn"} {
			replace(name, name)
		}
		// Without an identity pool no roles were imported, and Amplify passes no ARNs.
		parameters = slices.DeleteFunc(parameters, func(p cdk.Field) bool {
			return (p.Key == "authRoleArn" || p.Key == "unauthRoleArn") && !isSet(auth.EnvParameters[p.Key])
		})
	}
	return parameters
}
