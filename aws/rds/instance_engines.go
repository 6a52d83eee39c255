package rds

// PostgresInstanceEngineProps configures [DatabaseInstanceEnginePostgres].
type PostgresInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version PostgresEngineVersion
}

// DatabaseInstanceEnginePostgres is PostgreSQL.
func DatabaseInstanceEnginePostgres(props PostgresInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("postgres", dialectPostgres, props.Version)}
}

// MySQLInstanceEngineProps configures [DatabaseInstanceEngineMySQL].
type MySQLInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version MySQLEngineVersion
}

// DatabaseInstanceEngineMySQL is MySQL.
func DatabaseInstanceEngineMySQL(props MySQLInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("mysql", dialectMySQL, props.Version)}
}

// MariaDBInstanceEngineProps configures [DatabaseInstanceEngineMariaDB].
type MariaDBInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version MariaDBEngineVersion
}

// DatabaseInstanceEngineMariaDB is MariaDB.
func DatabaseInstanceEngineMariaDB(props MariaDBInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("mariadb", dialectMariaDB, props.Version)}
}

// OracleEEInstanceEngineProps configures [DatabaseInstanceEngineOracleEE].
type OracleEEInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version OracleEngineVersion
}

// DatabaseInstanceEngineOracleEE is Oracle Enterprise Edition.
func DatabaseInstanceEngineOracleEE(props OracleEEInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("oracle-ee", dialectOracle, props.Version)}
}

// OracleEECDBInstanceEngineProps configures [DatabaseInstanceEngineOracleEECDB].
type OracleEECDBInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version OracleEngineVersion
}

// DatabaseInstanceEngineOracleEECDB is Oracle Enterprise Edition as a container database.
func DatabaseInstanceEngineOracleEECDB(props OracleEECDBInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("oracle-ee-cdb", dialectOracle, props.Version)}
}

// OracleSE2InstanceEngineProps configures [DatabaseInstanceEngineOracleSE2].
type OracleSE2InstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version OracleEngineVersion
}

// DatabaseInstanceEngineOracleSE2 is Oracle Standard Edition 2.
func DatabaseInstanceEngineOracleSE2(props OracleSE2InstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("oracle-se2", dialectOracle, props.Version)}
}

// OracleSE2CDBInstanceEngineProps configures [DatabaseInstanceEngineOracleSE2CDB].
type OracleSE2CDBInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version OracleEngineVersion
}

// DatabaseInstanceEngineOracleSE2CDB is Oracle Standard Edition 2 as a container database.
func DatabaseInstanceEngineOracleSE2CDB(props OracleSE2CDBInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("oracle-se2-cdb", dialectOracle, props.Version)}
}

// SQLServerEEInstanceEngineProps configures [DatabaseInstanceEngineSQLServerEE].
type SQLServerEEInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version SQLServerEngineVersion
}

// DatabaseInstanceEngineSQLServerEE is SQL Server Enterprise Edition.
func DatabaseInstanceEngineSQLServerEE(props SQLServerEEInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("sqlserver-ee", dialectSQLServer, props.Version)}
}

// SQLServerSEInstanceEngineProps configures [DatabaseInstanceEngineSQLServerSE].
type SQLServerSEInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version SQLServerEngineVersion
}

// DatabaseInstanceEngineSQLServerSE is SQL Server Standard Edition.
func DatabaseInstanceEngineSQLServerSE(props SQLServerSEInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("sqlserver-se", dialectSQLServer, props.Version)}
}

// SQLServerExInstanceEngineProps configures [DatabaseInstanceEngineSQLServerEx].
type SQLServerExInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version SQLServerEngineVersion
}

// DatabaseInstanceEngineSQLServerEx is SQL Server Express Edition.
func DatabaseInstanceEngineSQLServerEx(props SQLServerExInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("sqlserver-ex", dialectSQLServer, props.Version)}
}

// SQLServerWebInstanceEngineProps configures [DatabaseInstanceEngineSQLServerWeb].
type SQLServerWebInstanceEngineProps struct {
	// Version is chosen by RDS if empty.
	Version SQLServerEngineVersion
}

// DatabaseInstanceEngineSQLServerWeb is SQL Server Web Edition.
func DatabaseInstanceEngineSQLServerWeb(props SQLServerWebInstanceEngineProps) InstanceEngine {
	return InstanceEngine{newEngine("sqlserver-web", dialectSQLServer, props.Version)}
}
