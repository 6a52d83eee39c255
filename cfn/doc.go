// Package cfn is the parent of the L1 packages, such as cfns3 and cfnec2, which
// have a typed construct for every CloudFormation resource type. See docs/l1.md.
package cfn
