package convert

// HasPathMetadata reports whether any resource records its construct path, as the CDK's do.
func (app App) HasPathMetadata() bool {
	for _, top := range app.Stacks {
		for _, s := range top.family() {
			for _, r := range s.Template.Resources {
				if object(r.Metadata)["aws:cdk:path"] != nil {
					return true
				}
			}
		}
	}
	return false
}
