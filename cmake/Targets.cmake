find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness settings are those that ccache needs for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

function(tilewright_strict_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        # Designated initialisers leave members at their defaults on purpose.
        -Wno-missing-field-initializers
        $<$<BOOL:${TILEWRIGHT_WERROR}>:-Werror>)
endfunction()

# Adds the sources under some folders to a target. Each folder is compiled and linted as one
# unit, which parses Qt's headers once a folder: names private to a file must differ within it.
function(tilewright_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/app/main\\.cpp$|/editor/audio/")
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${source})
            cmake_path(GET group PARENT_PATH group)
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

function(tilewright_precompile target qtModule)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled${qtModule}.h)
endfunction()

function(tilewright_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" QT LINK)
    add_library(tilewright_${name} STATIC)
    tilewright_add_folders(tilewright_${name} ${PROJECT_SOURCE_DIR}/${name})
    tilewright_precompile(tilewright_${name} ${layer_QT})
    tilewright_strict_warnings(tilewright_${name})
    target_link_libraries(tilewright_${name} PUBLIC ${layer_LINK})
endfunction()
