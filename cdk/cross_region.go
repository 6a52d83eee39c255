package cdk

import "slices"

// Exports do not leave a region. For a strong reference, a custom resource in the
// producer writes the value to Parameter Store in the consumer's region, and one in
// the consumer tags the parameter, which keeps the writer from changing it.

const crossRegionPrefix = "cdk/exports/"

// parameterCourier is the writer or the reader of such parameters.
type parameterCourier struct {
	Construct
	resource *CustomResource
	values   Object
}

func (c *parameterCourier) carry(name, value string) {
	c.values = c.values.With(name, value)
	c.resource.resource.enqueue()
}

func (c *parameterCourier) Resolve(*ResolveContext) any { return c.values }

// importAcrossRegions returns a token for a value of a stack in another region.
func (s *Stack) importAcrossRegions(key linkKey) string {
	producer := key.ref.stack()
	name := "/" + crossRegionPrefix + s.name + "/" + uniqueID([]string{producer.name, producer.env.Region, key.ref.text()})
	producer.exportWriter(s.env.Region).carry(name, key.sent())
	if key.strength != ReferenceStrengthStrong {
		return ""
	}
	reader := s.exportReader()
	reader.carry(name, DynamicReference(DynamicReferenceSSM, name))
	return reader.resource.GetAtt(name)
}

func (s *Stack) exportWriter(region string) *parameterCourier {
	const resourceType = "Custom::CrossRegionExportWriter"
	id := uniqueID([]string{"ExportsWriter", region})
	if writer, ok := s.node.Child(id).(*parameterCourier); ok {
		return writer
	}
	writer := &parameterCourier{}
	Register(writer, s, id)
	provider := s.provider(resourceType, "export-writer")
	if len(provider.statements) == 0 {
		provider.allow(Object{{"Effect", "Allow"}, {"Resource", []string{}},
			{"Action", []string{"ssm:DeleteParameters", "ssm:ListTagsForResource", "ssm:GetParameters", "ssm:PutParameter"}}})
	}
	statement := provider.statements[0].(Object)
	parameters := s.FormatARN(ARN{Service: "ssm", Region: region, Resource: "parameter", ResourceName: crossRegionPrefix + "*"})
	provider.statements[0] = statement.With("Resource", append(slices.Clone(statement.Get("Resource").([]string)), parameters))
	provider.role.enqueue()

	writer.resource = NewCustomResource(writer, unnamedID, CustomResourceProps{
		ResourceType: resourceType, ServiceToken: provider.serviceToken,
		Properties: map[string]any{"WriterProps": Object{{"region", region}, {"exports", writer}}},
	})
	return writer
}

func (s *Stack) exportReader() *parameterCourier {
	const id, resourceType = "ExportsReader", "Custom::CrossRegionExportReader"
	if reader, ok := s.node.Child(id).(*parameterCourier); ok {
		return reader
	}
	reader := &parameterCourier{}
	Register(reader, s, id)
	provider := s.provider(resourceType, "export-reader")
	provider.allow(Object{{"Effect", "Allow"},
		{"Resource", s.FormatARN(ARN{Service: "ssm", Resource: "parameter", ResourceName: crossRegionPrefix + s.name + "/*"})},
		{"Action", []string{"ssm:AddTagsToResource", "ssm:RemoveTagsFromResource", "ssm:GetParameters"}}})
	reader.resource = NewCustomResource(reader, unnamedID, CustomResourceProps{
		ResourceType: resourceType, ServiceToken: provider.serviceToken,
		Properties: map[string]any{"ReaderProps": Object{{"region", s.env.Region}, {"prefix", s.name}, {"imports", reader}}},
	})
	return reader
}
