# Ends all processes of one launch when its stdin closes, which also happens when the JVM is killed.
# Before that, each line on stdin names a signal to send them. Prints a line when it is ready.
# Usage: reap.sh MARK HOLDER_PID [list]
mark=$1
holder=$2
trap '' HUP INT TERM

# A member has the mark in its limits or its environment, or is in the holder's session. No one sign
# will do: a hard limit or a launch within the launch replaces the first, Chromium overwrites the
# second, and a detached child leaves the session.
members() {
  if [ -d /proc/self ]; then
    marked=$(grep -lsaF -e "$mark=" -e " $((${mark##*_} * 1024)) " /proc/[0-9]*/environ /proc/[0-9]*/limits | sed 's/[a-z]*$/stat/')
    {
      # shellcheck disable=SC2086
      grep -lsE '\) [^Z] ' $marked /dev/null
      grep -lsE "\\) [^Z] [0-9]+ [0-9]+ $holder " /proc/[0-9]*/stat
    } | cut -d/ -f3 | sort -u
  else
    # macOS has no setsid, and hides the environment of its own programs, such as the holder's sleep.
    ps -axEww -o pid= -o ppid= -o state= -o command= | awk -v mark="$mark" -v holder="$holder" '
      $3 !~ /^Z/ { parent[$1] = $2; root[$1] = $1 == holder || index($0, mark "=") }
      END {
        for (pid in parent) {
          for (at = pid; at > 1 && at in parent && !root[at]; ) at = parent[at]
          if (root[at]) print pid
        }
      }'
  fi
}

if [ "${3-}" = list ]; then
  members
  exit
fi

echo ready
while read -r signal; do
  # shellcheck disable=SC2046
  kill -s "$signal" $(members)
done

rounds=0
while pids=$(members) && [ -n "$pids" ] && [ "$rounds" -lt 500 ]; do
  # shellcheck disable=SC2086
  kill -s KILL $pids
  rounds=$((rounds + 1))
done
