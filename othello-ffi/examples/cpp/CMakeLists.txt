cmake_minimum_required(VERSION 3.13)
project(play CXX)

find_package(othello 0.1 REQUIRED)

add_executable(play play.cpp)
target_link_libraries(play PRIVATE othello::othello)
