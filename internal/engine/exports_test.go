package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func exporting(output, name, value string) string {
	return "Outputs: {" + output + ": {Value: " + value + ", Export: {Name: " + name + "}}}"
}

func TestExports(t *testing.T) {
	plain := topic("A", "")
	exporter, importer := yaml(plain, exporting("O", "shared", "v")), yaml(topic("A", "DisplayName: !ImportValue shared"))
	lock := func(a *account) {
		a.create("S", exporter)
		a.create("User", importer)
	}
	rules{
		"names are unique in an account and region": func(a *account) {
			a.create("S", exporter)
			a.createRollsBack("Second", exporter, "already exported by stack S")
			a.in(a.Account, "eu-west-1").create("S", exporter)
			a.in("222222222222", a.Region).create("S", exporter)
		},
		"names do not depend on resources": func(a *account) {
			a.refused(a.tryCreate("S", yaml(plain, exporting("O", "!Ref A", "v"))), "must not depend on any resources")
			a.refused(a.tryCreate("S", yaml(plain, topic("B", "DisplayName: {'Fn::ImportValue': !Ref A}"))), "must not depend on any resources")
		},
		"imports resolve at execution": func(a *account) {
			early, late := a.proposeCreate("Early", importer), a.proposeCreate("Late", importer)
			a.execute(early)
			a.contains(a.reasons("Early"), "No export named shared found. Rollback requested by user.")
			a.create("S", exporter)
			a.execute(late)
			a.equal(a.property("Late", "A", "DisplayName"), "v")
		},
		"an imported export cannot be removed or renamed": func(a *account) {
			lock(a)
			a.updateRollsBack(yaml(plain), "Cannot delete export shared as it is in use by User")
			a.updateRollsBack(yaml(plain, exporting("O", "other", "v")), "Cannot delete export shared")
			a.destroy("User")
			a.update("S", yaml(plain))
		},
		"a new value is refused late, with no failed event": func(a *account) {
			lock(a)
			a.updateRollsBack(yaml(plain, topic("B", ""), exporting("O", "shared", "w")), "Cannot update export shared")
			a.equal(a.reached("S", engine.CreateComplete), "B")
			a.equal(a.reached("S", engine.UpdateFailed)+a.reached("S", engine.CreateFailed), "")
		},
		"other updates go through, the output's logical ID included": func(a *account) {
			lock(a)
			a.update("S", yaml(topic("B", ""), exporting("Renamed", "shared", "v")))
		},
		"deleting the exporter returns it to its status": func(a *account) {
			lock(a)
			a.is(a.destroy("S"), engine.CreateComplete)
			a.contains(a.stack("S").StackStatusReason, "in use by User")
		},
		"GetStackOutput reads across accounts and regions, with no lock": func(a *account) {
			far := a.in("222222222222", "eu-west-1")
			far.create("S", yaml(plain, "Outputs: {O: {Value: v}}"))
			reader := yaml(topic("A", "DisplayName: {'Fn::GetStackOutput': {StackName: S, OutputName: O, Region: eu-west-1, RoleArn: 'arn:aws:iam::222222222222:role/r'}}"))
			a.create("User", reader)
			far.update("S", yaml(plain, "Outputs: {O: {Value: w}}"))
			a.equal(a.property("User", "A", "DisplayName"), "v")
			far.is(far.destroy("S"), engine.DeleteComplete)
			a.createRollsBack("Late", reader, "stack S does not exist")
		},
		"the CDK's cross-region reader reads what the writer wrote": func(a *account) {
			a.create("S", yaml(resource("W", "Custom::CrossRegionExportWriter", "ServiceToken: t, WriterProps: {region: eu-west-1, exports: {/cdk/exports/x: v}}")))
			far := a.in(a.Account, "eu-west-1")
			far.create("User", yaml(topic("A", "DisplayName: !GetAtt [R, /cdk/exports/x]"),
				resource("R", "Custom::CrossRegionExportReader", "ServiceToken: t, ReaderProps: {imports: {/cdk/exports/x: '{{resolve:ssm:/cdk/exports/x}}'}}")))
			a.equal(far.property("User", "A", "DisplayName"), "v")
			far.destroy("User")
			a.destroy("S")
			a.refused(errorOf(far.GetParameter(engine.GetParameterInput{Name: "/cdk/exports/x"})), "not found")
		},
	}.run(t)
}
