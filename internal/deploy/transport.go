package deploy

import (
	"io"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
)

// replyTimeout is how long an attempt waits for a reply once the whole request is sent.
var replyTimeout = time.Minute

// newHTTPClient adds the one timeout that the SDK lacks. Its WithReadTimeout would
// also run during an upload, and cut off a slow one.
func newHTTPClient() *awshttp.BuildableClient {
	return awshttp.NewBuildableClient().WithTransportOptions(func(t *http.Transport) { t.ResponseHeaderTimeout = replyTimeout })
}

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
