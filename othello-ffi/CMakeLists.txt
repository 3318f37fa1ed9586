# For add_subdirectory and FetchContent: Cargo builds the library, and othello::othello links it. See docs/embedding.md.

cmake_minimum_required(VERSION 3.18...3.31)
project(othello LANGUAGES NONE)
include(packaging/othello-import.cmake)

set(OTHELLO_RUST_TARGET "" CACHE STRING "The Rust target, such as aarch64-linux-android; empty for this machine's")
set(OTHELLO_FEATURES default CACHE STRING "The Cargo features of othello-ffi, with commas between them")
set(OTHELLO_CARGO_PROFILE release CACHE STRING "The Cargo profile, whatever the build type: release or dev")
set(OTHELLO_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

find_program(OTHELLO_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT OTHELLO_CARGO)
    message(FATAL_ERROR "othello is built with Rust, and there is no cargo: install Rust, or set OTHELLO_CARGO")
endif()

set(built "${OTHELLO_CARGO_TARGET_DIR}")
set(flags --locked -p othello-ffi --profile ${OTHELLO_CARGO_PROFILE} --target-dir "${built}"
    --no-default-features "--features=${OTHELLO_FEATURES}")
if(OTHELLO_RUST_TARGET)
    set(triple ${OTHELLO_RUST_TARGET})
    list(APPEND flags --target ${triple})
    string(APPEND built "/${triple}")
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To build othello for ${CMAKE_SYSTEM_NAME}, set OTHELLO_RUST_TARGET to the Rust target")
else()
    execute_process(COMMAND "${OTHELLO_CARGO}" -vV WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE about)
    if(NOT about MATCHES "host: ([-_.a-z0-9]+)")
        message(FATAL_ERROR "${OTHELLO_CARGO} does not run")
    endif()
    set(triple ${CMAKE_MATCH_1})
endif()
string(REGEX REPLACE "^dev$" debug folder ${OTHELLO_CARGO_PROFILE})
string(APPEND built "/${folder}")

file(STRINGS packaging/platforms.txt rows REGEX "^[^#]")
foreach(row IN LISTS rows)
    separate_arguments(system_libraries UNIX_COMMAND "${row}")
    list(POP_FRONT system_libraries word static shared soname import_library)
    if(triple MATCHES "${word}")
        break()
    endif()
endforeach()

# The static library alone takes no linker, so Cargo needs no set-up to build it for another platform.
if(BUILD_SHARED_LIBS)
    set(command build ${flags})
    set(outputs "${built}/${static}" "${built}/${shared}")
else()
    set(command rustc ${flags} --crate-type staticlib)
    set(outputs "${built}/${static}")
endif()

get_filename_component(include ../include ABSOLUTE)
_othello_import(othello::static STATIC "${built}/${static}" "${include}" GLOBAL)
set_property(TARGET othello::static PROPERTY INTERFACE_LINK_LIBRARIES ${system_libraries})
if(BUILD_SHARED_LIBS)
    _othello_import(othello::othello SHARED "${built}/${shared}" "${include}" GLOBAL)
    if(NOT import_library STREQUAL "-")
        set_property(TARGET othello::othello PROPERTY IMPORTED_IMPLIB "${built}/${import_library}")
        list(APPEND outputs "${built}/${import_library}")
    endif()
else()
    add_library(othello::othello ALIAS othello::static)
endif()

# It runs in every build, and Cargo decides what is out of date.
add_custom_target(othello-cargo
    COMMAND "${OTHELLO_CARGO}" ${command}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS ${outputs}
    USES_TERMINAL VERBATIM)
add_dependencies(othello::static othello-cargo)
if(BUILD_SHARED_LIBS)
    add_dependencies(othello::othello othello-cargo)
endif()
