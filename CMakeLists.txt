cmake_minimum_required(VERSION 3.22)
project(Outrider VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(OUTRIDER_TESTS "Build the tests and benchmarks" OFF)
option(OUTRIDER_WERROR "Treat warnings as errors" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets PrintSupport Svg)
find_package(yaml-cpp REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII OUTRIDER_VERSION="${PROJECT_VERSION}")
if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${OUTRIDER_WERROR}>:/WX>)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                      $<$<BOOL:${OUTRIDER_WERROR}>:-Werror>)
  # GCC 12 sees overlaps and stray reads inside std::string and std::optional that are not there.
  add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
endif()

add_subdirectory(core)
add_subdirectory(app)
if(OUTRIDER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
