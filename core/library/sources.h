// The files that a library is loaded from: the built-in packs first, then the referee's own.
#pragma once

#include "core/support/problem.h"

#include <QStringList>

#include <string>
#include <vector>

namespace outrider {

struct ParsedYaml;

struct SourceFile {
    QString path;
    std::string text;
    // An id in a later layer takes the place of the same id in an earlier one. The built-in packs are 0.
    int layer = 0;
    QByteArray hash = {};                          // Of the text. Loading fills it in.
    std::shared_ptr<const ParsedYaml> parsed = {}; // From whoever has parsed the text already.
};

struct Sources {
    std::vector<SourceFile> files;
    std::vector<Problem> problems; // Files that could not be read.

    static Sources builtIn();
    // The built-in packs and the personal folder, if it exists.
    static Sources standard();

    // Adds a file, or every YAML file under a folder, as a new layer.
    void add(const QString& path);
    // Leaves out personal files, named by their paths within the personal folder.
    void switchOff(const QStringList& personalFiles);
    void addText(const QString& name, std::string text);
};

// Sorted.
QStringList yamlFilesUnder(const QString& folder);

// Where Outrider keeps the referee's files, and the folder of tables within it. The environment
// variable OUTRIDER_DATA moves both.
QString dataFolder();
QString personalFolder();

} // namespace outrider
