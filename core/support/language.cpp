#include "core/support/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace outrider {

QStringList languages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(QStringLiteral(":/translations")).entryInfoList(QDir::Files))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

void speak(const QString& language) {
    // The first of the system's languages that we have. English has a file too, for its plurals.
    QString chosen = QStringLiteral("en");
    for (const QString& wanted : QStringList{language} + QLocale::system().uiLanguages()) {
        if (const QString code = wanted.section(u'-', 0, 0); languages().contains(code)) {
            chosen = code;
            break;
        }
    }
    // Dates are in the interface's language too.
    if (const QLocale locale(chosen); locale.language() != QLocale().language())
        QLocale::setDefault(chosen == u"en" ? QLocale::c() : locale);
    for (const QString& file : QStringList{QStringLiteral(":/translations/outrider_") + chosen,
                                           QLibraryInfo::path(QLibraryInfo::TranslationsPath) +
                                               QStringLiteral("/qtbase_") + chosen})
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

} // namespace outrider
