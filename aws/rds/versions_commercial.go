package rds

// OracleEngineVersion is a version of Oracle.
type OracleEngineVersion string

// OracleEngineVersionOf names any version, as with "19.0.0.0.ru-2025-07.rur-2025-07.r1" and "19".
// If major is empty, it is read from full.
func OracleEngineVersionOf(full, major string) OracleEngineVersion {
	return versionOf[OracleEngineVersion](full, major)
}

// Versions of Oracle.
const (
	OracleEngineVersionVer19                 OracleEngineVersion = "19"
	OracleEngineVersionVer19_0_0_0_2019_07R1 OracleEngineVersion = "19.0.0.0.ru-2019-07.rur-2019-07.r1"
	OracleEngineVersionVer19_0_0_0_2019_10R1 OracleEngineVersion = "19.0.0.0.ru-2019-10.rur-2019-10.r1"
	OracleEngineVersionVer19_0_0_0_2020_01R1 OracleEngineVersion = "19.0.0.0.ru-2020-01.rur-2020-01.r1"
	OracleEngineVersionVer19_0_0_0_2020_04R1 OracleEngineVersion = "19.0.0.0.ru-2020-04.rur-2020-04.r1"
	OracleEngineVersionVer19_0_0_0_2020_07R1 OracleEngineVersion = "19.0.0.0.ru-2020-07.rur-2020-07.r1"
	OracleEngineVersionVer19_0_0_0_2020_10R1 OracleEngineVersion = "19.0.0.0.ru-2020-10.rur-2020-10.r1"
	OracleEngineVersionVer19_0_0_0_2021_01R1 OracleEngineVersion = "19.0.0.0.ru-2021-01.rur-2021-01.r1"
	OracleEngineVersionVer19_0_0_0_2021_01R2 OracleEngineVersion = "19.0.0.0.ru-2021-01.rur-2021-01.r2"
	OracleEngineVersionVer19_0_0_0_2021_04R1 OracleEngineVersion = "19.0.0.0.ru-2021-04.rur-2021-04.r1"
	OracleEngineVersionVer19_0_0_0_2021_07R1 OracleEngineVersion = "19.0.0.0.ru-2021-07.rur-2021-07.r1"
	OracleEngineVersionVer19_0_0_0_2021_10R1 OracleEngineVersion = "19.0.0.0.ru-2021-10.rur-2021-10.r1"
	OracleEngineVersionVer19_0_0_0_2022_01R1 OracleEngineVersion = "19.0.0.0.ru-2022-01.rur-2022-01.r1"
	OracleEngineVersionVer19_0_0_0_2022_04R1 OracleEngineVersion = "19.0.0.0.ru-2022-04.rur-2022-04.r1"
	OracleEngineVersionVer19_0_0_0_2022_07R1 OracleEngineVersion = "19.0.0.0.ru-2022-07.rur-2022-07.r1"
	OracleEngineVersionVer19_0_0_0_2022_10R1 OracleEngineVersion = "19.0.0.0.ru-2022-10.rur-2022-10.r1"
	OracleEngineVersionVer19_0_0_0_2023_01R1 OracleEngineVersion = "19.0.0.0.ru-2023-01.rur-2023-01.r1"
	OracleEngineVersionVer19_0_0_0_2023_01R2 OracleEngineVersion = "19.0.0.0.ru-2023-01.rur-2023-01.r2"
	OracleEngineVersionVer19_0_0_0_2023_04R1 OracleEngineVersion = "19.0.0.0.ru-2023-04.rur-2023-04.r1"
	OracleEngineVersionVer19_0_0_0_2023_07R1 OracleEngineVersion = "19.0.0.0.ru-2023-07.rur-2023-07.r1"
	OracleEngineVersionVer19_0_0_0_2023_10R1 OracleEngineVersion = "19.0.0.0.ru-2023-10.rur-2023-10.r1"
	OracleEngineVersionVer19_0_0_0_2024_01R1 OracleEngineVersion = "19.0.0.0.ru-2024-01.rur-2024-01.r1"
	OracleEngineVersionVer19_0_0_0_2024_04R1 OracleEngineVersion = "19.0.0.0.ru-2024-04.rur-2024-04.r1"
	OracleEngineVersionVer19_0_0_0_2024_07R1 OracleEngineVersion = "19.0.0.0.ru-2024-07.rur-2024-07.r1"
	OracleEngineVersionVer19_0_0_0_2024_10R1 OracleEngineVersion = "19.0.0.0.ru-2024-10.rur-2024-10.r1"
	OracleEngineVersionVer19_0_0_0_2025_01R1 OracleEngineVersion = "19.0.0.0.ru-2025-01.rur-2025-01.r1"
	OracleEngineVersionVer19_0_0_0_2025_07R1 OracleEngineVersion = "19.0.0.0.ru-2025-07.rur-2025-07.r1"
	OracleEngineVersionVer19_0_0_0_2025_10R1 OracleEngineVersion = "19.0.0.0.ru-2025-10.rur-2025-10.r1"
	OracleEngineVersionVer21                 OracleEngineVersion = "21"
	OracleEngineVersionVer21_0_0_0_2022_01R1 OracleEngineVersion = "21.0.0.0.ru-2022-01.rur-2022-01.r1"
	OracleEngineVersionVer21_0_0_0_2022_04R1 OracleEngineVersion = "21.0.0.0.ru-2022-04.rur-2022-04.r1"
	OracleEngineVersionVer21_0_0_0_2022_07R1 OracleEngineVersion = "21.0.0.0.ru-2022-07.rur-2022-07.r1"
	OracleEngineVersionVer21_0_0_0_2022_10R1 OracleEngineVersion = "21.0.0.0.ru-2022-10.rur-2022-10.r1"
	OracleEngineVersionVer21_0_0_0_2023_01R1 OracleEngineVersion = "21.0.0.0.ru-2023-01.rur-2023-01.r1"
	OracleEngineVersionVer21_0_0_0_2023_01R2 OracleEngineVersion = "21.0.0.0.ru-2023-01.rur-2023-01.r2"
	OracleEngineVersionVer21_0_0_0_2023_04R1 OracleEngineVersion = "21.0.0.0.ru-2023-04.rur-2023-04.r1"
	OracleEngineVersionVer21_0_0_0_2023_07R1 OracleEngineVersion = "21.0.0.0.ru-2023-07.rur-2023-07.r1"
	OracleEngineVersionVer21_0_0_0_2023_10R1 OracleEngineVersion = "21.0.0.0.ru-2023-10.rur-2023-10.r1"
	OracleEngineVersionVer21_0_0_0_2024_01R1 OracleEngineVersion = "21.0.0.0.ru-2024-01.rur-2024-01.r1"
	OracleEngineVersionVer21_0_0_0_2024_04R1 OracleEngineVersion = "21.0.0.0.ru-2024-04.rur-2024-04.r1"
	OracleEngineVersionVer21_0_0_0_2024_07R1 OracleEngineVersion = "21.0.0.0.ru-2024-07.rur-2024-07.r1"
	OracleEngineVersionVer21_0_0_0_2024_10R1 OracleEngineVersion = "21.0.0.0.ru-2024-10.rur-2024-10.r1"
	OracleEngineVersionVer21_0_0_0_2025_01R1 OracleEngineVersion = "21.0.0.0.ru-2025-01.rur-2025-01.r1"
	OracleEngineVersionVer21_0_0_0_2025_07R1 OracleEngineVersion = "21.0.0.0.ru-2025-07.rur-2025-07.r1"
)

