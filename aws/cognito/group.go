package cognito

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// UserPoolGroupProps configures a [UserPoolGroup].
type UserPoolGroupProps struct {
	// UserPool is required, except in [UserPool.AddGroup].
	UserPool *UserPool
	// GroupName has no spaces. If empty, CloudFormation chooses one.
	GroupName string
	// Description has at most 2,048 characters.
	Description string
	// Precedence decides whose Role a user of several groups prefers: the lowest wins, and nil comes last.
	Precedence *int
	// Role is what members may assume through an identity pool.
	Role *iam.Role
}

// UserPoolGroupOptions configures [UserPool.AddGroup], which sets UserPool itself.
type UserPoolGroupOptions = UserPoolGroupProps

// UserPoolGroup is a group of users, of this app or imported.
type UserPoolGroup struct {
	cdk.Construct
	l1   *cfncognito.UserPoolGroup
	name string
}

// AddGroup adds a group to the pool.
func (p *UserPool) AddGroup(id string, options UserPoolGroupOptions) *UserPoolGroup {
	options.UserPool = p.owning(options.UserPool)
	return NewUserPoolGroup(p, id, options)
}

// NewUserPoolGroup adds a group.
func NewUserPoolGroup(scope cdk.Scope, id string, props UserPoolGroupProps) *UserPoolGroup {
	g := &UserPoolGroup{}
	cdk.Register(g, scope, id)
	l2.Matches(g, "GroupName", props.GroupName, `^[\pL\pM\pS\pN\pP]+$`, "letters, digits, symbols and punctuation, with no spaces")
	checkLength(g, "GroupName", props.GroupName, 1, 128)
	checkLength(g, "Description", props.Description, 0, 2048)
	l2.Between(g, "Precedence", l2.Or(props.Precedence, 0), 0, 1<<31-1)
	g.l1 = cfncognito.NewUserPoolGroup(g, "Resource", cfncognito.UserPoolGroupProps{
		UserPoolId: idOf(g, props.UserPool), GroupName: props.GroupName, Description: props.Description, Precedence: l2.Copy(props.Precedence),
	})
	if props.Role != nil {
		g.l1.Props.RoleArn = props.Role.ARN()
	}
	g.name = g.l1.Ref()
	return g
}

// UserPoolGroupFromName imports a group.
func UserPoolGroupFromName(scope cdk.Scope, id, name string) *UserPoolGroup {
	g := &UserPoolGroup{name: name}
	cdk.Register(g, scope, id)
	l2.Required(g, "the group's name", name)
	return g
}

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *UserPoolGroup) L1() *cfncognito.UserPoolGroup { return g.l1 }

// Name returns the group's name.
func (g *UserPoolGroup) Name() string { return g.name }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *UserPoolGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(g, g.l1, policy)
}
