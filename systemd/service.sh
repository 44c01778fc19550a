# shellcheck shell=bash
# Starts the service, and upgrades it so that both its code and its data can be taken back.

DATA=/var/lib/hearth
# Out of the service's reach. `release` links to the version before, and `user` is its data.
UPGRADE=/var/lib/hearth-upgrade
SET_ASIDE=$DATA/user-of-failed-upgrade

# As the service's status names them. A missing microphone is no fault of a version.
SOFTWARE_PARTS=$'wake word\nspeech recognition\nvoice'
START_WITHIN_S=600
STAY_UP_S=10

# The service can plant a link in its folder, which root must not follow.
as_the_service() {
    setpriv --reuid=hearth --regid=hearth --clear-groups "$@"
}

property() {
    systemctl show --value --property="$1" hearth
}

faulty_parts() {
    property StatusText | grep -oFf <(echo "$SOFTWARE_PARTS") || true
}

# True if it gets ready at the first try, stays up, serves its page, and has a fault in no software
# part but those in $1.
starts() {
    local run give_up=$((SECONDS + START_WITHIN_S)) address
    echo "Starting Hearth."
    # The service has one job for each try, but some versions of systemctl wait through them all.
    systemctl --no-block start hearth
    until run=$(property InvocationID) && [ -n "$run" ] && [ -z "$(property Job)" ]; do
        [[ $(property SubState) != auto-restart* ]] && ((SECONDS < give_up)) || return 1
        sleep 0.5
    done
    while is_still "$run" && [ "$(property StatusText)" = Starting. ]; do
        ((SECONDS < give_up)) || return 1
        sleep 1
    done
    is_still "$run" && sleep "$STAY_UP_S" && is_still "$run" || return 1
    address=$(as_the_service cat "$DATA/user/address") || return 1
    curl -fsSk --noproxy '*' --max-time 60 -o /dev/null --url "$address/api/health" || return 1
    ! faulty_parts | grep -qvxFf <(echo "$1")
}

is_still() {
    [ "$(property InvocationID)" = "$1" ] && [ "$(property SubState)" = running ]
}

upgrade_is_unfinished() {
    booted && [ -e "$UPGRADE/release" ]
}

begin_upgrade() {
    rm -rf "$UPGRADE"
    mkdir -m 700 "$UPGRADE"
    faulty_parts >"$UPGRADE/faults"
    as_the_service install -d -m 700 "$DATA/user"
    trap 'systemctl --no-block start hearth' EXIT
    systemctl stop hearth
    if ! cp -a "$DATA/user" "$UPGRADE/"; then
        rm -rf "$UPGRADE"
        fail "Your data could not be copied, so nothing was changed. Free some space."
    fi
    sync --file-system "$UPGRADE"
    ln -s "$(readlink "$CODE/current")" "$UPGRADE/release"
    switch_to "$1"
}

conclude_upgrade() {
    # A roll-back that was cut short is finished, whatever starts now.
    if [ ! -e "$UPGRADE/failed" ] && starts "$(cat "$UPGRADE/faults")"; then
        rm "$UPGRADE/release"
        rm -rf "$UPGRADE"
        return
    fi
    journalctl --unit=hearth --lines=20 --no-pager --output=cat >&2
    echo "The new version did not start. Going back to the one before, and its data." >&2
    roll_back
    return 1
}

roll_back() {
    touch "$UPGRADE/failed"
    systemctl stop hearth
    if [ -d "$UPGRADE/user" ]; then
        if [ -e "$DATA/user" ]; then
            rm -rf "$SET_ASIDE"
            mv -T "$DATA/user" "$SET_ASIDE"
        fi
        mv -T "$UPGRADE/user" "$DATA/user" || fail "Your data is in $UPGRADE/user. Run this again."
    fi
    switch_to "$(readlink "$UPGRADE/release")"
    rm "$UPGRADE/release"
    rm -rf "$UPGRADE"
    drop_other_releases
    if starts "$SOFTWARE_PARTS"; then
        echo "The version before is running. The data as the new one left it is in $SET_ASIDE." >&2
    else
        echo "The version before does not start either. See: journalctl -u hearth" >&2
    fi
}
