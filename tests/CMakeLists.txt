find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test_support STATIC)
worldjar_add_folders(test_support support)
target_link_libraries(test_support PUBLIC Worldjar::Core Qt6::Test)
target_compile_definitions(test_support PRIVATE
    WORLDJAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WORLDJAR_CLI="$<TARGET_FILE:worldjar-cli>")

# One program a folder, to keep linking short. Each NAME_test.cpp is a suite that CTest runs by itself.
function(worldjar_add_suites folder)
    add_executable(${folder}_tests)
    worldjar_add_folders(${folder}_tests ${folder})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE <QTest> <QJsonObject> <QRandomGenerator> <QTemporaryDir> <expected>)
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp")
    endforeach()
    # Tests are mostly macros, which take long to optimise and gain nothing from it.
    target_compile_options(${folder}_tests PRIVATE -O0)
endfunction()

worldjar_add_suites(core)
add_dependencies(core_tests worldjar-cli)
