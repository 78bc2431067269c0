find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness settings are those that ccache needs for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the layers below

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# A folder called posix or windows is built only there.
if(WIN32)
    set(otherSystem posix)
    # A folder's unit has more sections than a plain object file holds. Linux too has 8 MB of stack.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
else()
    set(otherSystem windows)
endif()

if(APPLE)
    # Before Xcode 26, std::jthread and std::stop_token need this.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
# Fused arithmetic rounds differently, and a replay must go the same way on every processor.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)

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
        get_property(taken GLOBAL PROPERTY TILEWRIGHT_TAKEN_SOURCES)
        list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/app/start/main.cpp ${taken})
        foreach(source IN LISTS sources)
            file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
            if(path MATCHES "/${otherSystem}/")
                list(REMOVE_ITEM sources ${source})
            endif()
        endforeach()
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
    # Nearly every unit above the model reads these, and they take a fifth of its time.
    if(NOT target STREQUAL tilewright_model)
        target_precompile_headers(${target} PRIVATE
            ${PROJECT_SOURCE_DIR}/model/bank/bank.h ${PROJECT_SOURCE_DIR}/model/game/game.h)
    endif()
endfunction()

# A library of a top-level folder, or of a FOLDER inside one, which the outer library then leaves out.
function(tilewright_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "QT;FOLDER" LINK)
    if(NOT layer_FOLDER)
        set(layer_FOLDER ${name})
    endif()
    add_library(tilewright_${name} STATIC)
    tilewright_add_folders(tilewright_${name} ${PROJECT_SOURCE_DIR}/${layer_FOLDER})
    get_target_property(sources tilewright_${name} SOURCES)
    set_property(GLOBAL APPEND PROPERTY TILEWRIGHT_TAKEN_SOURCES ${sources})
    tilewright_precompile(tilewright_${name} ${layer_QT})
    tilewright_strict_warnings(tilewright_${name})
    target_link_libraries(tilewright_${name} PUBLIC ${layer_LINK})
endfunction()

function(tilewright_program name)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/app/start/main.cpp)
    target_link_libraries(${name} PRIVATE tilewright_app)
    target_compile_definitions(${name} PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
    tilewright_strict_warnings(${name})
endfunction()
