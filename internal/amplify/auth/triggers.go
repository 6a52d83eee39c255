package auth

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// trigger is a function that the user pool calls.
type trigger struct {
	event    string // in Amplify's spelling
	function string // the name of its resource
	// addsToGroup is set if it has the add-to-group module, the only one that needs permissions.
	addsToGroup bool
}

const addToGroupPolicy = "AddToGroupCognito"

func addToGroupActions() []string {
	return []string{"cognito-idp:AdminAddUserToGroup", "cognito-idp:GetGroup", "cognito-idp:CreateGroup"}
}

// cognitoEvent is the event in Cognito's spelling.
func (t trigger) cognitoEvent() string {
	if t.event == "PreSignup" {
		return "PreSignUp"
	}
	return t.event
}

// parameter names the parameter that holds an output of the function's stack.
func (t trigger) parameter(output string) string { return "function" + t.function + output }

// lambdaConfigField returns the field that attaches a function to an event, or nil if Amplify has no such event.
func lambdaConfigField(config *cfncognito.UserPool_LambdaConfig, event string) *string {
	return map[string]*string{
		"CreateAuthChallenge":         &config.CreateAuthChallenge,
		"CustomMessage":               &config.CustomMessage,
		"DefineAuthChallenge":         &config.DefineAuthChallenge,
		"PostAuthentication":          &config.PostAuthentication,
		"PostConfirmation":            &config.PostConfirmation,
		"PreAuthentication":           &config.PreAuthentication,
		"PreSignup":                   &config.PreSignUp,
		"PreTokenGeneration":          &config.PreTokenGeneration,
		"VerifyAuthChallengeResponse": &config.VerifyAuthChallengeResponse,
	}[event]
}

func (in *inputs) readTriggers() error {
	const form = `write it as {"PreSignup": ["custom"]}`
	var events textfile.Object
	if err := decodeEmbedded(in.Triggers, &events); err != nil {
		return in.mistake("triggers", "is wrong: %s; %s", mismatch(err), form)
	}
	for _, event := range events {
		var modules []string
		if json.Unmarshal(event.Value, &modules) != nil {
			return in.mistake("triggers."+event.Key, "is not a list of modules; %s", form)
		}
		// The trigger stack hands any event on to Cognito, so it also serves those that Amplify never offered.
		known := lambdaConfigField(&cfncognito.UserPool_LambdaConfig{}, event.Key) != nil
		if !known && (!in.triggerStack || event.Key != "UserMigration") {
			return in.mistake("triggers."+event.Key, "is not a trigger that Amplify attaches; use a name such as PreSignup, PostConfirmation or CustomMessage, or set userPool.lambdaConfig in override.ts")
		}
		in.triggers = append(in.triggers, trigger{
			event:       event.Key,
			function:    cmp.Or(in.ResourceName, in.name) + event.Key,
			addsToGroup: event.Key == "PostConfirmation" && slices.Contains(modules, "add-to-group"),
		})
	}
	return nil
}

// triggersText returns the triggers as the value of a parameter.
func triggersText(triggers json.RawMessage) string {
	var text bytes.Buffer
	if json.Compact(&text, unwrap(triggers)) != nil {
		return "{}" // an empty string: readTriggers refuses all else that is not JSON
	}
	return text.String()
}

// withTriggerValues adds the values that describe the triggers to those of parameters.json.
func (in *inputs) withTriggerValues(values cdk.Object) cdk.Object {
	dependsOn, permissions, connections := []cdk.Object{}, []string{}, []string{}
	for _, t := range in.triggers {
		dependsOn = append(dependsOn, cdk.Object{}.
			With("category", "function").
			With("resourceName", t.function).
			With("triggerProvider", "Cognito").
			With("attributes", []string{"Arn", "Name"}))
		connections = append(connections, fmt.Sprintf(`{"triggerType":%q,"lambdaFunctionName":%q}`, t.cognitoEvent(), t.function))
		if t.addsToGroup {
			actions, _ := json.Marshal(addToGroupActions()) // strings always encode
			permissions = append(permissions, fmt.Sprintf(
				`{"policyName":%q,"trigger":%q,"effect":"Allow","actions":%s,"resource":{"paramType":"!GetAtt","keys":["UserPool","Arn"]}}`,
				addToGroupPolicy, t.event, actions))
		}
	}
	values = values.With("dependsOn", dependsOn)
	if len(in.triggers) == 0 {
		return values
	}
	return values.With("permissions", permissions).With("authTriggerConnections", connections)
}

// firstAttached returns the index of the first trigger that a pool with no trigger stack calls.
// Amplify loses those listed before CreateAuthChallenge, and attaching them unasked would
// change how a deployed pool signs users in.
func firstAttached(triggers []trigger) int {
	return max(0, slices.IndexFunc(triggers, func(t trigger) bool { return t.event == "CreateAuthChallenge" }))
}

func (in *inputs) detachedTriggerWarnings() []string {
	if in.triggerStack {
		return nil
	}
	var warnings []string
	for _, t := range in.triggers[:firstAttached(in.triggers)] {
		warnings = append(warnings, fmt.Sprintf(
			"the trigger %s is not attached, as in Amplify, since cognitoConfig.triggers lists it before CreateAuthChallenge; list CreateAuthChallenge first", t.event))
	}
	return warnings
}

// lambdaConfig attaches the triggers to the pool itself, in projects with no trigger stack.
func lambdaConfig(triggers []trigger) *cfncognito.UserPool_LambdaConfig {
	if len(triggers) == 0 {
		return nil
	}
	config := &cfncognito.UserPool_LambdaConfig{}
	for _, t := range triggers[firstAttached(triggers):] {
		*lambdaConfigField(config, t.event) = cdk.FnRef(t.parameter("Arn"))
	}
	return config
}

// addTriggerPermissions lets the pool and its triggers call each other, in projects with no trigger stack.
func (s *cognitoStack) addTriggerPermissions() {
	for _, t := range s.in.triggers {
		id := "UserPool" + t.event + "LambdaInvokePermission"
		s.expose(cfnlambda.NewPermission(s.Stack, id, cfnlambda.PermissionProps{
			Action:       "lambda:invokeFunction",
			FunctionName: cdk.FnRef(t.parameter("Name")),
			Principal:    cognitoPrincipal,
			SourceArn:    s.userPool.AttrArn(),
		}), "lambdaConfigPermissions", id)
		if t.addsToGroup {
			id := t.function + addToGroupPolicy
			s.expose(cfniam.NewPolicy(s.Stack, id, cfniam.PolicyProps{
				PolicyName:     id,
				PolicyDocument: policyDocument(allow(s.userPool.AttrArn(), addToGroupActions()...)),
				Roles:          []string{t.function + "-" + s.env},
			}), "lambdaTriggerPermissions", id)
		}
	}
}
