cmake_minimum_required(VERSION 3.13)
project(play C)

find_package(othello 0.1 REQUIRED)

add_executable(play play.c)
target_compile_features(play PRIVATE c_std_99)
target_link_libraries(play PRIVATE othello::static)
