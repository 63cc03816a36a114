# Build it against an installed Worldjar: cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.25)
project(ReadCache LANGUAGES CXX)
find_package(Worldjar REQUIRED)
add_executable(read-cache read_cache.cpp)
target_link_libraries(read-cache PRIVATE Worldjar::Core)
