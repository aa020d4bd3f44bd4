#include "core/library/sources.h"

#include "core/library/yaml_image.h"
#include "core/support/files.h"

#include <QDirIterator>
#include <QResource>
#include <QStandardPaths>

namespace outrider {
namespace {

int nextLayer(const std::vector<SourceFile>& files) {
    return files.empty() ? 0 : files.back().layer + 1;
}

} // namespace

QStringList yamlFilesUnder(const QString& folder) {
    QStringList paths;
    QDirIterator files(folder, {QStringLiteral("*.yaml"), QStringLiteral("*.yml")}, QDir::Files,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext())
        paths << files.next();
    paths.sort();
    return paths;
}

Sources Sources::builtIn() {
    Sources sources;
    sources.add(QStringLiteral(":/packs"));
    for (SourceFile& file : sources.files) {
        const QByteArray bytes = QResource(file.path + QStringLiteral(".image")).uncompressedData();
        std::string_view image(bytes.constData(), bytes.size());
        file.parsed = std::make_shared<const ParsedYaml>(ParsedYaml{readImage(image)});
    }
    return sources;
}

Sources Sources::standard() {
    Sources sources = builtIn();
    if (QFileInfo::exists(personalFolder()))
        sources.add(personalFolder());
    return sources;
}

void Sources::add(const QString& path) {
    const int layer = nextLayer(files);
    for (const QString& file : QFileInfo(path).isDir() ? yamlFilesUnder(path) : QStringList{path}) {
        // A personal file that is also named on the command line is loaded once, under that name.
        if (const QString name = QFileInfo(file).fileName(); !name.isEmpty())
            std::erase_if(files, [&](const SourceFile& loaded) {
                return loaded.layer < layer && loaded.path.endsWith(name) &&
                       QFileInfo(loaded.path) == QFileInfo(file);
            });
        if (auto text = readText(file))
            files.push_back({file, std::move(*text), layer});
        else
            problems.push_back(text.error());
    }
}

void Sources::switchOff(const QStringList& personalFiles) {
    for (const QString& name : personalFiles) {
        const QString path = personalFolder() + u'/' + name;
        std::erase_if(files, [&](const SourceFile& file) { return file.path == path; });
        std::erase_if(problems, [&](const Problem& problem) { return problem.place.file == path; });
    }
}

void Sources::addText(const QString& name, std::string text) {
    files.push_back({name, std::move(text), nextLayer(files)});
}

QString dataFolder() {
    // Not AppDataLocation: the window and the command line have different names and one folder.
    const QString chosen = qEnvironmentVariable("OUTRIDER_DATA");
    return !chosen.isEmpty() ? QDir(chosen).absolutePath()
                             : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                   QStringLiteral("/outrider");
}

QString personalFolder() {
    return dataFolder() + QStringLiteral("/tables");
}

} // namespace outrider
