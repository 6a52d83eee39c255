package storage_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/storage"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

func request(t *testing.T, inputs string, files map[string]string) category.Request {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return category.Request{
		Project: category.Project{
			StackName: "amplify-shop-dev-123",
			Resources: []category.Resource{{Category: "auth", Name: "users", Service: "Cognito"}},
		},
		Resource: category.Resource{Category: "storage", Name: "data", Dir: dir, Inputs: json.RawMessage(inputs)},
	}
}

// build also checks that every reference in the template leads somewhere.
func build(t *testing.T, c category.Category, r category.Request) *category.Stack {
	t.Helper()
	stack, err := c.Build(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := template.Parse(stack.Template)
	if err == nil {
		err = intrinsic.Check(parsed, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return stack
}

// wantJSON compares the part of a document at a path with dots, or all of it for "".
func wantJSON(t *testing.T, data []byte, path, want string) {
	t.Helper()
	got, err := template.ParseDocument(data)
	if err != nil {
		t.Fatal(err)
	}
	wanted, err := template.ParseDocument([]byte(`{"value":` + want + `}`))
	if err != nil {
		t.Fatal(err)
	}
	steps := strings.FieldsFunc(path, func(r rune) bool { return r == '.' })
	if diff := cmp.Diff(got.At(steps...), wanted.At("value")); diff != "" {
		t.Errorf("%s (-got +want):\n%s", path, diff)
	}
}

func bucket(more string) string { return `{"bucketName":"files","policyUUID":"0a1b2c3d",` + more + `}` }

func TestTableDefinesEachAttributeOnce(t *testing.T) {
	stack := build(t, storage.DynamoDB{}, request(t, `{"tableName":"Orders",
		"partitionKey":{"fieldName":"id","fieldType":"string"}, "sortKey":{"fieldName":"at","fieldType":"number"},
		"gsi":[{"name":"byTag","partitionKey":{"fieldName":"tag","fieldType":"binary"},"sortKey":{"fieldName":"at","fieldType":"number"}}]}`, nil))
	const table = "Resources.DynamoDBTable.Properties."
	wantJSON(t, stack.Template, table+"AttributeDefinitions",
		`[{"AttributeName":"id","AttributeType":"S"},{"AttributeName":"at","AttributeType":"N"},{"AttributeName":"tag","AttributeType":"B"}]`)
	wantJSON(t, stack.Template, table+"GlobalSecondaryIndexes.0.KeySchema", `[{"AttributeName":"tag","KeyType":"HASH"},{"AttributeName":"at","KeyType":"RANGE"}]`)
	wantJSON(t, stack.Parameters, "", `{"tableName":"Orders","partitionKeyName":"id","partitionKeyType":"S","sortKeyName":"at","sortKeyType":"N"}`)
}

func TestTableWithOneKey(t *testing.T) {
	stack := build(t, storage.DynamoDB{}, request(t, `{"tableName":"Orders","partitionKey":{"fieldName":"id","fieldType":"string"}}`, nil))
	wantJSON(t, stack.Template, "Resources.DynamoDBTable.Properties.GlobalSecondaryIndexes", `[]`)
	wantJSON(t, stack.Template, "Parameters.sortKeyName", `null`)
}

func TestAccessDecidesThePolicies(t *testing.T) {
	for access, want := range map[string]string{
		`"authAccess":[]`:                        "",
		`"authAccess":["READ"]`:                  "s3AuthPrivatePolicy s3AuthProtectedPolicy s3AuthPublicPolicy",
		`"authAccess":["CREATE_AND_UPDATE"]`:     "s3AuthPrivatePolicy s3AuthProtectedPolicy s3AuthPublicPolicy s3AuthUploadPolicy",
		`"guestAccess":["DELETE"]`:               "s3GuestPublicPolicy",
		`"guestAccess":["CREATE_AND_UPDATE"]`:    "s3GuestPublicPolicy s3GuestUploadPolicy",
		`"triggerFunction":"NONE"`:               "",
		`"triggerFunction":"resize"`:             "s3TriggerPolicy triggerLambdaPermissions",
		`"additionalTriggerFunctions":[{"a":1}]`: "",
	} {
		var got []string
		for _, member := range build(t, storage.S3{}, request(t, bucket(access), nil)).Members {
			got = append(got, member.Path[0])
		}
		slices.Sort(got)
		members := strings.Fields(want + " s3Bucket s3AuthReadPolicy s3GuestReadPolicy")
		if slices.Sort(members); !slices.Equal(got, members) {
			t.Errorf("with %s, members = %v, want %v", access, got, members)
		}
	}
}

func TestActionsKeepTheOrderOfTheInputs(t *testing.T) {
	stack := build(t, storage.S3{}, request(t, bucket(`"authAccess":["DELETE","READ"],"groupAccess":{"night-shift":["DELETE"]}`), nil))
	wantJSON(t, stack.Parameters, "selectedAuthenticatedPermissions", `["s3:DeleteObject","s3:GetObject","s3:ListBucket"]`)
	wantJSON(t, stack.Parameters, "s3PermissionsAuthenticatedPrivate", `"s3:DeleteObject,s3:GetObject"`)
	wantJSON(t, stack.Parameters, "s3PermissionsAuthenticatedUploads", `"DISALLOW"`)
	wantJSON(t, stack.Parameters, "GuestAllowList", `"DISALLOW"`)
	const policy = "Resources.nightshiftGroupPolicy.Properties."
	wantJSON(t, stack.Template, policy+"PolicyDocument.Statement.0.Action", `"s3:DeleteObject"`)
	wantJSON(t, stack.Template, policy+"Roles", `[{"Fn::Join":["",[{"Ref":"authusersUserPoolId"},"-night-shiftGroupRole"]]}]`)
}

func TestBucketNameFollowsTheRootStack(t *testing.T) {
	for stackName, middle := range map[string]string{
		"amplify-shop-dev-123": `{"Fn::Select":[3,{"Fn::Split":["-",{"Ref":"AWS::StackName"}]}]},`,
		"shop-20190101":        "",
	} {
		r := request(t, bucket(`"authAccess":[]`), nil)
		r.Project.StackName = stackName
		wantJSON(t, build(t, storage.S3{}, r).Template, "Resources.S3Bucket.Properties.BucketName.Fn::If.2",
			`{"Fn::Join":["",[{"Ref":"bucketName"},`+middle+`"-",{"Ref":"env"}]]}`)
	}
}

func TestAdminTriggerNarrowsTheOther(t *testing.T) {
	stack := build(t, storage.S3{}, request(t, bucket(`"triggerFunction":"resize","adminTriggerFunction":{"triggerFunction":"index",
		"triggerEvents":["s3:ObjectRemoved:*"],"triggerPrefix":[{"prefix":"protected/faces/","prefixTransform":"NONE"}]}`), nil))
	const calls = "Resources.S3Bucket.Properties.NotificationConfiguration.LambdaConfigurations."
	wantJSON(t, stack.Template, calls+"0.Filter.S3Key.Rules.0.Value", `{"Fn::Join":["",["protected/",{"Ref":"AWS::Region"}]]}`)
	wantJSON(t, stack.Template, calls+"6",
		`{"Event":"s3:ObjectRemoved:*","Function":{"Ref":"functionindexArn"},"Filter":{"S3Key":{"Rules":[{"Name":"prefix","Value":"protected/faces/"}]}}}`)
	wantJSON(t, stack.Template, "Resources.S3Bucket.DependsOn", `["AdminTriggerPermissions","TriggerPermissions"]`)
}

func TestWrongInputsNameTheKey(t *testing.T) {
	const key = `"tableName":"T","partitionKey":{"fieldName":"id","fieldType":"string"}`
	for _, c := range []struct {
		category     category.Category
		inputs, want string
	}{
		{storage.DynamoDB{}, `{}`, "partitionKey.fieldName is missing"},
		{storage.DynamoDB{}, `{` + key + `,"sortKey":{"fieldName":"at","fieldType":"date"}}`, `sortKey.fieldType is "date"`},
		{storage.DynamoDB{}, `{` + key + `,"gsi":[{"name":"a","partitionKey":{"fieldName":"id","fieldType":"number"}}]}`, "gsi[0].partitionKey.fieldType is number"},
		{storage.S3{}, `{"bucketName":"b"}`, "policyUUID is missing"},
		{storage.S3{}, bucket(`"groupAccess":{"Staff":["READ","LIST"]}`), `groupAccess.Staff[1] is "LIST"`},
		{storage.S3{}, bucket(`"groupAccess":{"a-b":["READ"],"ab":["READ"]}`), `groupAccess has "a-b" and "ab"`},
		{storage.S3{}, bucket(`"triggerFunction":"a/b"`), `triggerFunction is "a/b"`},
	} {
		_, err := c.category.Build(t.Context(), request(t, c.inputs, nil))
		if want := "cli-inputs.json: " + c.want; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s, error = %v, want %s", c.inputs, err, want)
		}
	}
}

func TestMigrateTableResolvesKeyParameters(t *testing.T) {
	m, err := storage.DynamoDB{}.Migrate(t.Context(), request(t, "", map[string]string{
		"parameters.json": `{"tableName":"Orders","partitionKeyName":"id","partitionKeyType":"N"}`,
		"data-cloudformation-template.json": `{"Resources":{"DynamoDBTable":{"Properties":{
			"AttributeDefinitions":[{"AttributeName":{"Ref":"partitionKeyName"},"AttributeType":{"Ref":"partitionKeyType"}},{"AttributeName":"tag","AttributeType":"S"}],
			"GlobalSecondaryIndexes":[{"IndexName":"byTag","KeySchema":[{"AttributeName":"id","KeyType":"RANGE"},{"AttributeName":"tag","KeyType":"HASH"}]}]}}}}`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	const id = `{"fieldName":"id","fieldType":"number"}`
	wantJSON(t, m.Inputs, "", `{"resourceName":"data","tableName":"Orders","partitionKey":`+id+`,"triggerFunctions":[],
		"gsi":[{"name":"byTag","partitionKey":{"fieldName":"tag","fieldType":"string"},"sortKey":`+id+`}]}`)
}

func TestMigrateBucketGivesClosedRolesNothing(t *testing.T) {
	m, err := storage.S3{}.Migrate(t.Context(), request(t, "", map[string]string{
		"parameters.json": `{"bucketName":"files","s3PublicPolicy":"Public_policy_0a1b2c3d",
			"selectedAuthenticatedPermissions":["s3:GetObject","s3:ListBucket","s3:PutObject"],"s3PermissionsAuthenticatedPublic":"s3:GetObject,s3:PutObject",
			"selectedGuestPermissions":["s3:GetObject","s3:ListBucket"],"s3PermissionsGuestPublic":"DISALLOW"}`,
		"storage-params.json": `{"groupPermissionMap":{"Staff":["delete","create/update"]}}`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	wantJSON(t, m.Inputs, "", bucket(`"resourceName":"data","storageAccess":"auth","guestAccess":[],"authAccess":["READ","CREATE_AND_UPDATE"],
		"triggerFunction":"NONE","groupAccess":{"Staff":["DELETE","CREATE_AND_UPDATE"]}`))
}
