# The tests that need no POSIX, for compilers such as MSVC that the Makefile does not drive.

cmake_minimum_required(VERSION 3.18)
project(othello-tests C CXX)
enable_testing()
add_subdirectory(.. othello)

add_executable(golden golden.c)
target_link_libraries(golden PRIVATE othello::othello)
add_test(NAME golden COMMAND golden "${PROJECT_SOURCE_DIR}/../../othello/tests/golden/moves.txt")

add_executable(wrapper wrapper.cpp)
target_link_libraries(wrapper PRIVATE othello::othello)
add_test(NAME wrapper COMMAND wrapper)