// SQLServerEngineVersion is a version of SQL Server.
type SQLServerEngineVersion string

// SQLServerEngineVersionOf names any version, as with "16.00.4236.2.v1" and "16.00".
// If major is empty, it is read from full.
func SQLServerEngineVersionOf(full, major string) SQLServerEngineVersion {
	return versionOf[SQLServerEngineVersion](full, major)
}

// Versions of SQL Server.
const (
	SQLServerEngineVersionVer14              SQLServerEngineVersion = "14.00"
	SQLServerEngineVersionVer14_00_3281_6V1  SQLServerEngineVersion = "14.00.3281.6.v1"
	SQLServerEngineVersionVer14_00_3294_2V1  SQLServerEngineVersion = "14.00.3294.2.v1"
	SQLServerEngineVersionVer14_00_3356_20V1 SQLServerEngineVersion = "14.00.3356.20.v1"
	SQLServerEngineVersionVer14_00_3381_3V1  SQLServerEngineVersion = "14.00.3381.3.v1"
	SQLServerEngineVersionVer14_00_3401_7V1  SQLServerEngineVersion = "14.00.3401.7.v1"
	SQLServerEngineVersionVer14_00_3421_10V1 SQLServerEngineVersion = "14.00.3421.10.v1"
	SQLServerEngineVersionVer14_00_3451_2V1  SQLServerEngineVersion = "14.00.3451.2.v1"
	SQLServerEngineVersionVer14_00_3460_9V1  SQLServerEngineVersion = "14.00.3460.9.v1"
	SQLServerEngineVersionVer14_00_3465_1V1  SQLServerEngineVersion = "14.00.3465.1.v1"
	SQLServerEngineVersionVer14_00_3471_2V1  SQLServerEngineVersion = "14.00.3471.2.v1"
	SQLServerEngineVersionVer14_00_3475_1V1  SQLServerEngineVersion = "14.00.3475.1.v1"
	SQLServerEngineVersionVer14_00_3480_1V1  SQLServerEngineVersion = "14.00.3480.1.v1"
	SQLServerEngineVersionVer14_00_3485_1V1  SQLServerEngineVersion = "14.00.3485.1.v1"
	SQLServerEngineVersionVer14_00_3495_9V1  SQLServerEngineVersion = "14.00.3495.9.v1"
	SQLServerEngineVersionVer14_00_3500_1V1  SQLServerEngineVersion = "14.00.3500.1.v1"
	SQLServerEngineVersionVer14_00_3505_1V1  SQLServerEngineVersion = "14.00.3505.1.v1"
	SQLServerEngineVersionVer14_00_3515_1V1  SQLServerEngineVersion = "14.00.3515.1.v1"
	SQLServerEngineVersionVer15              SQLServerEngineVersion = "15.00"
	SQLServerEngineVersionVer15_00_4043_16V1 SQLServerEngineVersion = "15.00.4043.16.v1"
	SQLServerEngineVersionVer15_00_4355_3V1  SQLServerEngineVersion = "15.00.4355.3.v1"
	SQLServerEngineVersionVer15_00_4073_23V1 SQLServerEngineVersion = "15.00.4073.23.v1"
	SQLServerEngineVersionVer15_00_4153_1V1  SQLServerEngineVersion = "15.00.4153.1.v1"
	SQLServerEngineVersionVer15_00_4198_2V1  SQLServerEngineVersion = "15.00.4198.2.v1"
	SQLServerEngineVersionVer15_00_4236_7V1  SQLServerEngineVersion = "15.00.4236.7.v1"
	SQLServerEngineVersionVer15_00_4312_2V1  SQLServerEngineVersion = "15.00.4312.2.v1"
	SQLServerEngineVersionVer15_00_4316_3V1  SQLServerEngineVersion = "15.00.4316.3.v1"
	SQLServerEngineVersionVer15_00_4322_2V1  SQLServerEngineVersion = "15.00.4322.2.v1"
	SQLServerEngineVersionVer15_00_4335_1V1  SQLServerEngineVersion = "15.00.4335.1.v1"
	SQLServerEngineVersionVer15_00_4345_5V1  SQLServerEngineVersion = "15.00.4345.5.v1"
	SQLServerEngineVersionVer15_00_4365_2V1  SQLServerEngineVersion = "15.00.4365.2.v1"
	SQLServerEngineVersionVer15_00_4375_4V1  SQLServerEngineVersion = "15.00.4375.4.v1"
	SQLServerEngineVersionVer15_00_4382_1V1  SQLServerEngineVersion = "15.00.4382.1.v1"
	SQLServerEngineVersionVer15_00_4385_2V1  SQLServerEngineVersion = "15.00.4385.2.v1"
	SQLServerEngineVersionVer15_00_4390_2V1  SQLServerEngineVersion = "15.00.4390.2.v1"
	SQLServerEngineVersionVer15_00_4395_2V1  SQLServerEngineVersion = "15.00.4395.2.v1"
	SQLServerEngineVersionVer15_00_4410_1V1  SQLServerEngineVersion = "15.00.4410.1.v1"
	SQLServerEngineVersionVer15_00_4415_2V1  SQLServerEngineVersion = "15.00.4415.2.v1"
	SQLServerEngineVersionVer15_00_4420_2V1  SQLServerEngineVersion = "15.00.4420.2.v1"
	SQLServerEngineVersionVer15_00_4430_1V1  SQLServerEngineVersion = "15.00.4430.1.v1"
	SQLServerEngineVersionVer15_00_4435_7V1  SQLServerEngineVersion = "15.00.4435.7.v1"
	SQLServerEngineVersionVer15_00_4440_1V1  SQLServerEngineVersion = "15.00.4440.1.v1"
	SQLServerEngineVersionVer15_00_4445_1V1  SQLServerEngineVersion = "15.00.4445.1.v1"
	SQLServerEngineVersionVer15_00_4455_2V1  SQLServerEngineVersion = "15.00.4455.2.v1"
	SQLServerEngineVersionVer16              SQLServerEngineVersion = "16.00"
	SQLServerEngineVersionVer16_00_4085_2V1  SQLServerEngineVersion = "16.00.4085.2.v1"
	SQLServerEngineVersionVer16_00_4095_4V1  SQLServerEngineVersion = "16.00.4095.4.v1"
	SQLServerEngineVersionVer16_00_4105_2V1  SQLServerEngineVersion = "16.00.4105.2.v1"
	SQLServerEngineVersionVer16_00_4115_5V1  SQLServerEngineVersion = "16.00.4115.5.v1"
	SQLServerEngineVersionVer16_00_4120_1V1  SQLServerEngineVersion = "16.00.4120.1.v1"
	SQLServerEngineVersionVer16_00_4125_3V1  SQLServerEngineVersion = "16.00.4125.3.v1"
	SQLServerEngineVersionVer16_00_4131_2V1  SQLServerEngineVersion = "16.00.4131.2.v1"
	SQLServerEngineVersionVer16_00_4135_4V1  SQLServerEngineVersion = "16.00.4135.4.v1"
	SQLServerEngineVersionVer16_00_4140_3V1  SQLServerEngineVersion = "16.00.4140.3.v1"
	SQLServerEngineVersionVer16_00_4150_1V1  SQLServerEngineVersion = "16.00.4150.1.v1"
	SQLServerEngineVersionVer16_00_4165_4V1  SQLServerEngineVersion = "16.00.4165.4.v1"
	SQLServerEngineVersionVer16_00_4175_1V1  SQLServerEngineVersion = "16.00.4175.1.v1"
	SQLServerEngineVersionVer16_00_4185_3V1  SQLServerEngineVersion = "16.00.4185.3.v1"
	SQLServerEngineVersionVer16_00_4195_2V1  SQLServerEngineVersion = "16.00.4195.2.v1"
	SQLServerEngineVersionVer16_00_4205_1V1  SQLServerEngineVersion = "16.00.4205.1.v1"
	SQLServerEngineVersionVer16_00_4210_1V1  SQLServerEngineVersion = "16.00.4210.1.v1"
	SQLServerEngineVersionVer16_00_4215_2V1  SQLServerEngineVersion = "16.00.4215.2.v1"
	SQLServerEngineVersionVer16_00_4225_2V1  SQLServerEngineVersion = "16.00.4225.2.v1"
	SQLServerEngineVersionVer16_00_4230_2V1  SQLServerEngineVersion = "16.00.4230.2.v1"
	SQLServerEngineVersionVer16_00_4236_2V1  SQLServerEngineVersion = "16.00.4236.2.v1"
)
