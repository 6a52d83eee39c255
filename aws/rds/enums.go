package rds

// CACertificate is the authority that signs a server's certificate. Any other name may be converted to it.
type CACertificate string

// The values of CACertificate.
const (
	CACertificateRDSCAECC384G1  CACertificate = "rds-ca-ecc384-g1"
	CACertificateRDSCARSA2048G1 CACertificate = "rds-ca-rsa2048-g1"
	CACertificateRDSCARSA4096G1 CACertificate = "rds-ca-rsa4096-g1"
)

// ClusterScalabilityType says whether a cluster is sharded.
type ClusterScalabilityType string

// The values of ClusterScalabilityType.
const (
	ClusterScalabilityTypeStandard  ClusterScalabilityType = "standard"
	ClusterScalabilityTypeLimitless ClusterScalabilityType = "limitless"
)

// DBClusterStorageType says how a cluster's storage is billed.
type DBClusterStorageType string

// The values of DBClusterStorageType.
const (
	DBClusterStorageTypeAurora      DBClusterStorageType = "aurora"
	DBClusterStorageTypeAuroraIOPT1 DBClusterStorageType = "aurora-iopt1"
)

// DatabaseInsightsMode is the tier of CloudWatch Database Insights.
type DatabaseInsightsMode string

// The values of DatabaseInsightsMode.
const (
	DatabaseInsightsModeStandard DatabaseInsightsMode = "standard"
	DatabaseInsightsModeAdvanced DatabaseInsightsMode = "advanced"
)

// EngineLifecycleSupport says whether a version may run, for a fee, after its standard support ends.
type EngineLifecycleSupport string

// The values of EngineLifecycleSupport.
const (
	EngineLifecycleSupportOpenSourceRDSExtendedSupport         EngineLifecycleSupport = "open-source-rds-extended-support"
	EngineLifecycleSupportOpenSourceRDSExtendedSupportDisabled EngineLifecycleSupport = "open-source-rds-extended-support-disabled"
)

// LicenseModel says how the engine is licensed.
type LicenseModel string

// The values of LicenseModel.
const (
	LicenseModelLicenseIncluded      LicenseModel = "license-included"
	LicenseModelBringYourOwnLicense  LicenseModel = "bring-your-own-license"
	LicenseModelGeneralPublicLicense LicenseModel = "general-public-license"
)

// NetworkType says which IP versions a database speaks.
type NetworkType string

// The values of NetworkType.
const (
	NetworkTypeIPv4 NetworkType = "IPV4"
	NetworkTypeDual NetworkType = "DUAL"
	NetworkTypeIPv6 NetworkType = "IPV6"
)

// StorageType is the kind of an instance's disk.
type StorageType string

// The values of StorageType.
const (
	StorageTypeStandard StorageType = "standard"
	StorageTypeGP2      StorageType = "gp2"
	StorageTypeGP3      StorageType = "gp3"
	StorageTypeIO1      StorageType = "io1"
	StorageTypeIO2      StorageType = "io2"
)

// PerformanceInsightRetention is how many days Performance Insights keeps its data.
type PerformanceInsightRetention int

// The values of PerformanceInsightRetention.
const (
	PerformanceInsightRetentionDefault  PerformanceInsightRetention = 7
	PerformanceInsightRetentionMonths1  PerformanceInsightRetention = 31
	PerformanceInsightRetentionMonths2  PerformanceInsightRetention = 62
	PerformanceInsightRetentionMonths3  PerformanceInsightRetention = 93
	PerformanceInsightRetentionMonths4  PerformanceInsightRetention = 124
	PerformanceInsightRetentionMonths5  PerformanceInsightRetention = 155
	PerformanceInsightRetentionMonths6  PerformanceInsightRetention = 186
	PerformanceInsightRetentionMonths7  PerformanceInsightRetention = 217
	PerformanceInsightRetentionMonths8  PerformanceInsightRetention = 248
	PerformanceInsightRetentionMonths9  PerformanceInsightRetention = 279
	PerformanceInsightRetentionMonths10 PerformanceInsightRetention = 310
	PerformanceInsightRetentionMonths11 PerformanceInsightRetention = 341
	PerformanceInsightRetentionMonths12 PerformanceInsightRetention = 372
	PerformanceInsightRetentionMonths13 PerformanceInsightRetention = 403
	PerformanceInsightRetentionMonths14 PerformanceInsightRetention = 434
	PerformanceInsightRetentionMonths15 PerformanceInsightRetention = 465
	PerformanceInsightRetentionMonths16 PerformanceInsightRetention = 496
	PerformanceInsightRetentionMonths17 PerformanceInsightRetention = 527
	PerformanceInsightRetentionMonths18 PerformanceInsightRetention = 558
	PerformanceInsightRetentionMonths19 PerformanceInsightRetention = 589
	PerformanceInsightRetentionMonths20 PerformanceInsightRetention = 620
	PerformanceInsightRetentionMonths21 PerformanceInsightRetention = 651
	PerformanceInsightRetentionMonths22 PerformanceInsightRetention = 682
	PerformanceInsightRetentionMonths23 PerformanceInsightRetention = 713
	PerformanceInsightRetentionLongTerm PerformanceInsightRetention = 731
)

// ClientPasswordAuthType is how clients prove their password to a proxy.
type ClientPasswordAuthType string

// The values of ClientPasswordAuthType.
const (
	ClientPasswordAuthTypeMySQLNativePassword      ClientPasswordAuthType = "MYSQL_NATIVE_PASSWORD"
	ClientPasswordAuthTypeMySQLCachingSHA2Password ClientPasswordAuthType = "MYSQL_CACHING_SHA2_PASSWORD"
	ClientPasswordAuthTypePostgresSCRAMSHA256      ClientPasswordAuthType = "POSTGRES_SCRAM_SHA_256"
	ClientPasswordAuthTypePostgresMD5              ClientPasswordAuthType = "POSTGRES_MD5"
	ClientPasswordAuthTypeSQLServerAuthentication  ClientPasswordAuthType = "SQL_SERVER_AUTHENTICATION"
)

// DefaultAuthScheme says whether a proxy signs in to the database with IAM.
type DefaultAuthScheme string

// The values of DefaultAuthScheme.
const (
	DefaultAuthSchemeIAMAuth DefaultAuthScheme = "IAM_AUTH"
	DefaultAuthSchemeNone    DefaultAuthScheme = "NONE"
)

// ProxyEndpointTargetRole says what a proxy's endpoint may do.
type ProxyEndpointTargetRole string

// The values of ProxyEndpointTargetRole.
const (
	ProxyEndpointTargetRoleReadWrite ProxyEndpointTargetRole = "READ_WRITE"
	ProxyEndpointTargetRoleReadOnly  ProxyEndpointTargetRole = "READ_ONLY"
)

// SessionPinningFilter names statements that do not tie a client to one connection.
type SessionPinningFilter string

// The values of SessionPinningFilter.
const (
	SessionPinningFilterExcludeVariableSets SessionPinningFilter = "EXCLUDE_VARIABLE_SETS"
)
