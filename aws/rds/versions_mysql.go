package rds

// MySQLEngineVersion is a version of MySQL.
type MySQLEngineVersion string

// MySQLEngineVersionOf names any version, as with "8.4.5" and "8.4".
// If major is empty, it is read from full.
func MySQLEngineVersionOf(full, major string) MySQLEngineVersion {
	return versionOf[MySQLEngineVersion](full, major)
}

// Versions of MySQL.
const (
	MySQLEngineVersionVer5_7               MySQLEngineVersion = "5.7"
	MySQLEngineVersionVer5_7_44RDS20250213 MySQLEngineVersion = "5.7.44-rds.20250213"
	MySQLEngineVersionVer5_7_44RDS20250508 MySQLEngineVersion = "5.7.44-rds.20250508"
	MySQLEngineVersionVer5_7_44RDS20250818 MySQLEngineVersion = "5.7.44-rds.20250818"
	MySQLEngineVersionVer5_7_44RDS20251212 MySQLEngineVersion = "5.7.44-rds.20251212"
	MySQLEngineVersionVer5_7_44RDS20260212 MySQLEngineVersion = "5.7.44-rds.20260212"
	MySQLEngineVersionVer5_7_44RDS20260521 MySQLEngineVersion = "5.7.44-rds.20260521"
	MySQLEngineVersionVer8_0               MySQLEngineVersion = "8.0"
	MySQLEngineVersionVer8_0_42            MySQLEngineVersion = "8.0.42"
	MySQLEngineVersionVer8_0_43            MySQLEngineVersion = "8.0.43"
	MySQLEngineVersionVer8_0_44            MySQLEngineVersion = "8.0.44"
	MySQLEngineVersionVer8_0_45            MySQLEngineVersion = "8.0.45"
	MySQLEngineVersionVer8_0_46            MySQLEngineVersion = "8.0.46"
	MySQLEngineVersionVer8_4_5             MySQLEngineVersion = "8.4.5"
	MySQLEngineVersionVer8_4_6             MySQLEngineVersion = "8.4.6"
	MySQLEngineVersionVer8_4_7             MySQLEngineVersion = "8.4.7"
	MySQLEngineVersionVer8_4_8             MySQLEngineVersion = "8.4.8"
	MySQLEngineVersionVer8_4_9             MySQLEngineVersion = "8.4.9"
	MySQLEngineVersionVer8_4_10            MySQLEngineVersion = "8.4.10"
)

// AuroraMySQLEngineVersion is a version of Aurora MySQL.
type AuroraMySQLEngineVersion string

// AuroraMySQLEngineVersionOf names any version, as with "8.0.mysql_aurora.3.10.0" and "8.0".
// If major is empty, it is read from full.
func AuroraMySQLEngineVersionOf(full, major string) AuroraMySQLEngineVersion {
	return versionOf[AuroraMySQLEngineVersion](full, major)
}

// Versions of Aurora MySQL.
const (
	AuroraMySQLEngineVersionVer2_11_1 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.11.1"
	AuroraMySQLEngineVersionVer2_11_2 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.11.2"
	AuroraMySQLEngineVersionVer2_11_3 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.11.3"
	AuroraMySQLEngineVersionVer2_11_4 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.11.4"
	AuroraMySQLEngineVersionVer2_11_5 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.11.5"
	AuroraMySQLEngineVersionVer2_11_6 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.11.6"
	AuroraMySQLEngineVersionVer2_12_0 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.0"
	AuroraMySQLEngineVersionVer2_12_1 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.1"
	AuroraMySQLEngineVersionVer2_12_2 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.2"
	AuroraMySQLEngineVersionVer2_12_3 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.3"
	AuroraMySQLEngineVersionVer2_12_4 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.4"
	AuroraMySQLEngineVersionVer2_12_5 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.5"
	AuroraMySQLEngineVersionVer2_12_6 AuroraMySQLEngineVersion = "5.7.mysql_aurora.2.12.6"
	AuroraMySQLEngineVersionVer3_04_0 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.04.0"
	AuroraMySQLEngineVersionVer3_04_1 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.04.1"
	AuroraMySQLEngineVersionVer3_04_2 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.04.2"
	AuroraMySQLEngineVersionVer3_04_3 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.04.3"
	AuroraMySQLEngineVersionVer3_04_4 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.04.4"
	AuroraMySQLEngineVersionVer3_04_6 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.04.6"
	AuroraMySQLEngineVersionVer3_08_0 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.08.0"
	AuroraMySQLEngineVersionVer3_08_1 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.08.1"
	AuroraMySQLEngineVersionVer3_08_2 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.08.2"
	AuroraMySQLEngineVersionVer3_09_0 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.09.0"
	AuroraMySQLEngineVersionVer3_10_0 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.10.0"
	AuroraMySQLEngineVersionVer3_10_1 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.10.1"
	AuroraMySQLEngineVersionVer3_10_2 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.10.2"
	AuroraMySQLEngineVersionVer3_10_3 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.10.3"
	AuroraMySQLEngineVersionVer3_10_4 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.10.4"
	AuroraMySQLEngineVersionVer3_11_0 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.11.0"
	AuroraMySQLEngineVersionVer3_11_1 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.11.1"
	AuroraMySQLEngineVersionVer3_12_0 AuroraMySQLEngineVersion = "8.0.mysql_aurora.3.12.0"
)

