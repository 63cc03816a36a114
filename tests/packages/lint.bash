# The steps of tests/packages/run that only read the packages.

# What the linters say until Worldjar's owner gives a licence and an address.
# Lintian also repeats that AppStream lacks a home page; the step for appstreamcli judges that file in full.
awaits_owner='malformed-contact|bogus-mail-host|url-homepage-missing|appstream-metadata-validation-failed'

# Fails on any error or warning among a linter's lines but those.
judge() {
    local findings
    findings=$(grep '^[EW]: ' || true)
    grep -E "$awaits_owner" <<<"$findings" | sed 's/^/note: awaits the owner: /' || true
    ! grep -Ev "^$|$awaits_owner" <<<"$findings"
}

lint_deb() {
    tool lintian --allow-root --no-cfg --fail-on none --tag-display-limit 0 "$deb" >"$work/lintian"
    judge <"$work/lintian"
}

lint_appstream() {
    # Its status does not tell a warning from a failure to run.
    tool appstreamcli validate-tree --no-net --no-color "$work/deb" >"$work/appstream" || true
    grep -i 'validation' "$work/appstream"
    sed 's/^ *//' "$work/appstream" | judge
}

lint_desktop_file() {
    tool desktop-file-validate "$work"/deb/usr/share/applications/*.desktop | (! grep .)
}

check_associations() {
    local data=$work/associations samples=$root/resources/samples file type
    mkdir -p "$data/mime/packages"
    tool cp /usr/share/mime/packages/freedesktop.org.xml "$work"/deb/usr/share/mime/packages/* "$data/mime/packages"
    tool env XDG_DATA_DIRS="$data" update-mime-database "$data/mime"
    type_of() {
        tool env XDG_DATA_DIRS="$data" XDG_DATA_HOME="$data" gio info -a standard::content-type "$1" |
            sed -n 's/.*content-type: //p'
    }
    is() {
        [ "$(type_of "$2")" = "$1" ] || fail "$2 is taken for $(type_of "$2"), not $1"
    }
    is text/x-wolfmud-record-jar "$samples/saltmere/zones/saltmere.wrj"
    is text/x-dragons-spine-map "$samples/saltmere/maps/lighthouse.txt"
    for type in wld zon mob shp trg qst; do is text/x-circlemud-world "$samples/tollgate/world/$type/30.$type"; done

    printf 'Buy milk.\n' >"$data/notes.txt"
    printf '<point>\n<z>1</z>\n</point>\n' >"$data/point.txt"
    printf '#1\nA list~\n' >"$data/list.txt"
    printf '0.5\n0\n0\n-0.5\n100\n200\n' >"$data/12.wld"
    printf '.{ .name = .app }\n' >"$data/build.zig.zon"
    for file in notes.txt point.txt list.txt 12.wld build.zig.zon; do is text/plain "$data/$file"; done
    printf '# Blender\nv 0 0 0\n' >"$data/1.obj"
    [[ $(type_of "$data/1.obj") != *circlemud* ]] || fail "a 3D model is taken for a world's file"
}

check_help() {
    local share=$work/deb/usr/share command count=0
    completed() {
        # shellcheck disable=SC2016 # the inner shell expands these
        bash -c '. "$1"; shift; COMP_WORDS=(worldjar-cli "$@") COMP_CWORD=$#; _worldjar_cli; echo "${COMPREPLY[*]}"' \
            - "$share/bash-completion/completions/worldjar-cli" "$@"
    }
    while read -r command; do
        zgrep -q "^\.SS $command\b" "$share/man/man1/worldjar-cli.1.gz" || fail "the manual page lacks $command"
        [[ " $(completed '') " = *" $command "* ]] || fail "bash does not complete $command"
        grep -q "'$command:" "$share/zsh/vendor-completions/_worldjar-cli" || fail "zsh does not complete $command"
        count=$((count + 1))
    done < <("$work/opt/un packed/bin/worldjar-cli" --help | awk '/^  [a-z]/ { print $1 }')
    [ $count -gt 10 ] || fail "the program's help lists only $count commands"
    [ "$(completed cache v)" = verify ] || fail "bash does not complete: cache v"
    [ "$(completed check --j)" = --json ] || fail "bash does not complete: check --j"
    [ "$(completed new a --game = tb)" = tbamud ] || fail "bash does not complete: new a --game=tb"
    for command in "$share"/zsh/vendor-completions/*; do tool zsh -n "$command"; done
}

check_licences() {
    local licences=share/doc/worldjar/licences file licence
    cd "$work/opt/un packed"
    while read -r file; do
        licence=$(awk -F'\t' -v file="$file" '$1 == file { print $2 }' "$licences/index.tsv")
        [ -f "$licences/$licence" ] || fail "$file has no licence"
    done < <(find bin/loader lib plugins translations share/fonts share/hunspell share/X11 ! -type d)
    echo "note: $(($(wc -l <"$licences/index.tsv") - 1)) files, under $(find "$licences" -name '*.txt' | wc -l) licence files"
}

lint_packages() {
    step lintian lint_deb
    step appstreamcli lint_appstream
    step desktop-file-validate lint_desktop_file
    step "file associations" check_associations
    step "manual pages and completions" check_help
    step "licences in the archive" check_licences
}
