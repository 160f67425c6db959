#!/usr/bin/env bash
# layers.sh SRC MODULE:USES,... : fails where a module includes something that its row does not name.
set -euo pipefail
cd "$1"
shift

declare -A uses
for row in "$@"; do
    uses[${row%%:*}]=${row#*:}
done

# Outside headers that only some modules may see.
owners_of() {
    case $1 in
    SDL*) echo platform ;;
    glad/*) echo render ;;
    bt* | Bullet* | LinearMath/*) echo physics ;;
    sys/* | arpa/* | net/* | netinet/* | unistd.h | pthread.h | fcntl.h | signal.h | netdb.h | poll.h) echo os,platform ;;
    esac
}

faults=0
while IFS=: read -r file line; do
    module=${file%%/*}
    header=${line#*[\"<]}
    header=${header%%[\">]*}
    if [[ $line == *\"* ]]; then
        [[ ,core,$module,${uses[$module]}, == *,"${header%%/*}",* ]] && continue
    else
        owners=$(owners_of "$header")
        [[ -z $owners || ,$owners, == *,"$module",* ]] && continue
    fi
    echo "$file may not include $header" >&2
    faults=$((faults + 1))
done < <(grep -rE '^#include' --include='*.[ch]' --include='*.[ch]pp' -- *)
((faults == 0))
