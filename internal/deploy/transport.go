package deploy

import (
	"io"
	"net/http"

	"github.com/aws/aws-sdk-go-v2/aws"
)

// readOnlyBodies hides the WriteTo of the SDK's request bodies. The SDK closes a body once
// the response begins, and its WriteTo then fails. If the endpoint is quick, net/http is
// still checking that the body has ended, and drops the connection in mid-response.
type readOnlyBodies struct{ aws.HTTPClient }

func (c readOnlyBodies) Do(request *http.Request) (*http.Response, error) {
	if _, ok := request.Body.(io.WriterTo); ok && request.Body != http.NoBody {
		request = request.Clone(request.Context())
		request.Body = struct{ io.ReadCloser }{request.Body}
	}
	return c.HTTPClient.Do(request)
}
