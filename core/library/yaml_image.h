// A parsed tree as bytes. The built-in packs are parsed when the program is built, since parsing them was a
// third of its launch. An image is read only by the build that made it, so it is no file format.
#pragma once

#include "core/library/yaml_tree.h"

namespace outrider {

void writeImage(std::string& image, const YamlNode& node);

// Takes the node off the front of `image`.
YamlNode readImage(std::string_view& image);

} // namespace outrider
