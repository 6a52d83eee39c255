package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestStoredValues(t *testing.T) {
	typed := yaml(topic("A", "DisplayName: !Ref P"), "Parameters: {P: {Type: 'AWS::SSM::Parameter::Value<String>'}}")
	secret := func(value string) string {
		return yaml(resource("A", "AWS::SecretsManager::Secret", "Name: s, SecretString: "+value))
	}
	rules{
		"a parameter type is read again by every update": func(a *account) {
			a.refused(a.tryCreate("S", typed, valueOfP("key")), "Parameter P")
			a.putKey("String", "old")
			a.create("S", typed, valueOfP("key"))
			a.putKey("String", "new")
			a.update("S", typed, engine.Parameter{ParameterKey: "P", UsePreviousValue: new(true)})
			a.equal(a.stack("S").Parameters, []engine.Parameter{{ParameterKey: "P", ParameterValue: new("key"), ResolvedValue: "new"}})
			a.equal(a.property("S", "A", "DisplayName"), "new")
		},
		"a reference is resolved after functions, at its version": func(a *account) {
			a.putKey("String", "old")
			a.putKey("String", "new")
			a.create("S", yaml(topic("A", "DisplayName: !Join ['', ['{{resolve:ssm:', 'key:1}}']]")))
			a.equal(a.property("S", "A", "DisplayName"), "old")
		},
		"a reference's new value waits for another change": func(a *account) {
			reader := topic("A", "DisplayName: '{{resolve:ssm:key}}'")
			a.putKey("String", "old")
			a.create("S", yaml(reader))
			a.putKey("String", "new")
			a.refused(a.tryUpdate("S", yaml(reader)), "No updates")
			a.update("S", yaml(reader, topic("B", "")))
			a.equal(a.property("S", "A", "DisplayName"), "new")
		},
		"a secret is read again only when its reader changes": func(a *account) {
			const reads = "DisplayName: '{{resolve:secretsmanager:s}}'"
			a.create("Secret", secret("old"))
			a.create("S", yaml(topic("A", reads)))
			a.update("Secret", secret("new"))
			a.update("S", yaml(topic("A", reads), topic("B", "")))
			a.equal(a.property("S", "A", "DisplayName"), "old")
			a.update("S", yaml(topic("A", reads+", KmsMasterKeyId: k")))
			a.equal(a.property("S", "A", "DisplayName"), "new")
		},
		"a secure string is compared as text": func(a *account) {
			body := yaml(resource("A", "AWS::RDS::DBCluster", "MasterUserPassword: '{{resolve:ssm-secure:key}}'"))
			a.putKey("SecureString", "old")
			a.create("S", body)
			a.putKey("SecureString", "new")
			a.equal(a.proposeUpdate(body).Status, "FAILED")
		},
		"a custom resource gets no secret": func(a *account) {
			a.putKey("SecureString", "old")
			a.createRollsBack("S", yaml(resource("A", "Custom::A", "ServiceToken: t, V: '{{resolve:ssm-secure:key}}'")), "SSM Secure reference is not supported")
			a.create("Secret", secret("old"))
			a.create("Second", yaml(resource("A", "Custom::A", "ServiceToken: t, V: '{{resolve:secretsmanager:s}}'")))
			a.equal(a.property("Second", "A", "V"), "{{resolve:secretsmanager:s}}")
		},
		"NoEcho hides a parameter, but not an output": func(a *account) {
			a.create("S", yaml(topic("A", ""), "Parameters: {P: {Type: String, NoEcho: true}}", "Outputs: {O: {Value: !Ref P}}"), valueOfP("hidden"))
			s := a.stack("S")
			a.equal([]string{*s.Parameters[0].ParameterValue, s.Outputs[0].OutputValue}, []string{"****", "hidden"})
		},
		"a stack's parameter is in Parameter Store": func(a *account) {
			a.create("S", yaml(resource("A", "AWS::SSM::Parameter", "Name: key, Type: String, Value: v")))
			a.equal(a.get("key"), "v")
		},
	}.run(t)
}
