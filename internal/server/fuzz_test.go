package server_test

import (
	"encoding/xml"
	"net/http"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/server"
)

// FuzzQuery sends each line as a form, to an account that has the stack S. Every reply must be
// well-formed XML that agrees with its status, and a refused request must change no stack.
func FuzzQuery(f *testing.F) {
	const (
		body   = `&TemplateBody={"Parameters":{"P":{"Type":"String","Default":"a"}},"Resources":{"A":{"Type":"AWS::SNS::Topic","Properties":{"TopicName":{"Ref":"P"}}}}}`
		change = "&Parameters.member.1.ParameterKey=P&Parameters.member.1.ParameterValue=b"
	)
	for _, seed := range []string{
		"Action=CreateStack&StackName=a&Tags.member.1.Key=k&Tags.member.1.Value=v&TimeoutInMinutes=1&Capabilities=&OnFailure=DO_NOTHING" + body +
			"\nAction=RollbackStack&StackName=a\nAction=ContinueUpdateRollback&StackName=a&ResourcesToSkip.member.1=A",
		"Action=CreateChangeSet&StackName=S&ChangeSetName=c&UsePreviousTemplate=true" + change +
			"\nAction=DescribeChangeSet&StackName=S&ChangeSetName=c&IncludePropertyValues=true\nAction=ExecuteChangeSet&StackName=S&ChangeSetName=c",
		"Action=CreateChangeSet&StackName=I&ChangeSetName=c&ChangeSetType=IMPORT&ResourcesToImport.member.1.ResourceType=AWS::SNS::Topic" +
			"&ResourcesToImport.member.1.LogicalResourceId=A&ResourcesToImport.member.1.ResourceIdentifier.entry.1.key=TopicArn" + body,
		"Action=CreateChangeSet&StackName=N&ChangeSetName=c&ChangeSetType=CREATE" + body +
			"\nAction=GetTemplateSummary&StackName=N\nAction=GetTemplate&StackName=N\nAction=DetectStackDrift&StackName=N\nAction=DeleteChangeSet&StackName=N&ChangeSetName=c",
		`Action=SetStackPolicy&StackName=S&StackPolicyBody={"Statement":[{"Effect":"Deny","Action":"Update:*","Principal":"*","Resource":"*"}]}` +
			"\nAction=UpdateStack&StackName=S&DisableRollback=true" + body + change + "\nAction=CancelUpdateStack&StackName=S",
		"Action=DeleteStack&StackName=S&RetainResources.member.1=A\nAction=UpdateTerminationProtection&StackName=S&EnableTerminationProtection=true",
		"Action=DescribeStacks&StackName=%00%ff%EF%BF%BE]]>\nAction=DescribeStackEvents&StackName=S&NextToken=1\nAction=DescribeEvents&StackName=S",
		"Action=ListStacks&StackStatusFilter.member.1=A&NextToken=1\nAction=ListImports&ExportName=e\nAction=ValidateTemplate&TemplateURL=https://b.s3.localhost/k",
		"Action=DetectStackResourceDrift&StackName=S&LogicalResourceId=A\nAction=DescribeStackResourceDrifts&StackName=S&MaxResults=1",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, forms string) {
		h := newHandler(t)
		post := func(form string) (int, string) {
			return send(t, h, "POST", server.Endpoint, form, "Authorization", signedFor("cloudformation"))
		}
		stacks := func() string {
			_, reply := post("Action=DescribeStacks")
			described, _, _ := strings.Cut(reply, "<ResponseMetadata>")
			return described
		}
		status, _ := post("Action=CreateStack&StackName=S" + body)
		equal(t, "status of the first stack", status, http.StatusOK)
		for _, form := range strings.SplitN(forms, "\n", 8) {
			before := stacks()
			status, reply := post(form)
			var parsed struct {
				Code string `xml:"Error>Code"`
			}
			if err := xml.Unmarshal([]byte(reply), &parsed); err != nil || status >= http.StatusInternalServerError || (status == http.StatusOK) != (parsed.Code == "") {
				t.Fatalf("%s: got %d %s: %v", form, status, reply, err)
			}
			if status != http.StatusOK {
				equal(t, "stacks after a refusal", stacks(), before)
			}
		}
	})
}
