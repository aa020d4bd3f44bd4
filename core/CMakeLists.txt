file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(outrider_core STATIC ${sources})
target_include_directories(outrider_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(outrider_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
target_link_libraries(outrider_core
  PUBLIC Qt6::Core tl::expected
  PRIVATE Qt6::Sql Threads::Threads $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

file(GLOB_RECURSE packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/packs/*.yaml)
qt_add_resources(outrider_core packs PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress FILES ${packs})
