package ec2

import (
	"embed"
	"io/fs"

	"github.com/cairn-cdk/cairn/cdk"
)

//go:embed handlers/restrict-default-group
var restrictDefaultGroupFiles embed.FS

func (v *VPC) restrictDefaultSecurityGroup() {
	const resourceType = "Custom::VpcRestrictDefaultSG"
	stack, group := cdk.StackOf(v), v.DefaultSecurityGroup()
	code, _ := fs.Sub(restrictDefaultGroupFiles, "handlers/restrict-default-group") // it fails only for a malformed path
	provider := cdk.CustomResourceProviderOf(v, resourceType, cdk.CustomResourceProviderProps{
		Code: code, Description: "Lambda function for removing all inbound/outbound rules from the VPC default security group",
	})
	provider.AddToRolePolicy(cdk.Object{
		{Key: "Effect", Value: "Allow"},
		{Key: "Action", Value: []string{"ec2:AuthorizeSecurityGroupIngress", "ec2:AuthorizeSecurityGroupEgress", "ec2:RevokeSecurityGroupIngress", "ec2:RevokeSecurityGroupEgress"}},
		{Key: "Resource", Value: []string{stack.FormatARN(cdk.ARN{Service: "ec2", Resource: "security-group", ResourceName: group})}},
	})
	cdk.NewCustomResource(v, "RestrictDefaultSecurityGroupCustomResource", cdk.CustomResourceProps{
		ResourceType: resourceType, ServiceToken: provider.ServiceToken(),
		Properties: map[string]any{"DefaultSecurityGroupId": group, "Account": stack.Account()},
	})
}
