package cognito

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncognito"
)

// UserPoolResourceServerProps configures a [UserPoolResourceServer].
type UserPoolResourceServerProps struct {
	// UserPool is required, except in [UserPool.AddResourceServer].
	UserPool *UserPool
	// Identifier comes before the names of the server's scopes. It is required.
	Identifier string
	// UserPoolResourceServerName is Identifier if empty.
	UserPoolResourceServerName string
	// Scopes are what clients may ask for.
	Scopes []ResourceServerScope
}

// UserPoolResourceServerOptions configures [UserPool.AddResourceServer], which sets UserPool itself.
type UserPoolResourceServerOptions = UserPoolResourceServerProps

// ResourceServerScope is something that a resource server allows. Both fields are required.
type ResourceServerScope struct {
	ScopeName, ScopeDescription string
}

// UserPoolResourceServer is an API that accepts a pool's access tokens, of this app or imported.
type UserPoolResourceServer struct {
	cdk.Construct
	l1 *cfncognito.UserPoolResourceServer
	id string
}

// AddResourceServer adds a resource server to the pool.
func (p *UserPool) AddResourceServer(id string, options UserPoolResourceServerOptions) *UserPoolResourceServer {
	options.UserPool = p.owning(options.UserPool)
	return NewUserPoolResourceServer(p, id, options)
}

// NewUserPoolResourceServer adds a resource server.
func NewUserPoolResourceServer(scope cdk.Scope, id string, props UserPoolResourceServerProps) *UserPoolResourceServer {
	s := &UserPoolResourceServer{}
	cdk.Register(s, scope, id)
	l2.Required(s, "Identifier", props.Identifier)
	s.l1 = cfncognito.NewUserPoolResourceServer(s, "Resource", cfncognito.UserPoolResourceServerProps{
		UserPoolId: idOf(s, props.UserPool),
		Identifier: props.Identifier,
		Name:       cmp.Or(props.UserPoolResourceServerName, props.Identifier),
		Scopes: l2.Map(props.Scopes, func(s ResourceServerScope) cfncognito.UserPoolResourceServer_ResourceServerScopeType {
			return cfncognito.UserPoolResourceServer_ResourceServerScopeType{ScopeName: s.ScopeName, ScopeDescription: s.ScopeDescription}
		}),
	})
	s.id = s.l1.Ref()
	return s
}

// UserPoolResourceServerFromID imports a resource server by its identifier.
func UserPoolResourceServerFromID(scope cdk.Scope, id, serverID string) *UserPoolResourceServer {
	s := &UserPoolResourceServer{id: serverID}
	cdk.Register(s, scope, id)
	l2.Required(s, "the server's ID", serverID)
	return s
}

// L1 returns the CloudFormation resource, or nil if the server is imported.
func (s *UserPoolResourceServer) L1() *cfncognito.UserPoolResourceServer { return s.l1 }

// ID returns the server's identifier.
func (s *UserPoolResourceServer) ID() string { return s.id }

// ApplyRemovalPolicy says what becomes of the server when it leaves its stack.
func (s *UserPoolResourceServer) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}
