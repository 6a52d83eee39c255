package lambda

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

// KafkaConsumptionMode says whether a topic's records are read in order.
type KafkaConsumptionMode string

// The ways to read a topic.
const (
	KafkaConsumptionModeStream KafkaConsumptionMode = "Stream"
	KafkaConsumptionModeQueue  KafkaConsumptionMode = "Queue"
)

// SourceAccessConfiguration names a secret, subnet or security group that a mapping or its schema registry needs.
type SourceAccessConfiguration struct {
	Type SourceAccessConfigurationType
	URI  string
}

// SourceAccessConfigurationType says what a [SourceAccessConfiguration] names.
type SourceAccessConfigurationType string

// The types of access.
const (
	SourceAccessConfigurationTypeBasicAuth                SourceAccessConfigurationType = "BASIC_AUTH"
	SourceAccessConfigurationTypeClientCertificateTLSAuth SourceAccessConfigurationType = "CLIENT_CERTIFICATE_TLS_AUTH"
	SourceAccessConfigurationTypeSASLSCRAM256Auth         SourceAccessConfigurationType = "SASL_SCRAM_256_AUTH"
	SourceAccessConfigurationTypeSASLSCRAM512Auth         SourceAccessConfigurationType = "SASL_SCRAM_512_AUTH"
	SourceAccessConfigurationTypeServerRootCACertificate  SourceAccessConfigurationType = "SERVER_ROOT_CA_CERTIFICATE"
	SourceAccessConfigurationTypeVirtualHost              SourceAccessConfigurationType = "VIRTUAL_HOST"
	SourceAccessConfigurationTypeVPCSecurityGroup         SourceAccessConfigurationType = "VPC_SECURITY_GROUP"
	SourceAccessConfigurationTypeVPCSubnet                SourceAccessConfigurationType = "VPC_SUBNET"
)

// EventRecordFormat is the form in which decoded records reach the function.
type EventRecordFormat string

// The forms of records.
const (
	EventRecordFormatJSON   EventRecordFormat = "JSON"
	EventRecordFormatSource EventRecordFormat = "SOURCE"
)

// KafkaSchemaValidationAttribute is the part of a record that is checked against its schema.
type KafkaSchemaValidationAttribute string

// The parts of a record.
const (
	KafkaSchemaValidationAttributeKey   KafkaSchemaValidationAttribute = "KEY"
	KafkaSchemaValidationAttributeValue KafkaSchemaValidationAttribute = "VALUE"
)

// KafkaSchemaRegistryConfig names a schema registry. The function must be granted access to it and its secrets.
type KafkaSchemaRegistryConfig struct {
	// SchemaRegistryURI is the ARN of a Glue registry, or the URL of a Confluent one.
	SchemaRegistryURI       string
	EventRecordFormat       EventRecordFormat
	SchemaValidationConfigs []KafkaSchemaValidationAttribute
	AccessConfigs           []SourceAccessConfiguration
}

func (m *EventSourceMapping) setKafka(props *EventSourceMappingProps) {
	l1 := &m.l1.Props
	l1.SourceAccessConfigurations = l2.Map(props.SourceAccessConfigurations, func(c SourceAccessConfiguration) cfnlambda.EventSourceMapping_SourceAccessConfiguration {
		return cfnlambda.EventSourceMapping_SourceAccessConfiguration{Type: string(c.Type), URI: c.URI}
	})
	if props.KafkaTopic != "" {
		l1.Topics = []string{props.KafkaTopic}
	}
	l1.LoggingConfig = l2.Optional(cfnlambda.EventSourceMapping_LoggingConfig{SystemLogLevel: l2.OneOf(m, "LogLevel", props.LogLevel,
		EventSourceMappingLogLevelDebug, EventSourceMappingLogLevelInfo, EventSourceMappingLogLevelWarn)})
	l2.Matches(m, "KafkaConsumerGroupID", props.KafkaConsumerGroupID, `^[\w/*:+=.@-]{1,200}$`, "at most 200 letters, digits and any of -/*:_+=.@")
	group, registry := props.KafkaConsumerGroupID, m.schemaRegistry(props)
	mode := l2.OneOf(m, "KafkaConsumptionMode", props.KafkaConsumptionMode, KafkaConsumptionModeStream, KafkaConsumptionModeQueue)
	if len(props.KafkaBootstrapServers) == 0 {
		l2.NotBoth(m, "KafkaConsumptionMode", mode != "", "EventSourceARN", true)
		l1.AmazonManagedKafkaEventSourceConfig = l2.Optional(cfnlambda.EventSourceMapping_AmazonManagedKafkaEventSourceConfig{ConsumerGroupId: group, SchemaRegistryConfig: registry})
		return
	}
	l1.SelfManagedEventSource = &cfnlambda.EventSourceMapping_SelfManagedEventSource{
		Endpoints: &cfnlambda.EventSourceMapping_Endpoints{KafkaBootstrapServers: l2.Strings(props.KafkaBootstrapServers)}}
	l1.SelfManagedKafkaEventSourceConfig = l2.Optional(cfnlambda.EventSourceMapping_SelfManagedKafkaEventSourceConfig{
		ConsumerGroupId: group, ConsumptionMode: mode, SchemaRegistryConfig: registry})
}

func (m *EventSourceMapping) schemaRegistry(props *EventSourceMappingProps) *cfnlambda.EventSourceMapping_SchemaRegistryConfig {
	registry := props.SchemaRegistryConfig
	if registry == nil {
		return nil
	}
	l2.Required(m, "with SchemaRegistryConfig, ProvisionedPollerConfig", props.ProvisionedPollerConfig)
	return &cfnlambda.EventSourceMapping_SchemaRegistryConfig{
		SchemaRegistryURI: registry.SchemaRegistryURI,
		EventRecordFormat: l2.OneOf(m, "EventRecordFormat", registry.EventRecordFormat, EventRecordFormatJSON, EventRecordFormatSource),
		AccessConfigs: l2.Map(registry.AccessConfigs, func(c SourceAccessConfiguration) cfnlambda.EventSourceMapping_SchemaRegistryAccessConfig {
			return cfnlambda.EventSourceMapping_SchemaRegistryAccessConfig{Type: string(c.Type), URI: c.URI}
		}),
		SchemaValidationConfigs: l2.Map(registry.SchemaValidationConfigs, func(a KafkaSchemaValidationAttribute) cfnlambda.EventSourceMapping_SchemaValidationConfig {
			return cfnlambda.EventSourceMapping_SchemaValidationConfig{Attribute: string(a)}
		}),
	}
}
