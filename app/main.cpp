// outrider [CAMPAIGN]
#include "app/appearance.h"
#include "app/first_paint.h"
#include "app/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontMetrics>
#include <QIcon>
#include <QStyle>
#include <QThread>

#include <future>

int main(int argc, char** argv) {
    // Asking needs no display.
    if (argc == 2 && (argv[1] == std::string_view("--version") || argv[1] == std::string_view("-v")))
        return std::puts("outrider " OUTRIDER_VERSION) < 0 ? 1 : 0;

    // Qt takes the first thread that it meets for the main one. Were that the loader, no key or click would
    // arrive.
    std::ignore = QThread::currentThread();
    // The tables load while Qt finds the screen and the fonts.
    auto library = std::async(std::launch::async, outrider::LibraryStore::load, QStringList());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("outrider"));
    QApplication::setApplicationName(QStringLiteral("outrider"));
    QApplication::setApplicationVersion(QStringLiteral(OUTRIDER_VERSION));

    QApplication::setDesktopFileName(QStringLiteral("org.outrider.Outrider"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/resources/icons/outrider.svg")));
    outrider::applyChosenLanguage();
    outrider::applyChosenTheme();
    // The first use of a font and of the icon theme is slow, and is best spent while the tables still load.
    std::ignore = QFontMetrics(QApplication::font()).horizontalAdvance(QStringLiteral("Outrider"));
    std::ignore = QApplication::style()->standardIcon(QStyle::SP_LineEditClearButton);
    library.wait(); // --help exits at once, which no other thread may outlive.

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Wilderness encounters for referees of old-school games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("campaign"),
                                 QApplication::translate("main", "The campaign to open."),
                                 QStringLiteral("[campaign]"));
    parser.process(application);

    // Faults that were found before the language was known are in English.
    const auto loaded = library.get();
    outrider::MainWindow window(loaded->problems().empty() ? loaded : outrider::LibraryStore::load({}),
                                parser.positionalArguments().value(0));
    const outrider::FirstPaint firstPaint(window);
    window.show();
    return QApplication::exec();
}