// MariaDBEngineVersion is a version of MariaDB.
type MariaDBEngineVersion string

// MariaDBEngineVersionOf names any version, as with "11.4.7" and "11.4".
// If major is empty, it is read from full.
func MariaDBEngineVersionOf(full, major string) MariaDBEngineVersion {
	return versionOf[MariaDBEngineVersion](full, major)
}

// Versions of MariaDB.
const (
	MariaDBEngineVersionVer10_5     MariaDBEngineVersion = "10.5"
	MariaDBEngineVersionVer10_5_27  MariaDBEngineVersion = "10.5.27"
	MariaDBEngineVersionVer10_5_28  MariaDBEngineVersion = "10.5.28"
	MariaDBEngineVersionVer10_5_29  MariaDBEngineVersion = "10.5.29"
	MariaDBEngineVersionVer10_6     MariaDBEngineVersion = "10.6"
	MariaDBEngineVersionVer10_6_19  MariaDBEngineVersion = "10.6.19"
	MariaDBEngineVersionVer10_6_20  MariaDBEngineVersion = "10.6.20"
	MariaDBEngineVersionVer10_6_21  MariaDBEngineVersion = "10.6.21"
	MariaDBEngineVersionVer10_6_22  MariaDBEngineVersion = "10.6.22"
	MariaDBEngineVersionVer10_6_23  MariaDBEngineVersion = "10.6.23"
	MariaDBEngineVersionVer10_6_24  MariaDBEngineVersion = "10.6.24"
	MariaDBEngineVersionVer10_6_25  MariaDBEngineVersion = "10.6.25"
	MariaDBEngineVersionVer10_11    MariaDBEngineVersion = "10.11"
	MariaDBEngineVersionVer10_11_9  MariaDBEngineVersion = "10.11.9"
	MariaDBEngineVersionVer10_11_10 MariaDBEngineVersion = "10.11.10"
	MariaDBEngineVersionVer10_11_11 MariaDBEngineVersion = "10.11.11"
	MariaDBEngineVersionVer10_11_13 MariaDBEngineVersion = "10.11.13"
	MariaDBEngineVersionVer10_11_14 MariaDBEngineVersion = "10.11.14"
	MariaDBEngineVersionVer10_11_15 MariaDBEngineVersion = "10.11.15"
	MariaDBEngineVersionVer10_11_16 MariaDBEngineVersion = "10.11.16"
	MariaDBEngineVersionVer11_4_3   MariaDBEngineVersion = "11.4.3"
	MariaDBEngineVersionVer11_4_4   MariaDBEngineVersion = "11.4.4"
	MariaDBEngineVersionVer11_4_5   MariaDBEngineVersion = "11.4.5"
	MariaDBEngineVersionVer11_4_7   MariaDBEngineVersion = "11.4.7"
	MariaDBEngineVersionVer11_4_8   MariaDBEngineVersion = "11.4.8"
	MariaDBEngineVersionVer11_4_9   MariaDBEngineVersion = "11.4.9"
	MariaDBEngineVersionVer11_4_10  MariaDBEngineVersion = "11.4.10"
	MariaDBEngineVersionVer11_8_3   MariaDBEngineVersion = "11.8.3"
	MariaDBEngineVersionVer11_8_5   MariaDBEngineVersion = "11.8.5"
	MariaDBEngineVersionVer11_8_6   MariaDBEngineVersion = "11.8.6"
)
