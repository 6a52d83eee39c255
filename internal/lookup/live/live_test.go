package live_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/lookup"
	"github.com/cairn-cdk/cairn/internal/lookup/live"
)

// replies are EC2's, by action and page token.
var replies = map[string]string{
	"DescribeVpcs":     `<vpcSet/><nextToken>2</nextToken>`,
	"DescribeVpcs2":    `<vpcSet><item><vpcId>vpc-1</vpcId><cidrBlock>10.0.0.0/16</cidrBlock><ownerId>1</ownerId></item></vpcSet>`,
	"DescribeSubnets":  `<subnetSet><item><subnetId>b</subnetId><availabilityZone>zb</availabilityZone></item></subnetSet><nextToken>2</nextToken>`,
	"DescribeSubnets2": `<subnetSet><item><subnetId>a</subnetId><availabilityZone>za</availabilityZone></item></subnetSet>`,
	"DescribeRouteTables": `<routeTableSet><item><routeTableId>main</routeTableId><associationSet><item><main>true</main></item></associationSet>
		<routeSet><item><gatewayId>igw-1</gatewayId></item></routeSet></item></routeTableSet>`,
	"DescribeSecurityGroups": `<securityGroupInfo><item><groupId>sg-1</groupId></item><item><groupId>sg-2</groupId></item></securityGroupInfo>`,
}

const resources = `{"ResourceDescriptions": [
	{"Identifier": "a", "Properties": "{\"Name\": \"x\", \"Endpoint\": {\"Port\": 1}}"}, {"Identifier": "b", "Properties": "{}"}]}`

const zones = `<ListHostedZonesByNameResponse><HostedZones>
	<HostedZone><Id>/hostedzone/Z1</Id><Name>0\05726.2.0.192.in-addr.arpa.</Name></HostedZone></HostedZones></ListHostedZonesByNameResponse>`

func TestAsk(t *testing.T) {
	stub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.Header.Get("X-Amz-Target"), ".ListResources") {
			_, _ = fmt.Fprint(w, resources)
			return
		}
		if strings.HasSuffix(r.Header.Get("X-Amz-Target"), ".GetParameter") {
			http.Error(w, `{"__type": "ParameterVersionNotFound"}`, http.StatusBadRequest)
			return
		}
		if strings.HasSuffix(r.URL.Path, "/hostedzonesbyname") {
			_, _ = fmt.Fprint(w, zones)
			return
		}
		_, _ = fmt.Fprintf(w, "<%sResponse>%s</%[1]sResponse>", r.FormValue("Action"), replies[r.FormValue("Action")+r.FormValue("NextToken")])
	}))
	defer stub.Close()
	cfg := aws.Config{Region: "us-east-1", BaseEndpoint: &stub.URL}
	for name, test := range map[string]struct {
		provider string
		props    map[string]any
		want     string
	}{
		"paged": {"vpc-provider", map[string]any{"returnAsymmetricSubnets": true}, `"subnetGroups":[{"name":"Public","type":"Public","subnets":[` +
			`{"subnetId":"a","availabilityZone":"za","routeTableId":"main"},{"subnetId":"b","availabilityZone":"zb","routeTableId":"main"}]}]`},
		"by a property": {"cc-api-provider", map[string]any{"typeName": "A::B::C", "propertyMatch": map[string]any{"Name": "x"},
			"propertiesToReturn": []string{"Endpoint.Port"}}, `[{"Endpoint.Port":1,"Identifier":"a"}]`},
		"a zone with an escaped name": {"hosted-zone", map[string]any{"domainName": "0/26.2.0.192.in-addr.arpa"}, "/hostedzone/Z1"},
		"a version that is missing":   {"ssm", map[string]any{"parameterName": "p:9", "dummyValue": "none", "ignoreErrorOnMissingContext": true}, `"none"`},
		"one of two":                  {"cc-api-provider", map[string]any{"typeName": "A::B::C", "expectedMatchCount": "exactly-one"}, "found 2 A::B::Cs"},
		"ambiguous":                   {"security-group", map[string]any{"securityGroupName": "web"}, "found 2 security groups that match, among them sg-1, sg-2"},
		"empty":                       {"ami", map[string]any{}, "found no image"},
		"empty with a default":        {"ami", map[string]any{"dummyValue": "ami-0", "ignoreErrorOnMissingContext": true}, `"ami-0"`},
	} {
		t.Run(name, func(t *testing.T) {
			test.props["account"], test.props["region"] = "1", "us-east-1"
			query, err := lookup.Parse(assembly.MissingContext{Provider: test.provider, Props: test.props})
			if err != nil {
				t.Fatal(err)
			}
			answer, err := lookup.Asker(live.Ask).Answer(t.Context(), cfg, query)
			if got := fmt.Sprint(string(answer), err); !strings.Contains(got, test.want) {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}
