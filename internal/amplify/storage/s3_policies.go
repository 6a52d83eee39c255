package storage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// ownFolder is the folder of whoever is signed in, as an IAM policy variable.
const ownFolder = "${cognito-identity.amazonaws.com:sub}/"

// audience is one of the identity pool's two roles.
type audience struct {
	// short is its word in logical IDs, and long in the names of parameters.
	short, long string
	// prefix starts the names of the parameters for its role.
	prefix   string
	access   access
	folders  []folder
	listable []string
}

// folder is a part of the bucket that has a policy of its own.
type folder struct {
	// name is its word in parameters and conditions, and policy in logical IDs.
	name, policy string
	path         string
	writeOnly    bool
}

func (b *bucketStack) addRolePolicies() {
	public := folder{name: "Public", policy: "Public", path: "public/"}
	protected := folder{name: "Protected", policy: "Protected", path: "protected/" + ownFolder}
	private := folder{name: "Private", policy: "Private", path: "private/" + ownFolder}
	uploads := folder{name: "Uploads", policy: "Upload", path: "uploads/", writeOnly: true}
	for _, a := range []audience{
		{
			short: "Auth", long: "Authenticated", prefix: "auth", access: b.in.AuthAccess,
			folders: []folder{public, protected, private, uploads}, listable: []string{public.path, "protected/", private.path},
		},
		{
			short: "Guest", long: "Guest", prefix: "unauth", access: b.in.GuestAccess,
			folders: []folder{public, uploads}, listable: []string{public.path, "protected/"},
		},
	} {
		rootParameter := strings.ToUpper(a.prefix[:1]) + a.prefix[1:] + "RoleName"
		role := b.parameter(a.prefix+"RoleName", nil, map[string]string{"Ref": rootParameter})

		// No resource reads these two, but Amplify's other commands do.
		b.parameter(a.prefix+"PolicyName", nil, "s3_amplify_"+b.in.PolicyUUID)
		selected := "selected" + a.long + "Permissions"
		cdk.NewParameter(b.stack, selected, cdk.ParameterProps{Type: "CommaDelimitedList", Default: none})
		b.values = b.values.With(selected, a.access.actions())

		for _, f := range a.folders {
			b.addFolderPolicy(a, f, role)
		}
		b.addReadPolicy(a, role)
	}
}

func (b *bucketStack) addFolderPolicy(a audience, f folder, role string) {
	actions := slices.DeleteFunc(a.access.actions(), func(action string) bool { return action == listBucket })
	if f.writeOnly {
		actions = unique(slices.DeleteFunc(actions, func(action string) bool { return action != putObject }))
	}
	name := b.parameter("s3"+f.name+"Policy", none, f.name+"_policy_"+b.in.PolicyUUID)
	allowed := b.parameter("s3Permissions"+a.long+f.name, disallow, cmp.Or(strings.Join(actions, ","), disallow))
	condition := b.unlessDisallowed("Create"+a.short+f.name, allowed)
	if len(actions) > 0 {
		policy := b.addPolicy(a.short+f.policy, name, role, statement{
			Action: cdk.FnSplit(",", allowed), Resource: []string{b.arn("/" + f.path + "*")},
		})
		policy.Options.Condition = condition
	}
}

// addReadPolicy is in the template whatever the access, since its condition switches it off.
func (b *bucketStack) addReadPolicy(a audience, role string) {
	value := disallow
	if slices.Contains(a.access, read) {
		value = allow
	}
	var prefixes []string
	for _, path := range a.listable {
		prefixes = append(prefixes, path, path+"*")
	}
	name := b.parameter("s3ReadPolicy", none, "read_policy_"+b.in.PolicyUUID)
	policy := b.addPolicy(a.short+"Read", name, role,
		statement{Action: getObject, Resource: b.arn("/protected/*")},
		statement{Action: listBucket, Resource: b.arn(""), Prefixes: prefixes},
	)
	policy.Options.Condition = b.unlessDisallowed(a.short+"ReadAndList", b.parameter(a.long+"AllowList", disallow, value))
}

func (b *bucketStack) unlessDisallowed(id, value string) *cdk.Condition {
	return cdk.NewCondition(b.stack, id, cdk.ConditionProps{Expression: cdk.FnNot(cdk.FnEquals(value, disallow))})
}

// addPolicy adds the policy S3KINDPolicy, which an override sees as s3KINDPolicy.
func (b *bucketStack) addPolicy(kind, name, role string, statements ...statement) *cfniam.Policy {
	id := "S3" + kind + "Policy"
	policy := cfniam.NewPolicy(b.stack, id, cfniam.PolicyProps{PolicyName: name, Roles: []string{role}, PolicyDocument: document(statements...)})
	policy.Node().AddDependency(b.bucket)
	b.expose("s3"+kind+"Policy", id)
	return policy
}

func (b *bucketStack) addGroupPolicies(authResource string) {
	for _, group := range b.in.groups() {
		userPool := b.outputOf("auth", authResource, "UserPoolId")
		b.outputOf("auth", "userPoolGroups", group+"GroupRole")
		statements := []statement{{Resource: b.arn("/*")}}
		actions := unique(b.in.GroupAccess[group].actions())
		if len(actions) == 1 {
			statements[0].Action = actions[0]
		} else if len(actions) > 1 {
			statements[0].Action = actions
		}
		if slices.Contains(actions, listBucket) {
			statements = append(statements, statement{Action: listBucket, Resource: b.arn("")})
		}
		cfniam.NewPolicy(b.stack, category.Alphanumeric(group)+"GroupPolicy", cfniam.PolicyProps{
			PolicyName:     group + "-group-s3-policy",
			Roles:          []string{userPool + "-" + group + "GroupRole"},
			PolicyDocument: document(statements...),
		})
	}
}

// statement allows actions. Action and Resource are each a string or a list: overrides
// depend on which, so every policy keeps the shape that Amplify gives it.
type statement struct {
	Action, Resource any
	// Prefixes, if set, are all that may be listed.
	Prefixes []string
}

func document(statements ...statement) cdk.Object {
	list := make([]cdk.Object, len(statements))
	for i, s := range statements {
		list[i] = cdk.Object{}.With("Effect", "Allow").With("Action", s.Action).With("Resource", s.Resource)
		if s.Prefixes != nil {
			list[i] = list[i].With("Condition", map[string]any{"StringLike": map[string]any{"s3:prefix": s.Prefixes}})
		}
	}
	return cdk.Object{}.With("Version", "2012-10-17").With("Statement", list)
}
