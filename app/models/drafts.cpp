#include "app/models/drafts.h"

#include "core/library/sources.h"
#include "core/support/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThreadPool>

namespace outrider {
namespace {

QString draftsPath() {
    return dataFolder() + QStringLiteral("/unsaved.json");
}

// It belongs to the application, whose end waits for it.
QThreadPool& writer() {
    static QThreadPool* const pool = [] {
        auto* one = new QThreadPool(QCoreApplication::instance());
        one->setMaxThreadCount(1);
        return one;
    }();
    return *pool;
}

} // namespace

Drafts readDrafts() {
    writer().waitForDone();
    QFile file(draftsPath());
    const QJsonObject all =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    Drafts drafts;
    for (const QString& path : all.keys())
        drafts[path] = {all[path][u"text"].toString(), all[path][u"base"].toString()};
    return drafts;
}

void writeDrafts(Drafts drafts) {
    writer().start([drafts = std::move(drafts), path = draftsPath()] {
        QJsonObject all;
        for (const auto& [file, draft] : drafts)
            all.insert(file, QJsonObject{{QStringLiteral("text"), draft.text},
                                         {QStringLiteral("base"), draft.base}});
        if (all.isEmpty())
            QFile::remove(path);
        else // The edit is still in the window, and a save would tell of the same trouble.
            std::ignore = saveFile(path, QJsonDocument(all).toJson(QJsonDocument::Compact).toStdString());
    });
}

} // namespace outrider
