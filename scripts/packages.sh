# Sourced by the other scripts: the Debian packages that each needs, and how to get them.

build_packages=(g++ cmake ninja-build ccache pkg-config qt6-base-dev librsvg2-bin qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n
    libgl-dev libpng-dev zlib1g-dev libzstd-dev libzip-dev libtomlplusplus-dev rapidjson-dev
    liblua5.4-dev libsdl2-dev fonts-dejavu-core)
test_packages=(clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev llvm-19 mold tiled unzip
    appstream desktop-file-utils dpkg-dev file libx11-dev locales zip acl pulseaudio pulseaudio-utils git
    python3 nodejs g++-mingw-w64-x86-64-posix)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-private-dev dpkg-dev icoutils nsis zip)
wine_packages=(wine wine64 xvfb unzip)
# These are compiled into the program, so no library shows that their licences are needed.
header_packages=(libtomlplusplus-dev rapidjson-dev)
benchmark_packages=(tiled time xvfb xauth libx11-dev)

# Installs those of the named packages that are missing. Without apt, it only names them.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Install these packages as root, then try again: ${missing[*]}" >&2
            return 1
        fi
        sudo=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Builds a preset in its folder, quietly if there is nothing to do. Further arguments are targets.
build_preset() {
    local preset=$1 folder=$2
    shift 2
    [[ -f $folder/build.ninja ]] || cmake --preset "$preset" >&2
    ninja -C "$folder" -j "$(nproc)" "$@" | { grep --line-buffered -v '^ninja: \(Entering\|no work\)\|Re-checking globbed' || true; } >&2
}

project_version() {
    sed -n 's/^project(Tilewright VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt
}

# Copies Qt's own texts, such as those on its buttons, in the languages that Tilewright has.
copy_qt_translations() {
    local file
    mkdir -p "$1"
    for file in translations/*.ts; do
        file=${file##*_}
        cp "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)/qtbase_${file%.ts}.qm" "$1"
    done
}

# Copies the notices of installed packages into a folder, with the licence texts that they cite.
copy_licences() {
    local folder=$1 package
    shift
    for package in "$@"; do
        install -Dm644 "/usr/share/doc/$package/copyright" "$folder/$package/copyright"
        dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package" >"$folder/$package/version"
    done
    cp -rL /usr/share/common-licenses "$folder"
    cp resources/licences.txt "$folder/README.txt"
}
