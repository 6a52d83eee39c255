# cairn serve is killed at 200 random points, and loses nothing.
go run .ci/kill/*.go -state "$WORK/killed" -kills 200
