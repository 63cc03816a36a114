include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.8 COMPONENTS Core)
include(${CMAKE_CURRENT_LIST_DIR}/WorldjarTargets.cmake)
