// A clean data folder and clean settings for as long as it lives, so that no test meets a referee's own
// files.
#pragma once

#include "core/library/sources.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace outrider::testing {

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

// `./dev soak` sets this, for the tests that have a long form.
inline bool isLongRun() {
    return qEnvironmentVariableIsSet("OUTRIDER_SOAK");
}

class Profile {
public:
    Profile() {
        qputenv("OUTRIDER_DATA", path("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("config"));
    }

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    static QString personal(const QString& name) { return personalFolder() + u'/' + name; }

private:
    QTemporaryDir folder_;
};

} // namespace outrider::testing
