package deploy

// ReplyTimeout lets a test do without the wait.
var ReplyTimeout = &replyTimeout
