cmake_minimum_required(VERSION 3.25)
project(Tilewright VERSION 0.1.0 DESCRIPTION "A level editor that knows the games" LANGUAGES CXX)

option(TILEWRIGHT_TESTS "Build the tests" OFF)
option(TILEWRIGHT_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(TILEWRIGHT_WERROR "Treat warnings in the product's source as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Test Widgets)
find_package(Qt6LinguistTools REQUIRED HINTS ${Qt6_DIR}/.. ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)

# These two are used as headers, so they add nothing to load at the start.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

# Only its headers. The library is loaded when play-test wants music or a gamepad.
find_path(SDL2_INCLUDE_DIR SDL2/SDL.h REQUIRED)

include(cmake/Targets.cmake)
include(cmake/Icons.cmake)

# Each layer links only those below it, so the linker keeps the dependencies one way.
tilewright_layer(model QT Core LINK Qt6::Core)
tilewright_layer(io QT Core LINK tilewright_model Qt6::Gui PNG::PNG ZLIB::ZLIB PkgConfig::Zstd PkgConfig::Zip
                                 PkgConfig::Lua)
target_include_directories(tilewright_io SYSTEM PRIVATE ${TOML_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR})
qt_add_resources(tilewright_io games PREFIX /games BASE examples
                 FILES examples/sokoban/tilewright.toml examples/sokoban/sokoban.lua)
tilewright_layer(document FOLDER editor/document QT Core LINK tilewright_io)
tilewright_layer(editor QT Widgets LINK tilewright_document Qt6::Concurrent Qt6::Widgets)
tilewright_layer(app QT Core LINK tilewright_editor)

set_target_properties(tilewright_document tilewright_editor PROPERTIES AUTOMOC ON)
target_include_directories(tilewright_editor SYSTEM PUBLIC ${SDL2_INCLUDE_DIR})

file(GLOB_RECURSE resources CONFIGURE_DEPENDS resources/samples/* resources/schema/*)
qt_add_resources(tilewright_editor resources PREFIX / BASE resources FILES ${resources})
tilewright_add_icons(tilewright_editor)

file(GLOB manual CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} docs/*.md docs/pictures/*.png)
qt_add_resources(tilewright_editor manual PREFIX / FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_lrelease(tilewright_editor TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tilewright_editor translations PREFIX /translations BASE ${CMAKE_BINARY_DIR} FILES ${compiled})

tilewright_program(tilewright)

if(WIN32)
    include(cmake/Windows.cmake)
elseif(APPLE)
    include(cmake/MacOS.cmake)
else()
    include(cmake/Linux.cmake)
endif()

enable_testing()
add_subdirectory(tests)
