package ec2

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// The content types of parts that cloud-init runs.
const (
	MultipartBodyShellScript   = `text/x-shellscript; charset="utf-8"`  // once, at the first start
	MultipartBodyCloudBoothook = `text/cloud-boothook; charset="utf-8"` // early in every start
)

// MultipartBody is one part of a [MultipartUserData].
type MultipartBody struct {
	raw    MultipartBodyOptions
	script UserData
}

// MultipartBodyOptions describes a part.
type MultipartBodyOptions struct {
	// ContentType is required.
	ContentType string
	// TransferEncoding says how Body is already encoded, such as "base64". If empty, it is not.
	TransferEncoding string
	// Body may be empty.
	Body string
}

// MultipartBodyFromRawBody returns a part that is written as it is given.
func MultipartBodyFromRawBody(options MultipartBodyOptions) MultipartBody {
	return MultipartBody{raw: options}
}

// MultipartBodyFromUserData returns a part that holds a script. An empty content type is [MultipartBodyShellScript].
func MultipartBodyFromUserData(userData UserData, contentType string) MultipartBody {
	if l2.IsNil(userData) {
		userData = UserDataCustom(userDataMistake("a part of the user data is nil", "Give a script."))
	}
	return MultipartBody{MultipartBodyOptions{ContentType: cmp.Or(contentType, MultipartBodyShellScript), TransferEncoding: "base64"}, userData}
}

// RenderBodyPart returns the part's lines: headers, an empty line and the body.
func (b MultipartBody) RenderBodyPart() []string {
	lines := []string{"Content-Type: " + cmp.Or(b.raw.ContentType, userDataMistake("a part of the user data has no ContentType", "Set it."))}
	if b.raw.TransferEncoding != "" {
		lines = append(lines, "Content-Transfer-Encoding: "+b.raw.TransferEncoding)
	}
	lines = append(lines, "")
	if b.script != nil {
		return append(lines, cdk.FnBase64(b.script.Render()))
	}
	if b.raw.Body != "" {
		lines = append(lines, b.raw.Body)
	}
	return lines
}

// MultipartUserDataOptions configures [NewMultipartUserData].
type MultipartUserDataOptions struct {
	// PartsSeparator is the MIME boundary. If empty, it is "+AWS+CDK+User+Data+Separator==".
	PartsSeparator string
}

// MultipartUserData is a MIME archive of several scripts or documents. It is a
// [UserData] whose commands go to its default part.
type MultipartUserData struct {
	separator   string
	parts       []MultipartBody
	defaultPart UserData
}

// NewMultipartUserData returns an archive with no parts.
func NewMultipartUserData(options MultipartUserDataOptions) *MultipartUserData {
	return &MultipartUserData{separator: options.PartsSeparator}
}

// AddPart appends a part.
func (m *MultipartUserData) AddPart(part MultipartBody) { m.parts = append(m.parts, part) }

// AddUserDataPart appends a script, which takes the archive's commands from now on if makeDefault is set.
// An empty content type is [MultipartBodyShellScript].
func (m *MultipartUserData) AddUserDataPart(userData UserData, contentType string, makeDefault bool) {
	part := MultipartBodyFromUserData(userData, contentType)
	m.AddPart(part)
	if makeDefault {
		m.defaultPart = part.script
	}
}

func (m *MultipartUserData) target() UserData {
	if m.defaultPart == nil {
		script := UserDataForLinux()
		script.AddCommands(userDataMistake("a command is added to multipart user data that has no default part", "Call AddUserDataPart with makeDefault first."))
		m.AddUserDataPart(script, "", true)
	}
	return m.defaultPart
}

// AddCommands appends lines to the default part.
func (m *MultipartUserData) AddCommands(commands ...string) { m.target().AddCommands(commands...) }

// AddOnExitCommands appends lines that run when the default part ends.
func (m *MultipartUserData) AddOnExitCommands(commands ...string) {
	m.target().AddOnExitCommands(commands...)
}

// AddS3DownloadCommand makes the default part fetch an object, and returns the file's path.
func (m *MultipartUserData) AddS3DownloadCommand(options S3DownloadOptions) string {
	return m.target().AddS3DownloadCommand(options)
}

// AddExecuteFileCommand makes the default part run a file.
func (m *MultipartUserData) AddExecuteFileCommand(options ExecuteFileOptions) {
	m.target().AddExecuteFileCommand(options)
}

// AddSignalOnExitCommand tells CloudFormation how the default part ended.
func (m *MultipartUserData) AddSignalOnExitCommand(resource cdk.Scope) {
	m.target().AddSignalOnExitCommand(resource)
}

// Render returns the archive as it is now.
func (m *MultipartUserData) Render() string {
	separator := cmp.Or(m.separator, "+AWS+CDK+User+Data+Separator==")
	if strings.ContainsFunc(separator, isOutsideBoundary) {
		return userDataMistake(fmt.Sprintf("PartsSeparator is %q", separator), "Use only letters, digits and ()+,-./:=?.")
	}
	lines := []string{`Content-Type: multipart/mixed; boundary="` + separator + `"`, "MIME-Version: 1.0", ""}
	for _, part := range m.parts {
		lines = append(append(lines, "--"+separator), part.RenderBodyPart()...)
	}
	return strings.Join(append(lines, "--"+separator+"--", ""), "\n")
}

func isOutsideBoundary(r rune) bool {
	return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789()+,-./:=?", r)
}
