package plan

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/schema"
)

const noResourcesLeft = "The stack has no resources left, and CloudFormation refuses such a template."

// fixes are tried in order. One applies to a rule's messages that hold its words.
var fixes = []struct {
	kind       cause.Kind
	words, fix string
}{
	{cause.ExportInUse, "Cannot update", "An export's value is locked while it is imported. Have the importers stop importing it for one deployment, or pass the value another way, such as Fn::GetStackOutput or Parameter Store."},
	{cause.ExportInUse, "", "Deploy in two steps: keep the export (the stack's ExportValue does that) until its importers are updated or destroyed, then remove it."},
	{cause.ExportDuplicate, "duplicate Export names", "Give each output an export name of its own."},
	{cause.ExportDuplicate, "", "Export names are shared by the whole account and region. Choose another, such as one that starts with the stack's name, or have the other stack give it up first."},
	{cause.ResourceCycle, "", "Remove one reference of the ring: attach a policy or rule as a resource of its own, or build an ARN from a name that you choose."},
	{cause.UnresolvedReference, "attribute", "Name a logical ID of this template, and an attribute that its type has. In a CDK app, pass the construct's own attribute."},
	{cause.UnresolvedReference, "", "Name a logical ID that the template has, under the same condition. In a CDK app, pass the construct's own attribute, since its ID is not its logical ID."},
	{cause.NameCollision, "custom-named", "The replacement is created while the old resource still has the name. Give it a new name, leave the name out, or undo the change that replaces it."},
	{cause.NameCollision, "Priority '", "Rules change one at a time, and an old one keeps its priority until then. Use priorities that no rule has now, or move the holder to a free one in an earlier deployment."},
	{cause.NameCollision, "Elastic IP address", "The old NAT gateway keeps the address until the cleanup. Give the new one an address of its own, as a VPC under another construct ID does, or remove the gateway in an earlier deployment."},
	{cause.NameCollision, "already exists in stack", "New resources are created before old ones are deleted. If this one only moved in its stack, pin its old logical ID. Otherwise remove the holder in an earlier deployment, or choose another name."},
	{cause.NameCollision, "", "Another resource still holds this name or key. Remove it in an earlier deployment, import it if it was retained, or choose another name."},
	{cause.CIDRConflict, "", "The old subnet exists until the cleanup. Use a range that is free: add new subnet groups last, and reserve room for more zones. Or make a new VPC."},
	{cause.TypeChange, "", "Give the new resource another logical ID, by changing its construct ID."},
	{cause.UpdateNotAllowed, "GSI", "Create or delete one global secondary index in each deployment."},
	{cause.UpdateNotAllowed, "subnet group", "A database cannot leave its subnets. Keep them in the group, or create a new group and database under other construct IDs and move the data."},
	{cause.UpdateNotAllowed, "global secondary index", "Delete the index in one deployment and create it again in the next. To keep queries working, add the new index under another name first."},
	{cause.UpdateNotAllowed, "one replica", "Add or remove one replica in each deployment, the new ones first."},
	{cause.UpdateNotAllowed, "time to live", "Turn time to live off in one deployment, and on with the new attribute in a later one."},
	{cause.UpdateNotAllowed, "", "The service cannot make this change in place. Undo it, split it over deployments, or create a new resource under another construct ID and move the data."},
	{cause.LimitExceeded, "", "Split the stack, or move part of it into a nested stack."},
	{cause.CertificateRegion, "", "Create the certificate in the region that its user needs, which for CloudFront is us-east-1, in a stack of its own, and pass its ARN."},
	{cause.SecureString, "cannot be created", "Keep the value in Secrets Manager, or create the parameter outside CloudFormation."},
	{cause.SecureString, "", "Pass the parameter's name and read it at run time, or use a Secrets Manager reference."},
	{cause.ParameterMissing, "", "Give the parameter a value, with --parameters KEY=VALUE or from the parent stack, or a default."},
	{cause.InvalidParameter, "", "Pass only parameters that the template declares, with values that its constraints and rules allow."},
	{cause.InvalidProperty, "more than one load balancer", "Give each load balancer target groups of its own. If this one is being replaced, the old one holds them until the cleanup, so change their construct IDs too."},
	{cause.InvalidProperty, "does not cover the alias", "Add the alias to the certificate's names, or correct it. A wildcard covers one label."},
	{cause.InvalidProperty, "extraneous key", "Correct the property's name, or remove it."},
	{cause.InvalidProperty, "required key", "Set the property that the message names."},
	{cause.InvalidProperty, "", "Change the property that the message names to a value that the service accepts."},
	{stackState, string(engine.DeleteFailed), "Finish deleting the stack with cairn destroy."},
	{stackState, "", "Return the stack to its last stable state with cairn rollback."},
	{cause.StackPolicy, "", "Undo the change, or change the stack policy that forbids it."},
	{cause.LeftBehind, "in use by", "Keep the resource until its user has let go of it, and remove it in a later deployment. Or delete it by hand afterwards."},
	{cause.LeftBehind, "", "Clear the obstacle in an earlier deployment, such as by turning deletion protection off, or delete the resource by hand afterwards."},
	{cause.InvalidTemplate, noResourcesLeft, "To delete the stack, run cairn destroy."},
}

