find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC)
worldjar_add_unit(test_support support)
target_link_libraries(test_support PUBLIC worldjar_core Qt6::Test)
target_compile_definitions(test_support PRIVATE
    WORLDJAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WORLDJAR_CLI="$<TARGET_FILE:worldjar-cli>")

# CTest starts these suites first, so that none is left running alone at the end.
set(slowest "git_merge|catalogue|map_catalogue|killed_save|merge_command")
set(limit 600) # in seconds; it only catches hangs
set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8)
if(WORLDJAR_SANITIZE)
    set(limit 1200)
    list(APPEND environment WORLDJAR_FEWER_ROUNDS=1 QTEST_FUNCTION_TIMEOUT=${limit}000
        LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp)
endif()

# One program a folder, to keep linking short. Each NAME_test.cpp is a suite that CTest runs by itself.
function(worldjar_add_suites folder)
    add_executable(${folder}_tests)
    worldjar_add_unit(${folder}_tests ${folder})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE <QTest> <QJsonObject> <QRandomGenerator> <QTemporaryDir> <expected>)
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${limit} ENVIRONMENT "${environment}")
        if(name MATCHES "^(${slowest})_test$")
            set_tests_properties(${folder}/${name} PROPERTIES COST 1000)
        endif()
    endforeach()
    # Tests are mostly macros, which take long to optimise and gain nothing from it.
    target_compile_options(${folder}_tests PRIVATE -O0)
endfunction()

add_executable(journal_victim victim/main.cpp)
target_link_libraries(journal_victim PRIVATE worldjar_core)
add_executable(stand_in_server stand_in/main.cpp)
target_link_libraries(stand_in_server PRIVATE worldjar_core)
# The entry point is compiled in every build, so that it is linted too.
add_library(fuzz_targets OBJECT fuzz/targets.cpp fuzz/entry.cpp)
target_link_libraries(fuzz_targets PUBLIC worldjar_core)
foreach(target test_support journal_victim stand_in_server fuzz_targets)
    target_precompile_headers(${target} REUSE_FROM worldjar_core)
endforeach()
if(WORLDJAR_FUZZ)
    add_executable(worldjar_fuzz)
    target_link_libraries(worldjar_fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

worldjar_add_suites(core fuzz_targets)
add_dependencies(core_tests worldjar worldjar-cli journal_victim)
worldjar_add_suites(app worldjar_app)
target_precompile_headers(app_tests PRIVATE <QtWidgets>)
add_dependencies(app_tests worldjar worldjar-cli stand_in_server)

# A sanitized library cannot be linked into an ordinary program, so there the example is only compiled and linted.
if(WORLDJAR_SANITIZE)
    add_library(example OBJECT ${PROJECT_SOURCE_DIR}/resources/example/read_cache.cpp)
    target_link_libraries(example PRIVATE Worldjar::Core)
else()
    add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/run ${PROJECT_BINARY_DIR})
endif()

worldjar_add_editor_program(worldjar_bench bench)
