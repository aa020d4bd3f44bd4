file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(outrider-cli ${cli_sources})
target_link_libraries(outrider-cli PRIVATE outrider_core)
