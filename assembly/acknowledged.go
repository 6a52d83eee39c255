package assembly

import "strings"

// MetadataAcknowledged is the metadata entry whose data maps the IDs of rules to the
// reasons for accepting what they report.
const MetadataAcknowledged = "aws:cdk:acknowledged-rules"

// Acknowledgement accepts what a rule reports on a construct and all below it.
type Acknowledgement struct {
	// ID is as the app's library wrote it. aws-cdk-lib puts "Annotation::" before a plain one.
	ID string
	// Path is the construct path, with no leading slash. It is empty for the app.
	Path   string
	Reason string
}

// Acknowledgements returns those in the stack's metadata, in no particular order.
// Those of an app or a stage are in the metadata of one of its stacks.
func (s *Stack) Acknowledgements() []Acknowledgement {
	var found []Acknowledgement
	for path, entries := range s.Metadata {
		for _, e := range entries {
			if e.Type != MetadataAcknowledged {
				continue
			}
			reasons, _ := e.Data.(map[string]any)
			for id, value := range reasons {
				reason, _ := value.(string)
				found = append(found, Acknowledgement{id, strings.TrimPrefix(path, "/"), reason})
			}
		}
	}
	return found
}
