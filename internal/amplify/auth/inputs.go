package auth

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// The values of authSelections.
const (
	bothPools        = "identityPoolAndUserPool"
	userPoolOnly     = "userPoolOnly"
	identityPoolOnly = "identityPoolOnly"
)

// The values of mfaTypes.
const (
	mfaSMS  = "SMS Text Message"
	mfaTOTP = "TOTP"
)

// config holds the keys of cognitoConfig that shape resources. The others are only parameters.
type config struct {
	AuthSelections string `json:"authSelections"`
	ResourceName   string `json:"resourceName"`
	ShortName      string `json:"resourceNameTruncated"`
	SharedID       string `json:"sharedId"`

	RequiredAttributes       []string `json:"requiredAttributes"`
	UsernameAttributes       []string `json:"usernameAttributes"`
	AliasAttributes          []string `json:"aliasAttributes"`
	AutoVerifiedAttributes   []string `json:"autoVerifiedAttributes"`
	UsernameCaseSensitive    *bool    `json:"usernameCaseSensitive"`
	PasswordPolicyCharacters []string `json:"passwordPolicyCharacters"`
	MFAConfiguration         string   `json:"mfaConfiguration"`
	MFATypes                 []string `json:"mfaTypes"`
	ClientSetsAttributes     bool     `json:"userpoolClientSetAttributes"`
	VerificationBucketName   string   `json:"verificationBucketName"`
	UserPoolGroups           bool     `json:"userPoolGroups"`
	UserPoolGroupList        []string `json:"userPoolGroupList"`

	HostedUIDomainName   string          `json:"hostedUIDomainName"`
	HostedUIProviderMeta json.RawMessage `json:"hostedUIProviderMeta"`
	OAuthMetadata        json.RawMessage `json:"oAuthMetadata"`
	Triggers             json.RawMessage `json:"triggers"`

	IdentityPoolName string   `json:"identityPoolName"`
	AuthProviders    []string `json:"authProviders"`
	Audiences        []string `json:"audiences"`
}

// inputs is all that an auth resource's stacks are generated from.
type inputs struct {
	config
	file string // cli-inputs.json, for errors
	name string // of the resource

	written textfile.Object // cognitoConfig as it is in the file
	env     map[string]any  // the environment's values, which win over it

	oauth     *oauthMetadata
	providers []string // of the hosted UI; nil if hostedUIProviderMeta is not set
	triggers  []trigger

	useEnabledMFAs bool // MFA is a property of the pool, not set by a custom resource
	triggerStack   bool // triggers are attached by a stack of their own
}

type oauthMetadata struct {
	AllowedOAuthFlows, AllowedOAuthScopes, CallbackURLs, LogoutURLs []string
}

func readInputs(project category.Project, resource category.Resource) (*inputs, error) {
	var typed struct {
		Config *config `json:"cognitoConfig"`
	}
	var untyped struct {
		Config textfile.Object `json:"cognitoConfig"`
	}
	if err := resource.DecodeInputs(&typed); err != nil {
		return nil, err
	}
	if err := resource.DecodeInputs(&untyped); err != nil {
		return nil, err
	}
	in := &inputs{
		file:           filepath.Join(resource.Dir, category.InputsFile),
		name:           resource.Name,
		written:        untyped.Config,
		env:            resource.EnvParameters,
		useEnabledMFAs: project.Features["auth.useenabledmfas"] == true,
		triggerStack:   project.Features["auth.breakcirculardependency"] == true,
	}
	if typed.Config == nil {
		return nil, fmt.Errorf(`%s: cognitoConfig is missing; the file must hold {"version": "1", "cognitoConfig": {...}}`, in.file)
	}
	in.config = *typed.Config
	if err := convert(in.env, &in.config); err != nil {
		return nil, fmt.Errorf("team-provider-info.json: %s.categories.auth.%s: %s; correct or remove it", project.Env, in.name, mismatch(err))
	}
	if err := errors.Join(in.checkChoices(), in.readHostedUI(), in.readTriggers()); err != nil {
		return nil, err
	}
	return in, nil
}

// mistake returns an error about a key of cognitoConfig.
func (in *inputs) mistake(key, format string, args ...any) error {
	return fmt.Errorf("%s: cognitoConfig.%s %s", in.file, key, fmt.Sprintf(format, args...))
}

