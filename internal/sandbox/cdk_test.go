package sandbox_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/sandbox"
)

func decode[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAgreesWithTheCDK(t *testing.T) {
	data, err := os.ReadFile("testdata/cdk.json")
	if err != nil {
		t.Fatal(err)
	}
	recorded := decode[struct {
		Template json.RawMessage
		Values   []struct {
			Code string
			Want any
		}
		Overrides []struct {
			Code  string
			Fails bool
			// Changed holds the resources and other sections that differ from Template.
			Changed map[string]any
		}
	}](t, data)
	jobOf := func(t *testing.T, code string) sandbox.Job {
		job := newJob(t, body(code), nil)
		job.Template, job.Members = recorded.Template, nil
		for _, id := range []string{"Table", "Role", "Bucket", "Pool", "Idp"} {
			job.Members = append(job.Members, sandbox.Member{Path: []string{strings.ToLower(id)}, LogicalID: id})
		}
		return job
	}

	t.Run("values", func(t *testing.T) {
		var code strings.Builder
		for i, v := range recorded.Values {
			fmt.Fprintf(&code, "r.table.addMetadata('%d', %s);\n", i, v.Code)
		}
		got := decode[struct {
			Resources map[string]struct{ Metadata map[string]any }
		}](t, run(t, jobOf(t, code.String())).Template).Resources["Table"].Metadata
		for i, v := range recorded.Values {
			if diff := cmp.Diff(got[fmt.Sprint(i)], v.Want); diff != "" {
				t.Errorf("%s (-got +want):\n%s", v.Code, diff)
			}
		}
	})
	for i, c := range recorded.Overrides {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			t.Log(c.Code)
			if c.Fails {
				wantFailure(t, jobOf(t, c.Code), "override.ts:3: ")
				return
			}
			want := decode[map[string]any](t, recorded.Template)
			for name, section := range c.Changed {
				if resources, ok := want[name].(map[string]any); ok {
					maps.Copy(resources, section.(map[string]any))
				} else {
					want[name] = section
				}
			}
			if diff := cmp.Diff(decode[map[string]any](t, run(t, jobOf(t, c.Code)).Template), want); diff != "" {
				t.Errorf("template (-got +want):\n%s", diff)
			}
		})
	}
}

func TestDeclarations(t *testing.T) {
	template := json.RawMessage(`{"Resources":{"Client":{"Type":"AWS::Cognito::UserPoolClient"},"Thing":{"Type":"Custom::Thing"}}}`)
	got, err := sandbox.Declarations("MyTemplate", template, []sandbox.Member{
		{Path: []string{"clients", "/a'b"}, LogicalID: "Client"}, {Path: []string{"thing"}, LogicalID: "Thing"}, {Path: []string{"none"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"export interface MyTemplate extends AmplifyCDKL1 {",
		`readonly clients: { "/a'b": import('aws-cdk-lib/aws-cognito').CfnUserPoolClient; [name: string]: import(`,
		"readonly none: { [name: string]: any };",
		"readonly thing: import('aws-cdk-lib').CfnResource & Record<string, any>;",
		"callbackUrLs?: string[];",
		"userPoolId: string;",
		"tokenValidityUnits?: CfnUserPoolClient.TokenValidityUnitsProperty | cdk.IResolvable;",
		"readonly attrClientId: string;",
	} {
		if !strings.Contains(string(got), want) {
			t.Errorf("declarations lack %s", want)
		}
	}
	_, err = sandbox.Declarations("T", template, []sandbox.Member{{Path: []string{"a"}, LogicalID: "Gone"}})
	if err == nil || !strings.Contains(err.Error(), "the member a names the resource Gone") {
		t.Errorf("error = %v, want one that names the member and the resource", err)
	}
}
