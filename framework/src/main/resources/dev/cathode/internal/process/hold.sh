# Runs a program with the JVM's stdin and stdout as descriptors 3 and 4, where Chromium expects its
# debugging pipe, and all of its output on stderr.
# Usage: hold.sh MARK PROGRAM [ARGUMENT...]
mark=$1
shift
# The JVM sends a line once the reaper is ready. If it dies before that, nothing has been started.
read -r _ || exit
if [ -d /proc/self ]; then
  # Linux ignores this limit but hands it down, so its value marks even a child that hides.
  # shellcheck disable=SC3045
  ulimit -S -m "${mark##*_}" 2>/dev/null
fi
trap : TERM
("$@" 3<&0 4>&1 </dev/null 1>&2)
status=$?
exec 0<&- 1>&-
printf '%s %s\n' "$mark" "$status" >&2
# Stays until it is reaped. The JVM closes the pipes of a child that exits, which would cut off an
# app that a wrapper script left running; and while this process lives, no other gets its id.
trap '' TERM
exec sleep 2147483647
