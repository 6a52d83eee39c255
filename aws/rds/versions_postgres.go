package rds

// PostgresEngineVersion is a version of PostgreSQL.
type PostgresEngineVersion string

// PostgresEngineVersionOf names any version, as with "17.5" and "17".
// If major is empty, it is read from full.
func PostgresEngineVersionOf(full, major string) PostgresEngineVersion {
	return versionOf[PostgresEngineVersion](full, major)
}

// Versions of PostgreSQL.
const (
	PostgresEngineVersionVer11               PostgresEngineVersion = "11"
	PostgresEngineVersionVer11_22RDS20240418 PostgresEngineVersion = "11.22-rds.20240418"
	PostgresEngineVersionVer11_22RDS20240509 PostgresEngineVersion = "11.22-rds.20240509"
	PostgresEngineVersionVer11_22RDS20251114 PostgresEngineVersion = "11.22-rds.20251114"
	PostgresEngineVersionVer12               PostgresEngineVersion = "12"
	PostgresEngineVersionVer12_22            PostgresEngineVersion = "12.22"
	PostgresEngineVersionVer12_22RDS20251114 PostgresEngineVersion = "12.22-rds.20251114"
	PostgresEngineVersionVer13               PostgresEngineVersion = "13"
	PostgresEngineVersionVer13_15            PostgresEngineVersion = "13.15"
	PostgresEngineVersionVer13_16            PostgresEngineVersion = "13.16"
	PostgresEngineVersionVer13_18            PostgresEngineVersion = "13.18"
	PostgresEngineVersionVer13_20            PostgresEngineVersion = "13.20"
	PostgresEngineVersionVer13_21            PostgresEngineVersion = "13.21"
	PostgresEngineVersionVer13_22            PostgresEngineVersion = "13.22"
	PostgresEngineVersionVer13_23            PostgresEngineVersion = "13.23"
	PostgresEngineVersionVer14               PostgresEngineVersion = "14"
	PostgresEngineVersionVer14_12            PostgresEngineVersion = "14.12"
	PostgresEngineVersionVer14_13            PostgresEngineVersion = "14.13"
	PostgresEngineVersionVer14_15            PostgresEngineVersion = "14.15"
	PostgresEngineVersionVer14_17            PostgresEngineVersion = "14.17"
	PostgresEngineVersionVer14_18            PostgresEngineVersion = "14.18"
	PostgresEngineVersionVer14_19            PostgresEngineVersion = "14.19"
	PostgresEngineVersionVer14_20            PostgresEngineVersion = "14.20"
	PostgresEngineVersionVer14_21            PostgresEngineVersion = "14.21"
	PostgresEngineVersionVer14_22            PostgresEngineVersion = "14.22"
	PostgresEngineVersionVer15               PostgresEngineVersion = "15"
	PostgresEngineVersionVer15_7             PostgresEngineVersion = "15.7"
	PostgresEngineVersionVer15_8             PostgresEngineVersion = "15.8"
	PostgresEngineVersionVer15_10            PostgresEngineVersion = "15.10"
	PostgresEngineVersionVer15_12            PostgresEngineVersion = "15.12"
	PostgresEngineVersionVer15_13            PostgresEngineVersion = "15.13"
	PostgresEngineVersionVer15_14            PostgresEngineVersion = "15.14"
	PostgresEngineVersionVer15_15            PostgresEngineVersion = "15.15"
	PostgresEngineVersionVer15_16            PostgresEngineVersion = "15.16"
	PostgresEngineVersionVer15_17            PostgresEngineVersion = "15.17"
	PostgresEngineVersionVer16               PostgresEngineVersion = "16"
	PostgresEngineVersionVer16_3             PostgresEngineVersion = "16.3"
	PostgresEngineVersionVer16_4             PostgresEngineVersion = "16.4"
	PostgresEngineVersionVer16_6             PostgresEngineVersion = "16.6"
	PostgresEngineVersionVer16_8             PostgresEngineVersion = "16.8"
	PostgresEngineVersionVer16_9             PostgresEngineVersion = "16.9"
	PostgresEngineVersionVer16_10            PostgresEngineVersion = "16.10"
	PostgresEngineVersionVer16_11            PostgresEngineVersion = "16.11"
	PostgresEngineVersionVer16_12            PostgresEngineVersion = "16.12"
	PostgresEngineVersionVer16_13            PostgresEngineVersion = "16.13"
	PostgresEngineVersionVer17               PostgresEngineVersion = "17"
	PostgresEngineVersionVer17_2             PostgresEngineVersion = "17.2"
	PostgresEngineVersionVer17_4             PostgresEngineVersion = "17.4"
	PostgresEngineVersionVer17_5             PostgresEngineVersion = "17.5"
	PostgresEngineVersionVer17_6             PostgresEngineVersion = "17.6"
	PostgresEngineVersionVer17_7             PostgresEngineVersion = "17.7"
	PostgresEngineVersionVer17_8             PostgresEngineVersion = "17.8"
	PostgresEngineVersionVer17_9             PostgresEngineVersion = "17.9"
	PostgresEngineVersionVer18               PostgresEngineVersion = "18"
	PostgresEngineVersionVer18_1             PostgresEngineVersion = "18.1"
	PostgresEngineVersionVer18_2             PostgresEngineVersion = "18.2"
	PostgresEngineVersionVer18_3             PostgresEngineVersion = "18.3"
)

