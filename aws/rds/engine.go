package rds

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/secretsmanager"
)

// Engine is an [InstanceEngine] or a [ClusterEngine].
type Engine interface {
	facts() engine
}

// engine is what instances and clusters know of their software. The zero value is unknown.
type engine struct {
	name        string
	full, major string
	// family is that of parameter groups, which an engine without a version lacks.
	family  string
	dialect dialect
}

type dialect int

const (
	dialectMySQL dialect = iota + 1
	dialectMariaDB
	dialectPostgres
	dialectOracle
	dialectSQLServer
)

func (e engine) facts() engine { return e }

// EngineType returns the engine's name in RDS, such as "postgres".
func (e engine) EngineType() string { return e.name }

// FullVersion returns the version, such as "17.5", or "" if RDS chooses it.
func (e engine) FullVersion() string { return e.full }

// MajorVersion returns the part of the version that names a release, such as "17".
func (e engine) MajorVersion() string { return e.major }

// ParameterGroupFamily returns a name such as "postgres17", or "" if the version is not known.
func (e engine) ParameterGroupFamily() string { return e.family }

// EngineFamily returns the protocol that a proxy speaks to the engine, or "" if there is none.
func (e engine) EngineFamily() string {
	return [...]string{dialectMySQL: "MYSQL", dialectMariaDB: "MYSQL", dialectPostgres: "POSTGRESQL", dialectSQLServer: "SQLSERVER"}[e.dialect]
}

// DefaultUsername returns the master user's name where the credentials give none.
func (e engine) DefaultUsername() string {
	if e.dialect == dialectPostgres {
		return "postgres"
	}
	return "admin"
}

// SingleUserRotationApplication returns the function that changes one user's password.
func (e engine) SingleUserRotationApplication() secretsmanager.SecretRotationApplication {
	return [...]secretsmanager.SecretRotationApplication{
		dialectMySQL:     secretsmanager.SecretRotationApplicationMySQLRotationSingleUser,
		dialectMariaDB:   secretsmanager.SecretRotationApplicationMariaDBRotationSingleUser,
		dialectPostgres:  secretsmanager.SecretRotationApplicationPostgresRotationSingleUser,
		dialectOracle:    secretsmanager.SecretRotationApplicationOracleRotationSingleUser,
		dialectSQLServer: secretsmanager.SecretRotationApplicationSQLServerRotationSingleUser,
	}[e.dialect]
}

// MultiUserRotationApplication returns the function that alternates between two users.
func (e engine) MultiUserRotationApplication() secretsmanager.SecretRotationApplication {
	return [...]secretsmanager.SecretRotationApplication{
		dialectMySQL:     secretsmanager.SecretRotationApplicationMySQLRotationMultiUser,
		dialectMariaDB:   secretsmanager.SecretRotationApplicationMariaDBRotationMultiUser,
		dialectPostgres:  secretsmanager.SecretRotationApplicationPostgresRotationMultiUser,
		dialectOracle:    secretsmanager.SecretRotationApplicationOracleRotationMultiUser,
		dialectSQLServer: secretsmanager.SecretRotationApplicationSQLServerRotationMultiUser,
	}[e.dialect]
}

// majorMark stands between the two parts of a version whose major version was spelled out.
const majorMark = "|"

func versionOf[V ~string](full, major string) V {
	if major == "" {
		return V(full)
	}
	return V(full + majorMark + major)
}

func newEngine[V ~string](name string, d dialect, version V) engine {
	e := engine{name: name, dialect: d}
	if version == "" {
		return e
	}
	e.full, e.major, _ = strings.Cut(string(version), majorMark)
	parts, significant := strings.Split(e.full, "."), 2
	if d == dialectOracle || d == dialectPostgres && parts[0] != "9" {
		significant = 1
	}
	e.major = cmp.Or(e.major, strings.Join(parts[:min(significant, len(parts))], "."))
	switch d {
	case dialectOracle:
		e.family = name + "-" + e.major
	case dialectSQLServer:
		e.family = name + "-" + strings.Replace(e.major, ".00", ".0", 1)
	default:
		e.family = name + e.major
	}
	return e
}

// InstanceEngine is the software of a [DatabaseInstance]. The DatabaseInstanceEngine functions make one.
type InstanceEngine struct{ engine }

// ClusterEngine is the software of a [DatabaseCluster]. The DatabaseClusterEngine functions make one.
type ClusterEngine struct{ engine }

// AuroraMySQLClusterEngineProps configures [DatabaseClusterEngineAuroraMySQL].
type AuroraMySQLClusterEngineProps struct {
	// Version is chosen by RDS if empty, and parameter groups are then for 5.7.
	Version AuroraMySQLEngineVersion
}

// DatabaseClusterEngineAuroraMySQL is Aurora MySQL.
func DatabaseClusterEngineAuroraMySQL(props AuroraMySQLClusterEngineProps) ClusterEngine {
	e := newEngine("aurora-mysql", dialectMySQL, props.Version)
	e.major, e.family = cmp.Or(e.major, "5.7"), cmp.Or(e.family, "aurora-mysql5.7")
	return ClusterEngine{e}
}

// AuroraPostgresClusterEngineProps configures [DatabaseClusterEngineAuroraPostgres].
type AuroraPostgresClusterEngineProps struct {
	// Version is chosen by RDS if empty, and the cluster then needs an imported parameter group.
	Version AuroraPostgresEngineVersion
}

// DatabaseClusterEngineAuroraPostgres is Aurora PostgreSQL.
func DatabaseClusterEngineAuroraPostgres(props AuroraPostgresClusterEngineProps) ClusterEngine {
	return ClusterEngine{newEngine("aurora-postgresql", dialectPostgres, props.Version)}
}

func (e engine) commercial() bool { return e.dialect == dialectOracle || e.dialect == dialectSQLServer }
