package engine

// ListExportsInput is the input of ListExports.
type ListExportsInput struct {
	NextToken string
}

// ListExportsOutput is the output of ListExports.
type ListExportsOutput struct {
	Exports   []Export
	NextToken string
}

// Export is an exported output.
type Export struct {
	ExportingStackId string
	Name             string
	Value            string
}

// ListImportsInput is the input of ListImports.
type ListImportsInput struct {
	ExportName string
	NextToken  string
}

// ListImportsOutput holds the names of the stacks that import an export.
type ListImportsOutput struct {
	Imports   []string
	NextToken string
}
