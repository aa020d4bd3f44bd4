set(yaml_cpp $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/tools/parse_pack\\.cpp$")
add_library(outrider_core STATIC ${sources})
target_include_directories(outrider_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(outrider_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
target_link_libraries(outrider_core PUBLIC Qt6::Core tl::expected PRIVATE Qt6::Sql Threads::Threads ${yaml_cpp}
                      ${CSV_LIBRARY} ${GUMBO_LIBRARY} ${MD4C_LIBRARY})

# The evaluator's small functions call one another across its files. Compiled as one, they can be inlined.
file(GLOB evaluator generators/evaluat*.cpp)
set_target_properties(outrider_core PROPERTIES UNITY_BUILD ${OUTRIDER_UNITY} UNITY_BUILD_MODE GROUP)
set_source_files_properties(${evaluator} dice/expression.cpp dice/roller.cpp library/table.cpp library/library.cpp
                            PROPERTIES UNITY_GROUP evaluator)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(outrider_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

add_executable(parse_pack tools/parse_pack.cpp library/yaml_image.cpp library/yaml_tree.cpp support/files.cpp
                          support/problem.cpp support/text.cpp)
target_include_directories(parse_pack PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(parse_pack PRIVATE Qt6::Core tl::expected ${yaml_cpp})

# Each pack is compiled in twice: as text, and as the image of its parsed tree.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE packs CONFIGURE_DEPENDS ${resources}/packs/*.yaml)
foreach(pack IN LISTS packs)
  file(RELATIVE_PATH name ${resources} ${pack})
  set(image ${CMAKE_CURRENT_BINARY_DIR}/images/${name}.image)
  cmake_path(GET image PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${image} COMMAND parse_pack ${pack} ${image} DEPENDS parse_pack ${pack} VERBATIM)
  list(APPEND images ${image})
endforeach()
qt_add_resources(outrider_core packs PREFIX / BASE ${resources} OPTIONS --no-compress FILES ${packs})
qt_add_resources(outrider_core images PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}/images OPTIONS --no-compress FILES ${images})
