package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const groupsFile = "user-pool-group-precedence.json"

// Groups is the category of the user pool's groups, and of their roles in the identity pool.
type Groups struct{}

type group struct {
	Name           string `json:"groupName"`
	Precedence     *int   `json:"precedence"`
	CustomPolicies []struct {
		PolicyName     string
		PolicyDocument map[string]any
	} `json:"customPolicies"`
}

// Build generates the groups' stack. If the Cognito resource has a userPoolGroupList, that
// decides the groups and their precedence, and user-pool-group-precedence.json only adds policies.
func (Groups) Build(_ context.Context, request category.Request) (*category.Stack, error) {
	pools := request.Project.Find("auth", "Cognito")
	if len(pools) == 0 {
		return nil, fmt.Errorf("%s needs a user pool, and backend-config.json has no auth resource with the service Cognito; add one, or remove the groups", request.Resource.ID())
	}
	in, err := readInputs(request.Project, pools[0])
	if err != nil {
		return nil, err
	}
	if !in.hasUserPool() {
		return nil, in.mistake("authSelections", "is %q, but %s needs a user pool; use %q, or remove the groups", identityPoolOnly, request.Resource.ID(), bothPools)
	}
	path := filepath.Join(request.Resource.Dir, groupsFile)
	groups, err := readGroups(path, in)
	if err != nil {
		return nil, err
	}
	stack, source := &category.Stack{}, path+": groupName"
	if len(in.UserPoolGroupList) > 0 {
		groups, stack.Warnings = listedGroups(in.UserPoolGroupList, groups)
		source = in.file + ": cognitoConfig.userPoolGroupList"
	}
	if err := checkGroupNames(groups, source); err != nil {
		return nil, err
	}
	stack.Template, stack.Members, err = synth("Root Stack for AWS Amplify CLI", func(s *envStack) { addGroups(s, in, groups) })
	if err != nil {
		return nil, err
	}
	stack.Parameters, err = json.Marshal(cdk.Object{}.
		With("AuthRoleArn", rootRoleARN("AuthRole")).
		With("UnauthRoleArn", rootRoleARN("UnauthRole")))
	return stack, err
}

func readGroups(path string, in *inputs) ([]group, error) {
	var written []group
	switch err := category.ReadJSON(path, &written); {
	case errors.Is(err, fs.ErrNotExist) && len(in.UserPoolGroupList) == 0:
		return nil, fmt.Errorf("%s is missing; restore it, or list the groups under cognitoConfig.userPoolGroupList in %s", path, in.file)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, err
	}
	for _, g := range written {
		for i, policy := range g.CustomPolicies {
			if policy.PolicyName == "" || policy.PolicyDocument == nil {
				return nil, fmt.Errorf("%s: customPolicies[%d] of the group %q is incomplete; give it a PolicyName and a PolicyDocument", path, i, g.Name)
			}
		}
	}
	return written, nil
}

// listedGroups returns the named groups, ranked in that order, with the policies that are
// written for them. It warns of all else that is written, which has no effect.
func listedGroups(names []string, written []group) (groups []group, warnings []string) {
	for i, name := range names {
		groups = append(groups, group{Name: name, Precedence: new(i + 1)})
	}
	for _, g := range written {
		i := slices.Index(names, g.Name)
		if i < 0 {
			warnings = append(warnings, fmt.Sprintf("the group %q of %s is left out, as in Amplify; add it to cognitoConfig.userPoolGroupList", g.Name, groupsFile))
			continue
		}
		groups[i].CustomPolicies = g.CustomPolicies
		if g.Precedence != nil && *g.Precedence != i+1 {
			warnings = append(warnings, fmt.Sprintf(
				"the group %q has precedence %d, not the %d of %s: as in Amplify, the order of cognitoConfig.userPoolGroupList decides", g.Name, i+1, *g.Precedence, groupsFile))
		}
	}
	return groups, warnings
}

// checkGroupNames makes sure that each group gets a logical ID of its own.
func checkGroupNames(groups []group, where string) error {
	names := map[string]string{}
	for i, g := range groups {
		if g.Name == "" {
			return fmt.Errorf("%s: group %d has no name; give it one", where, i+1)
		}
		id := category.Alphanumeric(g.Name)
		if other, taken := names[id]; taken {
			return fmt.Errorf("%s: the groups %q and %q have the same letters and digits; rename or remove one", where, other, g.Name)
		}
		names[id] = g.Name
	}
	return nil
}

func addGroups(s *envStack, in *inputs, groups []group) {
	s.exposeMap("userPoolGroup")
	s.exposeMap("userPoolGroupRole")
	s.stringParameter("AuthRoleArn")
	s.stringParameter("UnauthRoleArn")
	prefix := "auth" + in.name
	userPoolID, identityPoolID := s.dependency(prefix+"UserPoolId"), ""
	if in.IdentityPoolName != "" {
		identityPoolID = s.dependency(prefix + "IdentityPoolId")
	}
	s.dependency(prefix + "AppClientID")
	s.dependency(prefix + "AppClientIDWeb")

	for _, g := range groups {
		props := cfncognito.UserPoolGroupProps{
			UserPoolId:  userPoolID,
			GroupName:   g.Name,
			Precedence:  g.Precedence,
			Description: "override success", // what Amplify writes for every group
		}
		if identityPoolID != "" {
			props.RoleArn = addGroupRole(s, g, userPoolID, identityPoolID).AttrArn()
		}
		s.expose(cfncognito.NewUserPoolGroup(s.Stack, category.Alphanumeric(g.Name)+"Group", props), "userPoolGroup", g.Name)
	}
}

func addGroupRole(s *envStack, g group, userPoolID, identityPoolID string) *cfniam.Role {
	const identity = "cognito-identity.amazonaws.com"
	props := cfniam.RoleProps{
		RoleName: userPoolID + "-" + g.Name + "GroupRole",
		AssumeRolePolicyDocument: policyDocument(cdk.Object{}.
			With("Sid", "").
			With("Effect", "Allow").
			With("Principal", cdk.Object{}.With("Federated", identity)).
			With("Action", "sts:AssumeRoleWithWebIdentity").
			With("Condition", cdk.Object{}.
				With("StringEquals", cdk.Object{}.With(identity+":aud", identityPoolID)).
				With("ForAnyValue:StringLike", cdk.Object{}.With(identity+":amr", "authenticated")))),
	}
	for _, policy := range g.CustomPolicies {
		props.Policies = append(props.Policies, cfniam.Role_Policy{PolicyName: policy.PolicyName, PolicyDocument: policy.PolicyDocument})
	}
	id := category.Alphanumeric(g.Name) + "GroupRole"
	role := cfniam.NewRole(s.Stack, id, props)
	s.expose(role, "userPoolGroupRole", g.Name)
	s.output(id, role.AttrArn(), "")
	return role
}
