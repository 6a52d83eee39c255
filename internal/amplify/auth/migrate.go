package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// migratedKeys are the keys of the old parameters.json that are inputs. The rest are
// derived on each build, or are secrets that have no place in cli-inputs.json.
const migratedKeys = `
	authSelections requiredAttributes resourceName serviceName useDefault
	userpoolClientReadAttributes userpoolClientWriteAttributes aliasAttributes
	resourceNameTruncated sharedId updateFlow userPoolGroupList userPoolGroups userPoolName
	usernameAttributes usernameCaseSensitive userpoolClientRefreshTokenValidity
	userpoolClientSetAttributes verificationBucketName userpoolClientGenerateSecret
	userpoolClientLambdaRole passwordPolicyCharacters passwordPolicyMinLength
	adminQueries adminQueryGroup mfaConfiguration mfaTypes smsAuthenticationMessage
	emailVerificationMessage emailVerificationSubject smsVerificationMessage autoVerifiedAttributes
	hostedUI hostedUIDomainName hostedUIProviderMeta oAuthMetadata authProvidersUserPool
	thirdPartyAuth identityPoolName allowUnauthenticatedIdentities authProviders
	googleClientId googleIos googleAndroid facebookAppId amazonAppId appleAppId selectedParties audiences`

// Migrate derives cli-inputs.json from the old parameters.json.
func (Cognito) Migrate(_ context.Context, request category.Request) (*category.Migration, error) {
	resource := request.Resource
	path := filepath.Join(resource.Dir, "parameters.json")
	var old textfile.Object
	if err := category.ReadJSON(path, &old); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has neither %s nor the parameters.json to derive it from; restore one of them", resource.Dir, category.InputsFile)
	} else if err != nil {
		return nil, err
	}
	config := cdk.Object{}
	for key := range strings.FieldsSeq(migratedKeys) {
		if value := old.Get(key); value != nil {
			config = config.With(key, value)
		}
	}
	if isSet(old, "triggers") {
		var triggers json.RawMessage
		if err := decodeEmbedded(old.Get("triggers"), &triggers); err != nil {
			return nil, fmt.Errorf(`%s: triggers is not valid JSON; write it as {"PreSignup": ["custom"]}`, path)
		}
		config = config.With("triggers", triggers)
	}
	inputs, err := json.Marshal(cdk.Object{}.With("version", "1").With("cognitoConfig", config))
	if err != nil {
		return nil, err
	}

	migration := &category.Migration{Inputs: inputs}
	if migration.Obsolete, err = oldFiles(resource.Dir); err != nil {
		return nil, err
	}
	for _, name := range migration.Obsolete {
		if strings.HasPrefix(name, resource.Name+"-cloudformation-template.") {
			migration.OldTemplate = name
		}
	}
	return migration, nil
}

// oldFiles lists the files in a resource's folder, other than the sources of an override.
func oldFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && filepath.Ext(name) != ".ts" && name != "tsconfig.json" && name != category.InputsFile {
			names = append(names, name)
		}
	}
	return names, err
}
