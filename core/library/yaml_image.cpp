#include "core/library/yaml_image.h"

#include <array>

namespace outrider {
namespace {

using Head = std::array<int, 9>;

} // namespace

void writeImage(std::string& image, const YamlNode& node) {
    const auto sizeOf = [](const auto& part) { return static_cast<int>(part.size()); };
    const Head head = {static_cast<int>(node.shape),
                       node.quoted,
                       node.flow,
                       node.line,
                       node.column,
                       node.offset,
                       sizeOf(node.text),
                       sizeOf(node.items),
                       sizeOf(node.entries)};
    image.append(reinterpret_cast<const char*>(head.data()), sizeof head).append(node.text);
    for (const YamlNode& item : node.items)
        writeImage(image, item);
    for (const auto& [key, value] : node.entries) {
        writeImage(image, key);
        writeImage(image, value);
    }
}

YamlNode readImage(std::string_view& image) {
    Head head{};
    image.remove_prefix(image.copy(reinterpret_cast<char*>(head.data()), sizeof head));
    const auto [shape, quoted, flow, line, column, offset, letters, items, entries] = head;
    YamlNode node{static_cast<YamlNode::Shape>(shape),  quoted != 0, flow != 0, line, column, offset,
                  std::string(image.substr(0, letters))};
    image.remove_prefix(node.text.size());
    node.items.resize(items);
    for (YamlNode& item : node.items)
        item = readImage(image);
    node.entries.resize(entries);
    for (YamlEntry& entry : node.entries)
        entry = {readImage(image), readImage(image)};
    return node;
}

} // namespace outrider
