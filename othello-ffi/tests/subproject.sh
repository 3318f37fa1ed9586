#!/usr/bin/env bash
# Usage: subproject.sh [CMAKE_FLAG...]. Builds and plays the examples in CMake projects that take in the checkout,
# with nothing installed.
source "$(dirname "$0")/outside.sh"
cd "$work"
mkdir fetched added

cat >fetched/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(play CXX)
set(CMAKE_CXX_STANDARD 14)
include(FetchContent)
FetchContent_Declare(othello SOURCE_DIR "$ffi/.." SOURCE_SUBDIR othello-ffi)
FetchContent_MakeAvailable(othello)
add_executable(play "$ffi/examples/cpp/play.cpp")
target_link_libraries(play PRIVATE othello::othello)
END
build fetched "$@"
play fetched/build/play

cat >added/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(play C)
add_subdirectory("$ffi" othello)
add_executable(play "$ffi/examples/c/play.c")
target_link_libraries(play PRIVATE othello::othello)
END
build added -DBUILD_SHARED_LIBS=ON "$@"
play added/build/play
