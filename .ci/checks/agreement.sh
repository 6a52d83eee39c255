# The plan's verdict on each trap agrees with deploying it, and --staged gets through.
if [ ! -d "$SHARED/cases" ]; then
	echo "skipped: there is no ../shared"
	exit 0
fi
go run ./.ci/agreement "$SHARED/cases/traps" "$WORK/agreement"