func (in *inputs) checkChoices() error {
	var mistakes []error
	check := func(key string, values []string, allowed ...string) {
		for _, value := range values {
			if !slices.Contains(allowed, value) {
				mistakes = append(mistakes, in.mistake(key, "cannot be %q; use one of %q", value, allowed))
			}
		}
	}
	check("authSelections", []string{in.AuthSelections}, bothPools, userPoolOnly, identityPoolOnly)
	if in.MFAConfiguration != "" {
		check("mfaConfiguration", []string{in.MFAConfiguration}, "OFF", "OPTIONAL", "ON")
	}
	check("mfaTypes", in.MFATypes, mfaSMS, mfaTOTP)
	check("passwordPolicyCharacters", in.PasswordPolicyCharacters, requiresLowercase, requiresUppercase, requiresNumbers, requiresSymbols)
	check("usernameAttributes", in.UsernameAttributes, "email", "phone_number", "email, phone_number")
	check("autoVerifiedAttributes", in.AutoVerifiedAttributes, "email", "phone_number")
	check("aliasAttributes", in.AliasAttributes, "email", "phone_number", "preferred_username")
	return errors.Join(mistakes...)
}

func (in *inputs) readHostedUI() error {
	if err := decodeEmbedded(in.OAuthMetadata, &in.oauth); err != nil {
		return in.mistake("oAuthMetadata", "is wrong: %s; write a JSON object with the lists AllowedOAuthFlows, AllowedOAuthScopes, CallbackURLs and LogoutURLs", mismatch(err))
	}
	var providers []struct{ ProviderName string }
	if err := decodeEmbedded(in.HostedUIProviderMeta, &providers); err != nil {
		return in.mistake("hostedUIProviderMeta", "is wrong: %s; write a JSON list of objects, each with a ProviderName", mismatch(err))
	}
	if providers != nil {
		in.providers = []string{}
	}
	for i, provider := range providers {
		if provider.ProviderName == "" {
			return in.mistake("hostedUIProviderMeta", `has no ProviderName in item %d; add one, such as "Google"`, i+1)
		}
		in.providers = append(in.providers, provider.ProviderName)
	}
	return nil
}

func (in *inputs) hasUserPool() bool     { return in.AuthSelections != identityPoolOnly }
func (in *inputs) hasIdentityPool() bool { return in.AuthSelections != userPoolOnly }

func (in *inputs) usesMFA(kind string) bool {
	return in.MFAConfiguration != "OFF" && slices.Contains(in.MFATypes, kind)
}

// sendsSMS reports whether the user pool has a reason to send text messages.
func (in *inputs) sendsSMS() bool {
	attributes := slices.Concat(in.AutoVerifiedAttributes, in.RequiredAttributes, in.UsernameAttributes)
	return in.usesMFA(mfaSMS) || slices.Contains(attributes, "phone_number")
}

// hasSNSRole reports whether the pool gets a role to send text messages with. Older projects always have one.
func (in *inputs) hasSNSRole() bool { return in.sendsSMS() || !in.useEnabledMFAs }

// parameterValues returns the content of parameters.json.
func (in *inputs) parameterValues() cdk.Object {
	var values cdk.Object
	for _, field := range in.written {
		if field.Key == "triggers" {
			values = values.With(field.Key, triggersText(field.Value))
		} else {
			values = values.With(field.Key, field.Value)
		}
	}
	values = values.
		With("authRoleArn", rootRoleARN("AuthRole")).
		With("unauthRoleArn", rootRoleARN("UnauthRole")).
		With("breakCircularDependency", in.triggerStack).
		With("useEnabledMfas", in.useEnabledMFAs)
	return in.withTriggerValues(values)
}

// allValues returns the value of every parameter: those of parameters.json, then the environment's.
func (in *inputs) allValues() (textfile.Object, error) {
	values := in.parameterValues()
	for _, key := range slices.Sorted(maps.Keys(in.env)) {
		values = values.With(key, in.env[key])
	}
	var all textfile.Object
	err := convert(values, &all)
	return all, err
}

// rootRoleARN is the value by which the root stack passes in one of its roles.
func rootRoleARN(role string) cdk.Object {
	return cdk.Object{}.With("Fn::GetAtt", []string{role, "Arn"})
}
