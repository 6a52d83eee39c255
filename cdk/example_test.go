package cdk_test

import (
	"context"
	"fmt"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Data", cdk.StackProps{
		Synthesizer:                 cdk.Synthesizer{SkipBootstrapVersionRule: true},
		SuppressTemplateIndentation: true,
	})
	uploads := cfns3.NewBucket(stack, "Uploads", cfns3.BucketProps{})
	cdk.NewOutput(stack, "Inbox", cdk.OutputProps{Value: "s3://" + uploads.Ref() + "/in"})

	// A program would end with app.Run() instead.
	result, err := app.Synth(context.Background())
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(string(result.Template(stack).JSON))
	// Output:
	// {"Resources":{"Uploads":{"Type":"AWS::S3::Bucket"}},"Outputs":{"Inbox":{"Value":{"Fn::Join":["",["s3://",{"Ref":"Uploads"},"/in"]]}}}}
}
