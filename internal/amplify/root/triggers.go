package root

import (
	"encoding/json"
	"fmt"

	"github.com/cairn-cdk/cairn/cdk"
)

// triggerTemplateFile is the template, beside auth's own, that attaches its Lambda triggers.
const triggerTemplateFile = "auth-trigger-cloudformation-template.json"

const triggerStackID = "AuthTriggerCustomLambdaStack"

// separatesTriggers reports whether triggers are attached after the user pool is made,
// which lets their functions depend on it.
func (b backend) separatesTriggers() bool {
	return b.project.Features["auth.breakcirculardependency"] == true
}

func (d dependency) isTrigger() bool {
	return d.Category == "function" && d.TriggerProvider == "Cognito"
}

func (b backend) triggerStack(auth Nested, template json.RawMessage) (cdk.Object, error) {
	var declared struct{ Parameters map[string]json.RawMessage }
	if err := json.Unmarshal(template, &declared); err != nil {
		return nil, fmt.Errorf("%s: %w", triggerTemplateFile, err)
	}
	c, err := configOf(auth.Resource)
	if err != nil {
		return nil, err
	}
	parameters := cdk.Object{
		{Key: "env", Value: b.project.Env},
		{Key: "userpoolId", Value: outputOf(auth.LogicalID, "UserPoolId")},
		{Key: "userpoolArn", Value: outputOf(auth.LogicalID, "UserPoolArn")},
	}
	if declared.Parameters["snsRoleArn"] != nil {
		parameters = parameters.With("snsRoleArn", outputOf(auth.LogicalID, "CreatedSNSRole"))
	}
	after := []string{auth.LogicalID}
	for _, d := range c.DependsOn {
		if id, ok := b.stackOf(d.Dependency); ok {
			after = append(after, id)
			if d.isTrigger() {
				parameters = parameters.With(d.parameter("LambdaExecutionRole"), outputOf(id, "LambdaExecutionRoleArn"))
			}
		}
		if parameters, err = b.withDependency(parameters, d); err != nil {
			return nil, err
		}
	}
	return b.stack("auth", triggerTemplateFile, parameters).With("DependsOn", after), nil
}
