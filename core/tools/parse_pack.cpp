// parse_pack YAML IMAGE. The build runs it on each built-in pack.
#include "core/library/yaml_image.h"
#include "core/support/files.h"

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    using namespace outrider;
    if (argc != 3)
        return 2;
    const QString path = QString::fromLocal8Bit(argv[1]);
    const auto text = readText(path);
    const auto parsed = parseYaml(path, text.value_or(""));
    if (!text || !parsed->problems.empty()) {
        const Problem& problem = text ? parsed->problems.front() : text.error();
        std::cerr << argv[1] << ':' << problem.place.line << ": " << problem.cause.toStdString() << '\n';
        return 1;
    }
    std::string image;
    writeImage(image, parsed->root);
    return std::ofstream(argv[2], std::ios::binary) << image << std::flush ? 0 : 1;
}
