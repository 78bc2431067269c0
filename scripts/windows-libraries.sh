# Sourced by the scripts for Windows: builds the libraries that Debian does not ship for MinGW,
# from Debian's source packages, and keeps them for the next time.

windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/tilewright/windows
export TILEWRIGHT_WINDOWS_PREFIX=$windows_cache/prefix
mingw=x86_64-w64-mingw32

# apt with lists of its own, so that the system needs no deb-src lines.
source_apt() {
    local program=$1 state=$windows_cache/apt
    shift
    "$program" -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local state=$windows_cache/apt
    mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
    # shellcheck disable=SC2016 # The fields are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Identifier: Packages' | sort -u >"$state/sources.list"
    source_apt apt-get -qq update
}

# Unpacks the newest version of a source package that the mirror has into ./source.
fetch_source() {
    local package=$1 version
    for version in $(source_apt apt-cache showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -urV); do
        if source_apt apt-get -qq source --download-only --only-source "$package=$version"; then
            dpkg-source --no-check --extract "${package}_${version#*:}.dsc" source
            echo "$package $version" >version
            return
        fi
    done
    echo "apt could not fetch the source of $package." >&2
    return 1
}

# Configures, builds and installs a folder. Further arguments are for CMake.
cross_build() {
    local folder=$1
    shift
    cmake -S "$folder" -B build -G Ninja --toolchain "$project/cmake/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$TILEWRIGHT_WINDOWS_PREFIX" "$@"
    ninja -C build -j "$(nproc)" install
}

build_libpng1.6() {
    cross_build source -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
}

build_libjpeg-turbo() {
    cross_build source -D{ENABLE_STATIC,WITH_SIMD,WITH_TURBOJPEG}=OFF
}

build_qt6-base() {
    local feature unused=()
    # Debian removes a header that tabletevent needs. Tilewright has no use for the others.
    for feature in tabletevent network sql dbus xml printsupport vulkan pkg_config zstd \
        direct2d1_1 freetype pdf textodfwriter graphicsview mdiarea wizard calendarwidget \
        datetimeedit lcdnumber dial columnview fontdialog fontcombobox splashscreen \
        systemtrayicon movie tuiotouch androiddeployqt windeployqt qmake; do
        unused+=("-DFEATURE_$feature=OFF")
    done
    cross_build source -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no "${unused[@]}" \
        -DFEATURE_system_zlib=ON -DFEATURE_system_png=ON -DFEATURE_system_jpeg=ON \
        -DCMAKE_BUILD_TYPE=Release -DFEATURE_optimize_size=ON
}

build_libzstd() {
    cross_build source/build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_STATIC=OFF \
        -DZSTD_LEGACY_SUPPORT=OFF -DZSTD_MULTITHREAD_SUPPORT=OFF
}

build_libzip() {
    cross_build source -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF
}

build_lua5.4() {
    # Debian's patches want a header that its own build writes. It is for finding modules.
    echo '#define DEB_HOST_MULTIARCH ""' >source/src/lua5.4-deb-multiarch.h
    CXX=$mingw-g++-posix AR=$mingw-ar "$project/scripts/build-lua" source "$TILEWRIGHT_WINDOWS_PREFIX"
}

build_libsdl2() {
    cross_build source -DSDL_{STATIC,TEST,RENDER,OPENGL,OPENGLES,VULKAN}=OFF
}

# Builds the libraries that are not in the cache.
need_windows_libraries() {
    local project=$PWD package notices has_lists=
    for package in libpng1.6 libjpeg-turbo qt6-base libzstd libzip lua5.4 libsdl2; do
        notices=$TILEWRIGHT_WINDOWS_PREFIX/licences/$package
        [[ -f $notices/version ]] && continue
        [[ $has_lists ]] || list_sources
        has_lists=yes
        echo "Building $package for Windows. The log is $windows_cache/$package.log" >&2
        rm -rf "$windows_cache/work"
        mkdir -p "$windows_cache/work" "$notices"
        (
            cd "$windows_cache/work"
            fetch_source "$package"
            "build_$package"
            cp source/debian/copyright "$notices"
            [[ ! -d source/LICENSES ]] || cp source/LICENSES/* "$notices"
            mv version "$notices"
        ) >"$windows_cache/$package.log" 2>&1
    done
    rm -rf "$windows_cache/work"
    # These are only headers, and the same on every system.
    ln -sfn /usr/include/{toml++,rapidjson} "$TILEWRIGHT_WINDOWS_PREFIX/include"
}

# Copies into a folder the DLLs that some programs need, other than those of Windows itself.
copy_windows_libraries() {
    local target=$1 library folder compiler
    shift
    compiler=$(dirname "$("$mingw-g++-posix" -print-libgcc-file-name)")
    for library in $("$mingw-objdump" -p "$@" | sed -n 's/^\tDLL Name: //p' | sort -u); do
        for folder in "$TILEWRIGHT_WINDOWS_PREFIX/bin" "$compiler" "/usr/$mingw/lib"; do
            if [[ -f $folder/$library && ! -f $target/$library ]]; then
                cp "$folder/$library" "$target"
                copy_windows_libraries "$target" "$target/$library"
            fi
        done
    done
}

# Makes a folder of programs complete.
add_windows_libraries() {
    local target=$1 plugin
    # These are loaded while running, so no program names them.
    cp "$TILEWRIGHT_WINDOWS_PREFIX/bin/SDL2.dll" "$target"
    for plugin in platforms/qwindows.dll imageformats/q{gif,jpeg}.dll; do
        install -Dm644 "$TILEWRIGHT_WINDOWS_PREFIX/plugins/$plugin" "$target/$plugin"
    done
    copy_windows_libraries "$target" "$target"/*.{exe,dll} "$target"/*/*.dll
    "$mingw-strip" "$target"/*.{exe,dll} "$target"/*/*.dll
}