// AuroraPostgresEngineVersion is a version of Aurora PostgreSQL.
type AuroraPostgresEngineVersion string

// AuroraPostgresEngineVersionOf names any version, as with "17.5" and "17".
// If major is empty, it is read from full.
func AuroraPostgresEngineVersionOf(full, major string) AuroraPostgresEngineVersion {
	return versionOf[AuroraPostgresEngineVersion](full, major)
}

// Versions of Aurora PostgreSQL.
const (
	AuroraPostgresEngineVersionVer11_9           AuroraPostgresEngineVersion = "11.9"
	AuroraPostgresEngineVersionVer11_21          AuroraPostgresEngineVersion = "11.21"
	AuroraPostgresEngineVersionVer12_9           AuroraPostgresEngineVersion = "12.9"
	AuroraPostgresEngineVersionVer12_22          AuroraPostgresEngineVersion = "12.22"
	AuroraPostgresEngineVersionVer13_9           AuroraPostgresEngineVersion = "13.9"
	AuroraPostgresEngineVersionVer13_16          AuroraPostgresEngineVersion = "13.16"
	AuroraPostgresEngineVersionVer13_23          AuroraPostgresEngineVersion = "13.23"
	AuroraPostgresEngineVersionVer14_6           AuroraPostgresEngineVersion = "14.6"
	AuroraPostgresEngineVersionVer14_13          AuroraPostgresEngineVersion = "14.13"
	AuroraPostgresEngineVersionVer14_15          AuroraPostgresEngineVersion = "14.15"
	AuroraPostgresEngineVersionVer14_17          AuroraPostgresEngineVersion = "14.17"
	AuroraPostgresEngineVersionVer14_18          AuroraPostgresEngineVersion = "14.18"
	AuroraPostgresEngineVersionVer14_19          AuroraPostgresEngineVersion = "14.19"
	AuroraPostgresEngineVersionVer14_20          AuroraPostgresEngineVersion = "14.20"
	AuroraPostgresEngineVersionVer14_22          AuroraPostgresEngineVersion = "14.22"
	AuroraPostgresEngineVersionVer15_8           AuroraPostgresEngineVersion = "15.8"
	AuroraPostgresEngineVersionVer15_10          AuroraPostgresEngineVersion = "15.10"
	AuroraPostgresEngineVersionVer15_12          AuroraPostgresEngineVersion = "15.12"
	AuroraPostgresEngineVersionVer15_13          AuroraPostgresEngineVersion = "15.13"
	AuroraPostgresEngineVersionVer15_14          AuroraPostgresEngineVersion = "15.14"
	AuroraPostgresEngineVersionVer15_15          AuroraPostgresEngineVersion = "15.15"
	AuroraPostgresEngineVersionVer15_17          AuroraPostgresEngineVersion = "15.17"
	AuroraPostgresEngineVersionVer16_4           AuroraPostgresEngineVersion = "16.4"
	AuroraPostgresEngineVersionVer16_4Limitless  AuroraPostgresEngineVersion = "16.4-limitless"
	AuroraPostgresEngineVersionVer16_6           AuroraPostgresEngineVersion = "16.6"
	AuroraPostgresEngineVersionVer16_6Limitless  AuroraPostgresEngineVersion = "16.6-limitless"
	AuroraPostgresEngineVersionVer16_8           AuroraPostgresEngineVersion = "16.8"
	AuroraPostgresEngineVersionVer16_8Limitless  AuroraPostgresEngineVersion = "16.8-limitless"
	AuroraPostgresEngineVersionVer16_9           AuroraPostgresEngineVersion = "16.9"
	AuroraPostgresEngineVersionVer16_9Limitless  AuroraPostgresEngineVersion = "16.9-limitless"
	AuroraPostgresEngineVersionVer16_10          AuroraPostgresEngineVersion = "16.10"
	AuroraPostgresEngineVersionVer16_10Limitless AuroraPostgresEngineVersion = "16.10-limitless"
	AuroraPostgresEngineVersionVer16_11          AuroraPostgresEngineVersion = "16.11"
	AuroraPostgresEngineVersionVer16_11Limitless AuroraPostgresEngineVersion = "16.11-limitless"
	AuroraPostgresEngineVersionVer16_13          AuroraPostgresEngineVersion = "16.13"
	AuroraPostgresEngineVersionVer16_13Limitless AuroraPostgresEngineVersion = "16.13-limitless"
	AuroraPostgresEngineVersionVer17_4           AuroraPostgresEngineVersion = "17.4"
	AuroraPostgresEngineVersionVer17_5           AuroraPostgresEngineVersion = "17.5"
	AuroraPostgresEngineVersionVer17_6           AuroraPostgresEngineVersion = "17.6"
	AuroraPostgresEngineVersionVer17_7           AuroraPostgresEngineVersion = "17.7"
	AuroraPostgresEngineVersionVer17_9           AuroraPostgresEngineVersion = "17.9"
	AuroraPostgresEngineVersionVer18_3           AuroraPostgresEngineVersion = "18.3"
	AuroraPostgresEngineVersionVer18_4           AuroraPostgresEngineVersion = "18.4"
	AuroraPostgresEngineVersionVer18_6           AuroraPostgresEngineVersion = "18.6"
)