// fix returns the way out of a problem, or "" if the real account may not have that problem.
func (a *Account) fix(key stackKey, p engine.Problem) string {
	switch {
	case p.Kind == cause.UnknownType:
		return fixType(a.families[key].stackNamed(p.Stack), p.LogicalID)
	case p.Kind == cause.TransformFailed && !p.Certain:
		return ""
	case p.Need.Kind != "":
		return a.fixMissing(key, p.Need)
	}
	for _, f := range fixes {
		if f.kind == p.Kind && strings.Contains(p.Message, f.words) {
			return didYouMean(p.Meant) + f.fix
		}
	}
	return "Correct the part of the template that the message names."
}

// fixType returns "" for a type that the account's registry may have.
func fixType(s *Stack, logicalID string) string {
	if s == nil || s.Template.Resources[logicalID] == nil {
		return ""
	}
	typeName := s.Template.Resources[logicalID].Type
	if facts, known := schema.Lookup(typeName); known {
		return "Add " + facts.Transform + " to the template's Transform section, since that is what defines this type."
	}
	if meant := schema.MeantType(typeName); meant != "" {
		return didYouMean(meant) + "Correct the type. If the account does have it as written, deploy with --target aws --no-plan."
	}
	if strings.Count(typeName, "::") < 2 {
		return "Write the type as Organization::Service::Resource, or as Custom::Name for a custom resource."
	}
	return ""
}

// fixMissing looks at who has the value in the end.
func (a *Account) fixMissing(reader stackKey, need engine.Need) string {
	switch provider := a.provider(need); {
	case provider != nil && provider.key() == reader:
		return "The stack itself creates this value, after it is read. Refer to the resource directly."
	case provider != nil:
		return fmt.Sprintf("%s provides it, but is deployed later. Make %s depend on %[1]s.", provider.StackName, reader.name)
	}
	for _, key := range a.order {
		if a.families[key].provides(need) {
			return fmt.Sprintf("%s provides it in %s, and it is looked for in %s only. Read it with Fn::GetStackOutput, which crosses regions, or deploy both stacks to one environment.",
				key.name, cmp.Or(differing(key.Region, need.Region), "account "+key.Account), cmp.Or(differing(need.Region, key.Region), "account "+need.Account))
		}
	}
	return didYouMean(a.meantValue(need)) + fmt.Sprintf("Correct the name, or create %s in %s before deploying %s.", describeNeed(need), need.Region, reader.name)
}

func differing(value, other string) string {
	if value == other {
		return ""
	}
	return value
}
