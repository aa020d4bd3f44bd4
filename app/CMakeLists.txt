file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(outrider-cli ${cli_sources})
target_link_libraries(outrider-cli PRIVATE outrider_core)

# A library, so that tests and benchmarks drive the real window.
file(GLOB window_sources CONFIGURE_DEPENDS *.cpp *.h models/* widgets/* tabs/*.cpp tabs/*.h tabs/*/*)
list(FILTER window_sources EXCLUDE REGEX "/(main|large_pages)\\.cpp$")
add_library(outrider_window STATIC ${window_sources})
set_target_properties(outrider_window PROPERTIES AUTOMOC ON)
target_link_libraries(outrider_window PUBLIC outrider_core Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg)
# Laying out a card and parsing YAML spend a fifth of their time in malloc. The sanitizers bring their own.
find_library(MIMALLOC mimalloc)
if(MIMALLOC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_libraries(outrider_window PUBLIC "$<$<NOT:$<CONFIG:Debug>>:-Wl,--push-state,--no-as-needed,${MIMALLOC},--pop-state>")
  target_sources(outrider_window INTERFACE "$<$<NOT:$<CONFIG:Debug>>:${CMAKE_CURRENT_SOURCE_DIR}/large_pages.cpp>")
endif()
target_precompile_headers(outrider_window PRIVATE <QtWidgets> <algorithm> <deque> <future> <map> <set> <tl/expected.hpp> <pcg_random.hpp>)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(outrider_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/resources/icons/outrider.svg)

add_executable(outrider WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(outrider PRIVATE outrider_window)

# Only these know the version, so that a new one does not rebuild everything.
set_source_files_properties(main.cpp main_window_menus.cpp cli/main.cpp PROPERTIES
    COMPILE_DEFINITIONS OUTRIDER_VERSION="${PROJECT_VERSION}")
